#pragma once

// The whole API, in the order to read it. docs/library.md is the guide.

// clang-format off
// These need only hedgerow::core.
#include "hedgerow/version.hpp"
#include "hedgerow/error.hpp"
#include "hedgerow/grid.hpp"
#include "hedgerow/maze.hpp"
#include "hedgerow/path.hpp"
#include "hedgerow/watch.hpp"
#include "hedgerow/generate.hpp"
#include "hedgerow/solve.hpp"
#include "hedgerow/analyze.hpp"
#include "hedgerow/router.hpp"
#include "hedgerow/puzzle.hpp"
#include "hedgerow/batch.hpp"

// These need hedgerow::io.
#include "hedgerow/draw.hpp"
#include "hedgerow/io.hpp"
#include "hedgerow/check.hpp"
// clang-format on
