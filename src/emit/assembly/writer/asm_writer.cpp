// The generated methods of a target's `MCInstPrinter`.
#include <absl/strings/ascii.h>

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>
#include <string_view>

#include "emit/assembly/writer/alias_plan.h"
#include "emit/assembly/writer/instruction_plan.h"
#include "emit/assembly/writer_flag.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/tables/string_tables.h"
#include "model/instructions/instruction.h"
#include "model/instructions/instruction_set.h"
#include "model/registers/registers.h"
#include "model/target.h"
#include "records/bits.h"

namespace tablewright {
namespace asm_writer {
namespace {

/// Goes before the stream in a list of parameters.
std::string_view subtarget_parameter(const AssemblyWriter& writer) {
  return writer.takes_subtarget ? "const MCSubtargetInfo &STI, " : "";
}

std::string_view subtarget_argument(const AssemblyWriter& writer) {
  return writer.takes_subtarget ? "STI, " : "";
}

// `getMnemonic` and `printInstruction`.

/// How `getMnemonic` gets its instruction.
struct MnemonicInterface {
  std::string_view parameters;
  std::string_view argument;
  std::string_view opcode;
};
constexpr ByRelease<MnemonicInterface> kMnemonicInterface{
    {kLlvm19, {"(const MCInst *MI)", "MI", "MI->getOpcode()"}},
    {kNewestLlvm, {"(const MCInst &MI) const", "*MI", "MI.getOpcode()"}}};

/// The words are stored in up to three arrays, so that no byte is wasted.
struct Slice {
  unsigned shift;
  unsigned width;
};

std::vector<Slice> slices_for(unsigned word_width) {
  constexpr unsigned kWidestInBytes = 4;
  std::vector<Slice> slices;
  for (unsigned done = 0, bytes = (word_width + 7) / 8; done < bytes;) {
    const unsigned size = std::min(std::bit_floor(bytes - done), kWidestInBytes);
    slices.push_back({done * 8, size * 8});
    done += size;
  }
  return slices;
}

class InstructionPrinter {
 public:
  InstructionPrinter(const InstructionPlan& plan, const AssemblyWriter& writer, Release release,
                     CodeWriter& out)
      : plan_(plan), writer_(writer), release_(release), out_(out), is_wide_(plan.width > 32) {}

  void print_get_mnemonic(const InstructionSet& instructions, const FlagValues& flags) const {
    const MnemonicInterface& interface = kMnemonicInterface[release_];
    out_.comment(
        "The text before an instruction's first operand, and the word that guides the rest.");
    out_.open("std::pair<const char *, uint64_t> {}::getMnemonic{}", writer_.class_name,
              interface.parameters);
    print_string_table(out_, plan_.mnemonic_table, "static const char AsmStrs[]", flags, release_);
    const std::vector<Slice> slices = slices_for(plan_.width);
    for (std::size_t i = 0; i < slices.size(); ++i) print_slice(i, slices[i], instructions);
    out_.line("{} Bits = 0;", word_type());
    for (std::size_t i = 0; i < slices.size(); ++i) {
      out_.line("Bits |= {}OpInfo{}[{}] << {};", is_wide_ ? "(uint64_t)" : "", i, interface.opcode,
                slices[i].shift);
    }
    out_.line("if (Bits == 0) return {nullptr, Bits};");
    out_.line("return {{AsmStrs + (Bits & {}) - 1, Bits}};", low_bits(plan_.mnemonic_width));
    out_.close("}\n");
  }

  void print_print_instruction() const {
    out_.comment("Each stage reads a field of the instruction's word, and prints a little more.");
    out_.line("LLVM_NO_PROFILE_INSTRUMENT_FUNCTION");
    out_.open("void {}::printInstruction(const MCInst *MI, uint64_t Address, {}raw_ostream &O)",
              writer_.class_name, subtarget_parameter(writer_));
    out_.line(R"(O << "\t";)");
    out_.line("auto MnemonicInfo = getMnemonic({});", kMnemonicInterface[release_].argument);
    out_.line("O << MnemonicInfo.first;");
    out_.line("{} Bits = MnemonicInfo.second;", word_type());
    out_.line("assert(Bits != 0 && \"this instruction has no assembly string\");");
    for (std::size_t i = 0; i < plan_.stages.size(); ++i) {
      out_.line();
      out_.comment(fmt::format("Stage {}", i));
      print_stage(plan_.stages[i]);
    }
    if (!plan_.leftovers.empty()) {
      out_.line();
      out_.comment("What the word had no room for.");
      open_opcode_switch();
      for (const Leftover& leftover : plan_.leftovers) print_leftover(leftover);
      out_.line("}");
    }
    out_.close("}\n");
  }

