#include "platform/terminal.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "platform/files.hpp"
#include "platform/windows/handles.hpp"
// This needs the types in windows.h.
#include <shellapi.h>

namespace hedgerow::platform {
namespace {

void (*program_clean_up)() = nullptr;
std::atomic<HANDLE> keyboard{INVALID_HANDLE_VALUE};

// The console outlives the program, so the program must restore these.
const UINT input_code_page = ::GetConsoleCP();
const UINT output_code_page = ::GetConsoleOutputCP();

void restore_console() {
  ::SetConsoleCP(input_code_page);
  ::SetConsoleOutputCP(output_code_page);
}

BOOL WINAPI clean_up_and_end(DWORD /*event*/) {
  program_clean_up();
  restore_console();
  // The program's other threads are still running, and must not draw again.
  return ::TerminateProcess(::GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

}  // namespace

void start_program(void (*clean_up)()) {
  program_clean_up = clean_up;
  ::SetConsoleCtrlHandler(clean_up_and_end, TRUE);
  std::atexit(restore_console);
  ::SetConsoleCP(CP_UTF8);
  ::SetConsoleOutputCP(CP_UTF8);
  // Windows would otherwise load a library from the working folder, where anyone's files may be.
  ::SetDllDirectoryW(L"");
}

std::vector<std::string> program_arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** const words = ::CommandLineToArgvW(::GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(std::filesystem::path(words[i]).string());
  ::LocalFree(words);
  return arguments;
}

/// A console accepts the codes only after it is asked to, and only from Windows 10 on.
bool accepts_escape_codes(int descriptor) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(descriptor), &mode) &&
         ::SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

Size terminal_size() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!::GetConsoleScreenBufferInfo(handle_of(stdout_descriptor), &screen)) return {};
  const SMALL_RECT window = screen.srWindow;
  return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

Keyboard::Keyboard() {
  keyboard = ::CreateFileW(L"CONIN$", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                           OPEN_EXISTING, 0, nullptr);
}

bool Keyboard::is_available() { return keyboard != INVALID_HANDLE_VALUE; }

std::optional<char> Keyboard::wait_for_key(std::chrono::duration<double> timeout) {
  using Clock = std::chrono::steady_clock;
  const auto end = Clock::now() + timeout;
  for (;;) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(end - Clock::now()).count();
    const auto milliseconds = static_cast<DWORD>(std::max<std::int64_t>(left, 0));
    // INVALID_HANDLE_VALUE stands for this process here, so without a keyboard this only waits.
    if (::WaitForSingleObject(keyboard, milliseconds) != WAIT_OBJECT_0) return std::nullopt;
    INPUT_RECORD input{};
    DWORD count = 0;
    if (!::ReadConsoleInputA(keyboard, &input, 1, &count)) {
      release();
      return std::nullopt;
    }
    const KEY_EVENT_RECORD& key = input.Event.KeyEvent;
    if (input.EventType == KEY_EVENT && key.bKeyDown && key.uChar.AsciiChar != 0)
      return key.uChar.AsciiChar;
  }
}

void Keyboard::release() {
  const HANDLE opened = keyboard.exchange(INVALID_HANDLE_VALUE);
  if (opened != INVALID_HANDLE_VALUE) ::CloseHandle(opened);
}

}  // namespace hedgerow::platform
