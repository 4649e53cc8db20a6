// The tree that a table is printed from. Rules that start with the same checks become a group that
// makes them once; neighbours that start by testing one thing for different values become a switch:
//
//     add s32 s32 gpr -> ADDW          switch opcode
//     add s32 s32 fpr -> FADDW           add: switch type 0
//     add s64 s64 gpr -> ADD                    s32: group s32 { gpr -> ADDW; fpr -> FADDW }
//     sub s32 s32 gpr -> SUBW                   s64: s64 gpr -> ADD
//                                        sub: s32 s32 gpr -> SUBW
//
// Two rules change places only if no instruction can pass both, or if their scores are equal and
// their operand counts differ. A shared check never moves ahead of a step that it relies on.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "emit/global_isel/table/rule_set.h"

namespace tablewright::gisel {

struct TableBlock {
  enum class Kind : std::uint8_t { kRule, kGroup, kSwitch };

  Kind kind = Kind::kRule;
  /// The first rule in it.
  const Rule* rule = nullptr;
  /// The part of that rule's `shareable` which this block makes. The blocks around it make those
  /// before. A switch has one, which tells what it looks at.
  std::span<const SharedCheck> checks = {};
  /// Those of a switch are its cases, in order of `value`.
  std::vector<TableBlock> members = {};
  /// For a member of a switch, the opcode or the number of the type.
  unsigned value = 0;
  /// In bytes, once measured.
  std::uint64_t size = 0;

  /// The last check that is made for it by the block around it.
  const SharedCheck& entry_check() const { return checks.data()[-1]; }
};

/// The outermost blocks, in order.
std::vector<TableBlock> arrange(const RuleSet& rules);

}  // namespace tablewright::gisel
