// WebAssembly's decoder reads a byte and looks it up in table 0, which has an instruction there or
// sends it on to the table of a prefix. An entry points to the types of the immediates that follow.
#include <algorithm>
#include <array>
#include <map>

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/disassembler/print.h"
#include "model/architectures/wasm_opcodes.h"
#include "model/field_widths.h"
#include "model/instructions/instruction.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

struct WasmSpellings {
  /// What goes before the types, after them, and at the end of the file.
  std::string_view opening;
  std::string_view after_types;
  std::string_view closing;
  /// What starts the declarations of the tables, and that of the operands' types.
  std::string_view tables;
  std::string_view operands;
  bool ends_prefixes_with_null;
};

constexpr ByRelease<WasmSpellings> kWasmSpellings{
    {kLlvm20,
     {.opening = "namespace llvm {\n\nstatic constexpr int WebAssemblyInstructionTableSize = 256;",
      .after_types = "",
      .closing = "\n} // namespace llvm\n",
      .tables = "",
      .operands = "const ",
      .ends_prefixes_with_null = true}},
    {kNewestLlvm,
     {.opening = "namespace {",
      .after_types = "}\n",
      .closing = "",
      .tables = "constexpr ",
      .operands = "constexpr ",
      .ends_prefixes_with_null = false}}};

struct OpcodeEntry {
  /// Null for a prefix and for an unused opcode.
  const Instruction* instruction = nullptr;
  bool is_prefix = false;
  /// An index into `WasmPlan::operand_types`.
  std::size_t first_operand = 0;
};

/// LLVM's decoder refuses opcodes past 0xFF before it looks in a table, and its own target has
/// some.
using OpcodeTable = std::array<OpcodeEntry, 256>;

struct WasmPlan {
  /// By prefix.
  std::map<unsigned, OpcodeTable> tables;
  std::vector<std::string> operand_types;
};

/// Where the instruction's types are in `pool`, at whose end they are put if they are nowhere yet.
std::size_t share_types(const Instruction& instruction, std::vector<std::string>& pool) {
  std::vector<std::string> types;
  for (const Operand& it : instruction.operands->operands) types.push_back(it.operand_type());
  const std::size_t first = std::ranges::search(pool, types).begin() - pool.begin();
  if (first == pool.size()) pool.insert(pool.end(), types.begin(), types.end());
  return first;
}

OpcodeEntry entry_for(const Instruction& instruction, const FieldWidths& widths,
                      std::vector<std::string>& pool) {
  const Record& record = *instruction.record;
  const std::size_t first = share_types(instruction, pool);
  widths.wasm_opcode.fit(instruction.opcode, record, "opcode");
  widths.wasm_operand_count.fit(std::ssize(instruction.operands->operands), record,
                                "number of operands");
  widths.wasm_first_operand.fit(static_cast<std::int64_t>(first), record, "place in OperandTable");
  return {.instruction = &instruction, .first_operand = first};
}

[[noreturn]] void refuse_prefix(const Instruction& instruction, unsigned opcode,
                                const WasmOpcodes::Page& page) {
  const Instruction& hidden = *page.begin()->second;
  fail(instruction.record
           ->error("opcode-is-prefix", "the opcode of '{}' is {:#04x}, which is also a prefix",
                   instruction.name, opcode)
           .note(hidden.record->where, "'{}' has that prefix", hidden.name));
}

WasmPlan plan_tables(const WasmOpcodes& opcodes, const FieldWidths& widths) {
  WasmPlan plan;
  for (const auto& [prefix, page] : opcodes.pages) {
    OpcodeTable& table = plan.tables[prefix];
    for (unsigned opcode = 0; opcode < table.size(); ++opcode) {
      OpcodeEntry& entry = table[opcode];
      entry.is_prefix = prefix == 0 && opcode != 0 && opcodes.pages.contains(opcode);
      if (const auto found = page.find(opcode); found != page.end()) {
        if (entry.is_prefix) refuse_prefix(*found->second, opcode, opcodes.pages.at(opcode));
        entry = entry_for(*found->second, widths, plan.operand_types);
      }
    }
  }
  return plan;
}

void print_types(const WasmSpellings& spellings, CodeWriter& out) {
  out.directive("#include \"MCTargetDesc/WebAssemblyMCTargetDesc.h\"");
  out.line();
  out.line(spellings.opening);
  out.indent();
  out.line("enum EntryType : uint8_t { ET_Unused, ET_Prefix, ET_Instruction };");
  out.open("struct WebAssemblyInstruction");
  out.line("uint16_t Opcode;");
  out.line("EntryType ET;");
  out.line("uint8_t NumOperands;");
  out.line("uint16_t OperandStart; // In OperandTable.");
  out.close("};");
  out.close(spellings.after_types);
}

void print_opcode_table(unsigned prefix, const OpcodeTable& table, const WasmSpellings& spellings,
                        CodeWriter& out) {
  out.open("{}WebAssemblyInstruction InstructionTable{}[] =", spellings.tables, prefix);
  for (unsigned opcode = 0; opcode < table.size(); ++opcode) {
    const OpcodeEntry& entry = table[opcode];
    if (const Instruction* instruction = entry.instruction) {
      out.line("{{{}, ET_Instruction, {}, {}}}, // {:#04x} {}", instruction->opcode,
               instruction->operands->operands.size(), entry.first_operand, opcode,
               comment_text(instruction->name));
    } else {
      out.line("{{0, {}, 0, 0}},", entry.is_prefix ? "ET_Prefix" : "ET_Unused");
    }
  }
  out.close("};\n");
}

void print_prefixes(const WasmPlan& plan, const WasmSpellings& spellings, CodeWriter& out) {
  out.open("{}struct", spellings.tables);
  out.line("uint8_t Prefix;");
  out.line("const WebAssemblyInstruction *Table;");
  out.outdent();
  out.open("} PrefixTable[] =");
  for (const auto& [prefix, table] : plan.tables) {
    if (prefix != 0) out.line("{{{0}, InstructionTable{0}}},", prefix);
  }
  if (spellings.ends_prefixes_with_null) out.line("{0, nullptr}");
  out.close("};");
}

}  // namespace

Output generate_wasm_disassembler(const Job& job) {
  const WasmPlan plan = plan_tables(job.target.part<WasmOpcodes>(), job.target.widths());
  const WasmSpellings& spellings = kWasmSpellings[job.target.release()];
  CodeWriter out;
  write_banner(out, "The tables of WebAssembly's decoder.");
  print_types(spellings, out);
  for (const auto& [prefix, table] : plan.tables) print_opcode_table(prefix, table, spellings, out);
  out.open("{}uint8_t OperandTable[] =", spellings.operands);
  for (const std::string& type : plan.operand_types) out.line("{},", type);
  out.close("};\n");
  print_prefixes(plan, spellings, out);
  out.raw(spellings.closing);
  return {out.take()};
}

}  // namespace tablewright
