#include "book/entries.hpp"

#include <array>

#include "draw/cairo/render.hpp"
#include "draw/drawing.hpp"
#include "encoding/unicode.hpp"
#include "formats/images/decode.hpp"
#include "io/file_guard.hpp"
#include "io/source.hpp"
#include "model/shapes.hpp"
#include "options/generate_files.hpp"
#include "outline/path_data.hpp"

namespace hedgerow {
namespace {

using Text = OptionInfo::Text;

constexpr std::size_t max_caption_bytes = 200;
constexpr std::uint64_t max_named_file_bytes = std::uint64_t{128} << 20;

constexpr auto entry_options = std::to_array<OptionInfo>(
    {{"caption", Text{}, "", ""}, {"start-art", Text{}, "", ""}, {"goal-art", Text{}, "", ""}});

constexpr auto input_names =
    std::to_array<std::string_view>({"outline", "outline-text", "mask", "mask-text",
                                     "solution-image", "solution-text", "font", "recipe", "index"});

bool has_any(const Arguments& arguments, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) { return arguments.has(name); });
}

/// Varies the options that were not given, so that neighbouring mazes do not look alike.
void vary(Arguments& arguments, std::size_t place) {
  constexpr std::array<const char*, 3> cell_shapes{"square", "organic", "hex"};
  constexpr std::array<std::pair<const char*, const char*>, 5> ends{{{"top-left", "bottom-right"},
                                                                     {"top", "bottom"},
                                                                     {"top-right", "bottom-left"},
                                                                     {"top-left", "bottom"},
                                                                     {"top", "bottom-right"}}};
  if (has_any(arguments, {"recipe", "solution-image", "solution-text", "solution-cells"})) return;
  if (!has_any(arguments, {"shape", "algorithm", "size", "tiles", "weave", "mask", "mask-text",
                           "mask-cells", "outline-text"}))
    arguments.add("shape", {cell_shapes[place % cell_shapes.size()]});
  if (!has_any(arguments, {"algorithm", "pick"})) arguments.add("algorithm", {"puzzle"});
  if (has_any(arguments, {"ends", "start", "goal", "outline", "outline-text", "mask", "mask-text",
                          "mask-cells"}))
    return;
  if (arguments.has("shape") && shape_row(shape_named(arguments.text("shape"))).leads_to_center)
    return arguments.add("ends", {"center"});
  arguments.add("start", {ends[place % ends.size()].first});
  arguments.add("goal", {ends[place % ends.size()].second});
}

/// Stretches a name upwards. At its usual height it would fill only a strip of its page.
BitRows taller(const BitRows& letters) {
  constexpr double wanted_proportion = 2.1;
  constexpr double max_stretch = 2;
  const auto [width, height] = letters.size();
  const double stretch = std::clamp(width / (wanted_proportion * height), 1.0, max_stretch);
  BitRows tall({width, static_cast<int>(height * stretch)});
  for (int y = 0; y < tall.size().height; ++y) {
    for (int x = 0; x < width; ++x)
      tall.set({x, y}, letters.at({x, static_cast<int>(y / stretch)}));
  }
  return tall;
}

template <class Names>
std::string key_for(const Arguments& arguments, const Names& names) {
  std::string key = arguments.has("names") ? "name" : "";
  for (const std::string_view name : names)
    key += concat(arguments.all(name).size(), arguments.text(name), '\0');
  return key;
}

}  // namespace

OptionList entry_table() { return {entry_options.begin(), entry_options.end()}; }

GenerateRequest drawable_request(const Arguments& arguments, const GenerateInputs& inputs) {
  return generate_request(arguments, inputs, [](const Layout& layout) {
    check_drawable(checked_floor_cells(layout) * layout.floors);
  });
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
  return !name.empty() && std::filesystem::exists(folder_.value_or("") / name, ignored);
}

