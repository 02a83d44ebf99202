// The build runs this to write the man page and the completions into the current folder.

#include <exception>
#include <iostream>

#include "io/pending_file.hpp"
#include "manual/manual.hpp"

int main() {
  using namespace hedgerow::cli;
  try {
    const std::vector<Command> commands = all_commands();
    for (const auto& [file, text] : {std::pair{"manual.man", man_page(commands)},
                                     {"manual.bash", bash_completion(commands)},
                                     {"manual.zsh", zsh_completion(commands)},
                                     {"manual.fish", fish_completion(commands)}}) {
      hedgerow::FileGuard job;
      hedgerow::PendingFile output(file, job);
      output.stream() << text;
      output.finish();
    }
    return done;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  return failed;
}
