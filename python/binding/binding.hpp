#pragma once

// `hedgerow._core` is private. The package around it provides the names, types and help, and
// `_core.pyi` lists what is here.

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <thread>

#include "options/arguments.hpp"

namespace hedgerow::python {

namespace nb = nanobind;

void bind_puzzle(nb::module_& module);
void bind_editing(nb::module_& module);
void bind_generating(nb::module_& module);
void bind_solving(nb::module_& module);
void bind_checking(nb::module_& module);
void bind_routing(nb::module_& module);
void bind_files(nb::module_& module);
void bind_pictures(nb::module_& module);

/// Returns the value of `Error.readings`.
[[nodiscard]] nb::list readings_in(const Error& error);

/// Converts a dict that maps option names to lists of bytes.
[[nodiscard]] Arguments arguments_in(const nb::dict& options);

/// Returns a dict that maps each keyword to whether its option is a flag.
[[nodiscard]] nb::dict keywords(const OptionList& options);

/// Runs `work` without the interpreter's lock. It must not touch any Python object.
template <class Work>
auto unlocked(Work work) {
  const nb::gil_scoped_release release;
  return work();
}

/// Lets Ctrl-C stop long work that runs without the interpreter's lock.
class Interrupts {
 public:
  /// Any thread may call this. Only the one that made the object can see a signal, and throws.
  void check() {
    if (std::this_thread::get_id() != caller_ || Clock::now() < next_) return;
    next_ = Clock::now() + interval;
    const nb::gil_scoped_acquire lock;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{100};

  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point next_ = Clock::now() + interval;
};

}  // namespace hedgerow::python
