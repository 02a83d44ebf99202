#include "jobs/check.hpp"

#include <array>
#include <sstream>

#include "answers/answer.hpp"
#include "draw/attempt.hpp"
#include "draw/puzzle_scene.hpp"
#include "encoding/decode.hpp"
#include "formats/json/json_text.hpp"
#include "formats/sets.hpp"
#include "io/formats.hpp"
#include "model/compass.hpp"
#include "options/solve.hpp"
#include "jobs/summaries.hpp"
#include "recipe/choices.hpp"
#include "recipe/tiles.hpp"

namespace hedgerow {
namespace {

using Reason = Fault::Reason;
using Unit = CheckRequest::Unit;

constexpr std::array<Choice<Unit>, 2> units{{{Unit::cells, "cells"}, {Unit::tiles, "tiles"}}};

constexpr OptionInfo unit_option{"unit", name_in<units>, "UNIT",
                                 "what a step is: {}; by default that of the file"};
constexpr OptionInfo row_first_option{"row-first", OptionInfo::Flag{}, "",
                                      "positions are row,column and not X,Y"};

Message place_of(const Puzzle& board, Cell cell) {
  const std::optional<Size> plane = Units(board).plane;
  return plane ? Message(Place{point_of(*plane, cell)}) : Message("cell ", cell);
}

Message fault_text(const Puzzle& board, const Fault& fault, Cell from) {
  const Message step("Step ", fault.step, ", from ", place_of(board, from), ", ");
  switch (fault.reason) {
    case Reason::wall: return Message(step, "goes into a wall.");
    case Reason::edge: return Message(step, "leaves the maze.");
    case Reason::corner: return Message(step, "cuts a corner.");
    case Reason::jump:
      return Message(step, "goes to ", place_of(board, fault.toward),
                     ", which is not one step away.");
    case Reason::start:
      return Message("The path does not begin at the start, ", place_of(board, from), '.');
    case Reason::solvable: return Message("There is a way.");
    case Reason::unreadable: break;
  }
  return Message("Step ", fault.step, " cannot be read at ", quote(fault.text), '.');
}

/// With an X where it went wrong.
void write_in_text(const Puzzle& board, const CheckResult& result, std::ostream& out) {
  const Solution drawn{.path = result.path};
  std::ostringstream stream;
  write(board, stream, {.format = Format::text, .solution = &drawn});
  std::string text = std::move(stream).str();
  if (const auto& fault = result.fault; fault && fault->reason != Reason::solvable) {
    const Size plane = Units(board).plane.value_or(Size{1, 1});
    const Point from = point_of(plane, result.path.back());
    Point at = fault->toward != no_cell ? point_of(plane, fault->toward) : from;
    if (const Maze* maze = std::get_if<Maze>(&board.board)) {
      const MazeInTiles tiles = in_tiles(*maze, board.recipe);
      const Point step = at - from;
      at = tiles.spacing.middle_of(fault->reason == Reason::wall ? from : at);
      while (fault->reason == Reason::wall && tiles.grid.is_floor(at)) at = at + step;
    }
    text.at(at.y * (text.find('\n') + 1) + at.x) = 'X';
  }
  out << text;
}

}  // namespace

OptionList check_options() { return OptionList{unit_option, row_first_option} + move_options(); }

CheckRequest::CheckRequest(const Arguments& arguments)
    : options_{solve_request(arguments), arguments.has(row_first_option.name)} {
  if (const auto unit = arguments.value(unit_option)) unit_ = id_named(units, "unit", unit->text);
}

Puzzle CheckRequest::board_of(const Puzzle& puzzle) const {
  if (unit_ == Unit::tiles) return {to_tiles(puzzle)};
  Puzzle board = to_cells(puzzle);
  const Grid* grid = std::get_if<Grid>(&board.board);
  if (unit_ != Unit::cells || grid == nullptr) return board;
  if (auto maze = to_maze(*grid)) return {std::move(*maze)};
  throw usage_error(Code::conflict,
                    "these tiles are no regular maze, and so have no cells; leave out ",
                    OptionName{"unit"});
}

Notes CheckRequest::hints(const Puzzle& puzzle, std::string_view answer) const {
  const auto drawn = find_drawn_path(answer_within(answer), board_of(puzzle), options_.rules);
  if (drawn && drawn->is_hidden)
    return {Message("a drawing must show which digits it crosses; draw over them, or give moves")};
  const auto is_right = [&](const CheckRequest& other) {
    try {
      return check_answer(other.board_of(puzzle), answer, other.options_).reached;
    } catch (const Error&) {
      return false;
    }
  };
  for (const bool row_first : {options_.row_first, true}) {
    for (const std::optional<Unit> unit : {unit_, {Unit::cells}, {Unit::tiles}}) {
      CheckRequest other = *this;
      other.unit_ = unit;
      other.options_.row_first = row_first;
      if (!is_right(other)) continue;
      return {Message(
          "the answer would be right with",
          unit != unit_ && unit ? Message(' ', Setting{"unit", concat(row_of(units, *unit).name)})
                                : Message(),
          row_first != options_.row_first ? Message(' ', OptionName{"row-first"}) : Message())};
    }
  }
  return {};
}

std::string answer_text(std::string_view bytes) {
  if (is_npy_file(bytes)) return npy_as_lists(bytes);
  try {
    return decode_text(bytes);
  } catch (const Error&) {
    // That error offers the option for the encoding, which applies to the maze alone.
    throw input_error({},
                      "an answer must be text or an npy array; if this is text, save it as UTF-8");
  }
}

std::string_view reason_name(Reason reason) {
  constexpr std::array<std::string_view, 7> names{"wall",  "edge",     "corner",    "jump",
                                                  "start", "solvable", "unreadable"};
  return row_of(names, reason);
}

Message unreadable_answer(const Puzzle& board, const Fault& fault) {
  return Message("step ", fault.step, " cannot be read at ", quote(fault.text), "; give ",
                 Units(board).plane
                     ? "moves such as UDLR, positions in pairs, or this same maze with a path drawn"
                     : "the ids of the cells");
}

Message summary_of(const Puzzle& board, const CheckResult& result) {
  if (result.fault) return Message("Wrong. ", fault_text(board, *result.fault, result.path.back()));
  if (result.optimal && !result.reached) return Message("Right: there is no way.");
  const double best = result.best_cost.value_or(0);
  const bool with_cost = result.cost != static_cast<double>(result.steps) || board.costs().any();
  const std::string length =
      counted(result.steps, "step") + (with_cost ? ", cost " + number_text(result.cost) : "");
  if (!result.reached) {
    return Message("Unfinished. It stops at ", place_of(board, result.path.back()), " after ",
                   length, result.best_cost ? "." : ", and there is no way.");
  }
  return Message("Right: ", length,
                 result.optimal ? ", and no path is better."
                                : concat("; the best ", with_cost ? "costs " : "has ",
                                         number_text(best), '.'));
}

void write_check_json(const Puzzle& board, const CheckResult& result, std::ostream& out) {
  BlockWriter writer(out);
  writer.put(R"({"correct": )", json_bool(result.correct()), R"(, "valid": )",
             json_bool(result.valid()), R"(, "reached": )", json_bool(result.reached),
             R"(, "optimal": )", json_bool(result.optimal), R"(, "unit": ")", Units(board).name,
             R"(", "steps": )", result.steps, R"(, "cost": )", json_number(result.cost),
             R"(, "best_cost": )", result.best_cost ? json_number(*result.best_cost) : "null",
             R"(, "fault": )");
  if (result.fault) {
    writer.put(R"({"step": )", result.fault->step, R"(, "reason": ")",
               reason_name(result.fault->reason), "\"}}");
  } else {
    writer.put("null}");
  }
  writer.flush();
}

void write_attempt(const Puzzle& board, const CheckResult& result, const WriteRequest& request,
                   std::ostream& out) {
  if (request.format() == Format::text) return write_in_text(board, result, out);
  const auto write_scene = format_row(request.format()).write_scene;
  if (write_scene == nullptr) {
    throw usage_error(Code::cannot_hold, info(request.format()).name,
                      " cannot show an attempt; write text, svg, png or pdf");
  }
  const WriteOptions& options = request.options();
  BlockWriter writer(out);
  const auto drawn = [&](const DrawOptions& look) { return draw_attempt(board, result, look); };
  write_scene(draw_on_page(drawn, options, false), options.draw, writer);
  writer.flush();
}

}  // namespace hedgerow
