#pragma once

// The options that say where a maze goes, in which format, and how it looks.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/io.hpp"
#include "options/arguments.hpp"

namespace hedgerow {

/// The look and the colours. Books use these too.
[[nodiscard]] OptionList style_table();
/// The size of a drawing.
[[nodiscard]] OptionList scale_table();
/// The dimensions of a model to cut or print.
[[nodiscard]] OptionList solid_table();
/// The solution and the heat map.
[[nodiscard]] OptionList overlay_table();
/// The output file, its format, and the options of a drawing.
[[nodiscard]] OptionList drawing_table(std::string_view output_help);
/// All of drawing_table() and solid_table().
[[nodiscard]] OptionList output_table();

/// The output options as they were given. The format may still depend on the input.
struct OutputRequest {
  /// Chooses the format, and throws if another option does not apply to it. The format comes from
  /// the options, or else the file's extension, or else `default_format`. A maze whose
  /// `input_format` is `pixels` stays in that format in a .png file, unless `given` has an option.
  [[nodiscard]] WriteOptions resolve(Format default_format,
                                     std::optional<Format> input_format = {}) const;

  std::string file{};        ///< Empty for standard output.
  bool is_explicit = false;  ///< The options name an output or a format.
  WriteOptions options{};
  /// The names of the options given that apply to some formats only.
  std::vector<std::string_view> given{};
};

/// Takes the file from the option `output`, where "-" means standard output.
[[nodiscard]] OutputRequest output_request(const Arguments& arguments);
[[nodiscard]] OutputRequest output_request(const Arguments& arguments, const std::string& file);

/// Throws if distances were asked for in a format that cannot show a heat map.
void require_drawing_for_distances(const WriteOptions& options);

/// Parses the name of a colour, or hex digits.
[[nodiscard]] Color parse_color(OptionValue value);

struct AnimationRequest {
  bool is_on = false;
  std::optional<double> steps_per_second{};
};

[[nodiscard]] OptionList animation_table();
[[nodiscard]] AnimationRequest animation_request(const Arguments& arguments);

}  // namespace hedgerow
