// A script written against a release keeps working. Add to options.txt; never take from it.

#include <fstream>
#include <sstream>

#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using ReleasedOptions = Program;

TEST_F(ReleasedOptions, AreAllStillTaken) {
  std::ifstream lines(HEDGEROW_SOURCE "/tests/data/options.txt");
  int commands = 0;
  for (std::string line; std::getline(lines, line); ++commands) {
    std::istringstream words(line);
    std::string command;
    words >> command;
    const std::string help = ok("hedgerow " + command + " --help");
    for (std::string option; words >> option;) EXPECT_TRUE(contains(help, option + ' ')) << command;
  }
  EXPECT_GE(commands, 9);
  EXPECT_EQ(ok("hedgerow --version"), concat("hedgerow ", version, '\n'));
}

}  // namespace
}  // namespace hedgerow::testing
