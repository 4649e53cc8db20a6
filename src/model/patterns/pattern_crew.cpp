#include "model/patterns/pattern_crew.h"

#include <algorithm>

#include "base/names.h"
#include "base/parallel_for.h"
#include "model/patterns/selections.h"

namespace tablewright {

using WrittenKind = WrittenPatternReader::Kind;

PatternCrew::PatternCrew(const RecordSet& records, TermTable& terms, std::span<NodeStore> stores)
    : records_(records), terms_(terms), stores_(stores), hands_(stores.size()) {}

PatternCrew::Hand& PatternCrew::hand(unsigned thread) {
  if (!hands_[thread]) hands_[thread] = std::make_unique<Hand>(records_, terms_, stores_[thread]);
  return *hands_[thread];
}

void PatternCrew::number_scopes() {
  for (OperandScope* scope : bench().inliner.new_scopes) scope->number = ++scope_count_;
  bench().inliner.new_scopes.clear();
}

PatternCrew::Outcome PatternCrew::read_one(const Record& record, WrittenKind kind,
                                           unsigned thread) {
  auto& [reader, kept] = hand(thread);
  const std::vector<OperandScope*>& scopes = reader.bench.inliner.new_scopes;
  Outcome outcome{.first_pattern = static_cast<std::uint32_t>(kept.size()),
                  .first_scope = static_cast<std::uint32_t>(scopes.size()),
                  .thread = static_cast<std::uint16_t>(thread)};
  try {
    reader.bench.start(record);
    reader.read(record, kind);
  } catch (const Failure&) {
    return {.has_failed = true, .is_malformed = reader.yield.is_malformed};
  }
  kept.insert(kept.end(), reader.yield.patterns.begin(), reader.yield.patterns.end());
  outcome.pattern_count = reader.yield.patterns.size();
  outcome.scope_count = scopes.size() - outcome.first_scope;
  outcome.has_misplaced_constant = reader.yield.has_misplaced_constant;
  return outcome;
}

void PatternCrew::read(std::span<const Record* const> records, WrittenKind kind) {
  std::vector<Outcome> outcomes(records.size());
  parallel_for(records.size(), hands_.size(), [&](unsigned thread, std::size_t i) {
    outcomes[i] = read_one(*records[i], kind, thread);
  });
  explain_failures(records, kind, outcomes);

  std::size_t count = patterns.size();
  for (const Outcome& outcome : outcomes) count += outcome.pattern_count;
  patterns.reserve(count);
  for (std::size_t i = 0; i < records.size(); ++i) {
    const Outcome& outcome = outcomes[i];
    const auto& [reader, kept] = hand(outcome.thread);
    const auto own = std::span(kept).subspan(outcome.first_pattern, outcome.pattern_count);
    patterns.insert(patterns.end(), own.begin(), own.end());
    const std::span scopes(reader.bench.inliner.new_scopes);
    for (OperandScope* scope : scopes.subspan(outcome.first_scope, outcome.scope_count)) {
      scope->number = ++scope_count_;
    }
    if (outcome.has_misplaced_constant) warnings.report(misplaced_constant_warning(*records[i]));
  }
  for (const std::unique_ptr<Hand>& it : hands_) {
    if (!it) continue;
    it->patterns.clear();
    it->reader.bench.inliner.new_scopes.clear();
  }
}

/// In the reference's order: malformed instructions by name, and then the rest as they come.
void PatternCrew::explain_failures(std::span<const Record* const> records, WrittenKind kind,
                                   std::span<const Outcome> outcomes) {
  std::vector<const Record*> failed;
  const auto add_failed = [&](bool is_malformed) {
    for (std::size_t i = 0; i < records.size(); ++i) {
      if (outcomes[i].has_failed && outcomes[i].is_malformed == is_malformed)
        failed.push_back(records[i]);
    }
  };
  add_failed(true);
  std::ranges::sort(failed, natural_less, &Record::name);
  add_failed(false);

  Diagnostics errors;
  for (const Record* record : failed) {
    if (errors.is_full()) break;
    Diagnostics own;
    bench().attempt_traced(*record, own, [&] { hand(0).reader.read(*record, kind); });
    for (Diagnostic error : own.all()) {
      // Many patterns may stumble over one bad record.
      const auto is_repeat = [&](const Diagnostic& it) {
        return it.where == error.where && it.message == error.message;
      };
      if (std::ranges::any_of(errors.all(), is_repeat)) continue;
      if (error.where != record->where) error.note(record->where, "this pattern uses it");
      errors.report(std::move(error));
    }
  }
  errors.fail_on_errors();
}

}  // namespace tablewright
