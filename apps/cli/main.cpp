#include <cstdlib>
#include <exception>
#include <new>
#include <system_error>
#include <tuple>

#include "base/threads.hpp"
#include "command.hpp"
#include "destination.hpp"
#include "platform/terminal.hpp"
#include "terminal/console.hpp"
#include "terminal/readings.hpp"

int main(int argc, char** argv) {
  using namespace hedgerow::cli;
  try {
    hedgerow::platform::start_program(clean_up);
    const std::vector<Command> commands = all_commands();
    const auto invocation =
        parse_command_line(commands, hedgerow::platform::program_arguments(argc, argv));
    if (!invocation) return done;
    choose_color(invocation->arguments.text("color"));
    const hedgerow::ThreadLimit limit(hedgerow::thread_count(invocation->arguments));
    // From here on, every file that is read is recorded.
    std::ignore = command_files();
    return invocation->command->run(invocation->arguments);
  } catch (const std::bad_alloc&) {
    note("out of memory; use a smaller maze, or a machine with more memory");
  } catch (const hedgerow::Error& error) {
    print_error(error);
  } catch (const std::system_error& error) {
    note(error.what());
  } catch (const std::exception& error) {
    note(hedgerow::concat("this is a bug in Hedgerow, so please report it: ", error.what()));
    std::abort();
  }
  return failed;
}
