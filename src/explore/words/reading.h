// One instruction with its word and the values in it: what `decode` finds and `encode` makes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/json_writer.h"
#include "model/meanings/catalogue.h"

namespace tablewright {

/// A value as assembly shows it.
struct ValueReading {
  /// Empty unless it is one part of a packed field.
  std::string_view part;
  /// Nothing if the bits stand for no value.
  std::optional<std::int64_t> number;
  /// Empty if it has none.
  std::string name = {};
  std::optional<meanings::Origin> origin = {};
  /// Whether the name is a floating-point number, and `number` only its place in a table.
  bool is_fraction = false;
};

struct FieldReading {
  WordField field;
  /// Raw.
  WideWord value;
  /// None if it is raw, and then `raw_text` says why.
  std::vector<ValueReading> shown = {};
  std::string raw_text = {};
  /// Null unless the field holds a register.
  const Record* register_class = nullptr;
  /// Null also if no register of the class has the value.
  const Register* named_register = nullptr;
};

struct Reading {
  const Instruction* instruction;
  const Encoding* encoding;
  WideWord word;
  ByteOrder order;
  std::vector<FieldReading> fields = {};
  /// Whether a decoder takes its operands.
  bool is_valid = true;
  /// As LLVM prints it. Empty if it is not valid, or cannot be printed.
  std::string text = {};
  /// Whether a C++ method has yet to rewrite the word.
  bool is_before_post_encoder = false;
  /// The `SoftFail` bits that differ from the encoding's.
  WideWord soft_failed = {};
};

/// Fills in the fields and the validity of a reading that has its word.
void explain_reading(meanings::MeaningReader& reader, const meanings::InstructionMeaning& meaning,
                     Reading& reading);

/// A fault in an alias or an assembly string leaves the text out, and does not hide the fields.
/// `decode --format asm` reports it. A fault in the file of meanings is thrown.
void add_text(Reading& reading, const std::function<void(std::string&)>& write);

Reading reading_of(meanings::Catalogue& catalogue, const meanings::CatalogueMatch& match);

/// Whole lines.
std::string reading_text(const Target& target, const Reading& reading);
/// Adds the members of its object. Throws a `Failure` if the byte order is not known.
void fill_reading(JsonWriter& json, const Target& target, const Reading& reading);

}  // namespace tablewright
