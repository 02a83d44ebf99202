// Makes a zip archive in memory with minizip.

#include <minizip/zip.h>

#include <new>

#include "formats/solids/solids.hpp"
#include "platform/late_function.hpp"

namespace hedgerow {

#include <late_zip.inc>

namespace {

struct MemoryFile {
  std::string bytes{};
  std::size_t at = 0;
};

MemoryFile& file_at(voidpf stream) { return *static_cast<MemoryFile*>(stream); }

zlib_filefunc_def functions_for(MemoryFile& memory) {
  zlib_filefunc_def functions{};
  functions.opaque = &memory;
  functions.zopen_file = [](voidpf opaque, const char*, int) { return opaque; };
  functions.zwrite_file = [](voidpf, voidpf stream, const void* bytes, uLong size) -> uLong {
    MemoryFile& file = file_at(stream);
    try {
      file.bytes.replace(file.at, size, static_cast<const char*>(bytes), size);
    } catch (const std::bad_alloc&) {
      return 0;
    }
    file.at += size;
    return size;
  };
  functions.ztell_file = [](voidpf, voidpf stream) {
    return static_cast<long>(file_at(stream).at);
  };
  functions.zseek_file = [](voidpf, voidpf stream, uLong offset, int origin) -> long {
    MemoryFile& file = file_at(stream);
    file.at = offset + (origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                        : origin == ZLIB_FILEFUNC_SEEK_END ? file.bytes.size()
                                                           : file.at);
    return 0;
  };
  functions.zclose_file = functions.zerror_file = [](voidpf, voidpf) { return 0; };
  return functions;
}

}  // namespace

std::string zip_of(std::initializer_list<ZipEntry> entries) {
  constexpr int level = 3;
  MemoryFile memory;
  zlib_filefunc_def functions = functions_for(memory);
  zip_fileinfo fixed_date{};
  fixed_date.tmz_date.tm_mday = 1;
  auto* const archive = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &functions);
  bool succeeded = true;
  for (const auto& [name, bytes] : entries) {
    succeeded = succeeded &&
                zipOpenNewFileInZip(archive, name, &fixed_date, nullptr, 0, nullptr, 0, nullptr,
                                    Z_DEFLATED, level) == ZIP_OK &&
                zipWriteInFileInZip(archive, bytes.data(), bytes.size()) == ZIP_OK;
  }
  // When writing to memory, the only possible failure is running out of it.
  if (zipClose(archive, nullptr) != ZIP_OK || !succeeded) throw std::bad_alloc();
  return std::move(memory.bytes);
}

}  // namespace hedgerow
