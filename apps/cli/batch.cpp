#include "batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "fingerprint_set.hpp"
#include "model/errors.hpp"
#include "parallel.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::uint64_t most_repeats = 10'000;
constexpr std::uint64_t highest_index = std::uint64_t{1} << 62;

bool is_numbered(const std::string& file) { return file.find("{}") != std::string::npos; }

struct Made {
  std::string bytes;
  std::vector<std::string> losses;
  Fingerprint hash{};
};

class Batch {
 public:
  Batch(const Order& order, const WriteOptions& options, const Arguments& arguments)
      : order_(&order),
        options_(&options),
        first_(arguments.whole("first", 1, highest_index).value_or(1)),
        count_(arguments.whole("count", 1, highest_index).value_or(1)),
        unique_(arguments.has("unique")),
        threads_(thread_count(arguments)) {}

  /// Calls `keep(number, bytes)` for each maze in order.
  template <class Keep>
  void run(bool show_progress, Keep keep) {
    // Jobs of a few milliseconds keep the threads from waiting on each other.
    const std::uint64_t per_job = std::clamp<std::uint64_t>(50'000 / order_->base.size.area(), 1,
                                                            order_->difficulty ? 1 : 64);
    const std::uint64_t tries = unique_ ? highest_index : count_;
    Progress progress(show_progress ? "generating" : "", count_);
    const auto make_job = [&](std::uint64_t job) {
      std::vector<Made> made;
      for (std::uint64_t i = job * per_job; i < std::min((job + 1) * per_job, tries); ++i)
        made.push_back(make(first_ + i));
      return made;
    };
    const auto use_job = [&](const std::vector<Made>& job) {
      for (const Made& made : job) {
        repeats_ = unique_ && !seen_.insert(made.hash) ? repeats_ + 1 : 0;
        if (repeats_ == 0) {
          keep(first_ + kept_++, made.bytes);
          progress.advance(1);
          tell_once(made.losses);
        }
        if (kept_ == count_ || repeats_ == most_repeats) return false;
      }
      return true;
    };
    OrderedWork<std::vector<Made>>((tries + per_job - 1) / per_job, threads_)
        .run([&] { return make_job; }, use_job);
  }

  [[nodiscard]] std::size_t digits() const { return std::to_string(first_ + count_ - 1).size(); }
  [[nodiscard]] bool is_complete() const { return kept_ == count_; }

  [[nodiscard]] Error shortfall(std::string_view outcome) const {
    return usage_error("--unique stopped after ", most_repeats, " repeats in a row, with ", kept_,
                       " different mazes of the ", count_, " asked for; ", outcome,
                       "; use a larger --size or a smaller --count");
  }

 private:
  [[nodiscard]] Made make(std::uint64_t index) const {
    const Recipe recipe = order_->recipe(index);
    const Puzzle puzzle{generate(recipe), recipe};
    std::ostringstream bytes;
    std::vector<std::string> losses = write(puzzle, bytes, *options_);
    return {std::move(bytes).str(), std::move(losses),
            unique_ ? fingerprint(std::get<Maze>(puzzle.board)) : Fingerprint{}};
  }

  void tell_once(const std::vector<std::string>& losses) {
    for (const std::string& loss : losses) {
      if (told_.insert(loss).second) note(loss);
    }
  }

  const Order* order_;
  const WriteOptions* options_;
  std::uint64_t first_;
  std::uint64_t count_;
  bool unique_;
  unsigned threads_;
  std::uint64_t kept_ = 0;
  std::uint64_t repeats_ = 0;
  FingerprintSet seen_;
  std::set<std::string> told_;
};

void write_numbered_files(Batch& batch, const Destination& pattern) {
  batch.run(true, [&](std::uint64_t number, const std::string& bytes) {
    Destination destination = pattern;
    while (is_numbered(destination.file)) {
      destination.file.replace(destination.file.find("{}"), 2,
                               fmt::format("{:0{}}", number, batch.digits()));
    }
    destination.open([&](std::ostream& stream) { stream << bytes; });
  });
}

void write_one_stream(Batch& batch, const Destination& destination) {
  const bool by_lines = destination.format == Format::jsonl;
  if (!by_lines && !(destination.is_stdout() && is_drawn_in_text(destination.format))) {
    throw usage_error("a batch in ", info(destination.format).name,
                      " needs a file for each maze; put {} in the name, as in ", "-o 'maze-{}.",
                      destination.format == Format::text ? "txt" : info(destination.format).name,
                      "', or write one .jsonl file");
  }
  const bool replaces_a_file =
      !destination.is_stdout() && std::filesystem::is_regular_file(destination.file);
  destination.open([&](std::ostream& stream) {
    std::string pending;
    std::string_view gap;
    batch.run(!destination.is_stdout() || !out_is_terminal(),
              [&](std::uint64_t, const std::string& bytes) {
                pending.append(std::exchange(gap, by_lines ? "" : "\n")).append(bytes);
                if (pending.size() < 65'536) return;
                stream << pending;
                pending.clear();
              });
    stream << pending;
    if (replaces_a_file && !batch.is_complete())
      throw batch.shortfall("the older file is left as it was");
  });
}

}  // namespace

Options batch_options() {
  return {{"count", "N", "a batch, to -o 'maze-{}.txt' or one .jsonl file"},
          {"first", "I", "begin at maze I of the batch"},
          {"unique", "", "skip mazes that repeat an earlier one"}};
}

bool is_batch(const Arguments& arguments) {
  return is_numbered(arguments.text("output")) ||
         arguments.whole("count", 1, highest_index).value_or(1) > 1;
}

void write_batch(const Order& order, const Destination& destination, const Arguments& arguments) {
  Batch batch(order, destination.options, arguments);
  is_numbered(destination.file) ? write_numbered_files(batch, destination)
                                : write_one_stream(batch, destination);
  if (!batch.is_complete()) throw batch.shortfall("those are written");
}

}  // namespace hedgerow::cli
