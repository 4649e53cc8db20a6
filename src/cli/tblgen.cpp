#include "cli/tblgen.h"

#include <cstdlib>
#include <filesystem>
#include <new>
#include <system_error>

#include "base/diagnostic_text.h"
#include "cli/help.h"
#include "cli/large_stack.h"
#include "cli/outputs.h"
#include "cli/phase_times.h"
#include "model/target.h"

namespace tablewright {

Tblgen::Tblgen(Console console) : console_(std::move(console)) {}
Tblgen::~Tblgen() = default;

int Tblgen::run(std::span<const std::string> arguments) {
  try {
    diagnostics_.attempt([&] { run_on_large_stack([&] { obey(parse_command_line(arguments)); }); });
  } catch (const std::bad_alloc&) {
    diagnostics_.report(error(Location::kNowhere, "out-of-memory", "out of memory"));
  }
  print_diagnostics();
  console_.write_error(time_report_);
  return diagnostics_.has_errors() ? EXIT_FAILURE : EXIT_SUCCESS;
}

void Tblgen::obey(const CommandLine& line) {
  console_.shows_colour = line.colour.value_or(console_.shows_colour);
  switch (line.request) {
    case CommandLine::Request::kHelp:
      return print(help_text());
    case CommandLine::Request::kVersion:
      return print(version_text());
    case CommandLine::Request::kRun:
      return generate(line);
  }
}

void Tblgen::generate(const CommandLine& line) {
  PhaseTimes times;
  records_ = load(with_standard_input(line.load), diagnostics_);
  if (diagnostics_.has_errors()) return;
  times.end("load");

  target_ = std::make_unique<Target>(*records_);
  const std::string stem = std::filesystem::path(line.output).stem();
  output_ = line.action->run({*records_, *target_, line.flags, stem, diagnostics_});
  if (diagnostics_.has_errors()) return;
  times.end("generate");

  write_outputs(line, output_, records_->sources, console_);
  times.end("write");
  if (line.time_phases) time_report_ = times.report();
}

LoadOptions Tblgen::with_standard_input(LoadOptions options) const {
  if (options.path != kStandardStream) return options;
  options.path = kStandardInputPath;
  try {
    options.text = console_.read_input();
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "cannot-read", "cannot read standard input: {}",
         cause.code().message());
  }
  return options;
}

void Tblgen::print(std::string_view text) const {
  write_outputs({}, {std::string(text)}, {}, console_);
}

void Tblgen::print_diagnostics() const {
  const SourceFiles none;
  const SourceFiles& sources = records_ != nullptr ? records_->sources : none;
  for (const Diagnostic& diagnostic : diagnostics_.all()) {
    std::string text = render(diagnostic, sources, console_.shows_colour);
    // In a build's log, a message with no place would not say whose it is.
    if (diagnostic.where == Location::kNowhere) text = fmt::format("{}: {}", kProgramName, text);
    console_.write_error(text);
  }
}

}  // namespace tablewright
