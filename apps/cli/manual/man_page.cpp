#include <fmt/format.h>

#include "hedgerow/io.hpp"
#include "hedgerow/version.hpp"
#include "manual/manual.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::string_view page = R"(.TH HEDGEROW 1 "" "Hedgerow {version}" "User Commands"
.nh
.ad l
.SH NAME
hedgerow \- {tagline}
.SH SYNOPSIS
.B hedgerow
[\fICOMMAND\fR] [\fIOPTIONS\fR]
.br
.B hedgerow \-\-version
.SH DESCRIPTION
Results go to standard output; notes and progress go to standard error.
A file named \- is standard input or output.
A command that is given no maze reads standard input, unless that is a terminal.
.PP
A \fItile\fR is one square of a grid, wall or floor.
A \fIcell\fR has walls between it and its neighbours.
Positions are X,Y from 0,0 at the top left.
Sizes are WxH, or N for NxN.
.SH OPTIONS
Every command takes these, and \fB\-\-help\fR or \fB\-\-help\-all\fR.
{common}.SH COMMANDS
{commands}.SH GENERATORS
{generators}.SH SOLVERS
{solvers}.SH SHAPES
{shapes}.SH FORMATS
{formats}.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The maze has no way through, a wall follower gave up, or \fBroute \-\-check\fR found a difference.
.TP
.B 2
Bad usage, bad input or a failed write.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If it is not empty, colour is off unless \fB\-\-color always\fR is given.
.SH SEE ALSO
The full manual is in \fIshare/doc/hedgerow\fR, under the prefix that holds the program.
)";

/// Dashes and quotes stay as typed, so that they can be copied to a shell.
std::string roff(std::string_view text) {
  std::string safe = "\\&";
  for (const char c : escaped(text, "\\-")) {
    safe += c == '\'' ? "\\(aq" : c == '`' ? "\\(ga" : std::string(1, c);
  }
  return safe;
}

std::string entry(std::string_view name, std::string_view value, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(name), roff(value), roff(meaning));
}

std::string entries(const OptionList& options) {
  std::string text;
  for (const OptionInfo& option : options)
    text += entry(flags_of(option), option.value_name, help_of(option));
  return text;
}

template <class Row>
std::string entries(std::span<const Row> table) {
  std::string text;
  for (const Row& row : table) text += entry(row.name, "", row.summary);
  return text;
}

}  // namespace

std::string man_page(std::span<const Command> commands) {
  std::string sections;
  for (const Command& command : commands) {
    sections += fmt::format(".SS {}\n{}.\n.IP\n.nf\n", command.name, roff(command.summary));
    for (const std::string_view example : command.examples) sections += roff(example) + '\n';
    sections += ".fi\n" + entries(in_groups(command.options));
  }
  return fmt::format(page, fmt::arg("version", version), fmt::arg("tagline", tagline),
                     fmt::arg("common", entries(common_options())), fmt::arg("commands", sections),
                     fmt::arg("generators", entries(generators())),
                     fmt::arg("solvers", entries(solvers())), fmt::arg("shapes", entries(shapes())),
                     fmt::arg("formats", entries(formats())));
}

}  // namespace hedgerow::cli
