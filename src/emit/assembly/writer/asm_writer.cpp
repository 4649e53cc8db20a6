// The generated methods of a target's `MCInstPrinter`.
#include <ranges>

#include "emit/assembly/writer/print.h"
#include "emit/assembly/writer/writer_flag.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/tables/string_tables.h"
#include "model/instructions/instruction_set.h"
#include "model/registers/registers.h"
#include "model/target.h"

namespace tablewright {
namespace asm_writer {
namespace {

void print_name_tables(const RegisterNames& way, const FlagValues& flags, CodeWriter& out) {
  const StringTable table(way.names);
  print_string_table(out, table, fmt::format("static const char AsmStrs{}[]", way.index), flags);
  write_array(out,
              fmt::format("static const {} RegAsmOffset{}[]", unsigned_type_for(table.size() - 1),
                          way.index),
              std::views::iota(std::size_t{0}, way.names.size()),
              [&](std::size_t i) { return table.offset(i); });
  out.line();
}

void print_name_lookup(const RegisterNames& way, std::string_view scope, CodeWriter& out) {
  const std::string name = fmt::format("AsmStrs{0} + RegAsmOffset{0}[RegNo - 1]", way.index);
  if (way.fallback.empty()) {
    out.line("assert(*({}) && \"the register has no such name\");", name);
  } else {
    out.line("if (!*({})) return getRegisterName(RegNo, {});", name, qualify(scope, way.fallback));
  }
  out.line("return {};", name);
}

void print_register_names(std::span<const RegisterNames> ways, const Registers& registers,
                          const AssemblyWriter& writer, const FlagValues& flags, CodeWriter& out) {
  const bool has_choice = ways.size() > 1;
  out.open("const char *{}::getRegisterName(MCRegister Reg{})", writer.class_name,
           has_choice ? ", unsigned AltIdx" : "");
  out.line("unsigned RegNo = Reg.id();");
  out.line("assert(RegNo && RegNo < {} && \"no register has this number\");\n", registers.limit());
  for (const RegisterNames& way : ways) print_name_tables(way, flags, out);
  if (has_choice) {
    out.line("switch (AltIdx) {");
    out.line("default: llvm_unreachable(\"no set of names has this number\");");
    for (const RegisterNames& way : ways) {
      out.line("case {}:", qualify(registers.scope(), way.index));
      out.indent();
      print_name_lookup(way, registers.scope(), out);
      out.outdent();
    }
    out.line("}");
  } else {
    print_name_lookup(ways.front(), registers.scope(), out);
  }
  out.close("}\n");
}

Output generate(const Job& job) {
  const AssemblyWriter writer(job.target, job.flags.number(kAsmWriterNumber));
  const FieldWidths& widths = job.target.widths();
  widths.syntax_variant.read(writer.record, "Variant");
  const InstructionPlan instructions = plan_instructions(job.target, writer, job.diagnostics);
  const std::vector<RegisterNames> names = register_names(job.target);
  const AliasPlan aliases = plan_aliases(job.target, writer, widths, job.diagnostics);

  CodeWriter out;
  write_banner(out, fmt::format("The methods of {} that print instructions.", writer.class_name));
  print_instruction_printer(instructions, job.target.part<InstructionSet>(), writer, job.flags,
                            out);
  print_register_names(names, job.target.part<Registers>(), writer, job.flags, out);
  print_alias_printer(aliases, writer, out);
  return {out.take()};
}

}  // namespace
}  // namespace asm_writer

extern const Action kGenAsmWriter{.name = "gen-asm-writer",
                                  .help = "Generate the printer of assembly text",
                                  .run = asm_writer::generate,
                                  .flags = {&kAsmWriterNumber}};

}  // namespace tablewright
