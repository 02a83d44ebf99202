#pragma once

// From one maze's options to its entry in a plan.

#include <filesystem>
#include <map>

#include "book/class_list.hpp"
#include "book/plan.hpp"
#include "options/generate.hpp"

namespace hedgerow {

/// Reads each file once, however many mazes name it.
class EntryMaker {
 public:
  /// For a plan, files are looked for in its `folder`, and must be regular files of a limited size.
  explicit EntryMaker(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

  /// `place` is the maze's own in its chapter. What the options leave open varies with it.
  [[nodiscard]] Entry entry(Arguments arguments, std::size_t place);
  /// The same, in the letters of a name.
  [[nodiscard]] Entry named_entry(Arguments arguments, const Pupil& pupil);

  /// From an emoji or a picture's file. Empty text gives none.
  [[nodiscard]] Art art(const std::string& text);
  /// The list is printed in the book, so it must lie in the plan's folder or below it.
  [[nodiscard]] std::vector<Pupil> class_list(const std::string& name,
                                              std::string_view encoding) const;
  /// A file's path, or a family's name as it is.
  [[nodiscard]] std::string font(const std::string& name) const;

 private:
  [[nodiscard]] bool has_file(const std::string& name) const;
  /// Returns the file's path. Throws if it is there, but a plan may not use it.
  [[nodiscard]] std::string file(const std::string& name) const;
  void find_files(Arguments& arguments) const;
  [[nodiscard]] const GenerateInputs& inputs_for(const Arguments& arguments);

  std::optional<std::filesystem::path> folder_;
  std::map<std::string, Art> art_;
  std::map<std::string, GenerateInputs> inputs_;
  std::map<std::string, Entry> kinds_;
};

/// Those of an entry that `generate` does not have.
[[nodiscard]] OptionList entry_options();

/// Throws for a maze too large to draw.
[[nodiscard]] GenerateRequest drawable_request(const Arguments& arguments,
                                               const GenerateInputs& inputs);
/// Enough for the letters among the inputs to be read.
[[nodiscard]] int min_cells_for(const GenerateInputs& inputs);

/// On a dark page the walls are white, unless they are given a colour.
[[nodiscard]] DrawOptions book_look(const Arguments& arguments);

}  // namespace hedgerow
