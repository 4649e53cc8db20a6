#include "cli/explorer.h"

#include <cstdlib>

#include "cli/gen/gen.h"
#include "cli/include_folders.h"
#include "cli/job.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/process.h"
#include "model/target.h"

namespace tablewright {

Explorer::Explorer(Console console) : console_(std::move(console)) {}
Explorer::~Explorer() = default;

int Explorer::run(std::span<const std::string> arguments) {
  run_guarded(diagnostics_, [&] { obey(parse_subcommand_line(arguments)); });
  print_diagnostics(diagnostics_, records_.get(), "tablewright", console_);
  return diagnostics_.has_errors() || answer_is_negative_ ? EXIT_FAILURE : EXIT_SUCCESS;
}

void Explorer::obey(SubcommandLine line) {
  console_.shows_colour = line.colour.value_or(console_.shows_colour);
  if (line.gen) {
    answer_is_negative_ = !run_gen(*line.gen, console_);
    return;
  }
  if (line.command == nullptr) return write_text(line.output, line.message, false, console_);
  const bool colour =
      line.colour.value_or(console_.shows_colour_in_output && line.output == kStandardStream);

  for (std::string& folder : usual_include_folders(line.load.path)) {
    line.load.include_folders.push_back(std::move(folder));
  }
  // Whoever asks about a description is seldom its author.
  line.load.warn_on_unused_template_arguments = false;
  records_ = load_for_job(line.load, diagnostics_);
  if (diagnostics_.has_errors()) return;
  refuse_to_overwrite(*records_, line.output);

  target_ = std::make_unique<Target>(*records_);
  const auto progress = [&](std::string_view text) { show_progress(console_, text); };
  const Answer answer = line.command->run(
      {*records_, *target_, line.flags, line.arguments, diagnostics_, colour, progress});
  if (diagnostics_.has_errors()) return;
  answer_is_negative_ = answer.is_negative;
  write_text(line.output, answer.text, false, console_);
  console_.write_error(answer.remarks);
}

}  // namespace tablewright
