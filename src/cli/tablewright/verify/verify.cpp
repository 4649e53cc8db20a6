#include "cli/tablewright/verify/verify.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <mutex>
#include <system_error>

#include "base/system/files.h"
#include "cli/common/command_line.h"
#include "cli/common/inputs.h"
#include "cli/common/outputs.h"
#include "cli/common/schedule.h"
#include "cli/tablewright/verify/report.h"
#include "command/wording.h"
#include "model/target.h"

namespace tablewright {
namespace {

namespace fs = std::filesystem;

void keep_only(std::span<const std::string> patterns, std::vector<TreeJob>& jobs) {
  const auto fits = [](const std::string& pattern, const TreeJob& job) {
    return matches_glob(pattern.c_str(), job.output.filename().c_str()) ||
           matches_glob(pattern.c_str(), job.output.c_str());
  };
  for (const std::string& pattern : patterns) {
    if (std::ranges::any_of(jobs, [&](const TreeJob& job) { return fits(pattern, job); })) continue;
    fail(Location::kNowhere, "no-jobs", "no job writes a file like '{}'", pattern);
  }
  std::erase_if(jobs, [&](const TreeJob& job) {
    const auto fits_job = [&](const std::string& pattern) { return fits(pattern, job); };
    return !patterns.empty() && std::ranges::none_of(patterns, fits_job);
  });
}

/// As a job would find it, but with no records to read. A tree that is not supported is so refused
/// once, and not by each job: then this prints why, and gives nothing.
std::optional<Release> release_of_tree(const TreeJob& job, const Console& console) {
  Diagnostics refusal;
  const auto records = load_for_job(
      {.path = job.root, .text = "", .include_folders = job.include_folders, .macros = {}},
      refusal);
  print_diagnostics(refusal, records.get(), kExplorerName, console);
  return refusal.has_errors() ? std::nullopt : std::optional(Target(*records).release());
}

/// From a line such as "Debian LLVM version 19.1.7".
std::optional<unsigned> release_in_version(std::string_view text) {
  constexpr std::string_view kLead = "LLVM version ";
  const std::size_t at = text.find(kLead);
  if (at == std::string_view::npos) return std::nullopt;
  unsigned number = 0;
  const auto [end, fault] =
      std::from_chars(text.data() + at + kLead.size(), text.data() + text.size(), number);
  return fault == std::errc() ? std::optional(number) : std::nullopt;
}

/// The likeliest cause of many differences, and so worth a word before and after them.
std::optional<Diagnostic> doubt_about_reference(const Generators& generators, Release release,
                                                Workshop& workshop) {
  const ProcessResult version =
      run_generator(generators.reference, {"--version"}, workshop).process;
  const std::optional<unsigned> theirs = release_in_version(version.output + version.errors);
  if (theirs == release_number(release)) return std::nullopt;
  const std::string ours =
      fmt::format("{} LLVM {}", generators.release ? "--llvm-release asks for" : "the tree is of",
                  release_number(release));
  if (!theirs) {
    return warning(Location::kNowhere, "reference-release",
                   "the reference's --version names no release of LLVM; {}", ours);
  }
  return warning(Location::kNowhere, "reference-release", "the reference is of LLVM {}, but {}",
                 *theirs, ours);
}

/// Runs the jobs side by side, and prints their rows in order.
class Verification {
 public:
  Verification(std::span<const TreeJob> jobs, std::string keep_folder, const Console& console)
      : jobs_(jobs),
        keep_folder_(std::move(keep_folder)),
        console_(console),
        report_(jobs, console.shows_colour_in_output),
        rows_(jobs.size()) {
    if (!keep_folder_.empty()) kept_folders_.make(keep_folder_);
  }

  /// Throws a `Failure` for trouble that is no one job's, such as a closed pipe.
  const VerifyReport& run(const Generators& generators, Workshop& workshop, unsigned threads) {
    print_output(report_.heading(), console_);
    const auto run_job = [&](std::size_t /*group*/, std::size_t job) {
      if (!start(job)) return;
      Diagnostics trouble;
      run_guarded(trouble, [&] { finish(job, try_job(jobs_[job], generators, workshop)); });
      const std::scoped_lock lock(mutex_);
      if (!trouble_.has_errors()) trouble_ = std::move(trouble);
    };
    const auto nothing = [](std::size_t /*group*/) {};
    run_groups(std::array{jobs_.size()}, threads, {nothing, run_job, nothing});
    show_progress(console_, "");
    trouble_.fail_on_errors();
    print_output(report_.total(), console_);
    return report_;
  }

