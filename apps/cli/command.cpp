#include "command.hpp"

namespace hedgerow::cli {

std::vector<Command> all_commands() {
  return {menu_command(),    generate_command(), solve_command(),
          compare_command(), analyze_command(),  convert_command(),
          route_command(),   book_command(),     list_command()};
}

Options common_options() {
  return {{"color", "WHEN", "auto, always or never", {"auto", "always", "never"}},
          {"threads", "N", "for batches and routes; all cores by default"}};
}

}  // namespace hedgerow::cli
