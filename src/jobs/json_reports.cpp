#include "jobs/json_reports.hpp"

#include <charconv>

#include "base/names.hpp"
#include "encoding/json_string.hpp"
#include "formats/json/json_text.hpp"
#include "io/read_as.hpp"

namespace hedgerow {
namespace {

/// Writes a list of rows if positions are points, and otherwise one list indexed by cell.
void write_distances(std::span<const double> all, std::optional<Size> plane, BlockWriter& out) {
  constexpr int significant_digits = 12;
  out.put(R"(, "distances": )", plane ? "[[" : "[");
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (i > 0) out.put(plane && i % plane->width == 0 ? "], [" : ", ");
    if (all[i] < 0) {
      out.put("null");
      continue;
    }
    char* const text = out.reserve(32);
    out.advance(
        std::to_chars(text, text + 32, all[i], std::chars_format::general, significant_digits).ptr -
        text);
  }
  out.put(plane ? "]]" : "]");
}

void write_alternative(const Alternative& alternative, const Vocabulary& vocabulary,
                       BlockWriter& out) {
  out.put(R"({"options": [)");
  std::string_view comma;
  for (const Setting& setting : settings_of(alternative)) {
    out.put(std::exchange(comma, ", "), json_string(vocabulary.option(setting.name)), ", ",
            json_string(vocabulary.value_text(setting.value)));
  }
  for (const OptionName flag : flags_of(alternative))
    out.put(std::exchange(comma, ", "), json_string(vocabulary.option(flag.name)));
  out.put(R"(], "steps": )", alternative.steps ? concat(*alternative.steps) : "null", '}');
}

/// Writes the last key, which is `read_as`, and closes the object.
void finish_object(const ReadAs& as, const Vocabulary& vocabulary, BlockWriter& out) {
  out.put(R"(, "read_as": {"format": ")", info(as.format).name, '"');
  if (!as.wall.empty()) out.put(R"(, "wall": )", json_string(as.wall));
  if (!as.floor.empty()) out.put(R"(, "floor": )", json_string(as.floor));
  out.put(R"(, "start": ")", name_of(as.start), R"(", "goal": ")", name_of(as.goal), '"');
  if (as.cells) out.put(R"(, "cells": [)", as.cells->width, ", ", as.cells->height, ']');
  if (!as.notes.empty()) {
    out.put(R"(, "notes": [)");
    Commas comma;
    for (const std::string& note : as.notes) out.put(comma(), json_string(note));
    out.put(']');
  }
  if (!as.alternatives.empty()) {
    out.put(R"(, "alternatives": [)");
    Commas comma;
    for (const Alternative& alternative : as.alternatives) {
      out.put(comma());
      write_alternative(alternative, vocabulary, out);
    }
    out.put(']');
  }
  out.put("}}");
  out.flush();
}

}  // namespace

void write_solution_json(const Reading& reading, const Solution& solution,
                         const SolutionExtras& extras, const Vocabulary& vocabulary,
                         std::ostream& out) {
  BlockWriter writer(out);
  writer.put('{');
  write_solution_keys(reading.puzzle, solution, extras.path, writer);
  if (!extras.distances.empty())
    write_distances(extras.distances, Units(reading.puzzle).plane, writer);
  const bool has_path = !solution.path.empty();
  if (extras.moves) writer.put(R"(, "moves": )", has_path ? json_string(*extras.moves) : "null");
  if (extras.directions) {
    writer.put(R"(, "directions": )", has_path ? "[" : "null");
    Commas comma;
    for (const std::string& line : *extras.directions) writer.put(comma(), json_string(line));
    writer.put(has_path ? "]" : "");
  }
  if (extras.seconds) writer.put(R"(, "seconds": )", *extras.seconds);
  finish_object(reading.read_as, vocabulary, writer);
}

void write_analysis_json(const Reading& reading, const Analysis& analysis,
                         const Vocabulary& vocabulary, std::ostream& out) {
  BlockWriter writer(out);
  writer.put('{');
  write_analysis_keys(reading.puzzle, analysis, writer);
  finish_object(reading.read_as, vocabulary, writer);
}

void write_check_json(const Puzzle& board, const CheckResult& result, std::ostream& out) {
  BlockWriter writer(out);
  writer.put(R"({"correct": )", json_bool(result.correct()), R"(, "valid": )",
             json_bool(result.valid()), R"(, "reached": )", json_bool(result.reached),
             R"(, "optimal": )", json_bool(result.optimal), R"(, "unit": ")", Units(board).name,
             R"(", "steps": )", result.steps, R"(, "cost": )", json_number(result.cost),
             R"(, "best_cost": )", result.best_cost ? json_number(*result.best_cost) : "null",
             R"(, "fault": )");
  if (result.fault) {
    writer.put(R"({"step": )", result.fault->step, R"(, "reason": ")",
               reason_name(result.fault->reason), "\"}}");
  } else {
    writer.put("null}");
  }
  writer.flush();
}

std::string_view reason_name(Fault::Reason reason) {
  constexpr std::array<std::string_view, 7> names{"wall",  "edge",     "corner",    "jump",
                                                  "start", "solvable", "unreadable"};
  return row_of(names, reason);
}

}  // namespace hedgerow