 private:
  std::string_view word_type() const { return is_wide_ ? "uint64_t" : "uint32_t"; }

  void print_slice(std::size_t number, Slice slice, const InstructionSet& instructions) const {
    out_.open("static const uint{}_t OpInfo{}[] =", slice.width, number);
    std::string line;
    for (const Instruction& instruction : instructions.all()) {
      line.clear();
      const std::uint64_t bits = plan_.words[instruction.opcode] >> slice.shift;
      append_number(line, static_cast<std::int64_t>(bits & low_bits(slice.width)));
      append_comment_text(line += "U, // ", instruction.name);
      out_.line(line);
    }
    out_.close("};\n");
  }

  void print_stage(const Stage& stage) const {
    const std::vector<Command>& commands = stage.commands;
    if (commands.size() == 1) return print_command(commands[0]);
    const std::string field = fmt::format("(Bits >> {}) & {}", stage.shift, low_bits(stage.width));
    if (commands.size() == 2) {
      out_.open("if ({})", field);
      print_command(commands[1]);
      out_.outdent();
      out_.open("} else");
      print_command(commands[0]);
      return out_.close();
    }
    out_.line("switch ({}) {{", field);
    out_.line("default: llvm_unreachable(\"no command has this number\");");
    for (std::size_t i = 0; i < commands.size(); ++i) {
      out_.line("case {}:", i);
      print_case_body([&] { print_command(commands[i]); });
    }
    out_.line("}");
  }

  void print_command(const Command& command) const {
    const std::size_t others = command.users.size() - 1;
    const std::string_view first = command.users.front()->name;
    out_.comment(others == 0 ? std::string(first) : fmt::format("{} and {} more", first, others));
    for (const Step step : command.steps) out_.line(plan_.statements[step]);
  }

  void print_leftover(const Leftover& leftover) const {
    print_labels(leftover.users);
    print_case_body([&] {
      for (std::size_t place = 0; place < leftover.steps.size(); ++place) {
        if (place == leftover.differing_place) {
          print_choices(leftover.choices);
        } else {
          out_.line(plan_.statements[leftover.steps[place]]);
        }
      }
    });
  }

  void print_choices(std::span<const Command> choices) const {
    open_opcode_switch();
    for (const Command& choice : choices) {
      print_labels(choice.users);
      print_case_body([&] { out_.line(plan_.statements[choice.steps.front()]); });
    }
    out_.line("}");
  }

  void open_opcode_switch() const {
    out_.line("switch (MI->getOpcode()) {");
    out_.line("default: llvm_unreachable(\"this opcode does not get here\");");
  }

  void print_labels(const Instructions& users) const {
    for (const Instruction* user : users) out_.line("case {}::{}:", user->name_space, user->name);
  }

  template <typename Print>
  void print_case_body(Print print) const {
    out_.indent();
    print();
    out_.line("break;");
    out_.outdent();
  }

  const InstructionPlan& plan_;
  const AssemblyWriter& writer_;
  Release release_;
  CodeWriter& out_;
  bool is_wide_;
};

// `printAliasInstr`, and what it calls.

/// The end of `printAliasInstr`. `{0}` passes the subtarget on, or is empty.
constexpr std::string_view kPrintMatch = R"(if (!Match) return false;

// One tab goes before the mnemonic, and one replaces the blank after it.
StringRef Rest(Match);
const StringRef Mnemonic = Rest.take_front(Rest.find_first_of(" \t$"));
Rest = Rest.drop_front(Mnemonic.size());
OS << '\t' << Mnemonic;
if (Rest.consume_front(" ") || Rest.consume_front("\t")) OS << '\t';

// An operand is "$" and its index, or else "$\xFF", its index and its print method. Each number is
// stored plus one, so that no byte is 0.
const auto TakeNumber = [&Rest] {{
  const unsigned Stored = static_cast<unsigned char>(Rest.front());
  Rest = Rest.drop_front();
  return Stored - 1;
}};
while (!Rest.empty()) {{
  if (Rest.consume_front("$\xFF")) {{
    const unsigned Index = TakeNumber();
    const unsigned Method = TakeNumber();
    printCustomAliasOperand(MI, Address, Index, Method, {0}OS);
  }} else if (Rest.consume_front("$")) {{
    printOperand(MI, TakeNumber(), {0}OS);
  }} else {{
    OS << Rest.front();
    Rest = Rest.drop_front();
  }}
}}
return true;)";

/// An alias's text as it goes between quotes, and the bytes that this stands for.
struct EncodedText {
  explicit EncodedText(const AliasPattern& pattern) {
    for (const auto& piece : pattern.text) std::visit([&](const auto& each) { add(each); }, piece);
  }

