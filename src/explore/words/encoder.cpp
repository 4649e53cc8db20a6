#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>

#include "command/lookup.h"
#include "explore/words/reading.h"
#include "model/instructions/instruction.h"
#include "model/subtarget/hardware_modes.h"
#include "records/record.h"

namespace tablewright {
namespace {

using FieldNames = std::vector<std::string_view>;
/// What was written for each field.
using FieldTexts = std::vector<std::optional<std::string_view>>;

[[noreturn]] void refuse_field(const Instruction& instruction, std::string_view name,
                               const FieldNames& names) {
  std::string hint = suggestions(name, names);
  const bool is_operand = instruction.operands->find_slot(name).has_value();
  if (hint.empty() || is_operand) {
    hint = names.empty() ? "; it has none"
                         : fmt::format("; its fields are {}", fmt::join(names, ", "));
  }
  fail(Location::kNowhere, "unknown-field", "'{}' has no field '{}'{}{}", instruction.name, name,
       is_operand ? ", since that operand has no bits of its own" : "", hint);
}

FieldTexts texts_by_field(const Instruction& instruction, std::span<const WordField> fields,
                          std::span<const std::string> assignments, Diagnostics& faults) {
  FieldNames names;
  for (const WordField& field : fields) names.push_back(field.name);
  FieldTexts texts(fields.size());
  for (const std::string_view assignment : assignments) {
    faults.attempt([&] {
      const std::size_t equals = assignment.find('=');
      if (equals == std::string_view::npos) {
        fail(Location::kNowhere, "usage", "'{}' must read field=value", assignment);
      }
      const std::string_view name = assignment.substr(0, equals);
      const auto found = std::ranges::find(names, name);
      if (found == names.end()) refuse_field(instruction, name, names);
      if (std::exchange(texts[found - names.begin()], assignment.substr(equals + 1))) {
        fail(Location::kNowhere, "repeated-field", "'{}' is given twice", name);
      }
    });
  }
  // After a misspelt name, that its field is missing is no news.
  if (faults.has_errors()) return texts;
  FieldNames missing;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!texts[i]) missing.push_back(names[i]);
  }
  if (!missing.empty()) {
    faults.report(error(Location::kNowhere, "missing-field", "'{}' needs a value for {}",
                        instruction.name, fmt::join(missing, ", ")));
  }
  return texts;
}

WideWord value_of(const WordField& field, const std::optional<RegisterField>& registers,
                  std::string_view text) {
  if (text.empty() || text.front() == '-' || absl::ascii_isdigit(text.front())) {
    return parse_field_value(field, text);
  }
  if (registers) return registers->value_of(text, field);
  if (field.encoder.empty()) return parse_field_value(field, text);
  fail(Location::kNowhere, "bad-field-value",
       "'{}' takes the number that the C++ method '{}' would return, and not '{}'", field.name,
       field.encoder, text);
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

Reading encode(const Target& target, const Instruction& instruction, const Encoding& encoding,
               std::span<const std::string> assignments, const WordOptions& options) {
  const StoredEncoding stored = Storage(target, options.endian).of(instruction, encoding);
  const Record& record = *instruction.record;
  if (stored.unset_mask.count() == stored.width()) {
    fail(record.error("no-encoding", "'{}' sets no bit of its 'Inst'", record.name()));
  }
  if (!stored.why_partial.empty()) {
    fail(record.error("partial-encoding", "'{}' cannot be encoded from its description: {}",
                      record.name(), stored.why_partial));
  }
  require_no_computed_bit(instruction, encoding);
  const std::vector<WordField> fields = word_fields(stored, stored.size);
  Diagnostics faults;
  const FieldTexts texts = texts_by_field(instruction, fields, assignments, faults);

  Reading reading{&instruction, &encoding, {}, stored.order};
  const HardwareMode* mode = encoding.mode != nullptr ? encoding.mode : options.mode;
  std::vector<WideWord> values;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::optional<std::string_view> text = texts[i];
    if (!text) continue;
    faults.attempt([&] {
      const std::optional<RegisterField> registers =
          register_field(target, instruction, fields[i], mode);
      values.push_back(value_of(fields[i], registers, *text));
      reading.add_field(fields[i], values.back(), registers);
    });
  }
  faults.fail_on_errors();
  if (!stored.order.endian) ask_for_endian(target);
  reading.word = pack_word(stored, fields, values);
  return reading;
}

}  // namespace tablewright
