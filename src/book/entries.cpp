#include "book/entries.hpp"

#include <array>
#include <cmath>

#include "draw/cairo/render.hpp"
#include "draw/drawing.hpp"
#include "encoding/unicode.hpp"
#include "formats/images/decode.hpp"
#include "io/file_guard.hpp"
#include "io/source.hpp"
#include "model/shapes.hpp"
#include "options/generate_files.hpp"
#include "outline/fit.hpp"
#include "outline/path_data.hpp"
#include "platform/files.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_caption_bytes = 200;
constexpr std::uint64_t max_named_file_bytes = std::uint64_t{128} << 20;

constexpr std::string_view input_names =
    "outline outline-text mask mask-text solution-image solution-text font recipe index";

/// Varies the options that were not given, so that neighbouring mazes do not look alike.
void vary(Arguments& arguments, std::size_t place) {
  constexpr std::array<const char*, 3> cell_shapes{"square", "organic", "hex"};
  constexpr std::array<std::pair<const char*, const char*>, 5> ends{{{"top-left", "bottom-right"},
                                                                     {"top", "bottom"},
                                                                     {"top-right", "bottom-left"},
                                                                     {"top-left", "bottom"},
                                                                     {"top", "bottom-right"}}};
  if (arguments.has_any("recipe solution-image solution-text solution-cells")) return;
  // Numbers fit best in square cells.
  if (arguments.has("sums") && !arguments.has("shape")) arguments.add("shape", {"square"});
  if (!arguments.has_any("shape algorithm size tiles weave mask mask-text mask-cells outline-text"))
    arguments.add("shape", {cell_shapes[place % cell_shapes.size()]});
  if (!arguments.has_any("algorithm pick")) arguments.add("algorithm", {"puzzle"});
  if (arguments.has_any("ends start goal outline outline-text mask mask-text mask-cells")) return;
  if (arguments.has("shape") && shape_row(shape_named(arguments.text("shape"))).leads_to_center)
    return arguments.add("ends", {"center"});
  arguments.add("start", {ends[place % ends.size()].first});
  arguments.add("goal", {ends[place % ends.size()].second});
}

std::string key_for(const Arguments& arguments, const std::vector<std::string_view>& names) {
  std::string key;
  for (const std::string_view name : names)
    key += concat(arguments.all(name).size(), arguments.text(name), '\0');
  return key;
}

}  // namespace

GenerateRequest drawable_request(const Arguments& arguments, const GenerateInputs& inputs) {
  return generate_request(arguments, inputs, [](const Layout& layout) {
    check_drawable(checked_floor_cells(layout) * layout.floors);
  });
}

bool wants_art(const Arguments& arguments) {
  constexpr OptionInfo art_key{"art", OptionInfo::Text{}, "", ""};
  const std::optional<OptionValue> value = arguments.value(art_key);
  return value ? is_true(*value) : !arguments.has("no-art");
}

bool is_true(OptionValue value) {
  if (value.text != "true" && value.text != "false") throw value.refusal("use true or false");
  return value.text == "true";
}

DrawOptions book_look(const Arguments& arguments) {
  constexpr Color white = 0xFFFFFF;
  DrawOptions look = output_request(arguments, "").options.draw;
  if (!arguments.has("wall-color") && !is_light(look.background.value_or(white)))
    look.wall_color = white;
  return look;
}

int min_cells_for(const GenerateInputs& inputs) {
  constexpr int cells_per_letter = 70;
  return inputs.outline_letters * cells_per_letter;
}

bool EntryMaker::has_file(const std::string& name) const {
  std::error_code ignored;
  return !name.empty() &&
         std::filesystem::exists(folder_.value_or("") / platform::path_named(name), ignored);
}

bool EntryMaker::names_a_file(const std::string& word) const {
  return word.find_first_of("./") != npos || has_file(word);
}

std::string EntryMaker::file(const std::string& name) const {
  std::string path = (folder_.value_or("") / platform::path_named(name)).string();
  if (!folder_ || !has_file(name)) return path;
  // A device or a pipe may never end. The files under /proc look regular, but empty.
  std::error_code is_not_regular;
  const std::uint64_t size = std::filesystem::file_size(platform::path_named(path), is_not_regular);
  if (is_not_regular || size == 0) {
    throw input_error({}, Code::cannot_read, "this is empty, or is a folder, a device or a pipe; ",
                      "name an ordinary file")
        .in_file(path);
  }
  if (size > max_named_file_bytes) throw file_too_large(path, max_named_file_bytes);
  return path;
}

std::vector<Pupil> EntryMaker::class_list(const std::string& name,
                                          std::string_view encoding) const {
  const std::filesystem::path folder = std::filesystem::canonical(folder_.value_or("") / ".");
  std::error_code ignored;
  const auto list = std::filesystem::weakly_canonical(folder / platform::path_named(name), ignored);
  if (!list.empty() && *list.lexically_relative(folder).begin() == "..") {
    throw input_error(
        {}, Code::cannot_read, "the list ", quote(name),
        " lies outside the plan's folder; copy it into that folder, and name the copy");
  }
  return load_class_list(file(name), encoding);
}

