#include "latency/snippet_text.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/assembly/assembly_string.h"
#include "model/assembly/printing.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"

namespace tablewright {
namespace {

/// Slots that hold no register are left out.
std::string list_of(const ConcreteInstruction& concrete, std::size_t first, std::size_t count) {
  std::vector<std::string> words;
  for (std::size_t slot = first; slot < std::min(first + count, concrete.operands.size()); ++slot) {
    const OperandValue& value = concrete.operands[slot];
    if (value.kind == OperandValue::Kind::kOpen) {
      words.emplace_back("?");
    } else if (value.kind == OperandValue::Kind::kImmediate) {
      words.push_back(std::to_string(value.immediate));
    } else if (const Register* named = value.named_register) {
      words.emplace_back(printed_name(*named));
    }
  }
  return fmt::to_string(fmt::join(words, ", "));
}

}  // namespace

StrategyText text_of(Strategy strategy) {
  switch (strategy) {
    case Strategy::kImplicit:
      return {"implicit", "always serial: it reads an implicit register that it writes"};
    case Strategy::kTied:
      return {"tied", "always serial: an input is tied to an output"};
    case Strategy::kSameRegister:
      return {"same-register", "an output and an input are given overlapping registers"};
    case Strategy::kPair:
      return {"pair", "a partner carries the result back to an input"};
    case Strategy::kLoadToAddress:
      return {"load-to-address", "the result of the load feeds its own address"};
    case Strategy::kStoreThenLoad:
      return {"store-then-load", "a load of the same place brings the stored value back"};
    case Strategy::kReadModifyWrite:
      return {"read-modify-write", "it loads what it stored the round before"};
    case Strategy::kRegistersBesideMemory:
      return {"beside-memory", "the chain runs through registers, beside the memory operand"};
  }
  return {};
}

std::string exegesis_text(const ConcreteInstruction& instruction) {
  std::string text(instruction.instruction->name);
  for (const OperandValue& operand : instruction.operands) {
    text += ' ';
    if (operand.kind == OperandValue::Kind::kImmediate) {
      fmt::format_to(std::back_inserter(text), "i_0x{:x}",
                     static_cast<std::uint64_t>(operand.immediate));
    } else if (operand.named_register != nullptr) {
      text += operand.named_register->name;
    } else {
      text += "%noreg";
    }
  }
  return text;
}

std::string plain_assembly_text(const ConcreteInstruction& concrete) {
  const Instruction& instruction = *concrete.instruction;
  std::string text;
  if (instruction.assembly.empty()) {
    text = fmt::format("{} {}", instruction.name, list_of(concrete, 0, concrete.operands.size()));
  }
  for (const AssemblyPiece& piece : parse_assembly_string(instruction, 0)) {
    if (piece.kind == AssemblyPiece::Kind::kText) {
      text += piece.text;
    } else if (piece.kind == AssemblyPiece::Kind::kOperand) {
      const std::string list = list_of(concrete, piece.first_slot, piece.slot_count);
      text += piece.slot_count > 1 ? fmt::format("[{}]", list) : list;
    }
  }
  std::ranges::replace(text, '\t', ' ');
  absl::StripAsciiWhitespace(&text);
  return text;
}

std::string port_name(const Instruction& instruction, const Port& port) {
  if (port.kind == Port::Kind::kMemory) return "memory";
  if (port.kind == Port::Kind::kImplicit) return port.named->name;
  const OperandSlot& slot = instruction.operands->slots[port.slot];
  const Operand& operand = instruction.operands->operands[slot.operand];
  if (operand.slot_count == 1) return fmt::format("${}", operand.name);
  if (!slot.name.empty()) return fmt::format("${}", slot.name);
  if (!slot.member.empty()) return fmt::format("${}.{}", operand.name, slot.member);
  return fmt::format("${}.{}", operand.name, port.slot - operand.first_slot);
}

std::string path_text(const Link& link) {
  const Instruction& instruction = *link.instruction.instruction;
  return port_name(instruction, link.input) + " -> " + port_name(instruction, link.output);
}

std::string remark_on(const Snippet& snippet) {
  return fmt::format("{} ({}){}", text_of(snippet.strategy).words, path_text(snippet.links.front()),
                     snippet.may_be_eliminated ? fmt::format("; {}", kEliminationWarning) : "");
}

}  // namespace tablewright
