#include "cli/lsp/workspace.h"

#include <algorithm>
#include <chrono>

#include "base/system/files.h"
#include "base/system/memory.h"
#include "cli/common/console.h"
#include "cli/common/inputs.h"
#include "cli/project/build_jobs.h"
#include "cli/project/trial_build.h"
#include "explore/check/gather.h"

namespace tablewright::lsp {
namespace {

using editor::Problem;
using editor::Snapshot;

/// Longer than most gaps between two keystrokes.
constexpr std::chrono::milliseconds kPauseBeforeChecks{250};

LoadOptions with_texts(LoadOptions options, const editor::Documents& documents) {
  for (const auto& [path, document] : documents)
    options.other_texts.emplace(path, document->text());
  return options;
}

std::unique_ptr<const Snapshot> take_snapshot(const LoadOptions& options) {
  Diagnostics diagnostics;
  std::shared_ptr<const RecordSet> records;
  run_guarded(diagnostics, [&] { records = load_for_job(options, diagnostics); });
  if (records == nullptr) {
    auto empty = std::make_shared<RecordSet>();
    empty->name_index = std::make_unique<NameIndex>();
    records = std::move(empty);
  }
  return std::make_unique<Snapshot>(std::move(records), std::move(diagnostics));
}

editor::RootLoader loader_of(const LoadOptions& options) {
  return [options](const std::map<std::string, std::string>& texts) {
    LoadOptions changed = options;
    for (const auto& [path, text] : texts) changed.other_texts[path] = text;
    return take_snapshot(changed);
  };
}

/// False if a stop came first.
bool pause(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, kPauseBeforeChecks, [] { return false; });
  return !stop.stop_requested();
}

std::set<std::string> real_paths_of(const RecordSet& records) {
  std::set<std::string> paths;
  for (const SourceFile& it : records.sources.files())
    paths.insert(records.sources.real_path_of(it));
  return paths;
}

struct Verdict {
  std::vector<Problem> problems;
  std::set<std::string> further_files;
};

Verdict check(const RecordSet& records, LoadOptions options) {
  options.indexes_names = false;
  Verdict verdict;
  Diagnostics faults;
  run_guarded(faults, [&] {
    // Its parts go with it, and the other processors are left to the loads and the user.
    const Target target(records);
    target.part<ThreadBudget>().limit_to(1);
    const auto build = [&] { return try_build(target, options, 1); };
    const CheckResult result = gather_findings(target, KindSet::all(), build, options.stop);
    for (const Finding& it : result.findings)
      verdict.problems.push_back(editor::problem_of(it.diagnostic, *it.sources));
    for (const auto& root : result.build.other_roots)
      verdict.further_files.merge(real_paths_of(*root));
  });
  for (const Diagnostic& it : faults.all())
    verdict.problems.push_back(editor::problem_of(it, records.sources));
  return verdict;
}

bool includes(const std::shared_ptr<const Snapshot>& snapshot, const std::string& path) {
  return snapshot != nullptr && !snapshot->readings_of(path).empty();
}

/// Null if it is not open.
const editor::Document* document_at(const editor::Documents& documents, const std::string& path) {
  const auto found = documents.find(path);
  return found != documents.end() ? found->second.get() : nullptr;
}

/// Silence would say that the file is sound.
Problem unread_file(const std::string& path, const std::string& root) {
  return {Severity::kWarning,
          "unread-file",
          fmt::format(
              "nothing here is checked: '{}' includes this file only under an #ifdef that is off",
              root),
          {{{path, {}}, ""}}};
}

}  // namespace

bool Description::reads(const std::string& path) const {
  return includes(latest, path) || includes(good, path) || further_files.contains(path);
}

Workspace::Workspace(LoadOptions basis, TaskQueue& main,
                     std::function<void(const std::string&)> on_news)
    : basis_(std::move(basis)), main_(main), on_news_(std::move(on_news)) {}

const Description* Workspace::home_of(const std::string& path) const {
  const auto found = homes_.find(path);
  return found != homes_.end() ? &descriptions_.at(found->second) : nullptr;
}

std::vector<std::string> Workspace::files_at_home_in(const std::string& root) const {
  std::vector<std::string> paths;
  for (const auto& [path, home] : homes_) {
    if (home == root) paths.push_back(path);
  }
  return paths;
}

