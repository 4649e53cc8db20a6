#include "model/x86/operands.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

#include "base/system/files.h"
#include "records/record_set.h"

namespace tablewright::x86 {
namespace {

using enum TypeKind;

struct Convention {
  const char* glob;
  TypeKind kind;
};

/// The first that matches decides.
constexpr auto kConventions = std::to_array<Convention>({
    {"GR[0-9]*", kGeneral},
    {"RST*", kX87},
    {"VR64", kMmx},
    {"VR128*", kXmm},
    {"FR[0-9]*", kXmm},
    {"VR256*", kYmm},
    {"VR512*", kZmm},
    {"VK[0-9]*P[Aa]*", kMaskPair},
    {"VK[0-9]*", kMask},
    {"TILE", kTile},
    {"TILEPair", kTilePair},
    {"SEGMENT_REG", kSegment},
    {"DEBUG_REG", kDebug},
    {"CONTROL_REG", kControl},
    {"BNDR", kBounds},
    {"sibmem", kMemoryWithSib},
    {"vx*mem", kMemoryByXmm},
    {"vy*mem", kMemoryByYmm},
    {"vz*mem", kMemoryByZmm},
    {"*mem*", kMemory},
    {"srcidx*", kStringSource},
    {"dstidx*", kStringDestination},
    {"offset[0-9]*", kAbsoluteAddress},
    {"*brtarget*", kBranchTarget},
    {"*u[1-8]imm", kUnsignedImmediate},
    {"i[0-9]*imm", kImmediate},
    {"AVX512RC", kRounding},
    {"ccode", kCondition},
    {"cflags", kDefaultFlags},
});

std::vector<unsigned> numbers_in(std::string_view name) {
  std::vector<unsigned> numbers;
  const char* const end = name.data() + name.size();
  for (const char* at = name.data(); at != end;) {
    unsigned number = 0;
    const char* const after = std::from_chars(at, end, number).ptr;
    if (after != at) numbers.push_back(number);
    at = std::max(after, at + 1);
  }
  return numbers;
}

/// Nothing if the letter of `Form::layout` does not apply to this instruction.
std::optional<Place> place_for(char letter, const EncodedInstruction& encoded) {
  const auto when = [](bool applies, Place place) {
    return applies ? std::optional(place) : std::nullopt;
  };
  switch (letter) {
    case 'r':
      return Place::kReg;
    case 'm':
      return Place::kRm;
    case 'o':
      return Place::kOpcode;
    case 'i':
      return Place::kImmediate;
    case 'v':
      return Place::kVvvv;
    case 'V':
      return when(encoded.bits.uses_vvvv, Place::kVvvv);
    case 'D':
      return when(encoded.has_new_destination(), Place::kVvvv);
    case 'S':
      return when(encoded.bits.uses_vvvv && !encoded.has_new_destination(), Place::kVvvv);
    case 'K':
      return when(encoded.bits.uses_mask, Place::kWriteMask);
    default:
      return std::nullopt;
  }
}

std::string_view describe(Place place, const Form& form) {
  switch (place) {
    case Place::kReg:
      return "a register in ModR/M.reg";
    case Place::kRm:
      return form.modrm == ModRm::kMemory ? "memory in ModR/M.r/m" : "a register in ModR/M.r/m";
    case Place::kVvvv:
      return "a register in vvvv";
    case Place::kWriteMask:
      return "a write mask";
    case Place::kOpcode:
      return form.opcode_count == 8 ? "a general register in the opcode"
                                    : "a condition in the opcode";
    default:
      return "an immediate";
  }
}

bool can_hold(Place place, const Form& form, const OperandType& type) {
  switch (place) {
    case Place::kRm:
      return form.modrm == ModRm::kMemory ? type.is_memory() : type.is_register();
    case Place::kWriteMask:
      return type.kind == kMask;
    case Place::kOpcode:
      return type.kind == (form.opcode_count == 8 ? kGeneral : kCondition);
    case Place::kImmediate:
      // A fourth vector register is the high half of an immediate byte.
      return type.is_register() ? (type.kind >= kXmm && type.kind <= kZmm) || type.kind == kTile
                                : !type.is_memory();
    default:
      return type.is_register();
  }
}

bool has_usable_width(const OperandType& type) {
  constexpr std::array kWidths{8U, 16U, 32U, 64U};
  const bool needs_width =
      type.kind == kGeneral || type.kind == kImmediate || type.kind == kBranchTarget;
  return !needs_width || std::ranges::count(kWidths, type.width) != 0;
}

/// The index of the input that is tied to an operand.
std::optional<unsigned> input_tied_to(const Operand& output, const OperandList& list) {
  for (unsigned i = list.output_count; i < list.operands.size(); ++i) {
    const std::span<const OperandSlot> slots = list.slots_of(list.operands[i]);
    if (!slots.empty() && slots.front().tied_to == output.first_slot) return i;
  }
  return std::nullopt;
}

}  // namespace

std::optional<OperandType> find_operand_type(std::string_view name) {
  const std::string text(name);
  const auto convention = std::ranges::find_if(
      kConventions, [&](const Convention& it) { return matches_glob(it.glob, text.c_str()); });
  if (convention == kConventions.end()) return std::nullopt;
  const std::vector<unsigned> numbers = numbers_in(name);
  if (numbers.empty()) return OperandType{convention->kind};
  const auto [smallest, largest] = std::ranges::minmax(numbers);
  return OperandType{convention->kind, smallest, largest != smallest};
}

OperandPlacer::OperandPlacer(const RecordSet& records) : types_(records.record_limit()) {}

OperandType OperandPlacer::type_of(const Operand& operand, const Record& instruction) {
  std::optional<OperandType>& known = types_[operand.type->index];
  if (known) return *known;
  const std::optional<OperandType> type = find_operand_type(operand.type->name());
  if (!type || !has_usable_width(*type)) {
    fail(instruction
             .error("unknown-x86-type",
                    "cannot tell what kind of operand '{}:${}' of '{}' is; X86's types say so by "
                    "their names, such as 'GR32', 'VR128', 'i64mem' and 'i32i8imm'",
                    operand.type->name(), operand.name, instruction.name())
             .note(operand.type->where, "'{}' is defined here", operand.type->name()));
  }
  return known.emplace(*type);
}

std::vector<PlacedOperand> OperandPlacer::place(const EncodedInstruction& encoded) {
  const Record& record = *encoded.instruction->record;
  const OperandList& list = *encoded.instruction->operands;
  std::vector<PlacedOperand> placed;
  placed.reserve(list.operands.size());
  bool may_lack = false;
  for (const char letter : encoded.form.layout) {
    may_lack = may_lack || letter == '|';
    const std::optional<Place> place = place_for(letter, encoded);
    if (!place) continue;
    while (placed.size() < list.output_count) {
      const Operand& output = list.operands[placed.size()];
      const std::optional<unsigned> input = input_tied_to(output, list);
      if (!input) break;
      placed.push_back({Place::kTied, type_of(output, record), *input});
    }
    if (placed.size() == list.operands.size()) {
      if (may_lack) break;
      fail(record.error("missing-x86-operand", "'{}' has too few operands: its form also needs {}",
                        record.name(), describe(*place, encoded.form)));
    }
    const Operand& operand = list.operands[placed.size()];
    const OperandType type = type_of(operand, record);
    if (!can_hold(*place, encoded.form, type)) {
      fail(record.error("misplaced-x86-operand", "'{}' has '{}:${}' where its form needs {}",
                        record.name(), operand.type->name(), operand.name,
                        describe(*place, encoded.form)));
    }
    placed.push_back({*place, type});
  }
  return placed;
}

}  // namespace tablewright::x86
