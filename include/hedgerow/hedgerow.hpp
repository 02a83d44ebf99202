#pragma once

// Everything. A program that links only hedgerow::core can use all but io.hpp.

#include "hedgerow/analyze.hpp"
#include "hedgerow/error.hpp"
#include "hedgerow/generate.hpp"
#include "hedgerow/io.hpp"
#include "hedgerow/router.hpp"
#include "hedgerow/solve.hpp"
