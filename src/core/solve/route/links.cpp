#include "solve/route/links.hpp"

#include <algorithm>

namespace hedgerow {
namespace {

constexpr std::uint32_t max_spelt_shortcut_steps = 192;
constexpr std::size_t max_spelt_moves = std::size_t{32} << 20;

}  // namespace

Links::Links(int map_width) {
  for (std::size_t move = 0; move < offset_.size(); ++move) {
    offset_[move] = static_cast<Cell>(compass[move].y * map_width + compass[move].x);
  }
}

LinkId Links::add(const Link& link, std::uint32_t depth) {
  links_.push_back(link);
  depths_.push_back(depth);
  deepest_ = std::max(deepest_, depth);
  return static_cast<LinkId>(links_.size() - 1);
}

LinkId Links::add_leg(NodeId from, NodeId to, const Leg& leg, Weight weight) {
  const auto first_move = static_cast<std::uint32_t>(moves_.size());
  for (const auto [step, count] : leg.runs) {
    const auto move = std::ranges::find(compass, step) - compass.begin();
    moves_.insert(moves_.end(), count, static_cast<std::uint8_t>(move));
  }
  const auto steps = static_cast<std::uint32_t>(moves_.size() - first_move);
  return add({.ends = {from, to}, .weight = weight, .steps = steps, .first_move = first_move}, 0);
}

LinkId Links::add_shortcut(LinkId first, NodeId middle, LinkId second) {
  const Link& a = links_[first];
  const Link& b = links_[second];
  Link link{.ends = {a.other_end(middle), b.other_end(middle)},
            .weight = a.weight + b.weight,
            .steps = a.steps + b.steps,
            .parts = {first, second}};
  if (link.steps > max_spelt_shortcut_steps || moves_.size() > max_spelt_moves) {
    return add(link, std::max(depths_[first], depths_[second]) + 1);
  }
  link.first_move = static_cast<std::uint32_t>(moves_.size());
  const auto spell = [&](const Link& part, NodeId from) {
    for (std::uint32_t i = 0; i < part.steps; ++i) {
      const bool forward = part.ends[0] == from;
      const std::uint8_t move = moves_[part.first_move + (forward ? i : part.steps - 1 - i)];
      moves_.push_back(forward ? move : static_cast<std::uint8_t>(opposite(move)));
    }
  };
  spell(a, link.ends[0]);
  spell(b, middle);
  return add(link, 0);
}

Cell* Links::write(LinkId id, NodeId from, Cell* out, LinkId* pending) const {
  const auto offset = offset_;
  Cell tile = out[-1];
  LinkId* top = pending;
  for (*top++ = id; top != pending;) {
    const Link* link = &links_[*--top];
    while (link->first_move == Link::none) {
      const bool forward = link->ends[0] == from;
      *top++ = link->parts[forward ? 1 : 0];
      link = &links_[link->parts[forward ? 0 : 1]];
    }
    const std::uint8_t* first = &moves_[link->first_move];
    const std::uint8_t* last = first + link->steps;
    if (link->ends[0] == from) {
      while (first != last) *out++ = tile += offset[*first++];
    } else {
      while (first != last) *out++ = tile -= offset[*--last];
    }
    from = link->other_end(from);
  }
  return out;
}

}  // namespace hedgerow
