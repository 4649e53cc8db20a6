#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/name_trie.h"
#include "model/record_sets.h"

namespace tablewright {

class InstructionSet;
struct Instruction;

/// Evaluates the sets of `InstRW`s: `(instrs ADD, SUB)`, `(instregex "LD[BHW]$")`, and the standard
/// operators around them. It remembers patterns, so use one for all the records, on one thread.
class InstructionSelector {
 public:
  InstructionSelector(const RecordSet& records, const InstructionSet& instructions);
  InstructionSelector(const InstructionSelector&) = delete;
  InstructionSelector& operator=(const InstructionSelector&) = delete;

  /// Without repeats, in the order written; those of one pattern by opcode. Throws a `Failure` if
  /// there are none.
  std::vector<const Instruction*> matched_by(const Record& rule);

 private:
  void add_set(ValueRef expression, const Record& rule, std::vector<const Instruction*>& matched);
  const std::vector<unsigned>& opcodes_matching(ValueRef pattern, const Record& rule);

  const InstructionSet& instructions_;
  NameTrie names_;
  SetAlgebra algebra_;
  std::unordered_map<std::string_view, std::vector<unsigned>> by_pattern_;
  /// By opcode: the last rule that matched it.
  std::vector<const Record*> last_rule_;
};

}  // namespace tablewright
