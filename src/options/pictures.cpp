#include "options/pictures.hpp"

#include "formats/images/decode.hpp"
#include "formats/images/picture.hpp"
#include "model/picture.hpp"
#include "read/picture/scan.hpp"

namespace hedgerow {

void decode_pictures_with(PictureDecoder decoder) { set_picture_decoder(decoder); }

Puzzle open_stored_picture(std::string_view bytes, const ReadOptions& options) {
  return guess_picture(bytes, options).puzzle;
}

double corridor_pixels(const Picture& picture) { return picture.scan->corridor; }

}  // namespace hedgerow
