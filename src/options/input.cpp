#include "options/input.hpp"

#include <array>
#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace hedgerow {
namespace {

using Text = OptionInfo::Text;

constexpr std::string_view read_group = "Reading";

std::optional<int> to_int(std::string_view text) {
  text = trimmed(text);
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(value)
                                                                  : std::nullopt;
}

std::vector<std::string_view> readable_formats() {
  return names_in(formats(), [](const FormatInfo& row) { return row.reads; });
}

constexpr auto read_rows = std::to_array<Option<ReadOptions>>({
    {{"start", Text{}, "X,Y", "start here, and not at the file's own start"},
     [](ReadOptions& r, OptionValue value) { r.start = parse_position(value); }},
    {{"goal", Text{}, "X,Y", "end here; if it is repeated, the nearest goal is used", "", true},
     [](ReadOptions& r, OptionValue value) { r.goals.push_back(parse_position(value)); }},
    {{"from", OptionInfo::OneOf{readable_formats}, "FORMAT", "read it as this format", read_group},
     [](ReadOptions& r, OptionValue value) { r.from = format_named(value.text); }},
    {{"wall", Text{}, "CHARS",
      "the walls' characters or values, as in '#%' or 1,2; for a picture, dark or light",
      read_group},
     [](ReadOptions& r, OptionValue value) {
       if (value.text.empty())
         throw usage_error(OptionName{"wall"}, " needs at least one character, as in ",
                           Setting{"wall", "#"});
       r.wall = value.text;
     }},
    {flag("weights", "a matrix's numbers are costs; 0 or inf is wall", read_group),
     set_flag<&ReadOptions::weights>},
    {{"index", OptionInfo::Whole{1}, "N", "the maze or page to read, if the file has several",
      read_group},
     [](ReadOptions& r, OptionValue value) { r.index = value.whole(); }},
    {guess_option, set_flag<&ReadOptions::guess>},
    {encoding_option,
     [](ReadOptions& r, OptionValue value) {
       if (value.text.empty()) throw value.refusal("name one, such as utf-8, or leave it out");
       r.encoding = value.text;
     }},
});

}  // namespace

Position parse_position(OptionValue value) {
  const std::size_t comma = value.text.find(',');
  const auto x = to_int(value.text.substr(0, comma));
  const bool is_pair = comma != std::string_view::npos;
  const auto y = to_int(is_pair ? value.text.substr(comma + 1) : "");
  if (x && *x >= 0 && !is_pair) return static_cast<Cell>(*x);
  if (x && y && *x >= 0 && *y >= 0) return Point{*x, *y};
  throw usage_error(Code::bad_position, OptionName{value.option->name}, ' ',
                    x && y ? Message(Place{{*x, *y}}) : Message(quote(value.text)),
                    " is not a position on the grid; use ", Term::position_form, " counted from ",
                    Place{}, ", or a cell's id where cells are not square");
}

OptionList read_table() { return list_of(read_rows); }

ReadOptions parse_read_options(const Arguments& arguments) {
  ReadOptions request;
  arguments.apply(read_rows, request);
  return request;
}

OptionList input_table() {
  return OptionList{
             operand("FILE", "a maze in any format", OptionInfo::IfMissing::standard_input)} +
         read_table();
}

InputRequest input_request(const Arguments& arguments) {
  return {arguments.text("FILE"), parse_read_options(arguments)};
}

}  // namespace hedgerow
