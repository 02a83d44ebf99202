#include "hedgerow/router.hpp"

#include "base/errors.hpp"
#include "model/contents.hpp"
#include "solve/route/method.hpp"

namespace hedgerow {

struct Router::Index : RouteMethod {
  using RouteMethod::RouteMethod;
};

Router::Router(const Grid& grid, const RouterOptions& options) {
  if (options.directions != 4 && options.directions != 8)
    throw usage_error(OptionName{"directions"}, " cannot be ", options.directions, "; use 4 or 8");
  check_contents(grid);
  if (grid.costs.any()) {
    throw usage_error("routes need a map whose floor all costs the same; for mud, use solve");
  }
  index_ = std::make_shared<const Index>(grid.floor, options);
}

bool Router::has_index() const { return index_->has_index(); }

struct Router::Query::Memory {
  std::shared_ptr<const Index> index;
  RouteMethod::Search search;
};

Router::Query::Query(const Router& router)
    : memory_(std::make_unique<Memory>(Memory{router.index_, router.index_->new_search()})) {}

Router::Query::Query(Query&& other) noexcept = default;
Router::Query& Router::Query::operator=(Query&& other) noexcept = default;
Router::Query::~Query() = default;

std::optional<Route> Router::Query::route(Point from, Point to, std::span<Cell> path) {
  if (!memory_->index->connects(from, to)) return std::nullopt;
  return std::visit([&](auto& search) { return search.route(from, to, path); }, memory_->search);
}

}  // namespace hedgerow
