#include "model/patterns/pattern_crew.h"

#include <algorithm>
#include <atomic>

#include "base/names.h"
#include "base/system/threads.h"

namespace tablewright {

using WrittenKind = WrittenPatternReader::Kind;

PatternCrew::PatternCrew(const RecordSet& records, TermTable& terms, std::span<NodeStore> stores)
    : records_(records), terms_(terms), stores_(stores), readers_(stores.size()) {}

WrittenPatternReader& PatternCrew::reader_of(unsigned thread) {
  std::unique_ptr<WrittenPatternReader>& reader = readers_[thread];
  if (!reader) reader = std::make_unique<WrittenPatternReader>(records_, terms_, stores_[thread]);
  return *reader;
}

void PatternCrew::number_scopes() {
  for (OperandScope* scope : bench().inliner.new_scopes) scope->number = ++scope_count_;
  bench().inliner.new_scopes.clear();
}

PatternCrew::Outcome PatternCrew::read_one(const Record& record, WrittenKind kind,
                                           unsigned thread) {
  WrittenPatternReader& reader = reader_of(thread);
  const std::vector<OperandScope*>& scopes = reader.bench.inliner.new_scopes;
  Outcome outcome{.first_scope = static_cast<std::uint32_t>(scopes.size()),
                  .thread = static_cast<std::uint16_t>(thread),
                  .is_read = true};
  try {
    reader.bench.start(record);
    reader.read(record, kind);
  } catch (const Failure&) {
    return {.is_read = true, .has_failed = true, .is_malformed = reader.yield.is_malformed};
  }
  outcome.patterns = reader.bench.store.arena.copy<WrittenPattern>(reader.yield.patterns);
  if (outcome.patterns.empty())
    outcome.untyped = reader.bench.store.arena.copy<char>(reader.yield.untyped);
  for (const WrittenPattern& it : reader.yield.patterns) {
    outcome.ordering_count += std::max<std::size_t>(it.variants.size(), 1);
  }
  outcome.scope_count = scopes.size() - outcome.first_scope;
  return outcome;
}

/// The threads stop once they have too many patterns between them. What they have left out before
/// the record that passes the limit is then read, so that it is the same at any thread count.
std::vector<PatternCrew::Outcome> PatternCrew::read_all(std::span<const Record* const> records,
                                                        WrittenKind kind) {
  std::vector<Outcome> outcomes(records.size());
  std::atomic<std::size_t> count = ordering_count_;
  parallel_for(records.size(), readers_.size(), [&](unsigned thread, std::size_t i) {
    if (count > limits::kPatterns) return;
    outcomes[i] = read_one(*records[i], kind, thread);
    count += outcomes[i].ordering_count;
  });
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (!outcomes[i].is_read) outcomes[i] = read_one(*records[i], kind, 0);
    ordering_count_ += outcomes[i].ordering_count;
    if (ordering_count_ > limits::kPatterns) refuse_pattern_count(*records[i]);
  }
  return outcomes;
}

void PatternCrew::read(std::span<const Record* const> records, WrittenKind kind) {
  const std::vector<Outcome> outcomes = read_all(records, kind);
  explain_failures(records, kind, outcomes);

  for (const Outcome& outcome : outcomes) {
    for (const WrittenPattern& pattern : outcome.patterns) patterns.push_back(&pattern);
    if (!outcome.untyped.empty()) {
      untyped.push_back(
          {records[&outcome - outcomes.data()], {outcome.untyped.data(), outcome.untyped.size()}});
    }
    const std::span scopes(reader_of(outcome.thread).bench.inliner.new_scopes);
    for (OperandScope* scope : scopes.subspan(outcome.first_scope, outcome.scope_count)) {
      scope->number = ++scope_count_;
    }
  }
  for (const std::unique_ptr<WrittenPatternReader>& reader : readers_) {
    if (reader) reader->bench.inliner.new_scopes.clear();
  }
}

/// In the reference's order: malformed instructions by name, and then the rest as they come.
void PatternCrew::explain_failures(std::span<const Record* const> records, WrittenKind kind,
                                   std::span<const Outcome> outcomes) {
  std::vector<const Record*> failed;
  const auto add_failed = [&](bool is_malformed) {
    for (std::size_t i = 0; i < records.size(); ++i) {
      const Outcome& outcome = outcomes[i];
      if (outcome.has_failed && outcome.is_malformed == is_malformed) failed.push_back(records[i]);
    }
  };
  add_failed(true);
  std::ranges::sort(failed, natural_less, &Record::name);
  add_failed(false);

  Diagnostics errors;
  for (const Record* record : failed) {
    if (errors.is_full()) break;
    Diagnostics own;
    bench().attempt_traced(*record, own, [&] { reader_of(0).read(*record, kind); });
    for (Diagnostic error : own.all()) {
      // Many patterns may stumble over one bad record.
      const auto is_repeat = [&](const Diagnostic& it) {
        return it.where == error.where && it.message == error.message;
      };
      if (std::ranges::any_of(errors.all(), is_repeat)) continue;
      if (error.where != record->where)
        error.note(record->where, "this pattern uses it").as_origin();
      errors.report(std::move(error));
    }
  }
  errors.fail_on_errors();
}

}  // namespace tablewright
