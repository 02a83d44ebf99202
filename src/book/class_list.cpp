#include "book/class_list.hpp"

#include <utf8.h>

#include <algorithm>
#include <map>
#include <optional>
#include <span>

#include "base/errors.hpp"
#include "encoding/csv_fields.hpp"
#include "encoding/decode.hpp"
#include "encoding/lines.hpp"
#include "encoding/unicode.hpp"
#include "io/source.hpp"

namespace hedgerow {
namespace {

constexpr std::uint64_t max_class_list_bytes = std::uint64_t{4} << 20;
/// The headings may be this far down, because a title may come before them.
constexpr std::size_t max_heading_row = 8;

// Each list holds words in the form that keyword_of() returns, separated by spaces, best match
// first.
constexpr std::string_view preferred_name_headings =
    "preferredname preferredfirstname preferredforename knownas nickname rufname";
constexpr std::string_view first_name_headings =
    "firstname firstnames givenname forename studentfirstname studentforename pupilfirstname "
    "pupilforename legalfirstname legalforename first prénom prénoms prenom vorname voornaam "
    "nombre imię jméno förnamn fornavn etunimi имя";
constexpr std::string_view full_name_headings =
    "name names studentname pupilname fullname childname child'sname child’sname student students "
    "pupil pupils child learner élève "
    "nomprénom schüler alumno nome naam namn navn 名前 氏名 姓名 이름";
/// Beside a column of first names, "Name" is the surname, as in German.
constexpr std::string_view surname_headings =
    "lastname surname familyname studentlastname studentsurname pupilsurname legalsurname last nom "
    "nomdefamille nachname achternaam apellido apellidos cognome nazwisko příjmení efternamn "
    "sukunimi фамилия name";
/// Gradebooks put these rows among the pupils.
constexpr std::string_view summary_labels =
    "total totals pointspossible points maxpoints date duedate average classaverage overallaverage "
    "median student,test teststudent moyenne summe gesamt durchschnitt promedio";
constexpr std::string_view title_words =
    "class classe klasse grade list roster register pupils students year room period";

bool is_listed(std::string_view word, std::string_view list) {
  return std::ranges::count(split_words(list), word) != 0;
}

/// Normalises a heading or a label by removing case, spaces, punctuation and digits.
std::string keyword_of(std::string_view field) {
  std::string word = fold_case(field);
  std::erase_if(word,
                [](char c) { return std::string_view(" _-:.()*0123456789").find(c) != npos; });
  return word;
}

bool has_a_letter(std::string_view text) {
  return std::ranges::any_of(to_code_points(text), is_letter);
}

struct Row {
  std::size_t line;
  std::vector<std::string> fields;

