#include "support/program.hpp"

#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace hedgerow::testing {
namespace {

int exit_code(int status) {
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

Program::Program() {
  std::string pattern = std::filesystem::temp_directory_path() / "hedgerow-test-XXXXXX";
  folder_ = mkdtemp(pattern.data());
  std::filesystem::create_directory(folder_ / "work");
}

Program::~Program() { std::filesystem::remove_all(folder_); }

std::string Program::in_folder(const std::string& line) const {
  // `scripts/test windows` runs these tests on another build of the program.
  const char* const other = std::getenv("HEDGEROW_TESTED_PROGRAM");
  const std::filesystem::path program = other != nullptr ? other : HEDGEROW_PROGRAM;
  return concat("cd '", folder_.string(), "/work'; unset NO_COLOR; export TERM=xterm PATH='",
                program.parent_path().string(), "':\"$PATH\"; ", line);
}

Outcome Program::sh(const std::string& line, const std::string& input) const {
  put("../in", input);
  const int status = std::system(in_folder("{ " + line + "\n} <../in >../out 2>../err").c_str());
  return {exit_code(status), get("../out"), get("../err")};
}

std::string Program::ok(const std::string& line, const std::string& input) const {
  const Outcome outcome = sh(line, input);
  EXPECT_EQ(outcome.exit_code, 0) << line << '\n' << outcome.err;
  return outcome.out;
}

AssertionResult Program::refuses(const std::string& line,
                                 std::initializer_list<std::string_view> parts,
                                 const std::string& input) const {
  const Outcome outcome = sh(line, input);
  if (outcome.exit_code != 2 || !outcome.out.empty()) {
    return ::testing::AssertionFailure()
           << "exit " << outcome.exit_code << ": " << outcome.out << outcome.err;
  }
  for (const std::string_view part : parts) {
    if (auto found = contains(outcome.err, part); !found) return found;
  }
  return ::testing::AssertionSuccess();
}

Outcome Program::on_terminal(const std::string& line, std::string_view interrupt_at,
                             std::string_view keys) const {
  winsize size{24, 80, 0, 0};
  const std::string script = in_folder(line);
  int terminal = -1;
  const pid_t child = forkpty(&terminal, nullptr, nullptr, &size);
  if (child == 0) {
    signal(SIGINT, SIG_DFL);
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  std::string shown;
  std::array<char, 4096> block{};
  for (ssize_t got = 0; (got = ::read(terminal, block.data(), block.size())) > 0;) {
    shown.append(block.data(), got);
    if (!interrupt_at.empty() && shown.find(interrupt_at) != std::string::npos) {
      EXPECT_EQ(::write(terminal, keys.data(), keys.size()), std::ssize(keys));
      interrupt_at = {};
    }
  }
  int status = 0;
  waitpid(child, &status, 0);
  close(terminal);
  return {exit_code(status), shown, {}};
}

void Program::put(const std::string& name, std::string_view bytes) const {
  std::ofstream(folder_ / "work" / name, std::ios::binary) << bytes;
}

std::string Program::get(const std::string& name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(folder_ / "work" / name, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace hedgerow::testing
