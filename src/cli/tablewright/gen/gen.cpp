// Which files a description includes is known only once it is loaded, and any job's output could be
// one of them. So the outputs wait beside their places until every job has run.
#include "cli/tablewright/gen/gen.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <tuple>

#include "cli/common/depfile.h"
#include "cli/common/inputs.h"
#include "cli/common/job.h"
#include "cli/common/outputs.h"
#include "cli/common/schedule.h"
#include "model/target.h"

namespace tablewright {
namespace {

namespace fs = std::filesystem;

/// What one job printed. It waits for the jobs before it, so that the log is always the same.
struct Transcript {
  std::string output;
  std::string errors;
  bool failed = false;
  bool is_finished = false;

  Console console(bool shows_colour) {
    return {.write_output = [this](std::string_view text) { output += text; },
            .write_error = [this](std::string_view text) { errors += text; },
            .shows_colour = shows_colour};
  }
};

/// The jobs that read the same description in the same way.
struct Group {
  LoadOptions options;
  std::vector<std::size_t> jobs = {};
  std::unique_ptr<const RecordSet> records = {};
  /// Null if the description has errors.
  std::unique_ptr<const Target> target = {};
  /// The files that it depends on, which outlive the records.
  std::vector<std::string> inputs = {};
  /// Whether it was read to its end, so that those are all.
  bool is_read = false;
};

std::vector<Group> group_by_description(std::span<const ListedJob> jobs) {
  std::vector<Group> groups;
  using Words = std::vector<std::string>;
  std::map<std::tuple<std::string, Words, Words, std::optional<Release>>, std::size_t> known;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    const LoadOptions& own = jobs[i].line.load;
    const auto [found, is_new] =
        known.try_emplace({own.path, own.include_folders, own.macros, own.release}, groups.size());
    Group& group = is_new ? groups.emplace_back(Group{own}) : groups[found->second];
    group.options.warn_on_unused_template_arguments |= own.warn_on_unused_template_arguments;
    if (own.name_companion != nullptr) group.options.name_companion = own.name_companion;
    std::vector<std::string>& shared = group.options.side_files;
    for (const std::string& path : own.side_files) {
      if (std::ranges::count(shared, path) == 0) shared.push_back(path);
    }
    group.jobs.push_back(i);
  }
  return groups;
}

class Batch {
 public:
  Batch(std::span<const ListedJob> jobs, const SourceFiles& list, const Console& console)
      : jobs_(jobs),
        list_(list),
        console_(console),
        groups_(group_by_description(jobs)),
        transcripts_(jobs.size()),
        deliveries_(jobs.size()) {}

  /// Changes no file yet.
  void run(unsigned threads) {
    std::vector<std::size_t> sizes;
    for (const Group& group : groups_) sizes.push_back(group.jobs.size());
    threads_per_group_ = threads / std::max<std::size_t>(groups_.size(), 1);
    run_groups(sizes, threads,
               {.load = [&](std::size_t group) { load(groups_[group]); },
                .run = [&](std::size_t group,
                           std::size_t job) { run_job(groups_[group], groups_[group].jobs[job]); },
                .release =
                    [&](std::size_t group) {
                      groups_[group].target.reset();
                      groups_[group].records.reset();
                    }});
    show_progress(console_, "");
  }

  void enter_inputs(FileLedger& ledger) const {
    for (const Group& group : groups_) ledger.reads(group.inputs, jobs_[group.jobs.front()].where);
    const auto unread = std::ranges::find(groups_, false, &Group::is_read);
    if (unread != groups_.end()) ledger.may_read_any_source(jobs_[unread->jobs.front()].where);
  }

  /// Takes threads since freeing an old file can wait for the disk.
  void deliver(const FileLedger& ledger, unsigned threads) {
    std::vector<Diagnostics> verdicts(jobs_.size());
    const auto complete = [&](std::size_t /*group*/, std::size_t job) {
      verdicts[job].attempt([&] { deliveries_[job].complete(ledger); });
    };
    const auto nothing = [](std::size_t /*group*/) {};
    run_groups(std::array{jobs_.size()}, threads, {nothing, complete, nothing});
    for (std::size_t job = 0; job < jobs_.size(); ++job) {
      if (verdicts[job].has_errors()) report_failure(jobs_[job], verdicts[job]);
    }
  }

  std::size_t failures() const { return failures_; }

  /// One rule for all outputs, with these further inputs.
  std::string joint_dependency_rule(const std::vector<std::string>& further) const {
    std::vector<std::string> outputs;
    for (const ListedJob& job : jobs_) outputs.push_back(job.line.output);
    std::vector<std::string> inputs;
    std::set<std::string_view> listed;
    const auto add = [&](const std::vector<std::string>& paths) {
      for (const std::string& path : paths) {
        if (listed.insert(path).second) inputs.push_back(path);
      }
    };
    for (const Group& group : groups_) add(group.inputs);
    add(further);
    return dependency_rule(outputs, std::move(inputs));
  }