  [[nodiscard]] std::string at(std::size_t column) const {
    return column < fields.size() ? fields[column] : "";
  }
};

struct Table {
  char delimiter;
  std::vector<Row> rows{};
};

/// Returns the lines that hold rows. If a quoted field spans several lines, they are joined into
/// one.
std::vector<Line> records_in(std::string_view text) {
  std::vector<Line> records;
  bool is_in_quotes = false;
  for (const Line& line : split_lines(text)) {
    if (is_in_quotes) {
      records.back().text = {records.back().text.begin(), line.text.end()};
    } else if (line.text.starts_with("sep=") || line.text.starts_with("# ") ||
               line.text.find_first_not_of(" \t,;-=_") == npos || line.text.starts_with("```")) {
      continue;
    } else {
      records.push_back(line);
    }
    is_in_quotes = is_in_quotes != (std::ranges::count(line.text, '"') % 2 == 1);
  }
  return records;
}

/// Unquotes and trims a field. Spreadsheets and web pages leave no-break and zero-width spaces
/// around a name.
std::string field_text(std::string_view field) {
  std::string text;
  for (const char32_t c : to_code_points(csv_unquoted(trimmed(field))))
    append_utf8(text, c == U'\u00A0' || c == U'\u200B' ? U' ' : c);
  return std::string(trimmed(text));
}

/// Splits the text into rows and fields, using the delimiter that splits the most lines.
Table table_in(std::string_view text) {
  const std::vector<Line> records = records_in(text);
  const auto records_split_by = [&](char delimiter) {
    return std::ranges::count_if(
        records, [&](const Line& line) { return csv_fields(line.text, delimiter).size() > 1; });
  };
  // The comma loses a tie, because names and numbers often contain one.
  Table table{std::ranges::max({'\t', ';', ','}, {}, records_split_by)};
  for (const Line& record : records) {
    const std::vector<std::string_view> fields = csv_fields(record.text, table.delimiter);
    const auto has_stray_quote = [](std::string_view field) {
      return field.find('\n') != npos && !trimmed(field).starts_with('"');
    };
    if (fields.empty() || std::ranges::any_of(fields, has_stray_quote))
      throw input_error({record.number}, "a quote on this line does not close; add or remove one");
    Row row{record.number, std::vector<std::string>(fields.size())};
    std::ranges::transform(fields, row.fields.begin(), field_text);
    if (!std::ranges::all_of(row.fields, &std::string::empty)) table.rows.push_back(std::move(row));
  }
  return table;
}

Error ambiguous_row_error(const Row& row, char delimiter) {
  std::string text;
  for (const std::string& field : row.fields) text += (text.empty() ? "" : ", ") + field;
  const std::string between = delimiter == '\t' ? "\", a tab, and \"" : concat(delimiter, ' ');
  return input_error(
      {row.line}, Code::ambiguous, quote(text),
      " could be one pupil or several. If it is one, make the file's only ",
      "headings a first line such as \"Last name", between,
      "First name\", in the right order. If it is several, put each name on a line of its own");
}

/// The columns that hold names. Each index is `npos` if the table has no such column.
struct Columns {
  std::size_t name = npos;
  std::size_t preferred_name = npos;
  std::size_t surname = npos;
  std::size_t count = 0;
};

/// Returns the column that has the best of `headings`, or `npos`.
std::size_t column_headed(const Row& row, std::string_view headings) {
  std::vector<std::string> words(row.fields.size());
  std::ranges::transform(row.fields, words.begin(), keyword_of);
  for (const std::string_view heading : split_words(headings)) {
    const auto found = std::ranges::find(words, heading);
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  }
  return npos;
}

/// Finds the row of headings, and removes it and the rows above it. Returns nothing if there are no
/// headings.
std::optional<Columns> take_headings(std::vector<Row>& rows) {
  // A child's first name makes a better maze than the full name.
  for (const auto headings : {first_name_headings, full_name_headings, preferred_name_headings}) {
    for (std::size_t i = 0; i < std::min(rows.size(), max_heading_row); ++i) {
      Columns columns{column_headed(rows[i], headings),
                      column_headed(rows[i], preferred_name_headings),
                      column_headed(rows[i], surname_headings), rows[i].fields.size()};
      if (columns.name == npos) continue;
      if (columns.surname == columns.name) columns.surname = npos;
      rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(i) + 1);
      return columns;
    }
  }
  return std::nullopt;
}

/// Removes a list number or a bullet from the start of a field.
std::string without_bullet(std::string_view field) {
  const std::size_t digits = std::min(field.find_first_not_of("0123456789"), field.size());
  for (const std::string_view bullet : {".", ")", ":", " -", "-", "*", "•", " "}) {
    if (!field.substr(digits).starts_with(bullet)) continue;
    const std::string_view rest = trimmed(field.substr(digits + bullet.size()));
    return std::string(rest.empty() ? field : rest);
  }
  return std::string(field);
}

/// Returns whether the first line of a list with no headings is a title.
bool begins_with_a_title(const std::vector<Row>& rows) {
  if (rows.size() < 2) return false;
  const auto has_bullet = [](const Row& row) { return without_bullet(row.at(0)) != row.at(0); };
  const std::string first = fold_case(rows[0].at(0));
  const auto is_title_word = [](std::string_view word) {
    return is_listed(keyword_of(word), title_words);
  };
  return first.ends_with(':') || std::ranges::any_of(split_words(first), is_title_word) ||
         (rows[0].fields.size() == 1 && is_listed(keyword_of(first), surname_headings)) ||
         (!has_bullet(rows[0]) && std::ranges::all_of(std::span(rows).subspan(1), has_bullet));
}

/// Finds the names in a table with no headings. Only one column may contain letters.
Columns columns_of_plain_list(Table& table) {
  std::vector<Row>& rows = table.rows;
  if (begins_with_a_title(rows)) rows.erase(rows.begin());
  const auto has_gap_after = [&](std::size_t i) { return rows[i + 1].line > rows[i].line + 1; };
  if (rows.size() > 2 && has_gap_after(0) && !has_gap_after(1)) {
    throw input_error({rows[0].line}, Code::ambiguous, quote(rows[0].at(0)),
                      " could be a title or a name. If it is a title, put \"# \" before it. If it ",
                      "is a name, remove the empty line below it");
  }
  if (rows.size() == 1 && split_words(rows[0].at(0)).size() > 2 && rows[0].fields.size() == 1) {
    throw input_error(
        {rows[0].line}, Code::ambiguous, quote(rows[0].at(0)),
        " could be one pupil or several. If it is one, put the heading \"Name\" above ",
        "it. If it is several, put each name on a line of its own");
  }
  Columns columns{.count = npos};
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.fields.size(); ++column) {
      if (!has_a_letter(row.fields[column])) continue;
      if (columns.name == npos) columns.name = column;
      if (columns.name != column) throw ambiguous_row_error(row, table.delimiter);
    }
  }
  if (columns.name == npos) columns.name = 0;
  return columns;
}

