// The tables that `llvm/Support/X86DisassemblerDecoderCommon.h` describes: what the operands of
// each instruction are, and which instruction each opcode is.
#include "emit/disassembler/print.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>
#include <utility>
#include <vector>

#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/disassembler/x86/decisions.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "model/x86/operands.h"
#include "records/record.h"

namespace tablewright {
namespace x86 {
namespace {

/// The length of each set in the decoder's table.
constexpr unsigned kMaxOperands = 6;

/// The ends of two enumerators: how to read the operand, and what it is.
using OperandSpecifier = std::pair<std::string_view, std::string_view>;
using OperandSet = std::vector<OperandSpecifier>;

struct OperandSets {
  /// Each once, in the order of first use.
  std::vector<OperandSet> sets;
  /// An index into `sets` for every instruction of the `InstructionSet`.
  std::vector<unsigned> set_of;
};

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
    case kTilePair:
      return "TMM_PAIR";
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

/// Throws a `Failure` for the instructions whose operands the decoder could not read.
OperandSets plan_operand_sets(const Target& target) {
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
      plan.set_of[encoded.instruction->opcode] = target.widths().x86_operand_set.fit(
          entry->second, *encoded.instruction->record, "row of x86OperandSets");
    });
    if (faults.is_full()) break;
  }
  faults.fail_on_errors();
  return plan;
}

// Printing.

/// By `Map`.
constexpr std::array<std::string_view, kMapCount> kMapNames{
    "OneByte", "TwoByte", "ThreeByte38", "ThreeByte3A", "XOP8", "XOP9",
    "XOPA",    "3DNow",   "Map4",        "Map5",        "Map6", "Map7"};

/// The maps from this one on share their distinct rows of decisions.
constexpr ByRelease<unsigned> kFirstSparseMap{{kLlvm22, kMapCount},
                                              {kNewestLlvm, static_cast<unsigned>(Map::kXop8)}};

void print_operand_sets(const OperandSets& plan, std::span<const Instruction> instructions,
                        CodeWriter& out) {
  out.open("static const struct OperandSpecifier x86OperandSets[][{}] =", kMaxOperands);
  for (unsigned index = 0; OperandSet set : plan.sets) {
    set.resize(kMaxOperands, {"NONE", "NONE"});
    out.line("{{ // {}", index++);
    for (const auto& [encoding, type] : set)
      out.line("  {{ENCODING_{}, TYPE_{}}},", encoding, type);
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
  out.open("static const uint8_t x86DisassemblerContexts[{}] =", contexts.attribute_set_count());
  std::string line;
  for (Attributes first = 0; first < contexts.attribute_set_count(); first += kPerLine) {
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

void print_row(std::span<const Decision> decisions, std::string_view comment, CodeWriter& out) {
  if (decisions.empty()) return out.line("{{}}, // {}", comment);
  out.line("{{{{ // {}", comment);
  out.indent();
  print_opcodes(decisions, out);
  out.close("}},");
}

void print_map(unsigned map, const Contexts& contexts, const Decisions& plan, CodeWriter& out) {
  out.line("static const struct ContextDecision x86Disassembler{}Opcodes = {{{{", kMapNames[map]);
  for (ContextId id = 0; const Context& context : contexts.all()) {
    print_row(plan.row(static_cast<Map>(map), id++), context.name(), out);
  }
  out.line("}};\n");
}

void print_shared_rows(const SharedRows& shared, CodeWriter& out) {
  out.open("static const struct OpcodeDecision x86DisassemblerSparseOpcodeDecisions[] =");
  for (std::size_t i = 0; i < shared.rows.size(); ++i) {
    print_row(shared.rows[i], std::to_string(i), out);
  }
  out.close("};\n");
  out.comment("For each of the remaining maps, the row of each context.");
  out.open("static const uint16_t x86DisassemblerSparseOpcodeDecisionIndices[][IC_max] =");
  for (const std::vector<unsigned>& indices : shared.indices) {
    out.open();
    write_items(out, indices);
    out.close("},");
  }
  out.close("};");
}

}  // namespace
}  // namespace x86

Output generate_x86_disassembler(const Job& job) {
  const std::span<const Instruction> instructions = job.target.part<InstructionSet>().all();
  const x86::Contexts contexts(job.target.release());
  const x86::OperandSets operand_sets = x86::plan_operand_sets(job.target);
  const x86::Decisions decisions = x86::plan_decisions(job.target, contexts);

  CodeWriter out;
  write_banner(out, "The tables of X86's decoder.");
  x86::print_operand_sets(operand_sets, instructions, out);
  x86::print_context_table(contexts, out);
  x86::print_runs(decisions.runs, instructions, out);
  const unsigned first_sparse = x86::kFirstSparseMap[job.target.release()];
  for (unsigned map = 0; map < first_sparse; ++map) x86::print_map(map, contexts, decisions, out);
  if (first_sparse < x86::kMapCount) {
    x86::print_shared_rows(x86::share_rows(decisions, contexts, first_sparse), out);
  }
  return {out.take()};
}

}  // namespace tablewright