 private:
  Console console_of(std::size_t job) {
    return transcripts_[job].console(jobs_[job].line.colour.value_or(console_.shows_colour));
  }

  /// What is wrong with a description is said once, by the first job that reads it.
  void load(Group& group) {
    Diagnostics diagnostics;
    run_guarded(diagnostics, [&] {
      group.records = load_for_job(group.options, diagnostics);
      group.inputs = further_inputs(*group.records, group.options);
      group.inputs.insert(group.inputs.begin(), group.options.path);
      if (diagnostics.has_errors()) return;
      group.is_read = true;
      group.target = std::make_unique<Target>(*group.records);
      group.target->part<ThreadBudget>().limit_to(threads_per_group_);
    });
    print_diagnostics(diagnostics, group.records.get(), kExplorerName,
                      console_of(group.jobs.front()));
  }

  void run_job(const Group& group, std::size_t job) {
    Diagnostics diagnostics;
    const Console console = console_of(job);
    if (group.target != nullptr) {
      run_guarded(diagnostics, [&] {
        const CommandLine& line = jobs_[job].line;
        const Output output = run_action(line, *group.target, diagnostics, console);
        if (diagnostics.has_errors()) return;
        deliveries_[job] = delivery_of(line, output, *group.records, console);
      });
      print_diagnostics(diagnostics, group.records.get(), kExplorerName, console);
    }
    transcripts_[job].failed = group.target == nullptr || diagnostics.has_errors();
    finish(job);
  }

  void finish(std::size_t job) {
    const std::scoped_lock lock(printing_);
    transcripts_[job].is_finished = true;
    show_progress(console_, "");
    for (; printed_ < jobs_.size() && transcripts_[printed_].is_finished; ++printed_) {
      print(jobs_[printed_], std::exchange(transcripts_[printed_], {}));
    }
    show_progress(console_, fmt::format("[{}/{}] -{}", ++finished_, jobs_.size(),
                                        jobs_[job].line.action->name));
  }

  void print(const ListedJob& job, const Transcript& transcript) {
    console_.write_error(transcript.errors);
    Diagnostics verdict;
    const bool is_written = transcript.output.empty() ||
                            verdict.attempt([&] { print_output(transcript.output, console_); });
    if (!is_written || transcript.failed) report_failure(job, verdict);
  }

  void report_failure(const ListedJob& job, Diagnostics& verdict) {
    ++failures_;
    verdict.report(error(job.where, "job-failed", "this job failed: {}", job.name()));
    print_diagnostics(verdict, list_, kExplorerName, console_);
  }

  std::span<const ListedJob> jobs_;
  const SourceFiles& list_;
  const Console& console_;
  std::vector<Group> groups_;
  std::vector<Transcript> transcripts_;
  std::vector<Delivery> deliveries_;
  /// Descriptions that are worked on side by side share the processors.
  unsigned threads_per_group_ = 1;

  /// Guards the console, the counts below, and each transcript once its job has finished.
  std::mutex printing_;
  std::size_t printed_ = 0;
  std::size_t finished_ = 0;
  std::size_t failures_ = 0;
};

/// False if a job was wrong or failed. Throws a `Failure` for trouble with the whole run.
bool run_jobs(const GenRequest& request, SourceFiles& list, const Console& console) {
  FileLedger ledger;
  Diagnostics wrong;
  const auto [jobs, cmake_files] = list_jobs(request, list, ledger, wrong);
  print_diagnostics(wrong, list, kExplorerName, console);
  if (wrong.has_errors()) ledger.may_read_any_source(wrong.all().front().where);
  ledger.refuse_clashes();
  if (jobs.empty()) return !wrong.has_errors();
  OutputFolder folder;
  if (request.jobs_file.empty()) {
    for (const ListedJob& job : jobs) folder.make(fs::path(job.line.output).parent_path());
  }

  Batch batch(jobs, list, console);
  const unsigned threads = affordable_threads(request.threads);
  batch.run(threads);
  batch.enter_inputs(ledger);
  ledger.refuse_clashes();

  const auto is_sound = [&] { return batch.failures() == 0 && !wrong.has_errors(); };
  Delivery depfile;
  if (is_sound() && !request.depfile.empty()) {
    depfile.add(request.depfile, batch.joint_dependency_rule(cmake_files), console);
  }
  batch.deliver(ledger, threads);
  if (is_sound()) depfile.complete(ledger);
  if (batch.failures() > 0) {
    console.write_error(
        fmt::format("{}: {} of {} jobs failed\n", kExplorerName, batch.failures(), jobs.size()));
  }
  return is_sound();
}

}  // namespace

bool run_gen(const GenRequest& request, const Console& console) {
  SourceFiles list;
  Diagnostics refusal;
  bool has_succeeded = false;
  refusal.attempt([&] { has_succeeded = run_jobs(request, list, console); });
  print_diagnostics(refusal, list, kExplorerName, console);
  return has_succeeded;
}

}  // namespace tablewright
