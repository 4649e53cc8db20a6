#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <string_view>
#include <vector>

#include "emit/assembly/writer/instruction_plan.h"
#include "model/assembly/assembly_string.h"
#include "model/assembly/printing.h"

namespace tablewright::asm_writer {

/// Turns the pieces of assembly strings into numbered C++ statements. Equal ones share a number.
class Statements {
 public:
  static constexpr Step kReturn = 0;

  explicit Statements(const AssemblyWriter& writer);

  /// Throws a `Failure` at the instruction.
  Step step_for(const AssemblyPiece& piece, const Instruction& instruction);
  std::vector<std::string> take() { return std::move(statements_); }

 private:
  Step text_step(const std::string& text);
  Step operand_step(const AssemblyPiece& piece, const Instruction& instruction);
  /// `place` is the arguments that say what to print, each after a comma.
  Step call(std::string_view method, std::string_view place, std::string_view modifier);
  Step number(std::string statement);

  bool takes_subtarget_;
  std::vector<std::string> statements_;
  absl::flat_hash_map<std::string, Step> by_statement_;
  /// These two only spare the work of spelling a statement again.
  absl::flat_hash_map<std::string, Step> by_text_;
  absl::flat_hash_map<std::pair<const Record*, unsigned>, Step> by_type_and_slot_;
};

}  // namespace tablewright::asm_writer
