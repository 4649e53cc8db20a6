#include "explore/words/reading.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <tuple>

#include "base/diagnostics.h"
#include "command/lookup.h"
#include "model/encodings/decoding.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction.h"
#include "model/target.h"
#include "records/record.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr std::string_view kExamples = "write them as '13 05 10 00', '0x13,0x05' or '00100513'";

std::vector<std::uint8_t> parse_group(const std::string& text) {
  const bool has_prefix = text.starts_with("0x") || text.starts_with("0X");
  std::string digits = text.substr(has_prefix ? 2 : 0);
  // Without the prefix one digit is refused, since llvm-mc prints `A` for a byte with a fixup.
  if (has_prefix && digits.size() == 1) digits.insert(0, "0");
  if (digits.empty() || !std::ranges::all_of(digits, absl::ascii_isxdigit)) {
    fail(Location::kNowhere, "bad-bytes", "'{}' is not hexadecimal bytes; {}", text, kExamples);
  }
  if (digits.size() % 2 != 0) {
    fail(Location::kNowhere, "bad-bytes",
         "'{}' has an odd number of digits; give two for each byte, with any leading zeros", text);
  }
  const std::string bytes = absl::HexStringToBytes(digits);
  return {bytes.begin(), bytes.end()};
}

/// A group of several bytes that is just the instruction's size is its word, in any byte order.
std::optional<WideWord> first_word(const Target& target, const MachineCode& code,
                                   const StoredEncoding& stored) {
  if (stored.size > 1 && code.group_size() == stored.size) return code.first_group();
  if (!code.can_end_after(stored.size)) return std::nullopt;
  if (!stored.order.endian) ask_for_endian(target);
  return stored.order.from_bytes(code.bytes(stored.size, *stored.order.endian));
}

/// Nothing unless the word has the entry's fixed bits, and each bit that stands twice agrees.
std::optional<Reading> match(const Target& target, const DecoderEntry& entry,
                             const StoredEncoding& stored, const WideWord& word,
                             const HardwareMode* mode) {
  const WideWord mask = ~entry.soft_fail.resized(word.width()) & stored.fixed_mask;
  const WideWord differing = word ^ stored.fixed_bits;
  if ((differing & mask).any()) return std::nullopt;
  Reading reading{.instruction = entry.instruction,
                  .encoding = &entry.encoding,
                  .word = word,
                  .order = stored.order,
                  .soft_failed = differing & entry.soft_fail,
                  .fixed_count = mask.count()};
  for (const WordField& field : word_fields(stored, stored.size)) {
    const std::optional<WideWord> value = unpack_field(field, word);
    if (!value) return std::nullopt;
    reading.add_field(field, *value, register_field(target, *entry.instruction, field, mode));
  }
  return reading;
}

/// Drops the readings that are not `wanted`, unless that would leave none.
template <typename Wanted>
void prefer(std::vector<Reading>& readings, Wanted wanted) {
  if (std::ranges::any_of(readings, wanted)) std::erase_if(readings, std::not_fn(wanted));
}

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

MachineCode::MachineCode(std::span<const std::string> arguments) {
  for (const std::string& argument : arguments) {
    for (const auto group :
         absl::StrSplit(argument, absl::ByAnyChar(" \t\r\n,[]"), absl::SkipEmpty())) {
      size_ += groups_.emplace_back(parse_group(std::string(group))).size();
    }
  }
  if (groups_.empty()) fail(Location::kNowhere, "bad-bytes", "there are no bytes; {}", kExamples);
}

bool MachineCode::can_end_after(std::size_t size) const {
  std::size_t taken = 0;
  for (auto group = groups_.begin(); group != groups_.end() && taken < size; ++group) {
    taken += group->size();
  }
  return taken == size;
}

WideWord MachineCode::first_group() const {
  WideWord number(8 * group_size());
  unsigned lsb = number.width();
  for (const std::uint8_t byte : groups_.front()) number.insert(lsb -= 8, 8, byte);
  return number;
}

std::vector<std::uint8_t> MachineCode::bytes(std::size_t size, Endian endian) const {
  std::vector<std::uint8_t> bytes;
  for (auto group = groups_.begin(); bytes.size() < size; ++group) {
    if (endian == Endian::kBig) {
      bytes.insert(bytes.end(), group->begin(), group->end());
    } else {
      bytes.insert(bytes.end(), group->rbegin(), group->rend());
    }
  }
  return bytes;
}

bool Reading::has_stray_register() const {
  return std::ranges::any_of(fields, [](const FieldReading& it) {
    return it.register_class != nullptr && it.named_register == nullptr;
  });
}

void Reading::add_field(WordField field, WideWord value,
                        const std::optional<RegisterField>& registers) {
  FieldReading& added = fields.emplace_back(std::move(field), std::move(value));
  if (!registers) return;
  added.register_class = registers->register_class;
  if (const RegisterChoice* choice = registers->with_value(added.value)) {
    added.named_register = choice->named;
  }
}

void refuse_x86(const Target& target) {
  const auto& definition = target.part<TargetDefinition>();
  if (definition.name != "X86") return;
  fail(definition.record.error(
      "no-inst-bits",
      "X86 describes no bits in 'Inst', so it cannot be encoded or decoded from its description; "
      "'tablewright encodings --format json' gives an instruction's opcode, map, prefix and form"));
}

/// Tries every encoding in turn. For one word, that is quicker than building a decision tree.
std::vector<Reading> decode(const Target& target, const MachineCode& code,
                            const WordOptions& options) {
  refuse_x86(target);
  const std::span<const DecoderEntry> entries = target.part<Decoding>().all();
  if (entries.empty()) {
    fail(target.records().start(), "no-inst-bits",
         "no instruction can be decoded; that takes an 'Inst' and a 'Size'");
  }

  const Storage storage(target, options.endian);
  const auto starts_like_code = [&](const ByteOrder& order) {
    return code.group_size() > 1 && order.layout.first_unit_width() == 8 * code.group_size();
  };
  std::vector<Reading> readings;
  bool are_groups_units = false;
  for (const DecoderEntry& entry : entries) {
    const HardwareMode* own = entry.encoding.mode;
    if (options.mode != nullptr && own != nullptr && own != options.mode) continue;
    const StoredEncoding stored = storage.of(*entry.instruction, entry.encoding);
    are_groups_units |= !stored.order.layout.is_one_word() && starts_like_code(stored.order);
    const std::optional<WideWord> word = first_word(target, code, stored);
    if (!word) continue;
    if (auto reading = match(target, entry, stored, *word, own != nullptr ? own : options.mode)) {
      readings.push_back(std::move(*reading));
    }
  }

  // `f240 0000` is Thumb: objdump would have printed an ARM instruction as one word.
  if (are_groups_units) {
    std::erase_if(readings, [&](const Reading& it) {
      return it.order.layout.is_one_word() && !starts_like_code(it.order);
    });
  }
  prefer(readings, [&](const Reading& it) { return it.size() == code.size(); });
  // The encodings lie in one array, so ties keep the order of opcodes.
  std::ranges::sort(readings, {}, [](const Reading& it) {
    return std::tuple(~it.fixed_count, it.has_stray_register(), it.soft_failed.any(), it.encoding);
  });
  return readings;
}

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
