// A description's assembler, apart from operands and aliases: its settings, its dialects, and the
// words into which a dialect splits an assembly string.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "model/field_key.h"

namespace tablewright {

class Target;
struct Instruction;
struct Register;

/// A dialect, such as AT&T's or Intel's: a record of class `AsmParserVariant`.
struct ParserVariant {
  const Record* record;
  /// Which choice it takes from `{a|b}`, and what generated code knows it by.
  int number;
  /// May be empty.
  std::string_view name;
  std::string_view comment_start;
  std::string_view register_prefix;
  /// Characters that are tokens by themselves, that only end a token, and that start a new one.
  std::string_view punctuation;
  std::string_view separators;
  std::string_view token_starts;

  /// Whether it has what is marked with that `AsmVariantName`.
  bool accepts(std::string_view only_variant) const {
    return only_variant.empty() || only_variant == name;
  }
};

/// A record of class `AsmParser`.
struct AssemblyParser {
  /// One of the target's `AssemblyParsers`. Throws a `Failure` if it has too few.
  AssemblyParser(const Target& target, unsigned number);

  const Record& record;
  /// Follows the target's name in the name of the C++ class.
  std::string_view class_suffix;
  /// The methods that finish a matched instruction and that parse any operand. May be empty.
  std::string_view cleanup_method;
  std::string_view operand_method;
  bool matches_register_names;
  bool matches_alternative_names;
  bool allows_shared_register_names;
  /// If not, as in "r1 = add(r2, r3)", the first token is an operand like any other.
  bool mnemonic_is_first;
  bool reports_near_misses;
  /// Whether `operand_method` is also called for classes that have no parser of their own.
  bool parses_all_operands;
  bool prefers_short_instructions;
  /// Their numbers differ.
  std::vector<ParserVariant> variants;
};

/// The fields of an instruction that only an assembler needs.
struct ParserHints {
  /// The only variant that has it, or empty.
  std::string_view variant_name;
  /// The method that builds its `MCInst`, if that is written by hand.
  std::string_view converter;
  /// "$rs = $rd" if `$rs` may be left out, and then equals `$rd`.
  std::string_view two_operand_form;
  /// In bytes.
  std::int64_t size;
  /// Whether, of two instructions that read alike, the one defined first is preferred.
  bool ranks_by_definition;
  bool may_be_deprecated;
};

class ParserHintsReader {
 public:
  explicit ParserHintsReader(const RecordSet& records) : records_(records) {}

  /// Throws a `Failure` at the instruction.
  ParserHints read(const Instruction& instruction) const;

 private:
  const RecordSet& records_;
  FieldKey variant_name_{records_, "AsmVariantName"};
  FieldKey converter_{records_, "AsmMatchConverter"};
  FieldKey two_operand_form_{records_, "TwoOperandAliasConstraint"};
  FieldKey size_{records_, "Size"};
  FieldKey ranks_by_definition_{records_, "HasPositionOrder"};
  FieldKey deprecating_feature_{records_, "DeprecatedFeatureMask"};
  FieldKey deprecation_check_{records_, "ComplexDeprecationPredicate"};
};

/// Its `AltNames`, without blanks around them. None is empty.
std::vector<std::string_view> alternative_names(const Register& reg);
/// What an error calls an assembler predicate that does not hold.
std::string_view predicate_description(const Record& predicate);

// An assembly string as an assembler sees it. With the usual characters, "ldr\t$rt, [sp, #4]!" is
// the tokens `ldr`, `$rt`, `[`, `sp`, `#4`, `]` and `!`.

struct SyntaxToken {
  /// Never empty.
  std::string_view text;
  /// Whether it may be the name of a register. Not so if it is joined to the token before it, or
  /// if a '\' or a character that starts tokens cuts it short.
  bool stands_alone;

  /// Whether it is `$name` or `${name}`. To an assembler, `$8` is plain text.
  bool is_operand() const {
    return text[0] == '$' && (text.size() == 1 || text[1] < '0' || text[1] > '9');
  }
  std::string_view operand_name() const {
    return text.starts_with("${") ? text.substr(2, text.size() - 3) : text.substr(1);
  }
};

class SyntaxTokeniser {
 public:
  explicit SyntaxTokeniser(const ParserVariant& variant);

  /// `text` is a result of `choose_variant`. Throws a `Failure` at `owner`.
  std::vector<SyntaxToken> split(std::string_view text, const Record& owner) const;

 private:
  enum class Role : std::uint8_t { kPlain, kDollar, kEscape, kSeparator, kPunctuation, kStart };

  std::array<Role, 256> roles_{};
};

}  // namespace tablewright
