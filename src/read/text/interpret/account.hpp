#pragma once

// Checks whether a reading gives a role to every symbol and number, and makes a sensible maze.

#include "base/message.hpp"
#include "hedgerow/io.hpp"
#include "read/text/interpret/stated_numbers.hpp"
#include "read/text/interpret/symbols.hpp"

namespace hedgerow {

/// The role that one reading gives to each symbol.
struct Roles {
  SymbolIds walls;  ///< The main wall is first.
  std::optional<SymbolId> floor;
  SymbolIds marks;      ///< The start's mark is first.
  SymbolIds left_over;  ///< These have no role, and are read as floor.
};

class Account {
 public:
  /// `floor` is the tiles that are not wall. All the arguments must outlive the account.
  Account(const SymbolGrid& symbols, const Roles& roles, const BitRows& floor);

  /// Distinguishes a maze from other text with few symbols, such as a word, a table or some code.
  [[nodiscard]] bool looks_like_a_maze() const;
  /// Returns a clause that says what is unexplained, or an empty message. An item on the floor
  /// needs no explanation, because the verdict checks whether it could be wall.
  [[nodiscard]] Message unexplained(const Reading& reading, const ReadOptions& options) const;
  /// Whether the reading is sound enough to say that there is no way through.
  [[nodiscard]] bool can_show_no_way(const ReadAs& as) const;

 private:
  [[nodiscard]] bool is_clutter_only_items() const;

  const SymbolGrid* symbols_;
  const Roles* roles_;
  const BitRows* floor_;
  SymbolIds
      clutter_;  ///< What is left over, and the further walls and many goals that are unusual.
  double wall_prior_;
  double floor_prior_;
  bool is_closed_;
  bool has_usual_marks_;
};

/// Like Account::unexplained(), for the numbers beside a maze. If they are not used as ends, it
/// also notes that in `as`.
[[nodiscard]] Message unexplained_numbers(const StatedNumbers& stated, bool are_used, ReadAs& as,
                                          const ReadOptions& options);

}  // namespace hedgerow
