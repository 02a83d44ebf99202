#include "options/generate_files.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "encoding/decode.hpp"
#include "encoding/unicode.hpp"
#include "formats/json/json_reader.hpp"
#include "io/file_guard.hpp"
#include "io/source.hpp"
#include "io/write.hpp"
#include "outline/path_data.hpp"

namespace hedgerow {
namespace {

/// A word that is not the name of a file is treated as a built-in outline, perhaps mistyped.
std::string outline_in_file(const std::string& file) {
  std::error_code ignored;
  if (file.find_first_of("./") == std::string::npos && file != "-" &&
      !std::filesystem::exists(file, ignored))
    return outline_named(file);
  const BitRows silhouette = load_silhouette(file);
  return with_file_context(file, [&] { return outline_of(silhouette); });
}

void load_silhouettes(const Arguments& arguments, GenerateInputs& inputs) {
  const std::string font = arguments.text("font");
  // The font libraries open this file themselves.
  if (!font.empty()) FileGuard::record({font});
  if (arguments.has("outline-text")) {
    const std::string words = arguments.text("outline-text");
    inputs.outline = outline_of(text_silhouette(words, font));
    inputs.outline_letters = static_cast<int>(
        std::ranges::count_if(to_code_points(words), [](char32_t c) { return c != ' '; }));
  } else if (arguments.has("outline") && !is_outline(arguments.text("outline"))) {
    inputs.outline = outline_in_file(arguments.text("outline"));
  }
  if (arguments.has("solution-text")) {
    inputs.picture_to_hide = text_silhouette(arguments.text("solution-text"), font);
  } else if (arguments.has("solution-image")) {
    inputs.picture_to_hide = load_silhouette(arguments.text("solution-image"));
  }
}

}  // namespace

std::string outline_named(const std::string& word) {
  if (is_outline(lower_case(word))) return lower_case(word);
  if (is_emoji(word)) return outline_of(text_silhouette(word));
  throw usage_error(ErrorDetails::of(unknown_name("outline", word, outline_names())).message,
                    " (for letters, use ", OptionName{"outline-text"}, ')');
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
    given.stencil = {.bits = load_stencil(arguments.text("mask")), .file = arguments.text("mask")};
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
  return generate_table() + batch_table() + output_table() + overlay_table() + animation_table();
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
  request.mazes =
      generate_request(arguments, load_generate_inputs(arguments, file_or_input_bytes), check);
  if (is_npy && !request.output.solve) require_solvable_for_npy(request.mazes);
  return request;
}

}  // namespace hedgerow
