#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "platform/windows/handles.hpp"

namespace hedgerow::platform {

const bool names_ignore_case = true;

int last_cause() {
  const DWORD error = ::GetLastError();
  if (error == ERROR_SHARING_VIOLATION) return EBUSY;
  if (error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED) return EPIPE;
  if (error == ERROR_INVALID_NAME) return EINVAL;
  const auto cause = std::system_category().default_error_condition(static_cast<int>(error));
  return cause.category() == std::generic_category() ? cause.value() : EIO;
}

int write_all(int descriptor, std::string_view bytes) {
  constexpr std::size_t max_bytes_per_call = std::size_t{1} << 24;
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), max_bytes_per_call));
    if (!::WriteFile(handle_of(descriptor), bytes.data(), size, &written, nullptr))
      return last_cause();
  }
  return 0;
}

std::size_t read_some(int descriptor, std::span<char> buffer) {
  DWORD got = 0;
  const auto size = static_cast<DWORD>(buffer.size());
  if (!::ReadFile(handle_of(descriptor), buffer.data(), size, &got, nullptr) &&
      ::GetLastError() != ERROR_BROKEN_PIPE)
    throw std::system_error(last_cause(), std::generic_category());
  return got;
}

std::int64_t seek(int descriptor, std::int64_t offset, int origin) {
  // Windows would report success for a pipe.
  if (::GetFileType(handle_of(descriptor)) != FILE_TYPE_DISK) return -1;
  return ::_lseeki64(descriptor, offset, origin);
}

bool is_writable(int descriptor) {
  return ::GetFileType(handle_of(descriptor)) != FILE_TYPE_UNKNOWN;
}

bool is_terminal(int descriptor) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

bool is_standard_input(const std::filesystem::path& file) {
  const HANDLE opened = ::CreateFileW(file.c_str(), 0, 0, nullptr, OPEN_EXISTING, 0, nullptr);
  FILE_ID_INFO named{};
  FILE_ID_INFO input{};
  const bool are_known =
      ::GetFileInformationByHandleEx(opened, FileIdInfo, &named, sizeof named) &&
      ::GetFileInformationByHandleEx(handle_of(stdin_descriptor), FileIdInfo, &input, sizeof input);
  ::CloseHandle(opened);
  // The volume is 0 if it is unknown.
  return are_known && std::memcmp(&named.FileId, &input.FileId, sizeof named.FileId) == 0 &&
         (input.VolumeSerialNumber == named.VolumeSerialNumber || input.VolumeSerialNumber == 0);
}

std::FILE* temporary_file() {
  std::array<wchar_t, MAX_PATH> name{};
  if (::GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"hed", 0, name.data()) ==
      0)
    return nullptr;
  return ::_wfopen(name.data(), L"w+bD");  // With D, the file is deleted when it is closed.
}

}  // namespace hedgerow::platform
