// What the bits of one instruction mean: the values in each field, and how to put others there.
//
// Nothing is guessed. A field stays raw unless the target's file of meanings explains every hook
// that stands between its bits and the text. Without a file a register is raw too, since
// its decoder is C++, but the description names it where the bits are a member's `HWEncoding`.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/meanings/extent.h"
#include "model/meanings/slot_reader.h"

namespace tablewright::meanings {

/// The address from which a distance counts: the instruction's, plus `ahead`, rounded down.
struct Origin {
  std::int64_t ahead = 0;
  /// A power of two.
  std::uint64_t alignment = 1;
  /// Whether the target is rounded down too, so that the distance is between pages.
  bool is_between_pages = false;

  /// "from the instruction's address plus 8"
  std::string text() const;
  auto operator<=>(const Origin&) const = default;
};

/// One value that assembly shows: a whole field's, or that of one part of a packed field.
struct FieldValue {
  /// A part is a field of its own, with the name of the whole.
  WordField field;
  Formula value;
  Formula is_valid;
  /// The field's bits for `Formula::kArgument`. If the value does not fit, they give another back.
  Formula bits_for_argument;
  /// Of a part: its name, and where its bits start in the whole field.
  std::string_view part = {};
  unsigned lsb = 0;
  /// Of a part: whether `encode` may leave its bits 0.
  bool is_optional = false;
  /// Null, or names for its values, which may be registers.
  const NameTable* names = nullptr;
  const RegisterField* registers = nullptr;
  std::optional<Origin> origin = {};
  /// Of a part: whether its bits have this meaning only in some words.
  bool is_conditional = false;
  /// Of a part: which of its operand's slots it fills, if the file says.
  std::optional<unsigned> own_slot = {};
};

struct FieldMeaning {
  WordField field;
  /// None if it is raw, and several if it is packed. Then the first is the main one.
  std::vector<FieldValue> values = {};
  /// Of a raw field: the C++ method that has no meaning. May be empty.
  std::string_view unknown_hook = {};
  /// Of a raw field: the feature that its meaning depends on, and that is open. May be empty.
  std::string_view open_feature = {};
  /// Null unless all of it holds a register, even if it is raw.
  const RegisterField* registers = nullptr;

  /// "raw", with the reason if one is known.
  std::string raw_text() const;
};

/// An `MCInst` whose operands are functions of the word.
struct SymbolicInstruction {
  const Instruction* instruction;
  std::vector<SlotValue> slots;
};

struct InstructionMeaning : SymbolicInstruction {
  /// In the order of `word_fields`.
  std::vector<FieldMeaning> fields = {};
  /// The operands that have no bits, and whose one value is known. Their fields have no runs.
  std::vector<FieldValue> implied = {};
  /// False for a word that has the instruction's fixed bits, and that a decoder refuses.
  Formula is_valid = Formula::kOne;
  /// Whether each of its registers is in its class.
  Formula has_usual_registers = Formula::kOne;
};

/// For one choice of features, and one thread. Its results point into it.
class MeaningReader {
 public:
  MeaningReader(const Target& target, FeatureChoice features);
  MeaningReader(const MeaningReader&) = delete;
  MeaningReader& operator=(const MeaningReader&) = delete;

  Formulas& formulas() { return formulas_; }
  const Formulas& formulas() const { return formulas_; }
  DagReader& dags() { return dags_; }
  SlotReader& slots() { return slots_; }

  /// Throws a `Failure` for a fault in the file of meanings.
  InstructionMeaning read(const Instruction& instruction, const StoredEncoding& encoding);
  /// Its known operands by name, as an `MCInst` holds them.
  Variables held_operands(const SymbolicInstruction& symbolic);
  /// The same as assembly shows them. `held` are the former.
  Variables shown_operands(const SymbolicInstruction& symbolic, const Variables& held);

  const Extent& extent_of(const FieldValue& value);
  /// Puts `wanted` into `word`. False, and no change, if it does not fit.
  bool encode(const FieldValue& value, std::int64_t wanted, WideWord& word) const;

 private:
  class Builder;

  const NameTable& names_of(const RegisterField& registers);

  Formulas formulas_;
  DagReader dags_;
  SlotReader slots_;
  std::map<const RegisterField*, NameTable> register_names_;
  std::map<std::pair<Formula, Formula>, Extent> extents_;
};

/// The name by which dags know a slot: its own, or for the first slot its operand's. May be empty.
std::string_view slot_name(const OperandList& operands, unsigned slot);

}  // namespace tablewright::meanings
