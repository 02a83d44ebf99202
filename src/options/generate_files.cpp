#include "options/generate_files.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "draw/artwork.hpp"
#include "draw/symbols.hpp"
#include "encoding/decode.hpp"
#include "encoding/unicode.hpp"
#include "formats/json/json_reader.hpp"
#include "io/file_guard.hpp"
#include "io/formats.hpp"
#include "io/source.hpp"
#include "io/write.hpp"
#include "outline/path_data.hpp"
#include "platform/files.hpp"
#include "recipe/fields.hpp"
#include "silhouette/silhouette.hpp"

namespace hedgerow {
namespace {

constexpr OptionInfo art_option =
    OptionInfo{"art", OptionInfo::Flag{}, "", "draw the emoji or the picture under the walls",
               outline_group}
        .needing("outline outline-text")
        .excluding("distances");

/// A bare word that names no file is an emoji or a built-in outline, perhaps mistyped.
bool names_a_file(const std::string& word) {
  std::error_code ignored;
  return word.find_first_of("./") != npos || word == "-" ||
         std::filesystem::exists(platform::path_named(word), ignored);
}

void use_as_outline(const Silhouette& silhouette, GenerateInputs& inputs) {
  inputs.outline = outline_of(silhouette.shape);
  if (!inputs.wants_art || !silhouette.picture) return;
  Artwork art = trace_artwork(*silhouette.picture);
  // A black silhouette has nothing to show but the outline itself.
  constexpr double max_black_luma = 48;
  const auto is_black = [&](const auto& layer) { return luma(layer.mark.color) < max_black_luma; };
  if (!std::ranges::all_of(art.layers, is_black))
    inputs.art = std::make_shared<const Artwork>(std::move(art));
}

void load_outline(const Arguments& arguments, GenerateInputs& inputs) {
  const std::string font = arguments.text("font");
  if (arguments.has("outline-text")) {
    const std::string words = arguments.text("outline-text");
    use_as_outline(is_emoji(words) ? silhouette_of_emoji(words, font)
                                   : Silhouette{text_silhouette(words, font)},
                   inputs);
    inputs.outline_letters = static_cast<int>(
        std::ranges::count_if(to_code_points(words), [](char32_t c) { return c != ' '; }));
    return;
  }
  const std::string name = arguments.text("outline");
  if (!arguments.has("outline") || is_outline(name)) return;
  if (names_a_file(name)) {
    with_file_context(
        name, [&] { use_as_outline(silhouette_in_file(platform::path_named(name)), inputs); });
  } else if (is_emoji(name)) {
    use_as_outline(silhouette_of_emoji(name, {}), inputs);
  } else {
    inputs.outline = outline_named(name, "outline-text");
  }
}

BitRows picture_to_hide(const std::string& name) {
  if (names_a_file(name)) return load_silhouette(platform::path_named(name));
  return is_emoji(name) ? text_silhouette(name)
                        : silhouette_of_outline(outline_named(name, "solution-text"));
}

void load_silhouettes(const Arguments& arguments, GenerateInputs& inputs) {
  const std::string font = arguments.text("font");
  // The font libraries open this file themselves.
  if (!font.empty()) FileGuard::record({platform::path_named(font)});
  load_outline(arguments, inputs);
  if (arguments.has("solution-text")) {
    inputs.picture_to_hide = text_silhouette(arguments.text("solution-text"), font);
  } else if (arguments.has("solution-image")) {
    inputs.picture_to_hide = picture_to_hide(arguments.text("solution-image"));
  }
}

/// Throws unless the maze has art, and the output can show it.
void check_art(const GenerateInputs& inputs, const WriteOptions& output) {
  if (format_row(output).write_scene == nullptr || output.draw.look == Look::outlines) {
    throw usage_error(Code::conflict, OptionName{"art"},
                      " is for plain drawings; write svg, png or pdf, or leave it out");
  }
  if (inputs.art) return;
  throw usage_error(Code::conflict, "this outline has no colours or lines for ", OptionName{"art"},
                    " to show; use an emoji or a picture that has some, or leave it out");
}

}  // namespace

std::string outline_named(const std::string& word, std::string_view option_for_letters) {
  if (is_outline(word)) return word;
  if (is_outline(lower_case(word))) return lower_case(word);
  throw usage_error(ErrorDetails::of(unknown_name("outline", word, outline_names())).message,
                    " You can also give one emoji or a picture's file. For letters, use ",
                    OptionName{option_for_letters}, '.');
}

GenerateInputs load_generate_inputs(const Arguments& arguments, FileReader read_file,
                                    GenerateInputs given) {
  const std::string file = arguments.text("recipe");
  const auto index = arguments.value(recipe_index_option);
  arguments.check_rules(recipe_index_option);
  if (arguments.has("recipe")) {
    const bool is_json = file.starts_with('{');
    const std::string bytes = is_json ? file : read_file(file);
    const std::size_t row = index ? index->whole() : 0;
    given.stored = with_file_context(is_json || file == "-" ? "the recipe" : file, [&] {
      const std::string text = decode_text(bytes, {}, TextKind::prose);
      require_decoded_json(bytes, text, EncodingOption::not_offered);
      return read_recipe(text, row);
    });
  }
  load_silhouettes(arguments, given);
  if (given.stencil) return given;
  if (arguments.has("mask")) {
    given.stencil = {.bits = load_stencil(platform::path_named(arguments.text("mask"))),
                     .file = arguments.text("mask")};
  } else if (arguments.has("mask-text")) {
    given.stencil = {.bits = text_stencil(arguments.text("mask-text")), .is_lettering = true};
  }
  return given;
}

void require_solvable_for_npy(const GenerateRequest& mazes) {
  const Recipe& base = mazes.base;
  const bool ends_are_corners =
      base.ends == EndPlacement::corners && !base.start && !base.goal && base.mask.empty();
  if ((mazes.unsolvable == 0 && !base.unsolvable) || ends_are_corners) return;
  throw usage_error(Code::conflict, "an array of walls would not show which ends are cut off; add ",
                    OptionName{"solution"},
                    ", or keep the ends in the corners of a full rectangle");
}

Notes warnings_about(const BatchOptions& options) {
  if (options.split_to > 1) return {};
  return {Message("warning: ", OptionName{"split"},
                  " runs from 0 to 100, so this keeps 1 maze in 100 or fewer")};
}

OptionList generate_job_table() {
  return generate_table() + OptionList{art_option} + batch_table() + output_table() +
         overlay_table() + animation_table();
}

GenerateJobRequest generate_job_request(const Arguments& arguments,
                                        const LayoutCheck& check_animation) {
  const OutputRequest output = output_request(arguments);
  GenerateJobRequest request{.batch = parse_batch_options(arguments),
                             .file = output.file,
                             .output = output.resolve(Format::text),
                             .animation = animation_request(arguments)};
  require_drawing_for_distances(request.output);
  const bool is_npy = request.output.format == Format::npy;
  request.is_batch =
      request.batch.count > 1 || request.has_numbered_files() || (is_npy && arguments.has("count"));
  if (request.is_batch && request.animation.is_on) {
    throw usage_error(Code::conflict, OptionName{"animate"}, " shows one maze; leave out ",
                      OptionName{"count"});
  }
  const auto check = [&](const Layout& layout) {
    check_can_write(layout, request.output);
    if (request.animation.is_on) check_animation(layout);
  };
  arguments.check_rules(art_option);
  const GenerateInputs inputs =
      load_generate_inputs(arguments, file_or_input_bytes, {.wants_art = arguments.has("art")});
  if (inputs.wants_art) check_art(inputs, request.output);
  request.output.draw.art = inputs.art;
  request.mazes = generate_request(arguments, inputs, check);
  if (is_npy && !request.output.solve) require_solvable_for_npy(request.mazes);
  return request;
}

}  // namespace hedgerow
