#include "cli/project/trial_build.h"

#include <algorithm>
#include <tuple>

#include "cli/common/inputs.h"
#include "cli/common/job.h"
#include "cli/common/schedule.h"
#include "cli/project/build_jobs.h"

namespace tablewright {
namespace {

/// The jobs that share one load.
struct Root {
  /// Null for the description that is loaded already.
  const LoadOptions* options = nullptr;
  std::vector<std::size_t> jobs = {};
  Diagnostics diagnostics = {};
  std::shared_ptr<const RecordSet> records = {};
  /// Null after an error in the load.
  std::unique_ptr<const Target> target = {};
};

std::vector<Root> roots_of(std::span<const BuildJob> jobs) {
  const auto key = [](const LoadOptions& it) {
    return std::tie(it.path, it.macros, it.side_files);
  };
  std::vector<Root> roots;
  for (const BuildJob& job : jobs) {
    const LoadOptions* options = job.needs_own_load ? &job.line.load : nullptr;
    auto root = std::ranges::find_if(roots, [&](const Root& it) {
      return it.options != nullptr && options != nullptr ? key(*it.options) == key(*options)
                                                         : it.options == options;
    });
    if (root == roots.end()) root = roots.insert(root, {options});
    root->jobs.push_back(&job - jobs.data());
  }
  return roots;
}

void load_root(Root& root) {
  if (root.options == nullptr) return;
  run_guarded(root.diagnostics, [&] {
    root.records = load_for_job(*root.options, root.diagnostics);
    if (root.diagnostics.has_errors()) return;
    root.target = std::make_unique<Target>(*root.records);
    root.target->part<ThreadBudget>().limit_to(1);
  });
}

}  // namespace

BuildReport try_build(const Target& target, const LoadOptions& options, unsigned threads) {
  const std::vector<BuildJob> jobs = jobs_of_build(target.records(), options);
  std::vector<Root> roots = roots_of(jobs);
  std::vector<std::size_t> sizes;
  for (const Root& root : roots) sizes.push_back(root.jobs.size());

  std::vector<Diagnostics> said(jobs.size());
  std::vector<const SourceFiles*> sources(jobs.size());
  const Console silent{.write_error = [](std::string_view) {}};
  const auto run = [&](std::size_t group, std::size_t member) {
    const Root& root = roots[group];
    const Target* own = root.options != nullptr ? root.target.get() : &target;
    if (own == nullptr || options.stop.stop_requested()) return;
    const std::size_t job = root.jobs[member];
    sources[job] = &own->records().sources;
    run_guarded(said[job], [&] { run_action(jobs[job].line, *own, said[job], silent); });
  };
  run_groups(sizes, threads,
             {.load = [&](std::size_t group) { load_root(roots[group]); },
              .run = run,
              .release = [&](std::size_t group) { roots[group].target.reset(); }});

  BuildReport report{.job_count = jobs.size()};
  for (const Root& root : roots) {
    const RecordSet& records = root.records != nullptr ? *root.records : target.records();
    for (const Diagnostic& it : root.diagnostics.all())
      report.entries.push_back({it, &records.sources, "", ""});
    if (root.records != nullptr) report.other_roots.push_back(root.records);
  }
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    for (const Diagnostic& it : said[i].all()) {
      report.entries.push_back({it, sources[i], jobs[i].line.action->name, jobs[i].family});
    }
  }
  return report;
}

}  // namespace tablewright