std::string EntryMaker::font(const std::string& name) const {
  if (!has_file(name)) return name;
  FileGuard::record({platform::path_named(file(name))});
  return file(name);
}

Art EntryMaker::art(const std::string& text, Vec size) {
  if (text.empty()) return {};
  const Size wanted{static_cast<int>(std::ceil(size.x * min_art_dpi / points_per_inch)),
                    static_cast<int>(std::ceil(size.y * min_art_dpi / points_per_inch))};
  if (is_emoji(text)) {
    return art_.get(text, [&] {
      return Art{.shapes = std::make_shared<const Artwork>(trace_artwork(text_picture(text)))};
    });
  }
  if (!names_a_file(text))
    throw usage_error(Typed{text},
                      " is not an emoji or a file; paste one emoji, or name a picture");
  return art_.get(concat(wanted, ' ', text), [&] {
    const std::string bytes = file_bytes(file(text));
    Pixels pixels = with_file_context(file(text), [&] {
      if (!is_picture(bytes))
        throw input_error({}, "this is not a picture; use a PNG, a JPEG or an SVG");
      return decode_to_cover(bytes, wanted);
    });
    return Art{.pixels = std::make_shared<const Pixels>(std::move(pixels)), .name = text};
  });
}

Art EntryMaker::end_art(const std::string& text) {
  constexpr Vec largest{4 * points_per_inch, 4 * points_per_inch};
  const Art whole = art(text, largest);
  // A margin would separate the art from its arrow.
  return whole.pixels ? art_.get("trimmed " + text, [&] { return whole.trimmed(); }) : whole;
}

void EntryMaker::find_files(Arguments& arguments) const {
  for (const std::string name : {"mask", "recipe"}) {
    const std::string value = arguments.text(name);
    const bool is_inline_recipe = name == "recipe" && value.starts_with('{');
    if (arguments.has(name) && !is_inline_recipe) arguments.add(name, {file(value)});
  }
  for (const auto& [name, for_letters] :
       {std::pair{"outline", "outline-text"}, {"solution-image", "solution-text"}}) {
    const std::string value = arguments.text(name);
    if (!arguments.has(name) || is_outline(value)) continue;
    // A bare word that names no file may be an emoji, or a mistyped built-in outline.
    if (names_a_file(value)) {
      arguments.add(name, {file(value)});
    } else if (!is_emoji(value)) {
      arguments.add(name, {outline_named(value, for_letters)});
    }
  }
  if (arguments.has("font")) arguments.add("font", {font(arguments.text("font"))});
}

const GenerateInputs& EntryMaker::inputs_for(const Arguments& arguments) {
  const std::string key =
      concat(wants_art(arguments) ? "art" : "", key_for(arguments, split_words(input_names)));
  return inputs_.get(key, [&] {
    return load_generate_inputs(arguments, file_bytes, {.wants_art = wants_art(arguments)});
  });
}

Entry EntryMaker::entry(Arguments arguments, std::size_t place) {
  find_files(arguments);
  vary(arguments, place);
  arguments.add("seed", {"0"});
  const GenerateInputs& inputs = inputs_for(arguments);
  Entry made = kinds_.get(key_for(arguments, names_in(printed_maze_table())), [&] {
    // Checking the options fits cells to the outline. That is slow, and the book will choose
    // another number of cells, so a plain square stands in for a traced outline.
    GenerateInputs quick = inputs;
    Arguments checked = arguments;
    const bool is_traced = !inputs.outline.empty() && !arguments.has_any("cells recipe");
    if (is_traced) {
      quick.outline = "M0,0L9,0L9,9L0,9Z";
      checked.add("cells", {concat(min_fitted_cells)});
    }
    GenerateRequest request = drawable_request(checked, quick);
    if (is_traced) {
      request.base.outline = inputs.outline;
      request.base.cells = default_cells(inputs.outline_letters, request.difficulty);
    }
    return Entry{request.base, arguments.has("level") ? request.base.level : request.difficulty,
                 is_traced || !request.size_was_given, min_cells_for(inputs)};
  });
  made.draw = book_look(arguments);
  made.draw.art = inputs.art;
  made.caption = arguments.text("caption");
  check_plain_text(Message(OptionName{"caption"}), made.caption, max_caption_bytes);
  made.start_art = end_art(arguments.text("start-art"));
  made.goal_art = end_art(arguments.text("goal-art"));
  return made;
}

Entry EntryMaker::named_entry(Arguments arguments, const Pupil& pupil) {
  arguments.check_rules(names_option);
  // This letter stands in for the name while the other options are checked.
  arguments.add("outline-text", {"I"});
  // A pupil's maze must not be harder because the name comes later in the list.
  if (!arguments.has_any("difficulty level")) arguments.add("difficulty", {"medium"});
  Entry made = entry(arguments, 0);
  made.title = pupil.heading;
  made.name = {pupil.name, font(arguments.text("font")), wants_art(arguments),
               arguments.has_any("ends start goal")};
  return made;
}

}  // namespace hedgerow
