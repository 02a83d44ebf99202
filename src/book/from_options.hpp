#pragma once

#include <memory>

#include "options/draw.hpp"
#include "options/generate_job.hpp"

namespace hedgerow {

struct Plan;

class BookRequest {
 public:
  /// From options alone.
  BookRequest(const Arguments& arguments, FileReader read_file);
  /// From a plan's file. Its `seed` and `page` give way to those among `overrides`, which may also
  /// name an `encoding`.
  BookRequest(const std::filesystem::path& plan, const Arguments& overrides);

  /// Set if none was given, and so one was drawn.
  [[nodiscard]] std::optional<std::uint64_t> random_seed() const { return random_seed_; }

  /// Writes all the files or none, and returns warnings. With `stream`, the book goes there.
  [[nodiscard]] Notes save(const BookFiles& files, std::ostream* stream = nullptr) const;

 private:
  std::shared_ptr<const Plan> plan_;
  std::string file_;
  decltype(Puzzle::inputs) inputs_;
  unsigned threads_;
  std::optional<std::uint64_t> random_seed_;
};

/// The book's own, those that decide a maze, and the style.
[[nodiscard]] OptionList book_options();

[[nodiscard]] std::vector<std::string_view> example_plan_names();
/// Commented TOML. Throws for an unknown name.
[[nodiscard]] std::string_view example_plan(std::string_view name);

}  // namespace hedgerow
