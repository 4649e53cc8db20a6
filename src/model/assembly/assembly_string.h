// An instruction's `AsmString`, such as "add{l|}\t{$src, $dst|$dst, $src}". It is read in two
// steps: choosing a variant removes the braces, and what is left is text and operands. An assembler
// takes the same first step, and then cuts the text by its own rules (`SyntaxTokeniser`).
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

struct Instruction;
struct Record;

/// Throws the `Failure` "the assembly string of 'owner' has <fault>".
[[noreturn]] void refuse_assembly_string(const Record& owner, std::string_view fault);

/// Replaces each `{a|b}` by its choice number `variant`, or by nothing if it has too few. Escapes
/// are left as they are. Throws a `Failure` at `owner` if a brace is not closed.
std::string choose_variant(std::string_view text, unsigned variant, const Record& owner);

struct AssemblyPiece {
  enum class Kind : std::uint8_t {
    kText,
    /// `$name`, `${name}` or `${name:modifier}`.
    kOperand,
    /// `${:modifier}`, whose meaning is the printer's own.
    kSpecial,
  };

  Kind kind = Kind::kText;
  /// The text with its escapes undone, or else the modifier, which may be empty.
  std::string text = {};
  /// Of a `kOperand`, without `$`.
  std::string name = {};
  /// Of an instruction's `kOperand`: its slots, which are all of an operand's or one part.
  unsigned first_slot = 0;
  unsigned slot_count = 0;
};

/// Reads a text whose variant has been chosen, and leaves its names unchecked. No two pieces of
/// text are neighbours. Throws a `Failure` at `owner`.
std::vector<AssemblyPiece> split_assembly_string(std::string_view text, const Record& owner);

/// Both steps, and then finds each operand's slots. Throws a `Failure` at the instruction.
std::vector<AssemblyPiece> parse_assembly_string(const Instruction& instruction, unsigned variant);

}  // namespace tablewright
