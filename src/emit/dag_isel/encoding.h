// The bytes of each step, as `SelectionDAGISel::BuiltinOpcodes` defines them.
//
// They go to a sink, so that one description serves both to measure the table and to write it:
//
//     out.bytes(count, parts...)   C++ for so many bytes, pasted from strings and numbers
//     out.remark(parts...)         explains the bytes before it
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "emit/dag_isel/plan.h"
#include "model/instructions/instruction.h"

namespace tablewright::dag_isel {

/// A type is one byte, or as many as its value needs. It is written by name below this value.
constexpr ByRelease<std::int64_t> kNamedTypesEnd{{kLlvm19, 256}, {kLlvm21, 0}, {kNewestLlvm, 128}};

/// An integer has its sign in its lowest bit, and so a named one needs an opcode of its own.
constexpr Releases kSignsInLowestBit = until(kLlvm21);

/// The opcodes that imply no flags, or only glue, have forms for a node without results.
constexpr Releases kShortNodesWithoutResults = until(kLlvm21);

struct CoverageIndex {
  std::string_view macro;
  unsigned size;
};

constexpr ByRelease<CoverageIndex> kCoverageIndex{{kLlvm19, {"TARGET_VAL", 2}},
                                                  {kNewestLlvm, {"COVERAGE_IDX_VAL", 4}}};

template <typename Sink>
class Encoder {
 public:
  Encoder(const Plan& plan, Sink& out)
      : matcher_(plan.matcher),
        numbering_(plan.numbering),
        coverage_(plan.coverage),
        operand_lists_(plan.operand_lists),
        release_(plan.release),
        named_types_end_(kNamedTypesEnd[release_]),
        out_(out) {}

  void step(const Step& step) {
    if (step.is_last() && coverage_) {
      // The reference always counts three bytes, so its skips go astray
      // (dag_isel/coverage_skips.td).
      const CoverageIndex& index = kCoverageIndex[release_];
      out_.bytes(1 + index.size, "OPC_Coverage, ", index.macro, "(",
                 coverage_->numbers[step.pattern()], ")");
    }
    if (step.is_plain_check()) {
      check(step);
    } else if (step.kind < StepKind::kEmitInteger) {
      walk(step);
    } else {
      emit(step);
    }
  }

  /// What the check at the start of a switch's arm looks for.
  void label(const Step& check) {
    if (check.kind == StepKind::kCheckType) return type(check.operand);
    two_bytes(matcher_.names[check.operand]);
  }

  /// Seven bits in each byte, the lowest first. The eighth says that more follow.
  void varying(std::uint64_t value) {
    for (; value >= 128; value >>= 7) byte(value & 127, "|128");
    byte(value);
  }

 private:
  using enum StepKind;

  void check(const Step& it) {
    switch (it.kind) {
      case kCheckSame:
        return out_.bytes(2, "OPC_CheckSame, ", it.operand);
      case kCheckChildSame:
        return out_.bytes(2, "OPC_CheckChild", it.place, "Same, ", it.operand);
      case kCheckCondition:
        return condition(numbering_.conditions.numbers[it.operand]);
      case kCheckPredicate:
        return predicate(it);
      case kCheckOpcode:
        byte("OPC_CheckOpcode");
        return label(it);
      case kCheckType:
        if (it.place == 0) return typed(it.operand, kWords, "OPC_CheckType");
        out_.bytes(2, "OPC_CheckTypeRes", mode_suffix(it.operand), ", ", it.place);
        return type(it.operand);
      case kCheckChildType:
        return typed(it.operand, kWords, "OPC_CheckChild", it.place, "Type");
      case kCheckInteger:
        byte("OPC_CheckInteger");
        return signed_varying(constant(it).value);
      case kCheckChildInteger:
        byte("OPC_CheckChild", it.place, "Integer");
        return signed_varying(constant(it).value);
      case kCheckCondCode:
        return out_.bytes(2, "OPC_CheckCondCode, ISD::", matcher_.names[it.operand]);
      case kCheckChildCondCode:
        return out_.bytes(2, "OPC_CheckChild2CondCode, ISD::", matcher_.names[it.operand]);
      case kCheckTypeOperand:
        byte("OPC_CheckValueType");
        return type(it.operand);
      case kCheckAndMask:
      case kCheckOrMask:
        byte(it.kind == kCheckAndMask ? "OPC_CheckAndImm" : "OPC_CheckOrImm");
        varying(constant(it).value);
        return out_.remark(constant(it).value);
      case kCheckAllOnes:
        return byte("OPC_CheckImmAllOnesV");
      case kCheckAllZeros:
        return byte("OPC_CheckImmAllZerosV");
      default:
        return byte("OPC_CheckFoldableChainNode");
    }
  }

