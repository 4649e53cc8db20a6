// What the C++, C and Rust formats all print, so that each has only its syntax to add.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "emit/encodings/plan.h"
#include "emit/encodings/source_text.h"

namespace tablewright {

class CodeWriter;

struct ListedConstant {
  /// In snake case, such as "opcode_mask".
  std::string_view name;
  WideWord value;
};

/// A field of at most 64 bits. One that is wider is listed in pieces.
struct ListedField {
  std::string name;
  FieldRole role;
  WideWord mask;
  /// None crosses a multiple of 64 in the word.
  std::vector<FieldRun> runs;
  /// An index into `EncodingsPlan::field_meanings`. Nothing if it is raw.
  std::optional<std::size_t> meaning = {};
  meanings::Extent extent = {};
  std::optional<meanings::Origin> origin = {};
};

/// Names for values. They are not yet identifiers.
struct ListedNames {
  std::string title;
  std::vector<std::string> names;
  std::vector<std::int64_t> values;
};

/// The fixed bits in which two members of a group differ.
struct ListedDifference {
  /// "BL_vs_BLXi"
  std::string name;
  WideWord mask;
};

/// An instruction in one mode, or a group. The names in it are not yet identifiers.
struct Listed {
  std::string name;
  std::vector<std::string> comment;
  unsigned byte_size = 0;
  bool has_halfwords = false;
  /// The opcode and its mask come first, and then an instruction's register and immediate masks.
  std::vector<ListedConstant> constants;
  /// The parts of packed fields come after all the whole ones.
  std::vector<ListedField> fields;
  std::vector<ListedDifference> differences;

  /// Those of the fields, and then those of the differences, each after `prefix`.
  std::vector<std::string> member_names(std::string_view prefix = "") const;
};

struct Listing {
  explicit Listing(const EncodingsPlan& plan);

  /// Whether a word is an array of 64-bit limbs, and not an integer.
  bool is_wide() const { return word_width > 64; }
  unsigned limb_count() const { return word_width / 64; }
  /// Those of `entries`, each after `prefix`.
  std::vector<std::string> names(std::string_view prefix = "") const;
  /// Hexadecimal, padded to the width of `value`.
  std::string literal(const WideWord& value, Language language) const;
  /// Those of `name_tables`, each after `prefix`.
  std::vector<std::string> titles(std::string_view prefix = "") const;
  /// An instruction's name, size and first four constants, between commas.
  std::string table_cells(std::size_t index, Language language) const;

  std::vector<std::string> banner;
  /// The instructions, and then the groups.
  std::vector<Listed> entries;
  std::vector<ListedNames> name_tables;
  std::size_t instruction_count = 0;
  /// Of the one type that holds every word of the file: 32 or a multiple of 64.
  unsigned word_width = 32;
  std::size_t most_runs = 1;
  bool has_halfwords = false;
};

/// Of the namespace or module: "arm_encodings".
std::string scope_name(const EncodingsPlan& plan, Language language);
void write_comment(CodeWriter& out, const std::vector<std::string>& lines);
/// "0xf240, 0x0000"
std::string halfwords_of(const WideWord& word);
/// "{0, 0, 12}, {16, 12, 4}", if `open` and `close` are braces.
std::string runs_of(const ListedField& field, std::string_view open, std::string_view close);
/// The members of a field that follow its runs, between commas. Only Rust's have their names.
std::string meaning_cells(const ListedField& field, Language language);
/// A literal that suits a signed integer of 64 bits.
std::string signed_literal(std::int64_t value, Language language);
/// "Register", "Immediate" and so on.
std::string role_enumerator(FieldRole role);

}  // namespace tablewright
