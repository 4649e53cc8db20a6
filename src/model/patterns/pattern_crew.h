// Reads patterns on several threads. Each record's patterns depend on that record alone, so putting
// them back in the order of the records gives the same list at any thread count. A record that
// fails is read once more, alone and with tracing on, for its error.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "model/patterns/written_patterns.h"

namespace tablewright {

class PatternCrew {
 public:
  /// It fills one of the stores for each thread.
  PatternCrew(const RecordSet& records, TermTable& terms, std::span<NodeStore> stores);

  /// That of the caller's thread.
  Workbench& bench() { return reader_of(0).bench; }
  /// Numbers the scopes that were made at `bench()`.
  void number_scopes();
  /// Adds to `patterns`. Throws a `Failure`.
  void read(std::span<const Record* const> records, WrittenPatternReader::Kind kind);

  /// They last as long as the stores.
  std::vector<const WrittenPattern*> patterns;
  std::vector<UntypedPattern> untyped;

 private:
  /// What one record gave. Its scopes are a stretch of those of its thread.
  struct Outcome {
    std::span<const WrittenPattern> patterns = {};
    std::span<const char> untyped = {};
    std::uint32_t first_scope = 0;
    std::uint32_t scope_count = 0;
    /// Toward `limits::kPatterns`.
    std::uint32_t ordering_count = 0;
    std::uint16_t thread = 0;
    bool is_read = false;
    bool has_failed = false;
    bool is_malformed = false;
  };

  WrittenPatternReader& reader_of(unsigned thread);
  Outcome read_one(const Record& record, WrittenPatternReader::Kind kind, unsigned thread);
  std::vector<Outcome> read_all(std::span<const Record* const> records,
                                WrittenPatternReader::Kind kind);
  void explain_failures(std::span<const Record* const> records, WrittenPatternReader::Kind kind,
                        std::span<const Outcome> outcomes);

  const RecordSet& records_;
  TermTable& terms_;
  std::span<NodeStore> stores_;
  /// Each is made by the thread that first needs it.
  std::vector<std::unique_ptr<WrittenPatternReader>> readers_;
  unsigned scope_count_ = 0;
  std::size_t ordering_count_ = 0;
};

}  // namespace tablewright