  void add(const std::string& text) {
    // An escape stands before it, and must not take the digit in.
    if (size > 0 && absl::ascii_isxdigit(text.front())) literal += "\"\"";
    for (const char& letter : text) {
      // The reference leaves a tab as it is (asm_writer/aliases.td).
      if (letter == '\t') {
        literal += letter;
      } else {
        append_escaped(literal, {&letter, 1});
      }
    }
    size += text.size();
  }

  void add(const AliasOperand& operand) {
    literal += operand.method
                   ? fmt::format(R"($\xFF\x{:02X}\x{:02X})", operand.slot + 1, *operand.method + 1)
                   : fmt::format(R"($\x{:02X})", operand.slot + 1);
    size += operand.method ? 4 : 2;
  }

  std::string literal;
  std::size_t size = 0;
};

/// The rows of the four tables, which refer to each other by position.
class AliasTables {
 public:
  explicit AliasTables(const AliasPlan& plan) {
    for (const auto& [instruction, patterns] : plan.opcodes) {
      const std::string name = qualified_name(*instruction->record);
      opcodes_.line("{{{}, {}, {}}},", name, pattern_count_, patterns.size());
      patterns_.comment(name);
      for (const AliasPattern& pattern : patterns) add_pattern(pattern, *instruction);
    }
  }

  bool has_conditions() const { return condition_count_ > 0; }

  void print(CodeWriter& out) && {
    const auto print_table = [&](std::string_view declaration, CodeWriter& rows) {
      out.open("static const {}[] =", declaration);
      out.raw(rows.take());
      out.close("};\n");
    };
    print_table("PatternsForOpcode OpToPatterns", opcodes_);
    print_table("AliasPattern Patterns", patterns_);
    print_table("AliasPatternCond Conds", conditions_);
    out.line("static const char AsmStrings[] =");
    out.raw(strings_.take());
    out.line(";\n");
  }

 private:
  static constexpr unsigned kRowDepth = 2;

  void add_pattern(const AliasPattern& pattern, const Instruction& instruction) {
    const EncodedText text(pattern);
    patterns_.line("{{{}, {}, {}, {}}},", offset_of(text), condition_count_,
                   instruction.operands->slots.size(), pattern.conditions.size());
    conditions_.comment(fmt::format("Pattern {}, for {}", pattern_count_, instruction.name));
    for (const AliasCondition& condition : pattern.conditions) {
      conditions_.line("{{AliasPatternCond::K_{}, {}}},", condition.kind, condition.value);
    }
    ++pattern_count_;
    condition_count_ += pattern.conditions.size();
  }

  std::size_t offset_of(const EncodedText& text) {
    const auto [place, is_new] = offsets_.try_emplace(text.literal, text_size_);
    if (is_new) {
      strings_.line(R"(/* {} */ "{}\0")", text_size_, text.literal);
      text_size_ += text.size + 1;
    }
    return place->second;
  }

