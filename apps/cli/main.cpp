#include <cstdlib>
#include <exception>
#include <ios>
#include <new>
#include <system_error>
#include <tuple>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#endif

#include "base/threads.hpp"
#include "command.hpp"
#include "destination.hpp"
#include "terminal/console.hpp"
#include "terminal/readings.hpp"

namespace {

/// glibc reserves 64 MiB of address space for each thread that allocates. Under a limit on memory
/// that can leave no room for the next thread of the font libraries, which then crash.
void share_one_heap_if_memory_is_limited() {
#ifdef __GLIBC__
  rlimit limit{};
  if (::getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    ::mallopt(M_ARENA_MAX, 1);
#endif
}

}  // namespace

int main(int argc, char** argv) {
  using namespace hedgerow::cli;
  try {
    clean_up_on_signals();
    share_one_heap_if_memory_is_limited();
    const std::vector<Command> commands = all_commands();
    const auto invocation = parse_command_line(commands, {argv + 1, argv + argc});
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
