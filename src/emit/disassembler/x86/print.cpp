// Prints the tables that `llvm/Support/X86DisassemblerDecoderCommon.h` describes.
#include "emit/disassembler/x86/print.h"

#include <algorithm>
#include <array>

#include "emit/cpp/frames.h"
#include "emit/disassembler/x86/decisions.h"
#include "emit/disassembler/x86/operand_sets.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"

namespace tablewright {
namespace x86 {
namespace {

/// By `Map`.
constexpr std::array<std::string_view, kMapCount> kMapNames{
    "OneByte", "TwoByte", "ThreeByte38", "ThreeByte3A", "XOP8", "XOP9",
    "XOPA",    "3DNow",   "Map4",        "Map5",        "Map6", "Map7"};

void print_operand_sets(const OperandSets& plan, std::span<const Instruction> instructions,
                        CodeWriter& out) {
  out.open("static const struct OperandSpecifier x86OperandSets[][{}] =", kMaxOperands);
  for (unsigned index = 0; OperandSet set : plan.sets) {
    set.resize(kMaxOperands, {"NONE", "NONE"});
    out.line("{{ // {}", index++);
    for (const OperandSpecifier& it : set) {
      out.line("  {{ENCODING_{}, TYPE_{}}},", it.encoding, it.type);
    }
    out.line("},");
  }
  out.close("};\n");

  out.comment("Each instruction's row of x86OperandSets.");
  out.open("static const struct InstructionSpecifier x86DisassemblerInstrSpecifiers[{}] =",
           instructions.size());
  for (const Instruction& instruction : instructions) {
    out.line("{{{},}}, // {}", plan.set_of[instruction.opcode], comment_text(instruction.name));
  }
  out.close("};\n");
}

void print_context_table(const Contexts& contexts, CodeWriter& out) {
  std::vector<std::string> entries;
  for (const Context& context : contexts.all()) entries.push_back(context.name() + ", ");
  constexpr unsigned kPerLine = 4;
  out.comment("The context for each set of attribute bits.");
  out.open("static const uint8_t x86DisassemblerContexts[{}] =", kAttributeSetCount);
  std::string line;
  for (Attributes first = 0; first < kAttributeSetCount; first += kPerLine) {
    line.clear();
    for (unsigned i = 0; i < kPerLine; ++i) line += entries[contexts.for_seen(first + i)];
    out.line("{}// {:#06x}", line, first);
  }
  out.close("};\n");
}

void print_runs(std::span<const InstructionId> runs, std::span<const Instruction> instructions,
                CodeWriter& out) {
  out.comment("The runs of instructions that decisions point to. 0 is no instruction.");
  out.open("static const InstrUID modRMTable[] =");
  for (unsigned offset = 0; offset < runs.size(); ++offset) {
    if (const InstructionId id = runs[offset]; id != 0) {
      out.line("{:#x}, // {}: {}", id, offset, comment_text(instructions[id].name));
    } else {
      out.line("0x0,");
    }
  }
  out.line("0x0");
  out.close("};\n");
}

/// The decisions of one map in one context. Each has a line, and the gaps between them are packed.
void print_opcodes(std::span<const Decision> decisions, CodeWriter& out) {
  constexpr unsigned kOpcodeCount = 256;
  constexpr unsigned kPerLine = 4;
  constexpr std::string_view kGaps =
      "{MODRM_ONEENTRY, 0}, {MODRM_ONEENTRY, 0}, {MODRM_ONEENTRY, 0}, {MODRM_ONEENTRY, 0}, ";
  for (unsigned opcode = 0; opcode < kOpcodeCount;) {
    const unsigned next = decisions.empty() ? kOpcodeCount : decisions.front().cell.opcode;
    if (opcode == next) {
      const Decision& decision = decisions.front();
      out.line("{{{}, {}}}{} // {:#04x}", decision.split, decision.offset,
               opcode + 1 < kOpcodeCount ? "," : "", opcode);
      decisions = decisions.subspan(1);
      ++opcode;
    } else {
      const unsigned count = std::min(next - opcode, kPerLine);
      opcode += count;
      const std::string_view end = opcode < kOpcodeCount ? " " : ", ";
      out.line(kGaps.substr(0, kGaps.size() / kPerLine * count - end.size()));
    }
  }
}

void print_map(Map map, const Contexts& contexts, const Decisions& plan, CodeWriter& out) {
  out.line("static const struct ContextDecision x86Disassembler{}Opcodes = {{{{",
           kMapNames[static_cast<unsigned>(map)]);
  for (ContextId id = 0; const Context& context : contexts.all()) {
    const auto decisions = std::ranges::equal_range(
        plan.all, std::pair(map, id++), {},
        [](const Decision& it) { return std::pair(it.cell.map, it.cell.context); });
    if (decisions.empty()) {
      out.line("{{}}, // {}", context.name());
      continue;
    }
    out.line("{{{{ // {}", context.name());
    out.indent();
    print_opcodes(decisions, out);
    out.close("}},");
  }
  out.line("}};\n");
}

}  // namespace
}  // namespace x86

Output generate_x86_disassembler(const Job& job) {
  const std::span<const Instruction> instructions = job.target.part<InstructionSet>().all();
  const x86::Contexts contexts;
  const x86::OperandSets operand_sets = x86::plan_operand_sets(job.target, job.target.widths());
  const x86::Decisions decisions = x86::plan_decisions(job.target, contexts, job.target.widths());

  CodeWriter out;
  write_banner(out, "The tables of X86's decoder.");
  x86::print_operand_sets(operand_sets, instructions, out);
  x86::print_context_table(contexts, out);
  x86::print_runs(decisions.runs, instructions, out);
  for (unsigned map = 0; map < x86::kMapCount; ++map) {
    x86::print_map(static_cast<x86::Map>(map), contexts, decisions, out);
  }
  return {out.take()};
}

}  // namespace tablewright
