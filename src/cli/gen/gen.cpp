#include "cli/gen/gen.h"

#include <sys/resource.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <thread>
#include <tuple>

#include "cli/depfile.h"
#include "cli/gen/job_list.h"
#include "cli/gen/schedule.h"
#include "cli/job.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/process.h"
#include "model/target.h"
#include "model/thread_budget.h"

namespace tablewright {
namespace {

constexpr std::string_view kProgram = "tablewright";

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
};

std::vector<Group> group_by_description(std::span<const ListedJob> jobs) {
  std::vector<Group> groups;
  std::map<std::tuple<std::string, std::vector<std::string>, std::vector<std::string>>, std::size_t>
      known;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    const LoadOptions& own = jobs[i].line.load;
    const auto [found, is_new] =
        known.try_emplace({own.path, own.include_folders, own.macros}, groups.size());
    Group& group = is_new ? groups.emplace_back(Group{own}) : groups[found->second];
    group.options.warn_on_unused_template_arguments |= own.warn_on_unused_template_arguments;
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
        transcripts_(jobs.size()) {}

  /// Gives the number of jobs that failed.
  std::size_t run(unsigned threads) {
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
    return failures_;
  }

  /// One rule for all outputs, which must be of one description.
  std::string joint_dependency_rule() const {
    std::vector<std::string> outputs;
    for (const ListedJob& job : jobs_) outputs.push_back(job.line.output);
    return dependency_rule(outputs, groups_.front().inputs);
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
      if (diagnostics.has_errors()) return;
      group.inputs = further_inputs(*group.records, group.options);
      group.inputs.insert(group.inputs.begin(), group.options.path);
      group.target = std::make_unique<Target>(*group.records);
      group.target->part<ThreadBudget>().limit_to(threads_per_group_);
    });
    print_diagnostics(diagnostics, group.records.get(), kProgram, console_of(group.jobs.front()));
  }

  void run_job(const Group& group, std::size_t job) {
    Diagnostics diagnostics;
    const Console console = console_of(job);
    if (group.target != nullptr) {
      PhaseTimes unreported;
      run_guarded(diagnostics, [&] {
        carry_out(jobs_[job].line, *group.target, diagnostics, console, unreported);
      });
      print_diagnostics(diagnostics, group.records.get(), kProgram, console);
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
    const bool is_written = transcript.output.empty() || verdict.attempt([&] {
      write_text(std::string(kStandardStream), transcript.output, false, console_);
    });
    if (is_written && !transcript.failed) return;
    ++failures_;
    verdict.report(error(job.where, "job-failed", "this job failed: {}", job.name()));
    print_diagnostics(verdict, list_, kProgram, console_);
  }

  std::span<const ListedJob> jobs_;
  const SourceFiles& list_;
  const Console& console_;
  std::vector<Group> groups_;
  std::vector<Transcript> transcripts_;
  /// Descriptions that are worked on side by side share the processors.
  unsigned threads_per_group_ = 1;

  /// Guards the console, the counts below, and each transcript once its job has finished.
  std::mutex printing_;
  std::size_t printed_ = 0;
  std::size_t finished_ = 0;
  std::size_t failures_ = 0;
};

/// A thread reserves about 220 MiB for its stacks and its heap, and may hold a description. Under
/// `ulimit -v`, too many would make jobs fail that fewer can run.
unsigned affordable_threads(unsigned wanted) {
  const rlim_t per_thread = (rlim_t{512} << 20) + ValueStore::reserved_addresses();
  rlimit address_space{};
  if (getrlimit(RLIMIT_AS, &address_space) != 0) return wanted;
  return std::max<unsigned>(1, std::min<rlim_t>(wanted, address_space.rlim_cur / per_thread));
}

void make_folder(const std::string& path) {
  std::error_code cause;
  std::filesystem::create_directories(path, cause);
  if (cause)
    fail(Location::kNowhere, "cannot-write", "cannot make the folder '{}': {}", path,
         cause.message());
}

}  // namespace

bool run_gen(const GenRequest& request, const Console& console) {
  SourceFiles list;
  Diagnostics wrong;
  const std::vector<ListedJob> jobs = list_jobs(request, list, wrong);
  print_diagnostics(wrong, list, kProgram, console);
  if (jobs.empty()) return !wrong.has_errors();
  if (request.jobs_file.empty() && !request.out_folder.empty()) make_folder(request.out_folder);

  Batch batch(jobs, list, console);
  const std::size_t failures = batch.run(affordable_threads(
      request.threads != 0 ? request.threads : std::thread::hardware_concurrency()));
  if (failures > 0) {
    console.write_error(fmt::format("{}: {} of {} jobs failed\n", kProgram, failures, jobs.size()));
  }
  if (failures > 0 || wrong.has_errors()) return false;
  if (!request.depfile.empty())
    write_text(request.depfile, batch.joint_dependency_rule(), false, console);
  return true;
}

}  // namespace tablewright
