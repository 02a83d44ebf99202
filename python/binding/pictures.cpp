// Pillow decodes for the package, so that the usual pictures need no library from the system.

#include "binding.hpp"
#include "formats/images/decode.hpp"
#include "formats/images/picture.hpp"
#include "options/input.hpp"

namespace hedgerow::python {
namespace {

nb::object call(const char* function, std::string_view bytes, auto... more) {
  return nb::module_::import_("hedgerow._pictures")
      .attr(function)(nb::bytes(bytes.data(), bytes.size()), more...);
}

bool pillow_knows(std::string_view bytes) {
  const nb::gil_scoped_acquire lock;
  return nb::cast<bool>(call("knows", bytes));
}

Pixels decode_with_pillow(std::string_view bytes, int page) {
  const nb::gil_scoped_acquire lock;
  const nb::object found = call("decode", bytes, page, max_pixels);
  if (found.is_none()) throw damaged_picture();
  const auto [width, height, pages, samples] =
      nb::cast<std::tuple<std::int64_t, std::int64_t, int, nb::bytes>>(found);
  check_pixel_count(width, height);
  const Size size{static_cast<int>(width), static_cast<int>(height)};
  const auto* first = static_cast<const std::uint8_t*>(samples.data());
  return {size, samples.size() > 3 * size.area(), {first, first + samples.size()}, pages};
}

/// Opens a picture from a pickle, even if read() would refuse it as doubtful.
Puzzle open_stored(const nb::bytes& bytes, const nb::dict& options) {
  const ReadOptions how = parse_read_options(arguments_in(options));
  const std::string_view data(bytes.c_str(), bytes.size());
  return unlocked([&] { return guess_picture(data, how).puzzle; });
}

}  // namespace

void bind_pictures(nb::module_& module) {
  set_picture_decoder({pillow_knows, decode_with_pillow});
  module.def("open_stored_picture", open_stored);
}

}  // namespace hedgerow::python
