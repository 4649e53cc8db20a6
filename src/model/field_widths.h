// How large a number each of LLVM's fields holds. Every number on its way into such a field goes
// through `fit` or `read`, so that one which is too large is an error and is never cut.
#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

#include "base/release.h"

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

/// The defaults are LLVM 22's. `widths_of` lists those that differ in another release.
struct FieldWidths {
  // Instructions.
  FieldWidth opcode{"MCInstrDesc::Opcode", unsigned_bits(16)};
  FieldWidth operand_count{"MCInstrDesc::NumOperands", unsigned_bits(16)};
  FieldWidth output_count{"MCInstrDesc::NumDefs", unsigned_bits(8)};
  FieldWidth instruction_size{"MCInstrDesc::Size", unsigned_bits(8)};
  FieldWidth implicit_count{"MCInstrDesc::NumImplicitUses", unsigned_bits(8)};
  FieldWidth operands_offset{"MCInstrDesc::OpInfoOffset", unsigned_bits(16)};
  FieldWidth implicit_offset{"MCInstrDesc::ImplicitOffset", unsigned_bits(16)};
  FieldWidth pointer_kind{"kind of pointer class", unsigned_bits(15)};
  FieldWidth tied_operand{"operand constraint", unsigned_bits(4)};
  FieldWidth deprecating_feature{"table of deprecations", unsigned_bits(8).without_marks(1)};

  // Registers.
  FieldWidth register_number{"register number", unsigned_bits(16), "too-many-registers"};
  FieldWidth first_unit{"register descriptor", unsigned_bits(12), "too-many-units"};
  FieldWidth units_offset{"register descriptor", unsigned_bits(20), "register-lists-too-long"};
  FieldWidth lanes_offset{"MCRegisterDesc::RegUnitLaneMasks", unsigned_bits(16)};
  FieldWidth cost_per_use{"table of costs", unsigned_bits(8)};
  FieldWidth unit_weight{"table of units' weights", unsigned_bits(8)};
  /// -1 is for a register with no number, and -2 for one that the flavour lacks.
  FieldWidth dwarf_number{"table of DWARF numbers", {-2, signed_bits(32).most}};
  /// -1 is for unknown.
  FieldWidth index_extent{"table of sub-register ranges", {-1, unsigned_bits(16).most - 1}};
  FieldWidth class_size{"MCRegisterClass::RegSizeInBits", unsigned_bits(16)};
  FieldWidth class_size_in_mode{"TargetRegisterInfo::RegClassInfo::SpillSize", unsigned_bits(32)};
  FieldWidth class_weight{"RegClassWeight::RegWeight", unsigned_bits(32)};
  FieldWidth copy_cost{"MCRegisterClass::CopyCost", unsigned_bits(8), "class-value-range"};
  FieldWidth spill_stack{"ID of a stack", unsigned_bits(8), "class-value-range"};
  FieldWidth allocation_priority{"allocation priority", unsigned_bits(5), "class-value-range"};

  // Subtargets and scheduling.
  FieldWidth features{"FeatureBitset", {0, 6 * 64 - 1}, "too-many-features"};
  FieldWidth hardware_mode{"set of hardware modes", {0, 32}, "too-many-modes"};
  FieldWidth model_setting{"MCSchedModel::IssueWidth", unsigned_bits(32)};
  FieldWidth scheduling_class{"MCInstrDesc::SchedClass", unsigned_bits(16), "too-many-classes"};
  FieldWidth micro_ops{"MCSchedClassDesc::NumMicroOps", unsigned_bits(13).without_marks(2)};
  FieldWidth cost_offset{"MCSchedClassDesc::WriteLatencyIdx", unsigned_bits(16), "table-overflow"};
  /// The resources that a class uses, or its results.
  FieldWidth cost_count{"MCSchedClassDesc::NumWriteLatencyEntries", unsigned_bits(16),
                        "table-overflow"};
  /// Only after release 22.
  FieldWidth key_offset{"table of features or processors", unsigned_bits(16), "table-overflow"};
  /// -1 is for none.
  FieldWidth counter_event{"raw hardware counter", {-1, unsigned_bits(16).most}};
  FieldWidth counter_mask{"raw hardware counter", unsigned_bits(8)};
  FieldWidth latency{"MCWriteLatencyEntry::Cycles", signed_bits(16)};
  FieldWidth write_id{"MCWriteLatencyEntry::WriteResourceID", unsigned_bits(16)};
  FieldWidth read_advance{"MCReadAdvanceEntry::Cycles", signed_bits(32)};
  FieldWidth resource_id{"MCWriteProcResEntry::ProcResourceIdx", unsigned_bits(16)};
  FieldWidth release_cycle{"MCWriteProcResEntry::ReleaseAtCycle", unsigned_bits(16)};
  FieldWidth resource_buffer{"MCProcResourceDesc::BufferSize", signed_bits(32)};
  FieldWidth retire_count{"MCExtraProcessorInfo::ReorderBufferSize", unsigned_bits(32)};
  FieldWidth register_file_count{"MCRegisterFileDesc::NumPhysRegs", unsigned_bits(16)};
  FieldWidth register_cost{"MCRegisterCostEntry::Cost", unsigned_bits(32)};
  FieldWidth functional_units{"mask of functional units", {0, 64}, "too-many-units"};
  FieldWidth bypasses{"mask of forwarding paths", {0, 32}};
  FieldWidth itinerary_offset{"InstrItinerary::LastStage", unsigned_bits(16).without_marks(1),
                              "table-overflow"};
  FieldWidth itinerary_micro_ops{"InstrItinerary::NumMicroOps", signed_bits(16)};
  FieldWidth stage_cycles{"InstrStage::Cycles_", unsigned_bits(32)};
  FieldWidth stage_step{"InstrStage::NextCycles_", signed_bits(32)};
  FieldWidth operand_cycle{"table of operand cycles", unsigned_bits(32)};