/// Returns whether a row is a gradebook's summary. A surname such as Date counts as a summary label
/// only if the row has no first name.
bool is_summary(const Row& row, const Columns& columns) {
  const std::string name = row.at(columns.name);
  return is_listed(keyword_of(name.empty() ? row.at(0) : name), summary_labels);
}

/// Reads the pupil in a row. The heading is the full name until shorten_headings() runs.
Pupil pupil_in(const Row& row, const Columns& columns, char delimiter) {
  std::string name = without_bullet(row.at(columns.name));
  std::string surname = row.at(columns.surname);
  const auto extra_fields =
      std::span(row.fields).subspan(std::min(columns.count, row.fields.size()));
  if (std::ranges::any_of(extra_fields, has_a_letter)) throw ambiguous_row_error(row, delimiter);
  if (std::ranges::count(name, ',') > 1 || name.find_first_of(";|\t\n") != npos) {
    throw input_error(
        {row.line}, Code::ambiguous, quote(name),
        " could be one pupil or several. If it is one, write it with one comma, as in ",
        "\"King Jr., Martin\". If it is several, put each name on a line of its own");
  }
  // A field such as "Johnson, Alex" has the surname first.
  if (const std::size_t comma = name.find(','); comma != npos) {
    surname = trimmed(name.substr(0, comma));
    name = trimmed(name.substr(comma + 1));
  }
  if (has_a_letter(row.at(columns.preferred_name))) name = row.at(columns.preferred_name);
  if (name.empty()) {
    throw input_error({row.line}, "this row has no name in column ", columns.name + 1,
                      "; add one, or take the row out");
  }
  if (surname.empty()) return {name, name};
  return {name, surname.starts_with(name + ' ') ? surname : concat(name, ' ', surname)};
}

/// Keeps a surname only where two pupils share a name, and adds a number if that is not enough.
void shorten_headings(std::vector<Pupil>& pupils) {
  std::map<std::string, int> with_name;
  for (const Pupil& pupil : pupils) ++with_name[pupil.name];
  std::map<std::string, int> with_heading;
  for (Pupil& pupil : pupils) {
    if (with_name[pupil.name] == 1) pupil.heading = pupil.name;
    if (const int copies = ++with_heading[pupil.heading]; copies > 1)
      pupil.heading += concat(" (", copies, ')');
  }
}

}  // namespace

std::string_view encoding_of_book_file(std::string_view bytes, std::string_view named) {
  // UTF-16 and ISO 2022 text can also be valid UTF-8, but then it contains zero or escape bytes.
  const bool is_utf8 =
      utf8::is_valid(bytes) && bytes.find('\0') == npos && bytes.find('\x1B') == npos;
  return is_utf8 ? "" : named;
}

std::vector<Pupil> read_class_list(std::string_view bytes, std::string_view encoding) {
  if (bytes.starts_with("PK\x03") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw input_error({}, "this is a spreadsheet or a document; save it as CSV or plain text");
  const std::string text =
      decode_text(bytes, encoding_of_book_file(bytes, encoding), TextKind::prose);
  Table table = table_in(text);
  const std::optional<Columns> headed = take_headings(table.rows);
  // A heading such as "Prénom" cannot be recognised if it did not decode.
  if (!headed && !table.rows.empty() && !begins_with_a_title(table.rows)) {
    for (const std::string& field : table.rows[0].fields) {
      if (field.find(replacement_character) != npos) throw decoding_error({table.rows[0].line});
    }
  }
  const Columns columns = headed ? *headed : columns_of_plain_list(table);
  std::vector<Pupil> pupils;
  std::vector<std::size_t> lines;
  for (const Row& row : table.rows) {
    const bool continues_headings =
        pupils.empty() && row.at(0).empty() && row.at(1).empty() && row.at(columns.name).empty();
    if (continues_headings || is_summary(row, columns)) continue;
    pupils.push_back(pupil_in(row, columns, table.delimiter));
    lines.push_back(row.line);
  }
  if (pupils.empty()) throw input_error({}, "there are no names in it; put one on each line");
  shorten_headings(pupils);
  for (std::size_t i = 0; i < pupils.size(); ++i) {
    if (pupils[i].heading.find(replacement_character) != npos) throw decoding_error({lines[i]});
  }
  return pupils;
}

std::vector<Pupil> load_class_list(const std::string& file, std::string_view encoding) {
  const std::string bytes = file_bytes_up_to(file, max_class_list_bytes);
  return with_file_context(file, [&] { return read_class_list(bytes, encoding); });
}

}  // namespace hedgerow
