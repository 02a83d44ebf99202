// The tokens of the maze-dataset package (Ivanitskiy and others, 2023). A cell is (row,column).

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "encoding/lines.hpp"
#include "formats/format.hpp"
#include "formats/sets.hpp"
#include "model/access.hpp"
#include "model/passages.hpp"
#include "read/text/read_text.hpp"

namespace hedgerow {
namespace {

constexpr std::string_view digits = "0123456789";
/// Without this limit, a few tokens could ask for gigabytes of memory.
constexpr std::uint64_t max_cells_per_link = 1000;

/// The tokens of one maze, which may run over several lines.
class Tokens {
 public:
  Tokens(std::string_view file, std::string_view maze) : file_(file), maze_(maze) {}

  /// Returns the text between <NAME_START> and <NAME_END>, or nothing if there is no such section.
  [[nodiscard]] std::optional<std::string_view> section(std::string_view name) const {
    const std::string opening = concat('<', name, "_START>");
    const std::size_t start = maze_.find(opening);
    if (start == npos) return std::nullopt;
    const std::size_t end = maze_.find(concat('<', name, "_END>"), start);
    if (end == npos)
      throw error(maze_.substr(start),
                  concat(opening, " has no <", name, "_END>; get the whole maze"));
    return maze_.substr(start + opening.size(), end - start - opening.size());
  }

  /// Takes the next two numbers off the front of `rest`.
  [[nodiscard]] Point take_cell(std::string_view& rest) const {
    const std::string_view place = rest;
    const auto number = [&] {
      rest.remove_prefix(std::min(rest.find_first_of(digits), rest.size()));
      const std::string_view word = rest.substr(0, rest.find_first_not_of(digits));
      rest.remove_prefix(word.size());
      const auto value = to_whole(word);
      if (!value || *value >= max_side)
        throw error(place, "a cell is missing or too large here; write it as (row,column)");
      return static_cast<int>(*value);
    };
    const int row = number();
    return {number(), row};
  }

  [[nodiscard]] Error error(std::string_view place, const std::string& message) const {
    return input_error(position_in(file_, place.data() - file_.data()), message);
  }

 private:
  std::string_view file_;
  std::string_view maze_;
};

struct Link {
  Point from;
  Point to;
  bool is_open;
};

std::vector<Link> links_in(const Tokens& tokens) {
  std::vector<Link> links;
  std::string_view rest = tokens.section("ADJLIST").value_or("");
  while (rest.find_first_of(digits) != npos) {
    const std::string_view place =
        rest.substr(std::min(rest.find('('), rest.find_first_of(digits)));
    const Point from = tokens.take_cell(rest);
    const std::string_view joint = rest.substr(0, rest.find_first_of(digits));
    const bool is_open = joint.find("<-->") != npos;
    if (!is_open && joint.find("<XX>") == npos)
      throw tokens.error(place, "this is not a passage; write it as (0,0) <--> (0,1) ;");
    const Point to = tokens.take_cell(rest);
    if (std::abs(from.x - to.x) + std::abs(from.y - to.y) != 1)
      throw tokens.error(place, "these two cells are not neighbours; correct one of them");
    links.push_back({from, to, is_open});
  }
  return links;
}

Reading read_tokens(const Tokens& tokens) {
  const std::vector<Link> links = links_in(tokens);
  Size size{1, 1};
  const auto include = [&](Point cell) {
    size = {std::max(size.width, cell.x + 1), std::max(size.height, cell.y + 1)};
  };
  const auto cells_in = [&](std::string_view name) {
    std::vector<Point> cells;
    for (auto rest = tokens.section(name).value_or(""); rest.find_first_of(digits) != npos;)
      include(cells.emplace_back(tokens.take_cell(rest)));
    return cells;
  };
  const std::vector<Point> origins = cells_in("ORIGIN");
  const std::vector<Point> targets = cells_in("TARGET");
  for (const Link& link : links) {
    include(link.from);
    include(link.to);
  }
  if (size.area() < 2 || size.area() > max_cells_per_link * (links.size() + 2)) {
    throw input_error({}, Code::no_maze, "these tokens have ", counted(links.size(), "passage"),
                      " among ", size, " cells, which is too few for a maze; get the whole list");
  }

  Maze maze(Layout{.size = size});
  Access::set_openings(maze, {});
  for (const auto [from, to, is_open] : links) {
    const Cell cell = cell_at(size, from);
    maze.set_open(cell, maze.side_towards(cell, cell_at(size, to)).value_or(0), is_open);
  }
  maze.ends.start = origins.empty() ? 0 : cell_at(size, origins.front());
  for (const Point target : targets) maze.ends.goals.push_back(cell_at(size, target));
  if (targets.empty()) maze.ends.goals = {maze.id_count() - 1};
  return {{std::move(maze)},
          {.format = Format::adjacency,
           .start = origins.empty() ? EndSource::guess : EndSource::marks,
           .goal = targets.empty() ? EndSource::guess : EndSource::marks}};
}

Reading read_adjacency(const Input& input) {
  const std::string_view text = input.text();
  std::vector<std::size_t> starts;
  for (std::size_t at = text.find(adjacency_opening); at != npos;
       at = text.find(adjacency_opening, at + 1))
    starts.push_back(at);
  const std::size_t count = starts.size();
  const std::size_t index = input.options().index;
  if (count == 0) throw no_maze_found(input.options());
  if (index > count) throw no_such_maze(index, count);
  if (index == 0 && count > 1) throw needs_an_index(count);
  starts.push_back(text.size());
  const std::size_t at = std::max<std::size_t>(index, 1) - 1;
  return read_tokens({text, text.substr(starts[at], starts[at + 1] - starts[at])});
}

void write_adjacency(const Maze& maze, const Path& path, BlockWriter& out) {
  const auto put_cell = [&](Cell cell) {
    const Point p = point_of(maze.layout().size, cell);
    out.put(" (", p.y, ',', p.x, ')');
  };
  const auto put_section = [&](std::string_view name, const auto& cells) {
    if (cells.empty()) return;
    out.put(" <", name, "_START>");
    for (const Cell cell : cells) put_cell(cell);
    out.put(" <", name, "_END>");
  };
  out.put(adjacency_opening);
  for_each_passage(maze, [&](Cell from, Cell to) {
    put_cell(from);
    out.put(" <-->");
    put_cell(to);
    out.put(" ;");
  });
  out.put(" <ADJLIST_END>");
  if (maze.ends.start) put_section("ORIGIN", std::vector{*maze.ends.start});
  put_section("TARGET", maze.ends.goals);
  put_section("PATH", path);
  out.put('\n');
}

}  // namespace

extern const FormatRow adjacency_format{
    .name = "adjacency",
    .summary = "maze-dataset's tokens, a line for each maze",
    .holds = FormatInfo::Holds::cells,
    .probe = [](const Input& input) { return input.text().find(adjacency_opening) != npos; },
    .read = read_adjacency,
    .write = write_adjacency,
    .keeps = {.ends_cover_floor = false},
    .is_one_line = true,
    .is_self_describing = true};

}  // namespace hedgerow