  // Nodes, calling conventions, searchable tables and automata.
  FieldWidth node_results{"SDNodeDesc::NumResults", unsigned_bits(16), "table-overflow"};
  FieldWidth node_operands{"SDNodeDesc::NumOperands", signed_bits(16), "table-overflow"};
  FieldWidth node_value{"SDTypeConstraint::ConstrainedValIdx", unsigned_bits(8), "table-overflow"};
  FieldWidth node_mode{"VTByHwModePair::Mode", unsigned_bits(8), "table-overflow"};
  FieldWidth stack_slot{"stack slot", unsigned_bits(31), "bad-stack-slot"};
  /// These two become `unsigned` on both sides of a comparison, so they may have either sign.
  FieldWidth enumerated_key{"search key", {signed_bits(32).least, unsigned_bits(32).most}};
  FieldWidth automaton_symbol{"automaton's action",
                              {signed_bits(32).least, unsigned_bits(32).most}};

  // LLVM's IR.
  FieldWidth intrinsic_results{"signature table", {0, 257}, "too-many-results"};
  FieldWidth type_code{"signature table", unsigned_bits(8), "bad-type-code"};
  FieldWidth signature_offset{"signature table", unsigned_bits(15), "table-too-large"};
  FieldWidth attribute_rows{"table of attributes", unsigned_bits(16).without_marks(1),
                            "table-too-large"};
  FieldWidth attribute_sets{"table of attributes", unsigned_bits(32), "table-too-large"};
  FieldWidth attribute_bytes{"attribute", unsigned_bits(63)};
  FieldWidth type_value{"number of a value type", unsigned_bits(16)};
  FieldWidth vector_elements{"table of value types", unsigned_bits(16)};
  FieldWidth tuple_fields{"table of value types", unsigned_bits(8)};
  FieldWidth library_index{"table of functions", unsigned_bits(16), "table-too-large"};
  FieldWidth symbol_length{"table of functions", unsigned_bits(8), "table-too-large"};
  FieldWidth library_type{"table of functions", signed_bits(8), "table-too-large"};
  FieldWidth dxil_opcode{"DXIL opcode", unsigned_bits(31), "bad-dxil-operation"};
  FieldWidth dxil_version{"DXIL version", unsigned_bits(31)};
  FieldWidth dxil_argument{"lowering to DXIL", signed_bits(32)};
  /// The back end's masks are shifted as `int`s, from bit 1 up.
  FieldWidth dxil_stages{"mask of shader stages", {0, 30}, "table-too-large"};

  // Target parsers, options and directives.
  FieldWidth extension_version{"RISCVISAUtils::ExtensionVersion::Major", unsigned_bits(32)};
  FieldWidth extension_group{"table of extension bits", unsigned_bits(32)};
  FieldWidth extension_bit{"table of extension bits", unsigned_bits(6)};
  FieldWidth vendor_id{"RISCV::CPUModel::MVendorID", unsigned_bits(32)};
  FieldWidth architecture_version{"VersionTuple::Minor", unsigned_bits(31)};
  FieldWidth version_priority{"priority of a feature", unsigned_bits(32)};
  FieldWidth option_arguments{"opt::OptTable::Info::Param", unsigned_bits(8)};
  FieldWidth directive_number{"table of directives", signed_bits(32), "number-too-large"};

  // Assembly text and pseudo-instructions.
  FieldWidth syntax_variant{"number of a variant", unsigned_bits(31)};
  FieldWidth alias_count{"PatternsForOpcode::NumPatterns", unsigned_bits(16), "unprintable-alias"};
  FieldWidth alias_conditions{"AliasPattern::NumConds", unsigned_bits(8), "unprintable-alias"};
  /// It is stored without a sign, and read with one.
  FieldWidth alias_immediate{"alias condition", signed_bits(32), "unprintable-alias"};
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
  FieldWidth wasm_opcode{"table of WebAssembly's opcodes", unsigned_bits(16)};
  FieldWidth wasm_operand_count{"table of WebAssembly's opcodes", unsigned_bits(8)};
  FieldWidth wasm_first_operand{"table of WebAssembly's opcodes", unsigned_bits(16)};

  // Instruction selection. A slot, a child, or the length of a list, in SelectionDAG's table.
  FieldWidth matcher_byte{"matcher table", unsigned_bits(8), "pattern-too-large"};
  FieldWidth matcher_type{"matcher table", unsigned_bits(16), "pattern-too-large"};
  FieldWidth matcher_opcode{"matcher table", unsigned_bits(16)};
  FieldWidth matcher_coverage{"matcher table", unsigned_bits(32)};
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

const FieldWidths& widths_of(Release release);

}  // namespace tablewright