bool Workspace::is_loading() const {
  return searches_ > 0 || std::ranges::any_of(descriptions_, [](const auto& it) {
           return it.second.stage == Description::Stage::kLoading;
         });
}

bool Workspace::is_busy() const {
  return searches_ > 0 || std::ranges::any_of(descriptions_, [](const auto& it) {
           return it.second.stage != Description::Stage::kDone;
         });
}

void Workspace::set_text(const std::string& path, editor::Document text) {
  const auto before =
      std::exchange(documents_[path], std::make_shared<const editor::Document>(std::move(text)));
  if (before == nullptr) return take_in(path);
  for (auto& [root, description] : descriptions_) {
    editor::follow_edit(description.findings, path, *before, *documents_.at(path));
    if (description.reads(path) || home_of(path) == &description) start_load(description);
  }
}

void Workspace::take_in(const std::string& path) {
  for (auto& [root, description] : descriptions_) {
    const bool is_included = includes(description.latest, path);
    if (is_included) homes_.emplace(path, root);
    if (is_included && description.latest->is_current(documents_)) continue;
    // An `include` may have missed a file that is not saved yet.
    if (description.reads(path) || description.is_broken()) start_afresh(description);
  }
  homes_.contains(path) ? on_news_(homes_.at(path)) : find_home(path);
}

void Workspace::close(const std::string& path) {
  documents_.erase(path);
  homes_.erase(path);
  drop_empty_homes();
  for (auto& [root, description] : descriptions_) {
    // Its unsaved text is gone.
    const bool is_as_loaded = description.stage != Description::Stage::kLoading &&
                              includes(description.latest, path) &&
                              file_holds(path, description.latest->readings_of(path).front()->text);
    if (description.reads(path) && !is_as_loaded) start_afresh(description);
  }
  on_news_("");
}

void Workspace::reload_all(ListedRoots listed) {
  const bool has_other_roots = listed != *listed_;
  listed_ = std::make_shared<const ListedRoots>(std::move(listed));
  for (const auto& [path, root] : homes_) has_other_roots ? find_home(path) : reconsider(path);
  for (auto& [root, description] : descriptions_) start_afresh(description);
}

void Workspace::reconsider(const std::string& path) {
  const Description* home = home_of(path);
  if (home != nullptr && home->is_broken()) find_home(path);
}

void Workspace::find_home(const std::string& path) {
  ++searches_;
  LoadOptions given = basis_;
  given.path = path;
  loader_.post([this, given, documents = documents_, listed = listed_] {
    LoadOptions found = given;
    Diagnostics ignored;  // The load will meet the same trouble.
    run_guarded(ignored, [&] { found = options_for_root(with_texts(given, documents), *listed); });
    found.path = real_path(found.path);
    found.other_texts.clear();
    main_.post([this, path = given.path, found] {
      --searches_;
      if (documents_.contains(path)) move_in(path, found);
      on_news_(found.path);
    });
  });
}

void Workspace::move_in(const std::string& path, const LoadOptions& options) {
  homes_[path] = options.path;
  const auto [entry, is_new] = descriptions_.try_emplace(options.path);
  Description& home = entry->second;
  const bool is_as_loaded = !is_new && home.options.include_folders == options.include_folders &&
                            (home.latest == nullptr ||
                             (includes(home.latest, path) && home.latest->is_current(documents_)));
  home.options = options;
  if (!is_as_loaded) start_afresh(home);
  drop_empty_homes();
}

/// A file that has errors as its own root moves to a description that includes it.
void Workspace::adopt_strays() {
  for (auto& [path, home] : homes_) {
    if (home != path || !descriptions_.at(home).is_broken() || listed_->contains(path)) continue;
    for (const auto& [root, description] : descriptions_) {
      if (root != path && includes(description.latest, path)) home = root;
    }
  }
  drop_empty_homes();
}

void Workspace::drop_empty_homes() {
  for (auto it = descriptions_.begin(); it != descriptions_.end();) {
    const bool is_empty = files_at_home_in(it->first).empty();
    if (is_empty) it->second.work.request_stop();
    it = is_empty ? descriptions_.erase(it) : std::next(it);
  }
}

