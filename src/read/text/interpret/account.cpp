#include "read/text/interpret/account.hpp"

#include <algorithm>

#include "read/text/characters.hpp"
#include "read/text/interpret/evidence.hpp"
#include "read/text/interpret/priors.hpp"
#include "read/text/interpret/walls.hpp"

namespace hedgerow {
namespace {

constexpr double max_clutter_share = 0.3;
constexpr std::size_t min_clutter_symbols = 4;
constexpr double min_familiar_points = 3;
constexpr double min_usual_pair_points = 8;
constexpr int min_unfamiliar_rows = 3;
/// Any text has blanks, so with a blank floor an unfamiliar wall must cover this much of the edge.
constexpr double min_unfamiliar_border_share = 0.3;

Message with_ends_advice(const Message& reason) {
  const Message advice(" (", OptionName{"start"}, " and ", OptionName{"goal"}, " set the ends)");
  return Message(reason, Message::if_offered("start", advice));
}

EndSource least_certain_end(const ReadAs& as, const ReadOptions& options) {
  return std::max(options.start ? EndSource::options : as.start,
                  options.goals.empty() ? as.goal : EndSource::options);
}

}  // namespace

Account::Account(const SymbolGrid& symbols, const Roles& roles, const BitRows& floor)
    : symbols_(&symbols),
      roles_(&roles),
      floor_(&floor),
      clutter_(roles.left_over),
      wall_prior_(roles.walls.empty() ? 0 : wall_prior(symbols, roles.walls[0])),
      floor_prior_(roles.floor ? wall_prior(symbols, *roles.floor) : -1),
      is_closed_(is_closed(border_wall_share(floor))),
      has_usual_marks_(roles.marks.size() == 2 &&
                       order_prior(symbols[roles.marks[0]].character,
                                   symbols[roles.marks[1]].character) >= min_usual_pair_points) {
  for (std::size_t at = 1; at < roles.walls.size(); ++at) {
    if (wall_prior(symbols, roles.walls[at]) <= 0) clutter_.push_back(roles.walls[at]);
  }
  for (const SymbolId id : roles.marks) {
    if (!symbols[id].is_rare() && goal_prior(symbols[id].character) < min_familiar_points)
      clutter_.push_back(id);
  }
}

bool Account::looks_like_a_maze() const {
  const auto [width, height] = symbols_->size();
  const char32_t floor = roles_->floor ? (*symbols_)[*roles_->floor].character : U' ';
  const bool is_marked = has_usual_marks_ && clutter_.empty() && roles_->walls.size() <= 1;
  // Two columns of varied numbers are a list of positions or moves.
  if (width == 2 && !is_marked && !roles_->marks.empty() && is_digit(floor)) return false;
  if (std::min(width, height) == 1) return is_marked && floor_prior_ < 0 && wall_prior_ >= 0;
  // Blanks and lines of dashes are common in any text, so they do not count as an open field.
  if (roles_->walls.empty())
    return clutter_.empty() && floor_prior_ < 0 &&
           (roles_->marks.size() == 2 || !is_among(floor, U" -_"));
  // If the walls are familiar, one kind of item may fill the maze, as coins do in a game.
  const double share = symbols_->share_of(clutter_);
  if ((share > max_clutter_share && (clutter_.size() > 1 || wall_prior_ <= 0)) ||
      (clutter_.size() > 1 && height < min_unfamiliar_rows) ||
      (clutter_.size() >= min_clutter_symbols && share > symbols_->share_of({roles_->walls[0]})))
    return floor_evidence(*floor_).closed_network_share == 1;
  if (wall_prior_ >= min_familiar_points || (floor != ' ' && floor_prior_ != 0)) return true;
  if (height < min_unfamiliar_rows || is_marked) return height >= min_unfamiliar_rows;
  const bool has_stripes = std::ranges::equal(floor_->row(0), floor_->row(1)) &&
                           std::ranges::equal(floor_->row(0), floor_->row(height / 2));
  return !has_stripes &&
         (floor != ' ' || border_wall_share(*floor_) >= min_unfamiliar_border_share);
}

bool Account::is_clutter_only_items() const {
  const auto is_a_number = [&](SymbolId id) { return to_whole((*symbols_)[id].text) > 1U; };
  const auto numbers = std::ranges::count_if(clutter_, is_a_number);
  // More numbers than two ends need may be costs.
  if (numbers > 0 && numbers + std::ranges::count_if(roles_->marks, is_a_number) > 2) return false;
  if (std::ranges::all_of(clutter_, [&](SymbolId id) { return (*symbols_)[id].is_rare(); }))
    return true;
  const bool are_walls_sure =
      is_closed_ || wall_prior_ >= min_familiar_points || symbols_->find("1");
  return are_walls_sure && numbers <= 1 && clutter_.size() < min_clutter_symbols &&
         symbols_->share_of(roles_->left_over) <= max_clutter_share;
}

Message Account::unexplained(const Reading& reading, const ReadOptions& options) const {
  const ReadAs& as = reading.read_as;
  const bool has_named_walls = !options.wall.empty() || options.weights;
  Message no_role("nothing shows what ", quote(names_of(*symbols_, clutter_)), " stands for");
  if (!has_named_walls && !is_clutter_only_items()) return no_role;
  // The walls may be the symbol that was taken for floor, or the two that were taken for the ends.
  const bool has_a_likelier_wall =
      (wall_prior_ < 0 && floor_prior_ == 0) || (wall_prior_ == 0 && roles_->marks.size() == 1 &&
                                                 wall_prior(*symbols_, roles_->marks[0]) > 0);
  if (!has_named_walls && !is_closed_ && has_a_likelier_wall)
    return Message("nothing shows that ", quote(as.wall), " is wall");

  const EndSource ends = least_certain_end(as, options);
  if (ends == EndSource::options || as.marks == own_marks) return {};
  const auto may_be_an_end = [&](SymbolId id) {
    const Symbol& symbol = (*symbols_)[id];
    return symbol.is_rare() || ends >= EndSource::guess ||
           (ends == EndSource::openings &&
            (is_letter(symbol.character) || is_digit(symbol.character)));
  };
  if (std::ranges::any_of(has_named_walls ? roles_->left_over : clutter_, may_be_an_end))
    return with_ends_advice(no_role);
  if (!has_named_walls && !has_usual_marks_ && !options.start && options.goals.empty() &&
      has_trivial_ends(std::get<Grid>(reading.puzzle.board)))
    return with_ends_advice(Message("the ends would be side by side or walled in"));
  return {};
}

bool Account::can_show_no_way(const ReadAs& as) const {
  return clutter_.empty() && (roles_->marks.empty() || has_usual_marks_ || as.marks == "arrows" ||
                              (is_closed_ && as.notes.empty()));
}

Message unexplained_numbers(const StatedNumbers& stated, bool are_used, ReadAs& as,
                            const ReadOptions& options) {
  if (stated.text.empty()) return {};
  const std::string numbers = "the numbers " + quote(stated.text);
  const EndSource ends = least_certain_end(as, options);
  if (are_used && ends == EndSource::guess)
    return with_ends_advice(Message(numbers, " give only one end"));
  if (are_used)
    return stated.are_loose && ends != EndSource::options
               ? Message("nothing says that ", numbers, " are the ends")
               : Message();
  if (!stated.are_loose) as.notes.push_back(numbers + " were not used");
  if (stated.text.find(' ') == npos ||
      ends < (stated.are_loose ? EndSource::guess : EndSource::openings))
    return {};
  return with_ends_advice(
      Message(numbers, " were not used, because they do not give two ends on the floor"));
}

}  // namespace hedgerow
