// How large a number each of LLVM's fields holds. A plan passes every number on its way into such
// a field through `fit` or `read`, so that one which is too large is an error and is never cut.
#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace tablewright {

struct Record;

struct NumberRange {
  std::int64_t least;
  std::int64_t most;

  /// Less the highest values, to which LLVM gives another meaning.
  constexpr NumberRange without_marks(int count) const { return {least, most - count}; }
};

constexpr NumberRange unsigned_bits(int count) {
  return {0, std::numeric_limits<std::int64_t>::max() >> (63 - count)};
}

constexpr NumberRange signed_bits(int count) {
  const std::int64_t most = unsigned_bits(count - 1).most;
  return {-most - 1, most};
}

struct FieldWidth {
  /// A member, as in "MCInstrDesc::Opcode", which a test finds in LLVM's headers. Or, for a place
  /// in a generated table, a phrase such as "alias table".
  std::string_view holder;
  NumberRange range;
  std::string_view code = "does-not-fit";

  constexpr bool holds(std::int64_t value) const {
    return range.least <= value && value <= range.most;
  }

  /// Gives `value` back, or throws a `Failure` at `owner` that says "the <what> of 'owner' is ...".
  std::int64_t fit(std::int64_t value, const Record& owner, std::string_view what) const {
    if (!holds(value)) refuse(value, owner, what);
    return value;
  }

  /// The same for the value of an `int` field. A note shows where the field was set.
  std::int64_t read(const Record& owner, std::string_view field) const;

 private:
  [[noreturn]] void refuse(std::int64_t value, const Record& owner, std::string_view what) const;
};

/// The defaults are LLVM 22's. Another release overrides those that differ, in `release.cpp`.
struct FieldWidths {
  // Instructions.
  FieldWidth opcode{"MCInstrDesc::Opcode", unsigned_bits(16)};

  // Scheduling.
  FieldWidth latency{"MCWriteLatencyEntry::Cycles", signed_bits(16)};

  // Assembly text and pseudo-instructions.
  FieldWidth syntax_variant{"number of a variant", unsigned_bits(31)};
  FieldWidth alias_count{"PatternsForOpcode::NumPatterns", unsigned_bits(16), "unprintable-alias"};
  FieldWidth alias_conditions{"AliasPattern::NumConds", unsigned_bits(8), "unprintable-alias"};
  FieldWidth alias_immediate{"AliasPatternCond::Value", signed_bits(32), "unprintable-alias"};
  /// An operand's slot and its print method are stored plus one, and 255 is a mark.
  FieldWidth alias_text_count{"alias text", unsigned_bits(8).without_marks(1), "unprintable-alias"};
  FieldWidth matcher_operands{"table of ties", unsigned_bits(8).without_marks(1),
                              "matcher-too-large"};
  FieldWidth matcher_conversion{"conversion table", unsigned_bits(8), "matcher-too-large"};
  FieldWidth matcher_class{"match table", unsigned_bits(16), "matcher-too-large"};
  FieldWidth matcher_parsed_place{"mask of places", {0, 31}, "matcher-too-large"};
  FieldWidth matcher_predicate{"FeatureBitset", {0, 383}, "matcher-too-large"};
  FieldWidth mnemonic_length{"table of mnemonics", unsigned_bits(7), "unmatchable-syntax"};

  // Encoders and decoders.
  FieldWidth x86_decoded_opcode{"table of X86's decoded instructions", unsigned_bits(16),
                                "too-many-instructions"};
  FieldWidth x86_run_offset{"table of X86's ModR/M decisions", unsigned_bits(16)};
  FieldWidth x86_operand_set{"table of X86's operand specifiers", unsigned_bits(16)};
  FieldWidth wasm_operand_count{"table of WebAssembly's opcodes", unsigned_bits(8)};
  FieldWidth wasm_first_operand{"table of WebAssembly's opcodes", unsigned_bits(16)};

  // Instruction selection. A slot, a child, or the length of a list, in SelectionDAG's table.
  FieldWidth matcher_byte{"matcher table", unsigned_bits(8), "pattern-too-large"};
  FieldWidth matcher_type{"matcher table", unsigned_bits(16), "pattern-too-large"};
  FieldWidth matcher_fixed_operands{"matcher table", unsigned_bits(3), "pattern-too-large"};
  FieldWidth matcher_callback{"matcher table", unsigned_bits(8), "too-many-callbacks"};
  FieldWidth matcher_condition{"matcher table", unsigned_bits(16), "too-many-callbacks"};
  // In one rule of GlobalISel's table. The executor skips one byte for each address space.
  FieldWidth rule_byte{"match table", unsigned_bits(8), "rule-too-large"};
  FieldWidth rule_word{"match table", unsigned_bits(16), "rule-too-large"};
  FieldWidth rule_opcode{"match table", unsigned_bits(16).without_marks(1), "rule-too-large"};
  FieldWidth rule_address_space{"match table", unsigned_bits(7), "rule-too-large"};
  FieldWidth rule_memory_size{"match table", unsigned_bits(32), "rule-too-large"};
  FieldWidth rule_remembered_types{"match table", {0, 128}, "rule-too-large"};
  FieldWidth rule_remembered_operands{"match table", {0, 3}, "rule-too-large"};
  FieldWidth pointer_address_space{"pointer type", unsigned_bits(24), "rule-too-large"};
  FieldWidth pointer_size{"pointer type", unsigned_bits(16), "rule-too-large"};
  // In the whole of it. A type is a signed byte, and the negative ones are remembered types.
  FieldWidth table_types{"match table", {0, 128}, "table-too-large"};
  FieldWidth table_enumerators{"match table", unsigned_bits(16), "table-too-large"};
  FieldWidth table_size{"match table", unsigned_bits(32), "table-too-large"};
};

}  // namespace tablewright
