#include "emit/disassembler/x86/operand_sets.h"

#include <absl/container/flat_hash_map.h>

#include <array>
#include <bit>

#include "model/field_widths.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "model/x86/operands.h"
#include "records/record.h"

namespace tablewright::x86 {
namespace {

using enum TypeKind;
template <std::size_t kCount>
using Names = std::array<std::string_view, kCount>;

/// By width: 8 bits or fewer, 16, 32 and 64.
constexpr Names<4> kGeneralTypes{"R8", "R16", "R32", "R64"};
constexpr Names<4> kImmediateEncodings{"IB", "IW", "ID", "IO"};
constexpr Names<4> kInOpcodeEncodings{"RB", "Rv", "Rv", "RO"};
/// By the logarithm of the displacement's scale.
constexpr Names<7> kRmEncodings{"RM",      "RM_CD2",  "RM_CD4", "RM_CD8",
                                "RM_CD16", "RM_CD32", "RM_CD64"};
constexpr Names<7> kVectorIndexEncodings{"VSIB",      "VSIB_CD2",  "VSIB_CD4", "VSIB_CD8",
                                         "VSIB_CD16", "VSIB_CD32", "VSIB_CD64"};
/// By the index of the tied input.
constexpr Names<5> kTiedTypes{"DUP0", "DUP1", "DUP2", "DUP3", "DUP4"};

unsigned log2_of(unsigned number) { return std::bit_width(number / 2); }
unsigned width_class(const OperandType& type) { return log2_of(type.width / 8); }

std::string_view general_type(const OperandType& type, const EncodedInstruction& encoded) {
  // "Rv" has the width that the mode and the prefix 0x66 give it.
  const bool varies = type.width == 16 ? encoded.operand_size == OperandSize::k16
                                       : type.width == 32 && !encoded.bits.w &&
                                             encoded.operand_size == OperandSize::k32;
  return varies && !type.is_widened ? "Rv" : kGeneralTypes[width_class(type)];
}

std::string_view type_name(const OperandType& type, const EncodedInstruction& encoded) {
  switch (type.kind) {
    case kGeneral:
      return general_type(type, encoded);
    case kX87:
      return "ST";
    case kMmx:
      return "MM64";
    case kXmm:
      return "XMM";
    case kYmm:
      return "YMM";
    case kZmm:
      return "ZMM";
    case kMask:
      return "VK";
    case kMaskPair:
      return "VK_PAIR";
    case kTile:
      return "TMM";
    case kSegment:
      return "SEGMENTREG";
    case kDebug:
      return "DEBUGREG";
    case kControl:
      return "CONTROLREG";
    case kBounds:
      return "BNDR";
    case kMemory:
      return "M";
    case kMemoryWithSib:
      return "MSIB";
    case kMemoryByXmm:
      return "MVSIBX";
    case kMemoryByYmm:
      return "MVSIBY";
    case kMemoryByZmm:
      return "MVSIBZ";
    case kStringSource:
      return "SRCIDX";
    case kStringDestination:
      return "DSTIDX";
    case kAbsoluteAddress:
      return "MOFFS";
    case kBranchTarget:
      return "REL";
    case kUnsignedImmediate:
      return "UIMM8";
    case kImmediate:
    case kRounding:
    case kCondition:
    case kDefaultFlags:
      break;
  }
  return "IMM";
}

std::string_view rm_encoding(const OperandType& type, const EncodedInstruction& encoded) {
  const unsigned scale = log2_of(encoded.displacement_scale);
  if (type.kind == kX87) return "FP";
  const Record& record = *encoded.instruction->record;
  if (type.is_memory() && std::popcount(unsigned{encoded.displacement_scale}) > 1) {
    fail(
        record.error("undecodable-x86-operand",
                     "'{}' scales its displacement by {}, and the decoder takes only powers of two",
                     record.name(), encoded.displacement_scale));
  }
  if (type.kind == kMemoryWithSib) {
    if (scale == 0) return "SIB";
    fail(
        record.error("undecodable-x86-operand",
                     "'{}' scales its displacement by {}, which the decoder cannot do for 'sibmem'",
                     record.name(), encoded.displacement_scale));
  }
  const bool has_vector_index = type.is_memory() && type.kind != kMemory;
  return has_vector_index ? kVectorIndexEncodings[scale] : kRmEncodings[scale];
}

std::string_view immediate_encoding(const OperandType& type, const EncodedInstruction& encoded) {
  switch (type.kind) {
    case kStringSource:
      return "SI";
    case kStringDestination:
      return "DI";
    case kAbsoluteAddress:
      return "Ia";
    case kRounding:
      return "IRC";
    case kCondition:
      return "CC";
    case kDefaultFlags:
      return "CF";
    case kImmediate:
      if (!type.is_widened &&
          (type.width == 32 || (type.width == 16 && encoded.operand_size == OperandSize::k16))) {
        return "Iv";
      }
      [[fallthrough]];
    case kBranchTarget:
      return kImmediateEncodings[width_class(type)];
    default:
      return "IB";
  }
}

std::string_view encoding_name(const PlacedOperand& operand, const EncodedInstruction& encoded) {
  switch (operand.place) {
    case Place::kReg:
      return "REG";
    case Place::kRm:
      return rm_encoding(operand.type, encoded);
    case Place::kVvvv:
      return "VVVV";
    case Place::kWriteMask:
      return "WRITEMASK";
    case Place::kOpcode:
      return operand.type.kind == kCondition ? "CC" : kInOpcodeEncodings[width_class(operand.type)];
    case Place::kImmediate:
      return immediate_encoding(operand.type, encoded);
    case Place::kTied:
      break;
  }
  return "DUP";
}

OperandSet operand_set_of(const EncodedInstruction& encoded, OperandPlacer& placer) {
  const Record& record = *encoded.instruction->record;
  const std::vector<Operand>& operands = encoded.instruction->operands->operands;
  if (operands.size() > kMaxOperands) {
    fail(record.error("undecodable-x86-operand", "'{}' has {} operands, and the decoder takes {}",
                      record.name(), operands.size(), kMaxOperands));
  }
  OperandSet set;
  set.reserve(operands.size());
  for (const PlacedOperand& operand : placer.place(encoded)) {
    const bool is_tied = operand.place == Place::kTied;
    if (is_tied && operand.input >= kTiedTypes.size()) {
      fail(record.error("undecodable-x86-operand",
                        "'{}' ties an output to '${}', but the decoder can copy only the first {} "
                        "operands",
                        record.name(), operands[operand.input].name, kTiedTypes.size()));
    }
    set.push_back({encoding_name(operand, encoded),
                   is_tied ? kTiedTypes[operand.input] : type_name(operand.type, encoded)});
  }
  if (set.size() < operands.size()) {
    fail(record.error("undecodable-x86-operand", "the form of '{}' has no place for '${}'",
                      record.name(), operands[set.size()].name));
  }
  return set;
}

}  // namespace

OperandSets plan_operand_sets(const Target& target, const FieldWidths& widths) {
  // The empty set is first, since the first instruction is a generic one, which is never decoded.
  OperandSets plan{{OperandSet()},
                   std::vector<unsigned>(target.part<InstructionSet>().all().size())};
  absl::flat_hash_map<OperandSet, unsigned> indexes{{OperandSet(), 0}};
  OperandPlacer placer(target.records());
  Diagnostics faults;
  for (const EncodedInstruction& encoded : target.part<EncodedInstructions>().all()) {
    if (!encoded.is_decodable) continue;
    faults.attempt([&] {
      const auto [entry, is_new] =
          indexes.try_emplace(operand_set_of(encoded, placer), plan.sets.size());
      if (is_new) plan.sets.push_back(entry->first);
      plan.set_of[encoded.instruction->opcode] = widths.x86_operand_set.fit(
          entry->second, *encoded.instruction->record, "row of x86OperandSets");
    });
    if (faults.is_full()) break;
  }
  faults.fail_on_errors();
  return plan;
}

}  // namespace tablewright::x86
