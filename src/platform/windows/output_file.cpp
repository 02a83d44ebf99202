#include "platform/output_file.hpp"

#include <atomic>
#include <cerrno>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "platform/files.hpp"
#include "platform/windows/handles.hpp"

namespace hedgerow {
namespace {

/// Returns a descriptor, or -1.
int open_file(const std::filesystem::path& file, DWORD access, DWORD creation,
              void* permissions = nullptr) {
  SECURITY_ATTRIBUTES attributes{sizeof attributes, permissions, FALSE};
  const HANDLE handle =
      ::CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    &attributes, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return -1;
  return ::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), 0);
}

/// Returns the path of an open file with its links followed, or nothing if that is not known.
std::filesystem::path path_of(HANDLE file) {
  std::wstring path(UNICODE_STRING_MAX_CHARS, 0);
  path.resize(::GetFinalPathNameByHandleW(file, path.data(), UNICODE_STRING_MAX_CHARS, 0));
  // std::filesystem does not understand the prefix that Windows adds.
  if (path.starts_with(LR"(\\?\UNC\)")) return LR"(\\)" + path.substr(8);
  return path.starts_with(LR"(\\?\)") ? path.substr(4) : path;
}

/// Returns the file's access control list, or nothing if its disk has none.
std::vector<char> permissions_of(const std::filesystem::path& file) {
  DWORD size = 0;
  ::GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> permissions(size);
  if (!::GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), size, &size))
    return {};
  return permissions;
}

/// Windows closes a program's files however the program ends.
bool set_deleted_on_close(int descriptor, bool is_deleted) {
  FILE_DISPOSITION_INFO disposition{is_deleted};
  return ::SetFileInformationByHandle(platform::handle_of(descriptor), FileDispositionInfo,
                                      &disposition, sizeof disposition) != 0;
}

}  // namespace

int OutputFile::open() {
  std::error_code ignored;
  if (std::filesystem::is_directory(path_, ignored) || !path_.has_filename()) fail(EISDIR);
  std::vector<char> permissions;
  if (const int old = open_file(path_, GENERIC_WRITE, OPEN_EXISTING); old >= 0) {
    if (::GetFileType(platform::handle_of(old)) != FILE_TYPE_DISK) return old;
    target_ = path_of(platform::handle_of(old));
    ::_close(old);
    replaces_ = true;
    permissions = permissions_of(path_);
  } else if (::GetLastError() != ERROR_FILE_NOT_FOUND) {
    fail(platform::last_cause());
  }
  // A colon would name a hidden stream inside another file.
  if (path_.filename().native().find(L':') != std::wstring::npos) fail(EINVAL);
  if (target_.empty()) target_ = std::filesystem::absolute(path_);

  static std::atomic<unsigned> serial{0};
  for (;;) {
    const std::filesystem::path name =
        target_.parent_path() /
        concat(".hedgerow-", ::GetCurrentProcessId(), '-', serial++, ".part");
    const int descriptor = open_file(name, GENERIC_WRITE | DELETE, CREATE_NEW, permissions.data());
    if (descriptor >= 0) {
      temporary_ = name.string();
      set_deleted_on_close(descriptor, true);
      return descriptor;
    }
    if (::GetLastError() != ERROR_FILE_EXISTS) fail(platform::last_cause());
  }
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) ::_close(descriptor_);
  if (!temporary_.empty()) ::DeleteFileW(platform::path_named(temporary_).c_str());
}

void OutputFile::commit() {
  if (!is_in_a_folder()) return;
  // Without this, a power cut could lose both the old file and the new one.
  if (replaces_ && !::FlushFileBuffers(platform::handle_of(descriptor_)))
    fail(platform::last_cause());
  set_deleted_on_close(descriptor_, false);
  ::_close(std::exchange(descriptor_, -1));
  if (!::MoveFileExW(platform::path_named(temporary_).c_str(), target_.c_str(),
                     MOVEFILE_REPLACE_EXISTING)) {
    // Windows denies access to a file that another program is reading.
    fail(replaces_ && ::GetLastError() == ERROR_ACCESS_DENIED ? EBUSY : platform::last_cause());
  }
  temporary_.clear();
}

void OutputFile::remove_unfinished() noexcept {}

}  // namespace hedgerow
