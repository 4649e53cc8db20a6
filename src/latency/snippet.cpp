#include "latency/snippet.h"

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

bool is_control(char it) { return static_cast<unsigned char>(it) < ' ' || it == '\x7f'; }

/// In single quotes, as `llvm-exegesis` writes it, unless it needs the escapes of double quotes.
std::string yaml_scalar(std::string_view text) {
  const char quote = std::ranges::any_of(text, is_control) ? '"' : '\'';
  std::string result(1, quote);
  for (const char it : text) {
    if (is_control(it)) {
      result += fmt::format("\\x{:02x}", static_cast<int>(it));
      continue;
    }
    if (quote == '\'' && it == '\'') result += '\'';
    if (quote == '"' && (it == '"' || it == '\\')) result += '\\';
    result += it;
  }
  return result + quote;
}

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

SnippetLabel text_of(Strategy strategy) {
  switch (strategy) {
    case Strategy::kImplicit:
      return {"implicit", "always serial: it reads an implicit register that it writes"};
    case Strategy::kTied:
      return {"tied", "always serial: an input is tied to an output"};
    case Strategy::kSameRegister:
      return {"same-register", "an output and an input are given overlapping registers"};
    case Strategy::kPair:
      return {"pair", "a partner carries the result back to an input"};
    case Strategy::kTriple:
      return {"triple", "two partners carry the result back to an input"};
    case Strategy::kLoadToAddress:
      return {"load-to-address", "the result of the load feeds its own address"};
    case Strategy::kStoreThenLoad:
      return {"store-then-load", "a load of the same place brings the stored value back"};
    case Strategy::kReadModifyWrite:
      return {"read-modify-write", "it loads what it stored the round before"};
    case Strategy::kRegistersBesideMemory:
      return {"beside-memory", "the chain runs through registers, beside the memory operand"};
    case Strategy::kCopies:
      return {"copies", "independent copies"};
  }
  return {};
}

SnippetLabel text_of(Refusal refusal) {
  switch (refusal) {
    case Refusal::kPseudo:
      return {"pseudo", "it is a pseudo"};
    case Refusal::kControlFlow:
      return {"control-flow", "it is a branch, a call, a return or a trap"};
    case Refusal::kOtherMode:
      return {"other-mode", "it needs another mode of the processor"};
    case Refusal::kPrivileged:
      return {"privileged", "it is privileged"};
    case Refusal::kUnsafe:
      return {"unsafe", "it would upset the process that runs it"};
    case Refusal::kReservedRegister:
      return {"reserved-register", "it needs a reserved or forbidden register"};
    case Refusal::kUnknownAddress:
      return {"unknown-address", "it touches memory, but no operand gives a base register"};
    case Refusal::kNoRegisters:
      return {"no-registers", "too few registers are left for its operands"};
    case Refusal::kNoOutput:
      return {"no-output", "it has no output that a chain can run through"};
    case Refusal::kNoInput:
      return {"no-input", "it has no input that a chain can run through"};
    case Refusal::kBreaksDependency:
      return {"breaks-dependency", "a processor would not wait for its input"};
    case Refusal::kNoPartner:
      return {"no-partner", "no partner carries a result back to an input"};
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
  if (snippet.strategy == Strategy::kCopies) return std::string(text_of(snippet.strategy).words);
  return fmt::format("{} ({}){}", text_of(snippet.strategy).words, path_text(snippet.links.front()),
                     snippet.may_be_eliminated ? fmt::format("; {}", kEliminationWarning) : "");
}

void append_exegesis_document(const Snippet& snippet, const ExegesisRun& run, std::string& out) {
  const auto end = std::back_inserter(out);
  const char* mode = snippet.strategy == Strategy::kCopies ? "inverse_throughput" : "latency";
  fmt::format_to(end, "---\nmode: {}\nkey:\n  instructions:\n", mode);
  for (const Link& link : snippet.links) {
    fmt::format_to(end, "    - {}\n", yaml_scalar(exegesis_text(link.instruction)));
  }
  out += "  register_initial_values: []\n";
  fmt::format_to(end, "cpu_name: {}\nllvm_triple: {}\nmin_instructions: {}\n", run.cpu, run.triple,
                 run.min_instructions);
  if (run.cycles) {
    fmt::format_to(end,
                   "measurements:\n  - {{ key: {}, value: {:.4f}, per_snippet_value: {:.4f} }}\n",
                   mode, *run.cycles / static_cast<double>(snippet.links.size()), *run.cycles);
  } else {
    out += "measurements: []\n";
  }
  fmt::format_to(end, "error: {}\ninfo: {}\n", yaml_scalar(run.error),
                 yaml_scalar(remark_on(snippet)));
  if (!run.code.empty())
    fmt::format_to(end, "assembled_snippet: {:02X}\n", fmt::join(run.code, ""));
  out += "...\n";
}

}  // namespace tablewright
