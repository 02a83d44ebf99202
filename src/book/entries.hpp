#pragma once

// Turns the options of one maze into its entry in a plan.

#include <filesystem>
#include <map>
#include <mutex>

#include "book/class_list.hpp"
#include "book/plan.hpp"
#include "options/generate.hpp"

namespace hedgerow {

inline constexpr OptionInfo names_option =
    file_option("names", "make a maze in the letters of each name in a text or CSV file")
        .excluding("outline outline-text mask mask-text count size tiles sums");

/// Makes each value once, even if several threads ask for it at the same time.
template <class Value>
class SharedCache {
 public:
  template <class Make>
  const Value& get(const std::string& key, Make make) {
    std::unique_lock all(mutex_);
    auto& [mutex, value] = slots_[key];
    all.unlock();
    const std::scoped_lock own(mutex);
    return value ? *value : value.emplace(make());
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::pair<std::mutex, std::optional<Value>>> slots_;
};

/// Makes the entries of a plan. It reads each file once, however many mazes name it. Several
/// threads may use it at once.
class EntryMaker {
 public:
  /// For a plan, files are looked for in its `folder`, and must be regular files of a limited size.
  explicit EntryMaker(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

  /// `place` is the maze's index in its chapter. Options that were not given vary with it.
  [[nodiscard]] Entry entry(Arguments arguments, std::size_t place);
  /// Makes an entry in the letters of a pupil's name.
  [[nodiscard]] Entry named_entry(Arguments arguments, const Pupil& pupil);

  /// Loads an emoji or a picture's file. Empty text gives no art. An SVG is drawn finely enough to
  /// cover `size`, which is in points.
  [[nodiscard]] Art art(const std::string& text, Vec size);
  /// The list is printed in the book, so it must lie in the plan's folder or below it.
  [[nodiscard]] std::vector<Pupil> class_list(const std::string& name,
                                              std::string_view encoding) const;
  /// Returns the path of a font's file, or the name of a family unchanged.
  [[nodiscard]] std::string font(const std::string& name) const;

 private:
  [[nodiscard]] bool has_file(const std::string& name) const;
  /// Returns whether a word is meant as a file's name, even if that file is missing.
  [[nodiscard]] bool names_a_file(const std::string& word) const;
  /// Returns the file's path. Throws if the file exists, but a plan may not use it.
  [[nodiscard]] std::string file(const std::string& name) const;
  [[nodiscard]] Art end_art(const std::string& text);
  void find_files(Arguments& arguments) const;
  [[nodiscard]] const GenerateInputs& inputs_for(const Arguments& arguments);

  std::optional<std::filesystem::path> folder_;
  SharedCache<Art> art_;
  SharedCache<GenerateInputs> inputs_;
  SharedCache<Entry> kinds_;
};

inline constexpr OptionInfo min_cell_option{"min-cell-size", OptionInfo::Decimal{1, 100}, "MM",
                                            "keep every cell at least this wide, for large print"};

/// Throws for a maze too large to draw.
[[nodiscard]] GenerateRequest drawable_request(const Arguments& arguments,
                                               const GenerateInputs& inputs);
/// Returns the number of cells that the letters of an outline need to be readable.
[[nodiscard]] int min_cells_for(const GenerateInputs& inputs);

/// Returns whether the picture of an outline goes under its maze.
[[nodiscard]] bool wants_art(const Arguments& arguments);
/// Throws unless the value is "true" or "false".
[[nodiscard]] bool is_true(OptionValue value);

/// On a dark page the walls are white, unless they are given a colour.
[[nodiscard]] DrawOptions book_look(const Arguments& arguments);

}  // namespace hedgerow
