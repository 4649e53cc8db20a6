#include <absl/strings/ascii.h>

#include <map>

#include "emit/assembly/writer/print.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "model/instructions/instruction.h"
#include "model/target.h"

namespace tablewright::asm_writer {
namespace {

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

std::string_view subtarget_argument(const AssemblyWriter& writer) {
  return writer.takes_subtarget ? "STI, " : "";
}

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

}  // namespace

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

}  // namespace tablewright::asm_writer
