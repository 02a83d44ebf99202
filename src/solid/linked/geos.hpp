#pragma once

// The functions of GEOS's C interface that Hedgerow calls. The library is loaded on first use.

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include "draw/late_function.hpp"

namespace hedgerow::solid {

#define HEDGEROW_GEOS(name) HEDGEROW_LATE("libgeos_c.so.1", name)
HEDGEROW_GEOS(GEOSBufferWithStyle_r);
HEDGEROW_GEOS(GEOSConstrainedDelaunayTriangulation_r);
HEDGEROW_GEOS(GEOSContext_setErrorMessageHandler_r);
HEDGEROW_GEOS(GEOSCoordSeq_copyFromBuffer_r);
HEDGEROW_GEOS(GEOSCoordSeq_copyToBuffer_r);
HEDGEROW_GEOS(GEOSCoordSeq_getSize_r);
HEDGEROW_GEOS(GEOSDistanceIndexed_r);
HEDGEROW_GEOS(GEOSGeom_createCollection_r);
HEDGEROW_GEOS(GEOSGeom_createLineString_r);
HEDGEROW_GEOS(GEOSGeom_createLinearRing_r);
HEDGEROW_GEOS(GEOSGeom_createPointFromXY_r);
HEDGEROW_GEOS(GEOSGeom_createPolygon_r);
HEDGEROW_GEOS(GEOSGeom_destroy_r);
HEDGEROW_GEOS(GEOSGeom_getCoordSeq_r);
HEDGEROW_GEOS(GEOSGetExteriorRing_r);
HEDGEROW_GEOS(GEOSGetGeometryN_r);
HEDGEROW_GEOS(GEOSGetInteriorRingN_r);
HEDGEROW_GEOS(GEOSGetNumGeometries_r);
HEDGEROW_GEOS(GEOSGetNumInteriorRings_r);
HEDGEROW_GEOS(GEOSPointOnSurface_r);
HEDGEROW_GEOS(GEOSPolygonize_r);
HEDGEROW_GEOS(GEOSPrepare_r);
HEDGEROW_GEOS(GEOSPreparedGeom_destroy_r);
HEDGEROW_GEOS(GEOSPreparedIntersects_r);
HEDGEROW_GEOS(GEOSUnaryUnionPrec_r);
HEDGEROW_GEOS(GEOSUnaryUnion_r);
HEDGEROW_GEOS(GEOS_finish_r);
HEDGEROW_GEOS(GEOS_init_r);
#undef HEDGEROW_GEOS

}  // namespace hedgerow::solid
