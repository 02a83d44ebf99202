#pragma once

#include <optional>

#include "book/plan.hpp"

namespace hedgerow {

/// Gives an entry the outline, the cells, the ends and the colours of its name, for a space of
/// `room` points. Returns a warning if the name does not make a good maze there.
[[nodiscard]] std::optional<Message> shape_as_name(Entry& entry, Vec room, const Chapter& chapter);

}  // namespace hedgerow
