#include "platform/text.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <cstdint>
#include <cwchar>
#include <cwctype>
#include <memory>
#include <type_traits>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "base/errors.hpp"

namespace hedgerow::platform {
namespace {

locale_t unicode_locale() {
#ifdef __APPLE__
  static const auto locale = newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
#else
  static const auto locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
#endif
  if (locale != nullptr) return locale;
  throw input_error({}, Code::cannot_read,
                    "text beyond ASCII needs the system's C.UTF-8 locale; install it");
}

}  // namespace

bool is_letter(char32_t c) { return iswalpha_l(static_cast<wint_t>(c), unicode_locale()) != 0; }

char32_t to_lower(char32_t c) { return towlower_l(static_cast<wint_t>(c), unicode_locale()); }

int columns_of(char32_t c) {
  const auto before = uselocale(unicode_locale());
  const int columns = wcwidth(static_cast<wchar_t>(c));
  uselocale(before);
  return std::max(columns, 0);
}

bool decode(std::string_view bytes, const Encoding& encoding,
            const std::function<void(std::u32string_view)>& take) {
  // A suffix such as "//IGNORE" would tell iconv to drop characters.
  if (encoding.name.find('/') != std::string::npos) return false;
  auto* const converter = iconv_open("UTF-32LE", encoding.name.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return false;
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer(converter,
                                                                                 iconv_close);
  std::array<char32_t, 8192> block{};
  // Returns whether iconv stopped at invalid bytes.
  const auto convert_block = [&](char** from, std::size_t* left) {
    char* to = reinterpret_cast<char*>(block.data());
    std::size_t room = sizeof block;
    const bool is_invalid = iconv(converter, from, left, &to, &room) == SIZE_MAX && errno != E2BIG;
    take({block.data(), block.size() - room / sizeof(char32_t)});
    return is_invalid;
  };
  char* from = const_cast<char*>(bytes.data());
  const std::size_t unit = encoding.code_unit_bytes();
  for (std::size_t left = bytes.size(); left >= unit;) {
    if (!convert_block(&from, &left) || left < unit) continue;
    take(U"\uFFFD");
    from += unit;
    left -= unit;
  }
  // Some encodings hold a letter back, in case an accent follows.
  convert_block(nullptr, nullptr);
  return true;
}

}  // namespace hedgerow::platform
