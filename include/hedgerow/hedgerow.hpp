#pragma once

// Everything. A program that links only hedgerow::core can use all but io.hpp and draw.hpp.

#include "hedgerow/analyze.hpp"
#include "hedgerow/draw.hpp"
#include "hedgerow/error.hpp"
#include "hedgerow/generate.hpp"
#include "hedgerow/io.hpp"
#include "hedgerow/router.hpp"
#include "hedgerow/solve.hpp"
