// The picture that a Tiled map refers to. It shows the first entries of the palette side by side.

#include "formats/block_writer.hpp"
#include "formats/palette.hpp"

namespace hedgerow {

void write_tileset_picture(BlockWriter& out) {
  using namespace std::string_view_literals;
  out.put(
#include <tileset.inc>
  );
}

}  // namespace hedgerow