void Workspace::hand_back(const LoadOptions& options, std::function<void(Description&)> task) {
  main_.post([this, root = options.path, stop = options.stop, task = std::move(task)] {
    if (stop.stop_requested()) return;
    task(descriptions_.at(root));
    on_news_(root);
  });
}

void Workspace::start_afresh(Description& description) {
  description.findings.clear();
  start_load(description);
}

void Workspace::start_load(Description& description) {
  std::exchange(description.work, {}).request_stop();
  description.stage = Description::Stage::kLoading;
  description.problems.clear();
  LoadOptions options = description.options;
  options.stop = description.work.get_token();
  loader_.post([this, options, documents = documents_] {
    if (options.stop.stop_requested()) return;
    const std::shared_ptr<const Snapshot> snapshot = take_snapshot(with_texts(options, documents));
    std::vector<Problem> problems;
    for (const Diagnostic& it : snapshot->diagnostics.all())
      problems.push_back(editor::problem_of(it, snapshot->records->sources));
    hand_back(options,
              [this, snapshot, problems](Description& it) { finish_load(it, snapshot, problems); });
  });
}

void Workspace::finish_load(Description& description,
                            const std::shared_ptr<const Snapshot>& snapshot,
                            std::vector<Problem> problems) {
  const bool is_good = !snapshot->diagnostics.has_errors();
  const std::shared_ptr<const Snapshot> good_before = description.good;
  description.latest = snapshot;
  if (is_good) description.good = snapshot;
  // It has read a file that it was not known to read, and that has been edited meanwhile.
  if (!snapshot->is_current(documents_)) return start_load(description);
  description.problems = std::move(problems);
  description.stage = is_good ? Description::Stage::kChecking : Description::Stage::kDone;
  if (is_good) start_check(description);

  const std::string& root = description.options.path;
  for (const std::string& path : files_at_home_in(root)) {
    if (!is_good || includes(snapshot, path)) continue;
    const bool has_just_left = good_before == nullptr || includes(good_before, path);
    has_just_left ? find_home(path) : description.problems.push_back(unread_file(path, root));
  }
  adopt_strays();
}

void Workspace::start_check(Description& description) {
  LoadOptions options = description.options;
  options.stop = description.work.get_token();
  checker_.post([this, options, documents = documents_,
                 loaded = std::weak_ptr(description.latest)] {
    const std::shared_ptr<const Snapshot> snapshot = pause(options.stop) ? loaded.lock() : nullptr;
    if (snapshot == nullptr) return;
    const Verdict verdict = check(*snapshot->records, with_texts(options, documents));
    hand_back(options, [this, verdict, documents](Description& it) {
      it.further_files = verdict.further_files;
      // Until now, an edit was not known to concern it.
      const auto has_changed = [&](const std::string& path) {
        return !includes(it.latest, path) &&
               document_at(documents, path) != document_at(documents_, path);
      };
      if (std::ranges::any_of(it.further_files, has_changed)) return start_check(it);
      it.findings = verdict.problems;
      it.stage = Description::Stage::kDone;
    });
    return_free_memory();
  });
}

void Workspace::with_project(
    const Description& description,
    std::function<void(const editor::Project&, const editor::Documents&)> work) {
  const LoadOptions own = with_texts(description.options, documents_);
  const auto other_roots = [own, basis = with_texts(basis_, documents_), listed = listed_](
                               const Snapshot& loaded, const std::string& file,
                               std::span<const std::string> words) {
    LoadOptions given = basis;
    given.path = file;
    std::vector<LoadOptions> roots;
    if (!words.empty())
      roots = roots_of_users(given, *listed, words, real_paths_of(*loaded.records));
    for (const BuildJob& job : jobs_of_build(*loaded.records, own)) {
      const std::string& path = job.line.load.path;
      if (path != own.path && std::ranges::count(roots, path, &LoadOptions::path) == 0)
        roots.push_back(job.line.load);
    }
    std::vector<editor::RootLoader> loaders;
    std::ranges::transform(roots, std::back_inserter(loaders), loader_of);
    return loaders;
  };
  renamer_.post([=, documents = documents_, work = std::move(work)] {
    work({loader_of(own), other_roots}, documents);
  });
}

}  // namespace tablewright::lsp
