#pragma once

#include <filesystem>
#include <string>

#include "support/mazes.hpp"

namespace hedgerow::testing {

struct Outcome {
  int exit_code;
  std::string out;
  std::string err;
};

/// Runs the real program in a separate folder for each test.
class Program : public ::testing::Test {
 protected:
  Program();
  ~Program() override;

  /// Runs a command line with /bin/sh. In it, `hedgerow` is the program under test.
  [[nodiscard]] Outcome sh(const std::string& line, const std::string& input = {}) const;
  /// Runs a command line that must succeed, and returns its output. Many callers ignore the output,
  /// because they need only the files that the command writes.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  std::string ok(const std::string& line, const std::string& input = {}) const;
  /// Checks that a command line exits with 2, and prints only a message that has all of `parts`.
  [[nodiscard]] AssertionResult refuses(const std::string& line,
                                        std::initializer_list<std::string_view> parts,
                                        const std::string& input = {}) const;
  /// Runs a command line on an 80x24 terminal, and returns everything that it shows. `keys` are
  /// pressed when `interrupt_at` appears.
  [[nodiscard]] Outcome on_terminal(const std::string& line, std::string_view interrupt_at = {},
                                    std::string_view keys = "\x03") const;

  void put(const std::string& name, std::string_view bytes) const;
  [[nodiscard]] std::string get(const std::string& name) const;

 private:
  [[nodiscard]] std::string in_folder(const std::string& line) const;

  std::filesystem::path folder_;
};

}  // namespace hedgerow::testing
