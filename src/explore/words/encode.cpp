#include "explore/words/encode.h"

#include <fmt/format.h>

#include <algorithm>

#include "command/lookup.h"
#include "explore/words/fields.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_records.h"
#include "model/meanings/post_encoders.h"

namespace tablewright {
namespace {

using meanings::FieldMeaning;
using meanings::FieldValue;

/// Something that may be given a value: a field, or a part of a packed one.
struct Blank {
  /// The main part goes by the name of the whole, and also by its own.
  std::string name;
  std::string other_name;
  const FieldMeaning* field;
  /// Null for raw bits.
  const FieldValue* value;
  std::optional<std::string_view> text = {};
  std::optional<std::int64_t> number = {};
};

std::vector<Blank> blanks_of(std::span<const FieldMeaning> fields, bool is_raw) {
  std::vector<Blank> blanks;
  for (const FieldMeaning& it : fields) {
    const std::string whole(it.field.name);
    if (is_raw || it.values.empty()) {
      blanks.push_back({whole, whole, &it, nullptr});
      continue;
    }
    for (const FieldValue& value : it.values) {
      const std::string own = value.part.empty() ? whole : fmt::format("{}.{}", whole, value.part);
      blanks.push_back({&value == &it.values.front() ? whole : own, own, &it, &value});
    }
  }
  return blanks;
}

[[noreturn]] void refuse_field(const Instruction& instruction, std::string_view name,
                               std::span<const Blank> blanks) {
  std::vector<std::string_view> names;
  for (const Blank& blank : blanks) names.push_back(blank.name);
  std::string hint = suggestions(name, names);
  const bool is_operand = instruction.operands->find_slot(name).has_value();
  if (hint.empty() || is_operand) {
    hint = names.empty() ? "; it has none"
                         : fmt::format("; its fields are {}", fmt::join(names, ", "));
  }
  fail(Location::kNowhere, "unknown-field", "'{}' has no field '{}'{}{}", instruction.name, name,
       is_operand ? ", since that operand has no bits of its own" : "", hint);
}

void assign(const Instruction& instruction, std::string_view assignment, std::span<Blank> blanks) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    fail(Location::kNowhere, "usage", "'{}' must read field=value", assignment);
  }
  const std::string_view name = assignment.substr(0, equals);
  const auto found = std::ranges::find_if(
      blanks, [&](const Blank& it) { return it.name == name || it.other_name == name; });
  if (found == blanks.end()) refuse_field(instruction, name, blanks);
  if (std::exchange(found->text, assignment.substr(equals + 1))) {
    fail(Location::kNowhere, "repeated-field", "'{}' is given twice", name);
  }
}

/// A field needs all its parts that are not optional, and at least one.
void require_all_given(const Instruction& instruction, std::span<const Blank> blanks) {
  std::vector<std::string_view> missing;
  for (const Blank& blank : blanks) {
    const auto gives_field = [&](const Blank& it) { return it.field == blank.field && it.text; };
    const bool is_optional =
        blank.value != nullptr && blank.value->is_optional &&
        (blank.name != blank.field->field.name || std::ranges::any_of(blanks, gives_field));
    if (!blank.text && !is_optional) missing.push_back(blank.name);
  }
  if (missing.empty()) return;
  fail(Location::kNowhere, "missing-field", "'{}' needs a value for {}", instruction.name,
       fmt::join(missing, ", "));
}

void fill_in(meanings::MeaningReader& reader, const Instruction& instruction, std::string_view text,
             Blank& blank, WideWord& word) {
  if (blank.value == nullptr) {
    const WordField& field = blank.field->field;
    const meanings::DagReader& dags = reader.dags();
    const auto registers =
        register_field(dags.target(), instruction, field, dags.features().mode());
    return pack_field(field, parse_raw_value(field, registers, text), word);
  }
  const std::int64_t number = parse_shown_value(*blank.value, blank.name, text);
  if (!reader.encode(*blank.value, number, word)) {
    const meanings::Extent& extent = reader.extent_of(*blank.value);
    if (extent.is_dense && extent.has(number)) {
      fail(Location::kNowhere, "values-disagree", "'{}' cannot be {} beside the other values",
           blank.name, text);
    }
    fail(Location::kNowhere, "value-does-not-fit", "{} does not fit '{}', which takes {}{}", text,
         blank.name, blank.value->registers != nullptr ? "registers numbered " : "", extent.text());
  }
  blank.number = number;
}