  void walk(const Step& it) {
    switch (it.kind) {
      case kRecord:
        return byte("OPC_RecordNode");
      case kRecordChild:
        return byte("OPC_RecordChild", it.place);
      case kRecordMemory:
        return byte("OPC_RecordMemRef");
      case kCaptureGlue:
        return byte("OPC_CaptureGlueInput");
      case kMoveToChild:
        return numbered("OPC_MoveChild", it.place);
      case kMoveToSibling:
        return numbered("OPC_MoveSibling", it.place);
      case kMoveToParent:
        return byte("OPC_MoveParent");
      default:
        numbered("OPC_CheckComplexPat", numbering_.complex_patterns.numbers[it.operand]);
        return byte(it.place);
    }
  }

  void emit(const Step& it) {
    switch (it.kind) {
      case kEmitInteger:
        return emit_integer(it.place, constant(it));
      case kEmitRegister:
        return emit_register(it.place, constant(it));
      case kConvertToTarget:
        return numbered("OPC_EmitConvertToTarget", it.place);
      case kMergeChains:
        return merge_chains(matcher_.lists[it.operand]);
      case kCopyToRegister:
        return copy_to_register(it.place, constant(it));
      case kTransform:
        return out_.bytes(3, "OPC_EmitNodeXForm, ", numbering_.transforms.numbers[it.operand], ", ",
                          it.place);
      case kEmitNode:
      case kMorphNode:
        return node(matcher_.nodes[it.operand], it.kind == kMorphNode);
      default:
        byte("OPC_CompleteMatch");
        return varying_list(matcher_.lists[it.detail]);
    }
  }

  void condition(unsigned number) {
    if (number < 256) return numbered("OPC_CheckPatternPredicate", number);
    byte("OPC_CheckPatternPredicateTwoByte");
    two_bytes(number);
  }

  void predicate(const Step& it) {
    if (it.place == 0) {
      return numbered("OPC_CheckPredicate", numbering_.predicates.numbers[it.operand]);
    }
    byte("OPC_CheckPredicateWithOperands");
    byte_list(matcher_.lists[it.detail]);
    byte(numbering_.predicates_on_slots.numbers[it.operand]);
  }

  void emit_integer(unsigned type_number, const Constant& it) {
    if (kSignsInLowestBit.has(release_)) return emit_integer_21(type_number, it);
    typed(type_number, kIntegers, "OPC_EmitInteger");
    if (it.name.empty()) return signed_varying(it.value);
    if (it.value < 64) return byte(it.name);
    signed_varying(it.value);
    out_.remark(it.name);
  }

  void emit_integer_21(unsigned type_number, const Constant& it) {
    if (!it.name.empty()) return out_.bytes(2, "OPC_EmitStringInteger32, ", it.name);
    if (const unsigned bits = matcher_.types[type_number].common_width; bits != 0) {
      byte("OPC_EmitInteger", bits);
    } else {
      byte("OPC_EmitInteger");
      type(type_number);
    }
    signed_varying(it.value);
  }

  void emit_register(unsigned type_number, const Constant& it) {
    const bool is_far = it.value >= 256;
    if (is_far || matcher_.types[type_number].depends_on_mode) {
      byte("OPC_EmitRegister", mode_suffix(type_number), is_far ? "2" : "");
      type(type_number);
    } else {
      typed(type_number, kWords, "OPC_EmitRegister");
    }
    is_far ? two_bytes(it.name) : byte(it.name);
  }

  void copy_to_register(unsigned slot, const Constant& it) {
    if (it.value < 256) {
      numbered("OPC_EmitCopyToReg", slot);
      return byte(it.name);
    }
    out_.bytes(2, "OPC_EmitCopyToRegTwoByte, ", slot);
    two_bytes(it.name);
  }

  void merge_chains(std::span<const std::uint32_t> slots) {
    if (slots.size() == 1 && slots[0] < 3) return byte("OPC_EmitMergeInputChains1_", slots[0]);
    byte("OPC_EmitMergeInputChains");
    byte_list(slots);
  }

  void node(const MachineNode& it, bool in_place) {
    if (it.has_deactivation_symbol) byte("OPC_CaptureDeactivationSymbol");
    const std::string_view opcode = in_place ? "OPC_MorphNodeTo" : "OPC_EmitNode";
    const std::span types = matcher_.lists[it.types];
    const bool by_mode = matcher_.depends_on_mode(it);
    const bool is_short = types.size() < 3 && !by_mode;
    const std::string_view suffix = is_short ? flags_in_opcode(it, types.size(), in_place) : "";
    if (is_short) {
      byte(opcode, types.size(), suffix);
    } else {
      byte(opcode, by_mode ? kByMode : "");
    }
    two_bytes(it.instruction->name_space, "::", it.instruction->name);
    if (suffix.empty()) flags(it);
    if (!is_short) byte(types.size());
    for (const std::uint32_t number : types) by_mode ? mode_type(number) : type(number);
    node_operands(it.slots);
  }

