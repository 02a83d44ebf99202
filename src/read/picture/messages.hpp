#pragma once

// What users are told about a picture.

#include "read/picture/scan.hpp"
#include "read/picture/verdict.hpp"

namespace hedgerow::picture {

/// Empty for an answer.
[[nodiscard]] Message refusal_for(Verdict verdict, const Scan& scan);
[[nodiscard]] Message why_no_cells(const Scan& scan);
[[nodiscard]] Message too_fine();

}  // namespace hedgerow::picture
