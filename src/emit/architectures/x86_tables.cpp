// The tables that relate X86's instructions to one another. The plans are in `model/x86/`.
#include <fmt/format.h>

#include "command/action.h"
#include "emit/assembly/writer_flag.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/tables/string_map_order.h"
#include "model/assembly/printing.h"
#include "model/target.h"
#include "model/x86/folds.h"
#include "model/x86/relatives.h"
#include "model/x86/replacements.h"

namespace tablewright {
namespace x86 {
namespace {

constexpr Releases kListsUnsafeMaskedFolds = after(kLlvm22);
/// Otherwise the namespaces are opened once, around both sections.
constexpr Releases kNamespaceInEachSection = after(kLlvm22);

unsigned chosen_variant(const Job& job) {
  return AssemblyWriter(job.target, job.flags.number(kAsmWriterNumber)).variant;
}

std::string flags_of(const Fold& fold) {
  std::string flags;
  if (fold.loads) flags += "|TB_FOLDED_LOAD";
  if (fold.stores) flags += "|TB_FOLDED_STORE";
  if (!fold.can_unfold) flags += "|TB_NO_REVERSE";
  if (!fold.can_fold) flags += "|TB_NO_FORWARD";
  if (fold.alignment > 1) flags += "|TB_ALIGN_" + std::to_string(fold.alignment);
  if (!fold.element.empty()) flags.append("|TB_BCAST_").append(fold.element);
  return flags.empty() ? "0" : flags.substr(1);
}

void print_folds(std::string_view name, const FoldTable& table, CodeWriter& out) {
  out.open("static const X86FoldTableEntry {}[] =", name);
  for (const auto& [opcode, fold] : table) {
    out.line("{{X86::{}, X86::{}, {}}},", fold.on_register->name, fold.on_memory->name,
             flags_of(fold));
  }
  out.close("};\n");
}

Output generate_folds(const Job& job) {
  const Folds folds(job.target, chosen_variant(job));
  CodeWriter out;
  write_banner(out, "For each instruction on registers, the one with an operand in memory.");
  out.comment("Memory is both the destination and the first source.");
  print_folds("Table2Addr", folds.in_place, out);
  out.comment("The other tables are numbered for the operand that is in memory.");
  for (unsigned i = 0; i < Folds::kOperands; ++i) {
    print_folds(fmt::format("Table{}", i), folds.plain[i], out);
  }
  for (unsigned i = 1; i < Folds::kOperands; ++i) {
    print_folds(fmt::format("BroadcastTable{}", i), folds.broadcast[i], out);
  }
  if (kListsUnsafeMaskedFolds.has(job.target.release())) {
    out.comment("These may read elements that a load under their own mask skips.");
    write_array(out, "static const unsigned NonFoldableWithSameMaskTable[]",
                folds.needing_whole_source(),
                [](const Instruction* it) { return fmt::format("X86::{}", it->name); });
  }
  return {out.take()};
}

void print_replacements(std::string_view macro, std::string_view name,
                        std::span<const Replacement> table, CodeWriter& out) {
  const Section section(out, macro, Section::Undef::kNever);
  out.open("static const X86TableEntry {}[] =", name);
  for (const Replacement& it : table) out.line("{{X86::{}, X86::{}}},", it.from->name, it.to->name);
  out.close("};");
}

void print_compression(const Replacements& replacements, CodeWriter& out) {
  constexpr std::string_view kMacro = "GET_X86_COMPRESS_EVEX_TABLE";
  print_replacements(kMacro, "X86CompressEVEXTable", replacements.compressed, out);
  const Section section(out, kMacro, Section::Undef::kNever);
  out.comment("Whether the processor has an instruction that the table leads to.");
  out.open("static bool checkPredicate(unsigned Opc, const X86Subtarget *Subtarget)");
  out.open("switch (Opc)");
  out.line("default: return true;");
  for (const auto& [condition, instructions] : replacements.conditional) {
    for (const Instruction* it : instructions) out.line("case X86::{}:", it->name);
    out.line("  return {};", condition);
  }
  out.close();
  out.close();
}

Output generate_mappings(const Job& job) {
  const auto& replacements = job.target.part<Replacements>();
  CodeWriter out;
  write_banner(out, "Instructions that can take the place of others. Each table is sorted.");
  out.open("struct X86TableEntry");
  for (const std::string_view member : {"OldOpc", "NewOpc"}) out.line("uint16_t {};", member);
  out.line("bool operator<(const X86TableEntry &RHS) const { return OldOpc < RHS.OldOpc; }");
  out.line(
      "friend bool operator<(const X86TableEntry &TE, unsigned Opc) { return TE.OldOpc < Opc; }");
  out.close("};\n");
  print_compression(replacements, out);
  print_replacements("GET_X86_NF_TRANSFORM_TABLE", "X86NFTransformTable",
                     replacements.without_flags, out);
  print_replacements("GET_X86_ND2NONND_TABLE", "X86ND2NonNDTable", replacements.in_place, out);
  print_replacements("GET_X86_SSE2AVX_TABLE", "X86SSE2AVXTable", replacements.with_vex, out);
  return {out.take()};
}

void print_mnemonic_test(std::string_view mnemonic, std::span<const Instruction* const> members,
                         CodeWriter& out) {
  out.open("bool is{}(unsigned Opcode)", mnemonic);
  if (members.size() == 1) {
    out.line("return Opcode == {};", members.front()->name);
  } else {
    out.open("switch (Opcode)");
    for (const Instruction* it : members) out.line("case {}:", it->name);
    out.line("  return true;");
    out.close();
    out.line("return false;");
  }
  out.close("}\n");
}

void print_mnemonic_tests(const MnemonicGroups& groups, Release release, CodeWriter& out) {
  const std::vector<std::string_view> mnemonics = in_string_map_order(groups.mnemonics, release);
  const bool is_inside = kNamespaceInEachSection.has(release);
  const std::string_view inner = is_inside ? "llvm::X86" : "";
  const Namespace llvm(out, is_inside ? "" : "llvm");
  const Namespace target(out, is_inside ? "" : "X86");
  {
    const Section section(out, "GET_X86_MNEMONIC_TABLES_H");
    const Namespace scope(out, inner);
    for (const std::string_view it : mnemonics) out.line("bool is{}(unsigned Opcode);", it);
  }
  const Section section(out, "GET_X86_MNEMONIC_TABLES_CPP");
  const Namespace scope(out, inner);
  for (const std::string_view it : mnemonics) {
    print_mnemonic_test(it, groups.members.at(std::string(it)), out);
  }
}

Output generate_mnemonics(const Job& job) {
  CodeWriter out;
  write_banner(out, "For each mnemonic, a function that tells whether an opcode has it.");
  print_mnemonic_tests(MnemonicGroups(job.target, chosen_variant(job)), job.target.release(), out);
  return {out.take()};
}

}  // namespace
}  // namespace x86

extern const Action kGenX86FoldTables{.name = "gen-x86-fold-tables",
                                      .help = "Generate X86's tables for folding loads and stores",
                                      .run = x86::generate_folds,
                                      .flags = {&kAsmWriterNumber}};
extern const Action kGenX86InstrMapping{
    .name = "gen-x86-instr-mapping",
    .help = "Generate X86's tables from one encoding to another",
    .run = x86::generate_mappings};
extern const Action kGenX86MnemonicTables{.name = "gen-x86-mnemonic-tables",
                                          .help = "Generate a test for each of X86's mnemonics",
                                          .run = x86::generate_mnemonics,
                                          .flags = {&kAsmWriterNumber}};

}  // namespace tablewright
