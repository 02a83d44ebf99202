#include <algorithm>
#include <cmath>
#include <mutex>

#include "arrays.hpp"
#include "base/ordered_work.hpp"
#include "hedgerow/puzzle.hpp"
#include "hedgerow/router.hpp"

namespace hedgerow::python {
namespace {

/// A router that any Python thread can call. Working memory is as large as the map, so each piece
/// of it is kept for the next call.
class SharedRouter {
 public:
  SharedRouter(const Puzzle& map, int directions, std::optional<std::uint64_t> expected_queries)
      : size_(std::get<Grid>(map.board).size()),
        router_(std::get<Grid>(map.board), {directions, expected_queries}) {}

  /// Returns the length and the path.
  std::optional<std::pair<double, nb::object>> route(int from_row, int from_column, int to_row,
                                                     int to_column) {
    const Point from{from_column, from_row};
    const Point to{to_column, to_row};
    QueryMemory memory = borrow();
    const auto found = unlocked([&] {
      auto attempt = memory.query.route(from, to, memory.path);
      if (!attempt || attempt->tile_count <= memory.path.size()) return attempt;
      memory.path.resize(2 * attempt->tile_count);
      return memory.query.route(from, to, memory.path);
    });
    std::optional<std::pair<double, nb::object>> result;
    if (found)
      result = {found->length, positions_array(std::span(memory.path).first(found->tile_count),
                                               found->tile_count, size_)};
    give_back(std::move(memory));
    return result;
  }

  /// Both arrays hold the same number of (row, column) pairs.
  nb::object lengths(const Packed<std::int32_t>& starts, const Packed<std::int32_t>& goals,
                     const nb::dict& options) {
    constexpr std::size_t per_job = 256;
    const std::size_t count = starts.size() / 2;
    const unsigned threads = thread_count(arguments_in(options));
    const NewArray<double> all(nb::make_tuple(count), "float64");
    const auto point = [](const auto& rows, std::size_t i) {
      return Point{rows.data()[2 * i + 1], rows.data()[2 * i]};
    };
    Interrupts interrupts;
    const auto answer = [&](std::uint64_t job) {
      QueryMemory memory = borrow();
      for (std::size_t i = job * per_job; i < std::min<std::uint64_t>(count, (job + 1) * per_job);
           ++i) {
        interrupts.check();
        const auto found = memory.query.route(point(starts, i), point(goals, i));
        all.values[i] = found ? found->length : INFINITY;
      }
      give_back(std::move(memory));
      return true;
    };
    unlocked([&] {
      OrderedWork<bool>((count + per_job - 1) / per_job, threads)
          .run([&] { return answer; }, [](bool) { return true; });
    });
    return all.array;
  }

 private:
  struct QueryMemory {
    Router::Query query;
    std::vector<Cell> path{};
  };

  QueryMemory borrow() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return {Router::Query(router_)};
    QueryMemory memory = std::move(idle_.back());
    idle_.pop_back();
    return memory;
  }

  void give_back(QueryMemory memory) {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(memory));
  }

  Size size_;
  Router router_;
  std::mutex mutex_;
  std::vector<QueryMemory> idle_;
};

}  // namespace

void bind_routing(nb::module_& module) {
  nb::class_<SharedRouter>(module, "Router")
      .def(nb::init<const Puzzle&, int, std::optional<std::uint64_t>>(), nb::arg(), nb::arg(),
           nb::arg().none(), nb::call_guard<nb::gil_scoped_release>())
      .def("route", &SharedRouter::route)
      .def("lengths", &SharedRouter::lengths);
}

}  // namespace hedgerow::python
