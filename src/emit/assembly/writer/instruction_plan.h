// How `printInstruction` prints every instruction from one 64-bit word per opcode.
//
// An assembly string is a mnemonic and then steps, each one C++ statement, of which the last is
// `return;`. The word's lowest bits locate the mnemonic in a table of strings. Each further field
// belongs to a stage, and chooses one of that stage's commands:
//
//     add $rd, $ra, $rb       stage 0: print 0, ", "      stage 1: print 1, ", ", print 2, return
//     ldw $rd, $address       stage 0: the same           stage 1: printAddress 1, return
//
// Instructions with the same next step share a command, which runs for as long as all of them
// agree. If the word has no room for another stage, a switch on the opcode does the remaining
// steps.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "emit/tables/string_tables.h"

namespace tablewright {
class Diagnostics;
class Target;
struct AssemblyWriter;
struct Instruction;
}  // namespace tablewright

namespace tablewright::asm_writer {

/// An index into `InstructionPlan::statements`.
using Step = unsigned;
using Instructions = std::vector<const Instruction*>;

struct Command {
  std::vector<Step> steps;
  /// By opcode.
  Instructions users;
};

struct Stage {
  /// Its field of the word. One with a single command has no bits.
  unsigned shift;
  unsigned width;
  std::vector<Command> commands;
};

/// Instructions whose remaining steps differ in at most one place.
struct Leftover {
  /// By opcode.
  Instructions users;
  /// Those of the first user.
  std::vector<Step> steps;
  std::optional<std::size_t> differing_place = {};
  /// What each user does at that place. Each has one step.
  std::vector<Command> choices = {};
};

struct InstructionPlan {
  std::vector<std::string> statements;
  /// The text before the first operand, of each instruction that prints. A deque, since the table
  /// refers to its elements.
  std::deque<std::string> mnemonics;
  StringTable mnemonic_table{{}};
  /// By opcode. The mnemonic's offset is stored plus one, so that 0 means "does not print".
  std::vector<std::uint64_t> words;
  unsigned mnemonic_width = 0;
  /// The bits of a word that are in use.
  unsigned width = 0;
  std::vector<Stage> stages;
  std::vector<Leftover> leftovers;
};

/// An instruction with an error is reported and left out.
InstructionPlan plan_instructions(const Target& target, const AssemblyWriter& writer,
                                  Diagnostics& diagnostics);

}  // namespace tablewright::asm_writer
