#include "latency/snippets/address.h"

#include <algorithm>
#include <utility>

#include "latency/target_table.h"
#include "model/assembly/assembly_string.h"
#include "model/instructions/instruction.h"
#include "records/record.h"

namespace tablewright {
namespace {

std::optional<Address> address_with_shape(const OperandList& list, const TargetTable& table) {
  for (const Operand& operand : std::span(list.operands).subspan(list.output_count)) {
    for (const AddressShape& shape : table.address_shapes) {
      if (!shape.types.contains(operand.type->name())) continue;
      const std::size_t count = std::max<std::size_t>(operand.slot_count, shape.slots.size());
      const std::size_t left = list.slots.size() - operand.first_slot;
      return Address{operand.first_slot, static_cast<unsigned>(std::min(count, left)), shape.slots};
    }
  }
  return std::nullopt;
}

std::optional<Address> memory_operand(const OperandList& list) {
  for (const Operand& operand : std::span(list.operands).subspan(list.output_count)) {
    if (operand.is_memory()) {
      return Address{operand.first_slot, operand.slot_count};
    }
  }
  return std::nullopt;
}

/// The operands in "[$base, $offset]" or in "$offset($base)". Nothing if one is an output, or if
/// the brackets are within others, as the address could then be either.
std::optional<Address> bracketed_operands(const Instruction& instruction) {
  const std::vector<AssemblyPiece> pieces = parse_assembly_string(instruction, 0);
  const auto has_any = [&](std::size_t i, std::string_view characters) {
    return pieces[i].kind == AssemblyPiece::Kind::kText &&
           pieces[i].text.find_first_of(characters) != std::string::npos;
  };
  std::size_t open = pieces.size();
  while (open > 0 && !has_any(open - 1, "[(")) --open;
  if (open-- == 0) return std::nullopt;

  unsigned first = instruction.operands->slots.size();
  unsigned end = 0;
  const std::size_t start = open > 0 && pieces[open].text == "(" ? open - 1 : open;
  bool is_closed = false;
  for (std::size_t i = start; i < pieces.size(); ++i) {
    if (i > open && has_any(i, "])") && std::exchange(is_closed, true)) return std::nullopt;
    const AssemblyPiece& piece = pieces[i];
    if (is_closed || piece.kind != AssemblyPiece::Kind::kOperand || piece.slot_count == 0) continue;
    if (instruction.operands->is_output(piece.first_slot)) return std::nullopt;
    first = std::min(first, piece.first_slot);
    end = std::max(end, piece.first_slot + piece.slot_count);
  }
  return first < end ? std::optional(Address{first, end - first}) : std::nullopt;
}

}  // namespace

std::optional<Address> find_address(const Instruction& instruction, const TargetTable& table,
                                    bool touches_memory) {
  if (auto address = address_with_shape(*instruction.operands, table)) return address;
  if (auto address = memory_operand(*instruction.operands)) return address;
  return touches_memory ? bracketed_operands(instruction) : std::nullopt;
}

}  // namespace tablewright
