#include "cli/tablewright/verify/trial.h"

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <system_error>

#include "base/utf8.h"
#include "cli/common/inputs.h"
#include "cli/common/job.h"
#include "model/target.h"

namespace tablewright {
namespace {

using Arguments = std::vector<std::string>;

/// As a shell would take it.
std::string command_text(const std::string& program, Arguments words) {
  words.insert(words.begin(), program);
  for (std::string& word : words) {
    if (!word.empty() && word.find_first_of(" \t\n\"'\\$`&|;<>()*?[]#~{}!") == std::string::npos)
      continue;
    word = fmt::format("'{}'", absl::StrReplaceAll(word, {{"'", R"('\'')"}}));
  }
  return fmt::to_string(fmt::join(words, " "));
}

/// Empty if it did its job.
std::string describe_failure(std::string_view who, const std::string& program,
                             const Arguments& words, const Workshop::Run& run) {
  constexpr std::size_t kMostLines = 10;
  const ProcessResult& process = run.process;
  const std::string& output = words.back();
  if (process.has_succeeded() && run.files.contains(output)) return "";
  const std::string ending = !process.signal.empty() ? "ended by a signal: " + process.signal
                             : process.status != 0   ? fmt::format("exit status {}", process.status)
                                                     : "it wrote no " + output;
  std::string text =
      fmt::format("  {} failed ({}):\n    $ {}\n", who, ending, command_text(program, words));
  const std::vector<std::string> lines = absl::StrSplit(process.errors, '\n', absl::SkipEmpty());
  for (std::size_t i = 0; i < std::min(lines.size(), kMostLines); ++i) {
    text += fmt::format("    {}\n", printable_text(lines[i]));
  }
  return lines.size() > kMostLines ? text + "    ...\n" : text;
}

/// What Tablewright would write if it went wrong wherever the reference is known to.
struct Uncorrected {
  OutputFiles files;
  std::vector<std::string_view> mistakes;
  /// Empty unless the run failed.
  std::string error;
};

/// The target is this job's alone, so that it is not credited with another's mistakes.
Uncorrected run_with_mistakes(const Arguments& words) {
  Uncorrected result;
  Diagnostics diagnostics;
  run_guarded(diagnostics, [&] {
    const CommandLine line = parse_command_line(words);
    const std::unique_ptr<const RecordSet> records = load_for_job(line.load, diagnostics);
    if (diagnostics.has_errors()) return;
    const Target target(*records, Target::Mistakes::kRepeat);
    const Console silent{.write_error = [](std::string_view) {}};
    Output output = run_action(line, target, diagnostics, silent);
    result.files[line.output] = std::move(output.text);
    for (Output::Extra& extra : output.extras) {
      result.files[extra_path(line.output, extra.suffix)] = std::move(extra.text);
    }
    result.mistakes = target.repeated_mistakes();
  });
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    if (diagnostic.severity == Severity::kError) return {{}, {}, diagnostic.message};
  }
  return result;
}

/// For a trial that has found a difference: asks whether the corrections account for all of it.
void allow_for_corrections(const Arguments& words, JobTrial& trial) {
  Uncorrected uncorrected = run_with_mistakes(words);
  if (!uncorrected.error.empty()) {
    trial.details +=
        fmt::format("  cannot tell whether that is a correction: {}\n", uncorrected.error);
  }
  if (uncorrected.mistakes.empty()) return;
  std::string mistakes;
  for (const std::string_view what : uncorrected.mistakes) {
    mistakes += fmt::format("  the reference's mistake: {}\n", what);
  }
  const std::string remainder =
      describe_difference(trial.outputs.front().files, uncorrected.files, asks_for_cpp(words));
  if (remainder.empty()) {
    trial.result = JobTrial::Result::kCorrected;
    trial.details.insert(0, mistakes);
    return;
  }
  trial.details = mistakes + "  with that left uncorrected, this difference remains:\n" + remainder;
  trial.outputs.push_back({"uncorrected", std::move(uncorrected.files)});
}

}  // namespace

Workshop::Run run_generator(const std::string& program, Arguments words, Workshop& workshop) try {
  words.insert(words.begin(), program);
  return workshop.run(std::move(words));
} catch (const std::system_error& cause) {
  fail(Location::kNowhere, "cannot-run", "cannot run '{}': {}", program, cause.what());
}

JobTrial try_job(const TreeJob& job, const Generators& generators, Workshop& workshop) {
  Arguments words = job.words();
  words.insert(words.end(), {"-o", job.output.filename()});
  Arguments our_words = words;
  if (generators.release) {
    our_words.insert(our_words.begin(),
                     fmt::format("--llvm-release={}", release_number(*generators.release)));
  }
  Workshop::Run theirs = run_generator(generators.reference, words, workshop);
  Workshop::Run ours = run_generator(generators.ours, our_words, workshop);

  JobTrial trial;
  trial.reference_seconds = theirs.process.cpu_seconds;
  trial.our_seconds = ours.process.cpu_seconds;
  trial.details = describe_failure("the reference", generators.reference, words, theirs) +
                  describe_failure("Tablewright", generators.ours, our_words, ours);
  if (!trial.details.empty()) return trial;

  trial.details = describe_difference(theirs.files, ours.files, asks_for_cpp(words));
  trial.result = trial.details.empty() ? JobTrial::Result::kSame : JobTrial::Result::kDiffers;
  if (trial.result == JobTrial::Result::kSame) return trial;
  trial.outputs.push_back({"reference", std::move(theirs.files)});
  trial.outputs.push_back({"tablewright", std::move(ours.files)});
  allow_for_corrections(our_words, trial);
  return trial;
}

}  // namespace tablewright