 private:
  /// False if the run has been given up.
  bool start(std::size_t job) {
    const std::scoped_lock lock(mutex_);
    if (trouble_.has_errors()) return false;
    if (job == printed_) show_awaited();
    return true;
  }

  void finish(std::size_t job, const JobTrial& trial) {
    const std::scoped_lock lock(mutex_);
    if (!keep_folder_.empty()) keep(jobs_[job], trial);
    rows_[job] = report_.add(jobs_[job], trial);
    ++finished_;
    show_progress(console_, "");
    while (printed_ < rows_.size() && !rows_[printed_].empty()) {
      print_output(rows_[printed_++], console_);
    }
    if (printed_ < rows_.size()) show_awaited();
  }

  void show_awaited() const {
    show_progress(console_, fmt::format("[{}/{}] {}", finished_, jobs_.size(),
                                        jobs_[printed_].output.filename().string()));
  }

  void keep(const TreeJob& job, const JobTrial& trial) {
    Delivery delivery;
    for (const auto& [side, files] : trial.outputs) {
      const fs::path folder = fs::path(keep_folder_) / side / job.output.parent_path();
      kept_folders_.make(folder);
      for (const auto& [name, text] : files) delivery.add(folder / name, text, console_);
    }
    delivery.complete(FileLedger());
  }

  std::span<const TreeJob> jobs_;
  std::string keep_folder_;
  const Console& console_;

  /// Guards the console and all below.
  std::mutex mutex_;
  VerifyReport report_;
  OutputFolder kept_folders_;
  /// Empty for a job that has not finished.
  std::vector<std::string> rows_;
  std::size_t printed_ = 0;
  std::size_t finished_ = 0;
  Diagnostics trouble_;
};

/// Throws a `Failure` unless each job is the same or corrected.
void verify_jobs(VerifyRequest request, std::span<const TreeJob> jobs, const Console& console) {
  const bool is_on_path = request.reference.find('/') == std::string::npos;
  const Generators generators{
      .reference = is_on_path ? request.reference : fs::absolute(request.reference).string(),
      .ours = fs::path(this_program()).replace_filename(kProgramName),
      .release = request.release};
  if (!request.keep_folder.empty()) request.keep_folder = fs::absolute(request.keep_folder);

  Workshop workshop;
  // Includes are sought in the working folder first, and the user's is no part of the tree.
  fs::current_path(workshop.path());
  const std::optional<Release> release =
      request.release ? request.release : release_of_tree(jobs.front(), console);
  if (!release) fail(Location::kNowhere, "not-verified", "no job was run");
  Diagnostics doubts;
  if (auto doubt = doubt_about_reference(generators, *release, workshop)) doubts.report(*doubt);
  print_diagnostics(doubts, nullptr, kExplorerName, console);

  Verification verification(jobs, request.keep_folder, console);
  const VerifyReport& report =
      verification.run(generators, workshop, affordable_threads(request.threads));
  const std::size_t different = report.count(JobTrial::Result::kDiffers);
  const std::size_t unproven = different + report.count(JobTrial::Result::kFailed);
  if (unproven == 0) return;
  Diagnostic summary = error(Location::kNowhere, "not-verified", "{} of {} could not be verified",
                             unproven, counted(jobs.size(), "job"));
  for (const Diagnostic& doubt : doubts.all())
    summary.note(Location::kNowhere, "{}", doubt.message);
  if (different > 0 && request.keep_folder.empty()) {
    summary.note(Location::kNowhere, "--keep FOLDER saves the outputs that differ");
  }
  fail(std::move(summary));
}

}  // namespace

bool run_verify(VerifyRequest request, const Console& console) {
  SourceFiles sources;
  Diagnostics reading;
  std::vector<TreeJob> jobs;
  run_guarded(reading, [&] {
    std::vector<TreeJob> found = find_tree_jobs(request.tree, sources, reading).jobs;
    if (!found.empty()) keep_only(request.only, found);
    jobs = std::move(found);
  });
  print_diagnostics(reading, sources, kExplorerName, console);
  if (jobs.empty()) return false;

  Diagnostics verdict;
  try {
    verdict.attempt([&] { verify_jobs(std::move(request), jobs, console); });
  } catch (const std::system_error& cause) {
    verdict.report(error(Location::kNowhere, "cannot-write",
                         "cannot work in a temporary folder: {}", cause.code().message()));
  }
  if (reading.has_errors()) {
    verdict.report(error(Location::kNowhere, "not-verified",
                         "the errors before the table may have left jobs out"));
  }
  print_diagnostics(verdict, sources, kExplorerName, console);
  return !verdict.has_errors();
}

}  // namespace tablewright