  CodeWriter opcodes_{kRowDepth};
  CodeWriter patterns_{kRowDepth};
  CodeWriter conditions_{kRowDepth};
  CodeWriter strings_{kRowDepth};
  std::size_t pattern_count_ = 0;
  std::size_t condition_count_ = 0;
  std::size_t text_size_ = 0;
  std::map<std::string, std::size_t> offsets_;
};

void print_lookup(const AliasPlan& plan, const AssemblyWriter& writer, std::string_view validator,
                  CodeWriter& out) {
  AliasTables tables(plan);
  const bool has_conditions = tables.has_conditions();
  std::move(tables).print(out);
  // An array of no rows converts to no `ArrayRef`.
  if (!has_conditions) out.line("(void)Conds;");
  out.line("const StringRef Texts(AsmStrings, sizeof AsmStrings);");
  out.line("const AliasMatchingData Tables{{OpToPatterns, Patterns, {}, Texts, {}}};",
           has_conditions ? "Conds" : "{}", plan.checks.empty() ? "nullptr" : validator);
  out.line("const char *Match = matchAliasPatterns(MI, {}, Tables);",
           writer.takes_subtarget ? "&STI" : "nullptr");
  out.lines(fmt::format(kPrintMatch, subtarget_argument(writer)));
}

void print_method_dispatch(std::span<const PrintMethod> methods, const AssemblyWriter& writer,
                           CodeWriter& out) {
  constexpr std::string_view kUnknown = "llvm_unreachable(\"no print method has this number\");";
  out.line("void {}::printCustomAliasOperand(const MCInst *MI, uint64_t Address,",
           writer.class_name);
  out.open("    unsigned OpIdx, unsigned PrintMethodIdx, {}raw_ostream &OS)",
           subtarget_parameter(writer));
  if (methods.empty()) {
    out.line(kUnknown);
  } else {
    out.line("switch (PrintMethodIdx) {");
    out.line("default: {} break;", kUnknown);
    for (std::size_t i = 0; i < methods.size(); ++i) {
      out.line("case {}: {}(MI, {}OpIdx, {}OS); break;", i, methods[i].name,
               methods[i].takes_address ? "Address, " : "", subtarget_argument(writer));
    }
    out.line("}");
  }
  out.close("}\n");
}

void print_alias_printer(const AliasPlan& plan, const AssemblyWriter& writer, CodeWriter& out) {
  const Section section(out, "PRINT_ALIAS_INSTR");
  const std::string validator = writer.class_name + "ValidateMCOperand";
  const bool has_checks = !plan.opcodes.empty() && !plan.checks.empty();
  if (has_checks) out.line("{};\n", OperandChecks::signature(validator));

  out.comment("Prints MI and returns true if an alias stands for it.");
  out.open("bool {}::printAliasInstr(const MCInst *MI, uint64_t Address, {}raw_ostream &OS)",
           writer.class_name, subtarget_parameter(writer));
  if (plan.opcodes.empty()) {
    out.line("return false;");
    return out.close();
  }
  print_lookup(plan, writer, validator, out);
  out.close("}\n");

  print_method_dispatch(plan.methods, writer, out);
  if (!has_checks) return;
  out.open(OperandChecks::signature(validator));
  plan.checks.print_switch(out);
  out.close();
}

// `getRegisterName`.

void print_name_tables(const RegisterNames& way, const Job& job, CodeWriter& out) {
  const StringTable table(way.names);
  print_string_table(out, table, fmt::format("static const char AsmStrs{}[]", way.index), job.flags,
                     job.target.release());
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

void print_register_names(std::span<const RegisterNames> ways, const AssemblyWriter& writer,
                          const Job& job, CodeWriter& out) {
  const auto& registers = job.target.part<Registers>();
  const bool has_choice = ways.size() > 1;
  out.open("const char *{}::getRegisterName(MCRegister Reg{})", writer.class_name,
           has_choice ? ", unsigned AltIdx" : "");
  out.line("unsigned RegNo = Reg.id();");
  out.line("assert(RegNo && RegNo < {} && \"no register has this number\");\n", registers.limit());
  for (const RegisterNames& way : ways) print_name_tables(way, job, out);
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
  job.target.widths().syntax_variant.read(writer.record, "Variant");
  const InstructionPlan instructions = plan_instructions(job.target, writer, job.diagnostics);
  const std::vector<RegisterNames> names = register_names(job.target);
  const AliasPlan aliases = plan_aliases(job.target, writer, job.diagnostics);

  CodeWriter out;
  write_banner(out, fmt::format("The methods of {} that print instructions.", writer.class_name));
  const InstructionPrinter printer(instructions, writer, job.target.release(), out);
  printer.print_get_mnemonic(job.target.part<InstructionSet>(), job.flags);
  printer.print_print_instruction();
  print_register_names(names, writer, job, out);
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
