#include "io/file_guard.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "encoding/unicode.hpp"
#include "platform/files.hpp"

namespace hedgerow {
namespace {

thread_local FileGuard* newest_guard = nullptr;

/// The working folder may change between reading a file and writing it.
std::filesystem::path absolute_path(const std::filesystem::path& file) {
  if (file.empty()) return file;
  std::error_code failure;
  const std::filesystem::path whole = std::filesystem::absolute(file, failure);
  return failure ? file : whole;
}

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code ignored;
  return std::filesystem::equivalent(one, other, ignored);
}

/// Unlike is_same_file(), this also works for a file that does not exist yet.
bool is_same_target(const std::filesystem::path& one, const std::filesystem::path& other) {
  const auto name_of = [](const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    return platform::names_ignore_case ? fold_case(name) : name;
  };
  return is_same_file(one, other) ||
         (name_of(one) == name_of(other) &&
          is_same_file(absolute_path(one).parent_path(), absolute_path(other).parent_path()));
}

}  // namespace

FileGuard::FileGuard() : outer_(std::exchange(newest_guard, this)) {}

FileGuard::~FileGuard() { newest_guard = outer_; }

void FileGuard::record(InputFile input) {
  if (newest_guard == nullptr) return;
  input.path = absolute_path(input.path);
  newest_guard->inputs_.push_back(std::move(input));
}

void FileGuard::add(const std::shared_ptr<const detail::InputFiles>& inputs) {
  if (inputs) inputs_.insert(inputs_.end(), inputs->files.begin(), inputs->files.end());
}

std::shared_ptr<const detail::InputFiles> FileGuard::inputs() const {
  if (inputs_.empty()) return nullptr;
  return std::make_shared<const detail::InputFiles>(detail::InputFiles{inputs_});
}

void FileGuard::add_output(const std::filesystem::path& name, const std::filesystem::path& target) {
  for (const std::filesystem::path& other : outputs_) {
    if (!is_same_target(target, other)) continue;
    throw usage_error(Code::conflict, "two outputs would go to this file; give each its own name")
        .in_file(name.string());
  }
  outputs_.push_back(target);
}

void FileGuard::remove_output(const std::filesystem::path& target) { std::erase(outputs_, target); }

std::vector<ReadOptions> FileGuard::readings_of(const std::filesystem::path& file) const {
  std::vector<ReadOptions> readings;
  for (const InputFile& input : inputs_) {
    const bool is_that_file =
        input.path.empty() ? platform::is_standard_input(file) : is_same_file(input.path, file);
    if (!is_that_file) continue;
    if (!input.maze_options) throw would_destroy_input(file);
    readings.push_back(*input.maze_options);
  }
  return readings;
}

std::shared_ptr<const detail::InputFiles> maze_input(const std::filesystem::path& file,
                                                     const ReadOptions& options) {
  ReadOptions kept = options;
  // The callback may not outlive the call that reads the file.
  kept.explain = nullptr;
  return std::make_shared<const detail::InputFiles>(
      detail::InputFiles{{{absolute_path(file), std::move(kept)}}});
}

Error would_destroy_input(const std::filesystem::path& file) {
  return usage_error(Code::conflict,
                     "this file is also an input, and the output would not keep all that it "
                     "holds; write to a file of another name")
      .in_file(file.string());
}

}  // namespace hedgerow
