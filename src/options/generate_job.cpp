#include "options/generate_job.hpp"

#include <algorithm>
#include <filesystem>

#include "encoding/decode.hpp"
#include "encoding/unicode.hpp"
#include "formats/json/json_reader.hpp"
#include "io/file_guard.hpp"
#include "outline/path_data.hpp"

namespace hedgerow {
namespace {

/// A word that names no file is taken for a built-in outline's name, perhaps mistyped.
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
  if (index && file.empty()) {
    throw usage_error(Code::conflict, OptionName{"index"}, " picks a row of the file that ",
                      OptionName{"recipe"}, " names; add that");
  }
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

}  // namespace hedgerow
