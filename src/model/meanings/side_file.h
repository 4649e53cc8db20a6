// The file that says what a target's operands mean, as an index from the names of hooks, types and
// instructions to its records. include/tablewright/Meanings.td has their classes.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace tablewright {

class RecordSet;
class Target;
struct Instruction;

namespace meanings {

/// A field of one of the file's records.
struct Stated {
  const Record* owner;
  std::string_view field;

  ValueRef value() const { return owner->get(field); }
  Location where() const;
};

/// Nothing if the field is `?`.
std::optional<Stated> stated_in(const Record& record, std::string_view field);

/// All that the file says of one type of operand, or of one part of a packed operand.
struct TypeMeaning {
  /// Records of class `OperandValue`, the most specific first.
  std::vector<const Record*> sources = {};
  /// The one of them that says how the bits are read. Null if none does.
  const Record* reading = nullptr;
  /// Null for a number.
  const Record* register_class = nullptr;
  /// Whether a hook may stand between the bits and the `MCInst`, and no record says what it does.
  bool is_reading_hidden = false;
  /// The same between the `MCInst` and the text.
  bool is_printing_hidden = false;
  bool has_default_printer = true;
  /// The hook to blame for either, or empty.
  std::string_view unknown_hook = {};
  /// Of a packed operand. Each has its `Part` as its one source.
  std::vector<TypeMeaning> parts = {};

  /// From the first source that gives it.
  std::optional<Stated> find(std::string_view field) const;
};

/// A part of `Target`. It is empty if no such file was loaded.
class SideFile {
 public:
  explicit SideFile(const Target& target);

  bool exists() const { return exists_; }
  /// The record of class `Machine`, or null.
  const Record* machine() const { return machine_; }
  /// A string of that record. Empty without one.
  std::string_view setting(std::string_view field) const;

  /// `own` is null, or what `meaning_in` gives. Throws a `Failure`.
  TypeMeaning meaning_of(const Record& type, const Record* own) const;
  /// The record for just this operand of this instruction, or null.
  const Record* meaning_in(const Instruction& instruction, std::string_view operand) const;

  /// The `InstructionDecoder` for the instruction or its `DecoderMethod`, or null.
  const Record* decoder_of(const Instruction& instruction, const Record& source) const;
  /// The `PostEncoder` for its `PostEncoderMethod` or its decoder namespace, or null.
  const Record* post_encoder_of(const Instruction& instruction, const Record& source) const;
  /// Its records of class `Spelling`, as written.
  std::span<const Record* const> spellings_of(const Instruction& instruction) const;
  /// Its records of class `Behaviour`, the last first.
  std::vector<const Record*> behaviours_of(const Instruction& instruction) const;

 private:
  /// The records of one class by each of their `Keys`, as written.
  class Index {
   public:
    Index(const RecordSet* records, std::string_view class_name);

    std::span<const Record* const> all(std::string_view key) const;
    /// The last for the first of the keys that has any, or null.
    const Record* last(std::initializer_list<std::string_view> keys) const;

   private:
    absl::flat_hash_map<std::string, std::vector<const Record*>> records_;
  };

  void add_parts(TypeMeaning& meaning) const;

  const Target& target_;
  bool exists_;
  const Record* machine_ = nullptr;
  Index meanings_;
  Index decoders_;
  Index post_encoders_;
  Index spellings_;
  /// Each with one of its keys, which may be a glob.
  std::vector<std::pair<std::string, const Record*>> behaviours_;
};

}  // namespace meanings
}  // namespace tablewright
