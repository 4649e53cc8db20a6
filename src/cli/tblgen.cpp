#include "cli/tblgen.h"

#include <cstdlib>
#include <system_error>

#include "base/utf8.h"
#include "cli/help.h"
#include "cli/job.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/phase_times.h"
#include "cli/process.h"
#include "cli/response_files.h"
#include "model/target.h"

namespace tablewright {

Tblgen::Tblgen(Console console) : console_(std::move(console)) {}
Tblgen::~Tblgen() = default;

int Tblgen::run(std::span<const std::string> arguments) {
  run_guarded(diagnostics_,
              [&] { obey(parse_command_line(expand_response_files(arguments, ledger_))); });
  print_diagnostics(diagnostics_, records_.get(), kProgramName, console_);
  console_.write_error(time_report_);
  return diagnostics_.has_errors() ? EXIT_FAILURE : EXIT_SUCCESS;
}

void Tblgen::obey(const CommandLine& line) {
  console_.shows_colour = line.colour.value_or(console_.shows_colour);
  switch (line.request) {
    case CommandLine::Request::kHelp:
      return print_output(help_text(), console_);
    case CommandLine::Request::kVersion:
      return print_output(version_text(), console_);
    case CommandLine::Request::kRun:
      return generate(line);
  }
}

void Tblgen::generate(const CommandLine& line) {
  PhaseTimes times;
  records_ = load_for_job(with_standard_input(line.load), diagnostics_);
  if (diagnostics_.has_errors()) return;
  times.end("load");
  enter_files(line, ledger_);
  ledger_.reads(further_inputs(*records_, line.load));
  ledger_.refuse_clashes();

  target_ = std::make_unique<Target>(*records_);
  carry_out(line, *target_, diagnostics_, console_, times).complete(ledger_);
  times.end("write");
  if (line.time_phases && !diagnostics_.has_errors()) time_report_ = times.report();
}

LoadOptions Tblgen::with_standard_input(LoadOptions options) const {
  if (options.path != kStandardStream) return options;
  options.path = kStandardInputPath;
  try {
    options.text = console_.read_input();
    refuse_wide_text(*options.text);
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "unreadable-file", "cannot read standard input: {}",
         cause.code().message());
  }
  return options;
}

}  // namespace tablewright
