#include <exception>
#include <ios>
#include <new>

#include "command.hpp"
#include "recipe/ordered_work.hpp"
#include "terminal/console.hpp"

int main(int argc, char** argv) {
  using namespace hedgerow::cli;
  try {
    std::ios::sync_with_stdio(false);
    clean_up_on_signals();
    const std::vector<Command> commands = all_commands();
    const auto invocation = parse_command_line(commands, {argv + 1, argv + argc});
    if (!invocation) return done;
    choose_color(invocation->arguments.text("color"));
    hedgerow::thread_count(
        invocation->arguments);  // A bad value is an error even where it is not used.
    return invocation->command->run(invocation->arguments);
  } catch (const std::bad_alloc&) {
    note("out of memory; use a smaller maze, or a machine with more memory");
  } catch (const std::exception& error) {
    note(error.what());
  }
  return failed;
}
