#pragma once

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "io/source.hpp"
#include "race.hpp"

namespace bench {

class Shell {
 public:
  explicit Shell(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Runs a command under GNU time to get its peak resident memory. A direct child of this process
  /// would inherit this process's peak.
  void run(const std::string& line) const {
    if (std::system(fmt::format("cd '{}' && /usr/bin/time -f %M -o peak {}", folder_.string(), line)
                        .c_str()) != 0) {
      throw std::runtime_error("failed: " + line);
    }
    report_child_peak(std::stoull(read("peak")) * 1024);
  }

  [[nodiscard]] std::string read(const std::string& file) const {
    std::ifstream in(folder_ / file);
    return hedgerow::Source(in).whole();
  }

  /// Each run writes a new file, because truncating an old file would add file system time.
  [[nodiscard]] Runner writing(std::string name, const std::string& line, double target = 0) const {
    const auto once = [*this, line] {
      run(line + " >out");
      return Answers{static_cast<double>(std::filesystem::file_size(folder_ / "out"))};
    };
    return {
        .name = std::move(name), .run = once, .target = target, .tidy = [file = folder_ / "out"] {
          std::filesystem::remove(file);
        }};
  }

  /// Returns a number from the JSON that was last written to the file `answer`.
  [[nodiscard]] double answer(const std::string& key) const {
    const std::string json = read("answer");
    return std::stod(json.substr(json.find(':', json.find('"' + key + '"')) + 1));
  }

  [[nodiscard]] Runner solving(std::string name, const std::string& line, double target = 0,
                               const std::string& key = "steps") const {
    const auto once = [*this, line, key] {
      run(line + " >answer");
      return Answers{answer(key)};
    };
    return {std::move(name), once, target};
  }

 private:
  std::filesystem::path folder_;
};

inline const std::string ours = "'" HEDGEROW_PROGRAM "' ";
inline const std::string theirs = "'" TEXTBOOK_PROGRAM "' ";

}  // namespace bench
