#include "cli/tblgen/tblgen.h"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>
#include <ctime>
#include <string_view>
#include <system_error>

#include "base/utf8.h"
#include "cli/common/inputs.h"
#include "cli/common/job.h"
#include "cli/common/response_files.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// The report of `--time-phases`.
class PhaseTimes {
 public:
  /// Ends the phase that began with the end of the last, or with this object.
  void end(std::string_view phase) {
    const Moment now;
    rows_ += row(phase, last_, now);
    last_ = now;
  }

  std::string report() const {
    return fmt::format("{:<10}{:>10}{:>10}\n{}{}", "Phase", "CPU (s)", "Wall (s)", rows_,
                       row("total", first_, last_));
  }

 private:
  struct Moment {
    std::clock_t cpu = std::clock();
    std::chrono::steady_clock::time_point wall = std::chrono::steady_clock::now();
  };

  static std::string row(std::string_view phase, const Moment& from, const Moment& to) {
    return fmt::format("{:<10}{:>10.4f}{:>10.4f}\n", phase,
                       static_cast<double>(to.cpu - from.cpu) / CLOCKS_PER_SEC,
                       std::chrono::duration<double>(to.wall - from.wall).count());
  }

  Moment first_;
  Moment last_ = first_;
  std::string rows_;
};

std::string version_text() {
  return fmt::format("{} {} (in place of llvm-tblgen {})\n", kProgramName, TABLEWRIGHT_VERSION,
                     Releases().to_string());
}

}  // namespace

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
  LoadOptions options = with_standard_input(line.load);
  options.image_folder = image_folder(line);
  records_ = load_for_job(std::move(options), diagnostics_);
  if (diagnostics_.has_errors()) return;
  times.end("load");
  target_ = std::make_unique<Target>(*records_);
  enter_files(line, ledger_, Location::kNowhere, target_->release());
  ledger_.reads(further_inputs(*records_, line.load));
  ledger_.refuse_clashes();

  const Output output = run_action(line, *target_, diagnostics_, console_);
  if (diagnostics_.has_errors()) return;
  times.end("generate");
  delivery_of(line, output, *records_, console_).complete(ledger_);
  times.end("write");
  if (!line.time_phases) return;
  time_report_ = times.report();
  if (records_->is_mapped()) time_report_ += "The records came from an image.\n";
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
