#include <algorithm>
#include <bit>

#include "emit/assembly/writer/print.h"
#include "emit/cpp/literals.h"
#include "emit/tables/string_tables.h"
#include "model/instructions/instruction_set.h"
#include "records/bits.h"

namespace tablewright::asm_writer {
namespace {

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
  InstructionPrinter(const InstructionPlan& plan, const AssemblyWriter& writer, CodeWriter& out)
      : plan_(plan), writer_(writer), out_(out), is_wide_(plan.width > 32) {}

  void print_get_mnemonic(const InstructionSet& instructions, const FlagValues& flags) const {
    out_.comment(
        "The text before an instruction's first operand, and the word that guides the rest.");
    out_.open("std::pair<const char *, uint64_t> {}::getMnemonic(const MCInst &MI) const",
              writer_.class_name);
    print_string_table(out_, plan_.mnemonic_table, "static const char AsmStrs[]", flags);
    const std::vector<Slice> slices = slices_for(plan_.width);
    for (std::size_t i = 0; i < slices.size(); ++i) print_slice(i, slices[i], instructions);
    out_.line("{} Bits = 0;", word_type());
    for (std::size_t i = 0; i < slices.size(); ++i) {
      out_.line("Bits |= {}OpInfo{}[MI.getOpcode()] << {};", is_wide_ ? "(uint64_t)" : "", i,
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
    out_.lines("O << \"\\t\";\nauto MnemonicInfo = getMnemonic(*MI);\nO << MnemonicInfo.first;");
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
      out_.line((line += "U, // ") += comment_text(instruction.name));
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
  CodeWriter& out_;
  bool is_wide_;
};

}  // namespace

void print_instruction_printer(const InstructionPlan& plan, const InstructionSet& instructions,
                               const AssemblyWriter& writer, const FlagValues& flags,
                               CodeWriter& out) {
  const InstructionPrinter printer(plan, writer, out);
  printer.print_get_mnemonic(instructions, flags);
  printer.print_print_instruction();
}

}  // namespace tablewright::asm_writer
