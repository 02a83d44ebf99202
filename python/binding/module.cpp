#include <array>

#include "arrays.hpp"
#include "binding.hpp"
#include "hedgerow/version.hpp"
#include "vocabulary.hpp"

namespace hedgerow::python {
namespace {

const char* code_name(Code code) {
  switch (code) {
    case Code::bad_value: return "bad_value";
    case Code::unknown_name: return "unknown_name";
    case Code::conflict: return "conflict";
    case Code::bad_position: return "bad_position";
    case Code::no_ends: return "no_ends";
    case Code::no_maze: return "no_maze";
    case Code::malformed: return "malformed";
    case Code::ambiguous: return "ambiguous";
    case Code::too_large: return "too_large";
    case Code::cannot_hold: return "cannot_hold";
    case Code::cannot_read: return "cannot_read";
    case Code::cannot_write: return "cannot_write";
    case Code::missing_font: break;
  }
  return "missing_font";
}

void raise_in_python(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    constexpr std::array names{"UsageError", "InputError", "LimitError", "OutputError"};
    const nb::object type = nb::module_::import_("hedgerow._errors")
                                .attr(names.at(static_cast<std::size_t>(error.kind())));
    const auto known = [](std::size_t place) { return place == 0 ? nb::none() : nb::cast(place); };
    const nb::object raised = type(ErrorDetails::of(error).words(PythonVocabulary()));
    raised.attr("code") = code_name(error.code());
    raised.attr("readings") = readings_in(error);
    raised.attr("line") = known(error.position().line);
    raised.attr("column") = known(error.position().column);
    PyErr_SetObject(type.ptr(), raised.ptr());
  }
}

}  // namespace

nb::dict keywords(const OptionList& options) {
  nb::dict all;
  for (const OptionInfo& option : options)
    all[PythonVocabulary::keyword(option.name).c_str()] =
        std::holds_alternative<OptionInfo::Flag>(option.type);
  return all;
}

Arguments arguments_in(const nb::dict& options) {
  Arguments arguments;
  for (const auto [name, values] : options) {
    std::vector<std::string> texts;
    for (const nb::handle value : values) {
      const auto bytes = nb::cast<nb::bytes>(value);
      texts.emplace_back(bytes.c_str(), bytes.size());
    }
    arguments.add(nb::cast<std::string>(name), std::move(texts));
  }
  return arguments;
}

}  // namespace hedgerow::python

NB_MODULE(_core, module) {
  using namespace hedgerow::python;
  // A maze that a daemon thread or a traceback still holds at exit is not a leak to report.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_in_python);
  module.attr("version") = hedgerow::version;
  numpy_empty = nb::object(nb::module_::import_("numpy").attr("empty")).release();
  bind_puzzle(module);
  bind_editing(module);
  bind_generating(module);
  bind_solving(module);
  bind_checking(module);
  bind_routing(module);
  bind_files(module);
  bind_pictures(module);
}
