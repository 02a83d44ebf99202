#include "io/companions.hpp"

#include "formats/pixels/pixels.hpp"
#include "formats/tile_formats.hpp"
#include "io/output_file.hpp"

namespace hedgerow {

void save_companions(Format format, const std::filesystem::path& file) {
  if (format != Format::tiled || !std::filesystem::is_regular_file(file)) return;
  // One that is there already may be someone's own artwork.
  const std::filesystem::path picture = file.parent_path() / tileset_file;
  if (std::filesystem::exists(picture)) return;
  OutputFile output(picture);
  BlockWriter writer(output.stream());
  write_tileset_picture(writer);
  writer.flush();
  output.commit();
}

}  // namespace hedgerow