/// Each value fits by itself, but parts may share bits, and a decoder may forbid a combination.
void require_agreement(const meanings::Formulas& formulas, std::span<const Blank> blanks,
                       const Reading& reading) {
  for (const Blank& it : blanks) {
    if (!it.number || formulas.evaluate(it.value->value, reading.word.limbs().data()) == it.number)
      continue;
    fail(Location::kNowhere, "values-disagree", "another value changes the bits of '{}'", it.name);
  }
  // Raw bits are for making any word, even one that is not valid.
  const auto is_raw = [](const Blank& it) { return it.value == nullptr; };
  if (reading.is_valid || std::ranges::all_of(blanks, is_raw)) return;
  fail(Location::kNowhere, "values-disagree",
       "a decoder refuses '{}' with these values together; --raw does not check that",
       reading.instruction->name);
}

void require_encodable(const Instruction& instruction, const StoredEncoding& stored) {
  const Record& record = *instruction.record;
  if (stored.unset_mask.count() == stored.width()) {
    fail(record.error("no-encoding", "'{}' sets no bit of its 'Inst'", record.name()));
  }
  if (!stored.why_partial.empty()) {
    fail(record.error("partial-encoding", "'{}' cannot be encoded from its description: {}",
                      record.name(), stored.why_partial));
  }
  require_no_computed_bit(instruction, stored);
}

}  // namespace

const Encoding& encoding_in_mode(const InstructionEncodings& encodings, const HardwareMode* mode) {
  const std::vector<Encoding>& all = encodings.encodings;
  if (!encodings.depends_on_mode || (mode == nullptr && all.size() == 1)) return all.front();
  std::vector<std::string_view> modes;
  for (const Encoding& encoding : all) {
    if (mode != nullptr ? encoding.mode == mode : encoding.mode->is_default()) return encoding;
    modes.push_back(encoding.mode->name);
  }
  fail(encodings.instruction->record->error(
      "no-encoding-in-mode", "'{}' has no encoding in {}; give --mode with one of {}",
      encodings.instruction->name,
      mode != nullptr ? fmt::format("the mode '{}'", mode->name) : "the default mode",
      fmt::join(modes, ", ")));
}

Reading encode(meanings::MeaningReader& reader, const Instruction& instruction,
               const Encoding& encoding, std::span<const std::string> assignments,
               const EncodeOptions& options) {
  const Target& target = reader.dags().target();
  StoredEncoding stored = Storage(target, options.endian).of(instruction, encoding);
  require_encodable(instruction, stored);
  const bool is_final =
      meanings::finish_word(target, reader.dags().features(), instruction, stored);
  const meanings::InstructionMeaning meaning = reader.read(instruction, stored);

  std::vector<Blank> blanks = blanks_of(meaning.fields, options.is_raw);
  Diagnostics faults;
  for (const std::string& it : assignments)
    faults.attempt([&] { assign(instruction, it, blanks); });
  // After a misspelt name, that its field is missing is no news.
  if (!faults.has_errors()) faults.attempt([&] { require_all_given(instruction, blanks); });
  Reading reading{&instruction, &encoding,
                  stored.fixed_bits.resized(8 * stored.size) | stored.unset_ones, stored.order};
  // A main part comes after the others of its field, which may say whether it applies.
  std::ranges::stable_sort(blanks, {}, [](const Blank& it) {
    return std::pair(it.field, it.name == it.field->field.name);
  });
  for (Blank& blank : blanks) {
    const std::optional<std::string_view> text = blank.text;
    if (text) faults.attempt([&] { fill_in(reader, instruction, *text, blank, reading.word); });
  }
  faults.fail_on_errors();
  if (!stored.order.endian) ask_for_endian(target);

  reading.is_before_post_encoder = !is_final && !post_encoder_name(*instruction.record).empty();
  explain_reading(reader, meaning, reading);
  require_agreement(reader.formulas(), blanks, reading);
  if (options.wants_text) {
    add_text(reading, [&](std::string& text) {
      write_text(meanings::Speller(reader).forms_of(meaning), reader.formulas(),
                 reading.word.limbs().data(), text);
    });
  }
  return reading;
}

}  // namespace tablewright
