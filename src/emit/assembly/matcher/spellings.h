// The assembly strings of instructions and aliases, cut into the words that a statement must have.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/bit_set.h"
#include "model/assembly/aliases.h"
#include "model/assembly/parser.h"

namespace tablewright::matcher {

/// An instruction or an alias, as one variant writes it.
struct Spelling {
  struct Word {
    SyntaxToken token;
    /// Set if it names one register, as "%eax" does.
    const Register* named_register;

    bool is_literal() const { return named_register == nullptr && !token.is_operand(); }
  };

  /// The alias's, or else the instruction's.
  const Record* record;
  const Instruction* instruction;
  /// Null for the instruction's own spelling.
  const InstructionAlias* alias;
  /// The instruction's.
  ParserHints hints;
  /// An index into `AssemblyParser::variants`.
  unsigned variant = 0;
  /// Empty if the statement starts with an operand.
  std::string_view mnemonic = {};
  /// They include the mnemonic unless `AssemblyParser::mnemonic_is_first`. Spellings that have the
  /// same ones mostly share them.
  std::span<const Word> words = {};
  /// Whether an instruction's own words name a register operand twice.
  bool repeats_register = false;
};

struct Spellings {
  /// By variant. In each, the instructions come by opcode, and then the aliases by name.
  std::vector<Spelling> all;
  /// The numbers of the registers that assembly strings name.
  BitSet named_registers;
  /// These own what the spellings refer to.
  std::deque<std::string> texts;
  std::deque<std::vector<Spelling::Word>> word_lists;
  std::deque<InstructionAlias> aliases;
};

/// Those that lead to an instruction whose name starts with `prefix`. Throws a `Failure`.
Spellings read_spellings(const Target& target, const AssemblyParser& parser,
                         std::string_view prefix);

}  // namespace tablewright::matcher