std::string EntryMaker::file(const std::string& name) const {
  std::string path = (folder_.value_or("") / name).string();
  if (!folder_ || !has_file(name)) return path;
  // A device or a pipe may never end. The files under /proc look regular, but empty.
  std::error_code is_not_regular;
  const std::uint64_t size = std::filesystem::file_size(path, is_not_regular);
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
  const auto list = std::filesystem::weakly_canonical(folder / name, ignored);
  if (!list.empty() && *list.lexically_relative(folder).begin() == "..") {
    throw input_error(
        {}, Code::cannot_read, "the list ", quote(name),
        " lies outside the plan's folder; copy it into that folder, and name the copy");
  }
  return load_class_list(file(name), encoding);
}

std::string EntryMaker::font(const std::string& name) const {
  if (!has_file(name)) return name;
  FileGuard::record({file(name)});
  return file(name);
}

Art EntryMaker::art(const std::string& text) {
  if (text.empty()) return {};
  if (const auto found = art_.find(text); found != art_.end()) return found->second;
  Pixels pixels;
  if (is_emoji(text)) {
    pixels = emoji_picture(text);
  } else {
    const std::string bytes = file_bytes(file(text));
    pixels = with_file_context(file(text), [&] {
      if (!is_picture(bytes))
        throw input_error({}, "this is not a picture; use a PNG, a JPEG or an SVG");
      return decode_artwork(bytes);
    });
  }
  return art_[text] = {std::make_shared<const Pixels>(std::move(pixels)), text};
}

void EntryMaker::find_files(Arguments& arguments) const {
  for (const std::string name : {"mask", "solution-image", "recipe"}) {
    const std::string value = arguments.text(name);
    const bool is_inline_recipe = name == "recipe" && value.starts_with('{');
    if (arguments.has(name) && !is_inline_recipe) arguments.add(name, {file(value)});
  }
  if (const std::string outline = arguments.text("outline");
      arguments.has("outline") && !is_outline(outline)) {
    // A bare word that names no file may be an emoji, or a mistyped built-in outline.
    const bool is_path = outline.find_first_of("./") != npos || has_file(outline);
    arguments.add("outline", {is_path ? file(outline) : outline_named(outline)});
  }
  if (arguments.has("font")) arguments.add("font", {font(arguments.text("font"))});
}

const GenerateInputs& EntryMaker::inputs_for(const Arguments& arguments) {
  const std::string key = key_for(arguments, input_names);
  if (inputs_.contains(key)) return inputs_[key];
  GenerateInputs inputs = load_generate_inputs(arguments, file_bytes);
  if (arguments.has("names"))
    inputs.outline =
        outline_of(taller(text_silhouette(arguments.text("outline-text"), arguments.text("font"))));
  return inputs_[key] = std::move(inputs);
}

Entry EntryMaker::entry(Arguments arguments, std::size_t place) {
  find_files(arguments);
  vary(arguments, place);
  arguments.add("seed", {"0"});
  const std::string key = key_for(arguments, names_in(printed_maze_table()));
  if (!kinds_.contains(key)) {
    const GenerateInputs& inputs = inputs_for(arguments);
    const GenerateRequest request = drawable_request(arguments, inputs);
    kinds_[key] = {request.base, arguments.has("level") ? request.base.level : request.difficulty,
                   !request.size_was_given, min_cells_for(inputs), outline_extent(request.base)};
  }
  Entry made = kinds_[key];
  made.draw = book_look(arguments);
  made.caption = arguments.text("caption");
  check_plain_text(Message(OptionName{"caption"}), made.caption, max_caption_bytes);
  made.start_art = art(arguments.text("start-art"));
  made.goal_art = art(arguments.text("goal-art"));
  return made;
}

Entry EntryMaker::named_entry(Arguments arguments, const Pupil& pupil) {
  arguments.check_rules(names_option);
  arguments.add("outline-text", {pupil.name});
  // A pupil's maze must not be harder because the name comes later in the list.
  if (!has_any(arguments, {"difficulty", "level"})) arguments.add("difficulty", {"medium"});
  // A name is read from the left.
  if (!has_any(arguments, {"ends", "start", "goal"})) {
    arguments.add("start", {"top-left"});
    arguments.add("goal", {"bottom-right"});
  }
  Entry made = entry(std::move(arguments), 0);
  made.title = pupil.heading;
  return made;
}

}  // namespace hedgerow