  void node_operands(std::uint32_t list) {
    const std::span slots = matcher_.lists[list];
    if (!operand_lists_) return varying_list(slots);
    byte(slots.size());
    if (!slots.empty()) varying(operand_lists_->table.offset(operand_lists_->sequences[list]));
    for (const std::uint32_t slot : slots) out_.remark(slot);
  }

  /// Empty if no opcode implies just the node's flags.
  std::string_view flags_in_opcode(const MachineNode& it, std::size_t result_count,
                                   bool in_place) const {
    if (it.first_variadic != MachineNode::kNotVariadic) return "";
    if (it.flags == MachineNode::kChain) return "Chain";
    if (result_count == 0 && !kShortNodesWithoutResults.has(release_)) return "";
    if (it.flags == 0) return "None";
    if (in_place && it.flags == MachineNode::kGlueIn) return "GlueInput";
    return in_place && it.flags == MachineNode::kGlueOut ? "GlueOutput" : "";
  }

  void flags(const MachineNode& it) {
    const auto flag = [&](MachineNode::Flag bit, std::string_view text) {
      return (it.flags & bit) != 0 ? text : "";
    };
    const auto write = [&](auto... variadic) {
      byte("0", flag(MachineNode::kChain, "|OPFL_Chain"),
           flag(MachineNode::kGlueIn, "|OPFL_GlueInput"),
           flag(MachineNode::kGlueOut, "|OPFL_GlueOutput"),
           flag(MachineNode::kMemory, "|OPFL_MemRefs"), variadic...);
    };
    if (it.first_variadic == MachineNode::kNotVariadic) return write();
    write("|OPFL_Variadic", it.first_variadic);
  }

  /// An opcode that has forms for the numbers 0 to 7.
  void numbered(std::string_view opcode, unsigned number) {
    if (number < 8) return byte(opcode, number);
    out_.bytes(2, opcode, ", ", number);
  }

  /// The narrowest integer type for which an opcode has a form of its own.
  static constexpr unsigned kWords = 32;
  static constexpr unsigned kIntegers = 8;

  template <typename... Parts>
  void typed(unsigned type_number, unsigned narrowest, const Parts&... opcode) {
    const Type& it = matcher_.types[type_number];
    if (it.common_width >= narrowest) return byte(opcode..., "I", it.common_width);
    if (it.depends_on_mode && numbering_.mode_type_numbers[type_number] == 0) {
      return byte(opcode..., kByMode, "0");
    }
    byte(opcode..., mode_suffix(type_number));
    type(type_number);
  }

  static constexpr std::string_view kByMode = "ByHwMode";

  std::string_view mode_suffix(unsigned type_number) const {
    return matcher_.types[type_number].depends_on_mode ? kByMode : "";
  }

  void mode_type(unsigned number) { byte(numbering_.mode_type_numbers[number]); }

  void type(unsigned number) {
    const Type& it = matcher_.types[number];
    if (it.depends_on_mode) return mode_type(number);
    if (it.value < named_types_end_) return byte(it.enumerator);
    varying(it.value);
    out_.remark(it.enumerator);
  }

  /// Signed LEB128, or the magnitude and then the sign.
  void signed_varying(std::int64_t value) {
    if (kSignsInLowestBit.has(release_)) {
      const auto bits = static_cast<std::uint64_t>(value);
      varying(value >= 0 ? bits << 1 : -bits << 1 | 1);
      return out_.remark(value);
    }
    std::int64_t rest = value;
    for (; rest < -64 || rest >= 64; rest >>= 7) byte(rest & 127, "|128");
    byte(rest & 127);
    if (value < 0 || value >= 64) out_.remark(value);
  }

  void byte_list(std::span<const std::uint32_t> items) {
    byte(items.size());
    for (const std::uint32_t item : items) byte(item);
  }

  void varying_list(std::span<const std::uint32_t> items) {
    byte(items.size());
    for (const std::uint32_t item : items) varying(item);
  }

  template <typename... Parts>
  void byte(const Parts&... parts) {
    out_.bytes(1, parts...);
  }

  template <typename... Parts>
  void two_bytes(const Parts&... parts) {
    out_.bytes(2, "TARGET_VAL(", parts..., ")");
  }

  const Constant& constant(const Step& it) const { return matcher_.constants[it.operand]; }

  const Matcher& matcher_;
  const Numbering& numbering_;
  const std::optional<Coverage>& coverage_;
  const std::optional<OperandLists>& operand_lists_;
  Release release_;
  std::int64_t named_types_end_;
  Sink& out_;
};

}  // namespace tablewright::dag_isel
