// The registers that a field of an instruction word can name.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "explore/words/word_fields.h"
#include "model/record_sets.h"

namespace tablewright {

class HardwareModes;
class Target;

struct RegisterChoice {
  /// A tuple goes by its first register.
  const Record* record;
  /// What the field holds for it. Nothing if the field cannot tell it from a lower register.
  std::optional<WideWord> value;
};

/// A register's name in assembly, or else its record's.
std::string_view register_name(const Record& record);

struct RegisterField {
  const Record* register_class;
  /// In the order of the class.
  std::vector<RegisterChoice> choices;

  /// Null if no register of the class has that value.
  const RegisterChoice* with_value(const WideWord& value) const;
  /// Of a register's record name, assembly name or alternative name, in either case. Throws a
  /// `Failure` if the class has no such register or the field cannot hold it.
  WideWord value_of(std::string_view name, const WordField& field) const;
};

/// Remembers the classes that it has expanded, so use one for many fields, and on one thread.
class RegisterFieldReader {
 public:
  explicit RegisterFieldReader(const Target& target);

  /// Nothing unless the field holds a register's number as it is, with no encoder method between.
  /// Without a `mode`, a class that depends on it has the registers of all modes.
  std::optional<RegisterField> read(const Instruction& instruction, const WordField& field,
                                    const HardwareMode* mode);

 private:
  OrderedSet members_of(const Record& register_class, const HardwareMode* mode);
  std::uint64_t number_of(const Record& member, const Record& register_class) const;

  const Target& target_;
  SetAlgebra sets_;
};

}  // namespace tablewright
