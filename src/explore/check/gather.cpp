#include "explore/check/gather.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <ranges>
#include <set>

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using enum Finding::Kind;

Spot spot_of(const Finding& it) { return it.sources->spot_of(it.diagnostic.where); }

void move_to_note(Diagnostic& diagnostic, std::size_t index) {
  std::vector<Note>& notes = diagnostic.notes;
  const Location first = std::exchange(diagnostic.where, notes[index].where);
  notes.erase(notes.begin() + index);
  notes.insert(notes.begin(), {first, "it shows here"});
}

/// Whoever uses a multiclass of another file has seldom written it.
void move_to_origin(Diagnostic& diagnostic, const SourceFiles& sources) {
  if (diagnostic.where == Location::kNowhere) return;
  for (std::size_t i = diagnostic.notes.size(); i-- > 0;) {
    const Note& note = diagnostic.notes[i];
    if (!note.is_origin) continue;
    if (sources.file_of(note.where).path != sources.file_of(diagnostic.where).path)
      move_to_note(diagnostic, i);
    return;
  }
}

class Gatherer {
 public:
  Gatherer(const Target& target, KindSet kinds, std::stop_token stop)
      : target_(target), kinds_(kinds), stop_(std::move(stop)) {}

  CheckResult gather(const std::function<BuildReport()>& try_build) && {
    if (kinds_.has(kBuild) || kinds_.has(kSwallowedSyntax)) result_.build = try_build();
    if (find_target(target_.records()) != nullptr) run_finders_of_targets();
    run({kHiddenArgument}, find_hidden_arguments);
    add_build();
    drop_consequences();
    std::ranges::stable_sort(result_.findings, {}, &Finding::kind);
    return std::move(result_);
  }

 private:
  void run_finders_of_targets() {
    Diagnostics faults;
    faults.attempt([&] {
      result_.encoding_count = count_encodings(target_);
      run({kConflict, kOverlap, kCollision, kSwallowedEncoding}, find_ambiguities);
      run({kUnsetBits, kUnencodedOperand}, find_omissions);
    });
    // If the generators are tried, those that need it report what these cannot read.
    Diagnostics left_to_generators;
    Diagnostics& others = kinds_.has(kBuild) ? left_to_generators : faults;
    others.attempt([&] { run({kUnscheduled}, find_unscheduled); });
    others.attempt([&] { run({kDroppedPattern}, find_dropped_patterns); });
    others.attempt([&] { run({kUntestedPredicate}, find_untested_predicates); });
    others.attempt([&] { run({kSubRegisterOffset}, find_wrong_offsets); });
    for (const Diagnostic& it : faults.all())
      obstacles_.push_back({it, &target_.records().sources, "check", "encodings"});
  }

  void run(std::initializer_list<Finding::Kind> kinds, Findings (*finder)(const Target&)) {
    const auto is_wanted = [&](Finding::Kind it) { return kinds_.has(it); };
    if (stop_.stop_requested() || std::ranges::none_of(kinds, is_wanted)) return;
    for (Finding& it : finder(target_)) {
      if (!is_wanted(it.kind)) continue;
      it.sources = &target_.records().sources;
      move_to_origin(it.diagnostic, *it.sources);
      result_.findings.push_back(std::move(it));
    }
  }

  void add_build() {
    for (const BuildReport::Entry& entry : result_.build.entries) {
      const bool is_lint = entry.diagnostic.code == name_of(kSwallowedSyntax);
      if (kinds_.has(is_lint ? kSwallowedSyntax : kBuild))
        add(entry, is_lint ? kSwallowedSyntax : kBuild);
    }
    for (const BuildReport::Entry& entry : obstacles_) add(entry, kBuild);
  }

  void add(const BuildReport::Entry& entry, Finding::Kind kind) {
    Finding finding{.kind = kind, .diagnostic = entry.diagnostic, .sources = entry.sources};
    move_to_origin(finding.diagnostic, *entry.sources);
    const Diagnostic& it = finding.diagnostic;
    const Spot spot = spot_of(finding);
    if (!said_.emplace(spot, it.message).second || repeats_conflict(finding)) return;
    if (it.severity == Severity::kError && !entry.family.empty()) {
      const auto speaker = speakers_.try_emplace({spot, entry.family}, entry.action).first;
      if (speaker->second != entry.action) return;
    }
    finding.cause = kind == kSwallowedSyntax ? spot.path : cause_of(finding, spot);
    result_.findings.push_back(std::move(finding));
  }

  /// The copies of one line of a multiclass or a loop have the same fault. So have the records of
  /// a file that share a misspelling, and all of LLVM's generic ones that miss one thing.
  static std::string cause_of(const Finding& finding, const Spot& spot) {
    const Diagnostic& it = finding.diagnostic;
    const bool is_generic =
        it.where != Location::kNowhere &&
        finding.sources->file_of(it.where).included_as == "llvm/Target/Target.td";
    const bool is_shared = is_generic || !it.suggestion.wrong.empty();
    return fmt::format("{} {} {} {}", it.code, it.suggestion.wrong, spot.path,
                       is_shared ? 0 : spot.offset);
  }

  bool repeats_conflict(const Finding& found) const {
    if (found.diagnostic.code != "decoder-conflict") return false;
    return std::ranges::any_of(result_.findings, [&](const Finding& it) {
      return it.kind == kConflict && spot_of(it) == spot_of(found);
    });
  }

  /// A warning about a record that has an error mostly follows from that.
  void drop_consequences() {
    const auto is_error = [](const Finding& it) {
      return it.diagnostic.severity == Severity::kError;
    };
    std::set<Spot> faulty;
    for (const Finding& it : result_.findings | std::views::filter(is_error)) {
      if (it.kind == kBuild) faulty.insert(spot_of(it));
    }
    std::erase_if(result_.findings,
                  [&](const Finding& it) { return !is_error(it) && faulty.contains(spot_of(it)); });
  }

  const Target& target_;
  KindSet kinds_;
  std::stop_token stop_;
  CheckResult result_;
  /// Errors that kept a finder from its work, and so count whichever kinds are wanted.
  std::vector<BuildReport::Entry> obstacles_;
  std::set<std::pair<Spot, std::string>> said_;
  /// For a place and a family of generators, the one whose errors there are kept.
  std::map<std::pair<Spot, std::string_view>, std::string_view> speakers_;
};

}  // namespace

CheckResult gather_findings(const Target& target, KindSet kinds,
                            const std::function<BuildReport()>& try_build,
                            const std::stop_token& stop) {
  return Gatherer(target, kinds, stop).gather(try_build);
}

bool lies_in(const std::string& file, std::span<const std::string> places) {
  return std::ranges::any_of(places, [&](const std::filesystem::path& it) {
    return file == it || file.starts_with((it / "").native());
  });
}

bool move_to_own_line(Diagnostic& diagnostic, const SourceFiles& sources,
                      std::span<const std::string> own) {
  const auto is_there = [&](Location where) {
    return where != Location::kNowhere && lies_in(sources.spot_of(where).path, own);
  };
  if (is_there(diagnostic.where)) return true;
  const auto note = std::ranges::find_if(diagnostic.notes, is_there, &Note::where);
  if (note == diagnostic.notes.end()) return false;
  move_to_note(diagnostic, note - diagnostic.notes.begin());
  return true;
}

}  // namespace tablewright
