#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "hedgerow/error.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

struct InputFile {
  std::filesystem::path path;  ///< Empty for standard input.
  /// Set if the file was read as a maze, and not as a picture, a list or the like.
  std::optional<ReadOptions> maze_options{};
};

struct detail::InputFiles {
  std::vector<InputFile> files;
};

/// Prevents the outputs of one job from destroying its inputs or each other. The newest guard on a
/// thread records every file that the thread reads.
class FileGuard {
 public:
  FileGuard();
  FileGuard(const FileGuard&) = delete;
  FileGuard& operator=(const FileGuard&) = delete;
  ~FileGuard();

  /// Does nothing if the thread has no guard.
  static void record(InputFile input);
  /// Adds files that an earlier call has read. `inputs` may be null.
  void add(const std::shared_ptr<const detail::InputFiles>& inputs);
  [[nodiscard]] std::shared_ptr<const detail::InputFiles> inputs() const;

  /// Throws if the file is an output already. `target` is the path after following links.
  void add_output(const std::filesystem::path& name, const std::filesystem::path& target);
  void remove_output(const std::filesystem::path& target);

  /// Returns the options of each time that the file was read as a maze, which may be never.
  /// Throws if it was read as anything else, because no output could keep that.
  [[nodiscard]] std::vector<ReadOptions> readings_of(const std::filesystem::path& file) const;

 private:
  FileGuard* outer_;
  std::vector<InputFile> inputs_;
  std::vector<std::filesystem::path> outputs_;
};

/// The value of Puzzle::inputs for a maze that was read from this file.
[[nodiscard]] std::shared_ptr<const detail::InputFiles> maze_input(
    const std::filesystem::path& file, const ReadOptions& options);

/// The error for an output that would destroy an input.
[[nodiscard]] Error would_destroy_input(const std::filesystem::path& file);

}  // namespace hedgerow
