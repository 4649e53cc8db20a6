// One record's patterns: parsed, inlined, typed and checked.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/field_key.h"
#include "model/patterns/drafts/workbench.h"
#include "model/patterns/pattern_node.h"
#include "model/patterns/patterns.h"

namespace tablewright {

/// One alternative of a record's pattern, for all hardware modes at once.
struct WrittenPattern {
  /// Without `condition` and `complexity`.
  Pattern pattern;
  /// The handle of its `Predicates`. Equal lists have equal handles.
  Value predicates;
  int added_complexity;
  /// As `variants_of` gives them.
  std::span<const TypedNode* const> variants;
};

/// For the record that passes `limits::kPatterns`.
[[noreturn]] void refuse_pattern_count(const Record& record);

/// Reads and checks the patterns of one record after another, on one thread.
class WrittenPatternReader {
 public:
  /// The class of a record.
  enum class Kind : std::uint8_t { kInstruction, kPattern };

  /// What the record that was last read has given.
  struct Yield {
    std::vector<WrittenPattern> patterns;
    /// Whether the error that it threw is about the form of an instruction's pattern, which the
    /// reference checks for all instructions before it infers any type.
    bool is_malformed = false;
    /// The first value to which nothing gave a type, as written. Empty if there is none.
    std::string untyped;
  };

  WrittenPatternReader(const RecordSet& records, TermTable& terms, NodeStore& store)
      : bench(terms, store), records_(records), terms_(terms) {}

  /// Start the bench on the record first. Throws a `Failure`.
  void read(const Record& record, Kind kind);

  Workbench bench;
  Yield yield;

 private:
  /// All but the trees.
  struct Extras {
    std::span<const Record* const> set_registers;
    std::span<const unsigned> result_order = {};
    bool is_hidden_from_global_isel = false;
  };

  void read_instruction(const Record& record);
  void read_pattern(const Record& record);
  void complete(DraftNode* source, DraftNode* result, const Extras& extras);
  bool is_fully_typed(const DraftNode& tree);
  void check_names(DraftNode* source, const NamedNodes& used) const;

  const RecordSet& records_;
  TermTable& terms_;
  NullFragments null_fragments_{records_};
  FieldKey own_patterns_{records_, "Pattern"};
  FieldKey source_{records_, "PatternToMatch"};
  FieldKey results_{records_, "ResultInstrs"};
  FieldKey predicates_{records_, "Predicates"};
  FieldKey added_complexity_{records_, "AddedComplexity"};
  FieldKey is_hidden_{records_, "GISelShouldIgnore"};
};

}  // namespace tablewright
