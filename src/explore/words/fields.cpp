#include "explore/words/fields.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "base/names.h"
#include "command/wording.h"
#include "model/assembly/parser.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "model/registers/written_classes.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

WideWord kept_bits(std::span<const FieldRun> runs) {
  unsigned width = 0;
  for (const FieldRun& run : runs) width = std::max(width, unsigned{run.from} + run.width);
  WideWord kept(width);
  for (const FieldRun& run : runs) kept.set(run.from, run.width);
  return kept;
}

/// Makes `number` into `number * factor + addend`. False if that overflows.
bool multiply_add(WideWord& number, unsigned factor, unsigned addend) {
  std::uint64_t carry = addend;
  for (unsigned lsb = 0; lsb < number.width(); lsb += 32) {
    const unsigned count = std::min(number.width() - lsb, 32U);
    carry += number.extract(lsb, count) * factor;
    number.insert(lsb, count, carry & ((std::uint64_t{1} << count) - 1));
    carry >>= count;
  }
  return carry == 0;
}

struct Numeral {
  bool is_negative;
  unsigned base;
  std::string digits;
};

constexpr std::string_view kDigits = "0123456789abcdef";

std::optional<Numeral> split_numeral(std::string_view text) {
  Numeral numeral{text.starts_with('-'), 10, std::string(text)};
  absl::AsciiStrToLower(&numeral.digits);
  if (numeral.is_negative) numeral.digits.erase(0, 1);
  if (numeral.digits.starts_with("0x")) numeral.base = 16;
  if (numeral.digits.starts_with("0b")) numeral.base = 2;
  if (numeral.base != 10) numeral.digits.erase(0, 2);
  if (numeral.digits.empty() ||
      numeral.digits.find_first_not_of(kDigits.substr(0, numeral.base)) != std::string::npos) {
    return std::nullopt;
  }
  return numeral;
}

/// Nothing if it is outside both the signed and the unsigned numbers of that width.
std::optional<WideWord> value_of(const Numeral& numeral, unsigned width) {
  WideWord value(width);
  for (const char digit : numeral.digits) {
    if (!multiply_add(value, numeral.base, kDigits.find(digit))) return std::nullopt;
  }
  if (!numeral.is_negative || !value.any()) return value;
  value = ~value;
  multiply_add(value, 1, 1);
  return value.test(width - 1) ? std::optional(value) : std::nullopt;
}

std::string range_text(unsigned width) {
  if (width >= 64) return fmt::format("-2^{} to 2^{}-1", width - 1, width);
  const std::uint64_t half = std::uint64_t{1} << (width - 1);
  return fmt::format("-{} to {}", half, 2 * half - 1);
}

std::vector<std::string_view> names_of(const Register& member) {
  std::vector<std::string_view> names = alternative_names(member);
  names.insert(names.begin(), {member.assembly_name, member.name});
  std::erase(names, "");
  return names;
}

bool same_but_for_case(std::string_view a, std::string_view b) {
  return absl::EqualsIgnoreCase({a.data(), a.size()}, {b.data(), b.size()});
}

/// A name as it is written beats one in another case.
const RegisterChoice* find_named(std::span<const RegisterChoice> choices, std::string_view name) {
  const RegisterChoice* other_case = nullptr;
  for (const RegisterChoice& choice : choices) {
    for (const std::string_view known : names_of(*choice.named)) {
      if (known == name) return &choice;
      if (other_case == nullptr && same_but_for_case(known, name)) other_case = &choice;
    }
  }
  return other_case;
}

/// Some targets renumber registers in C++, with no encoder method to show it.
std::uint64_t number_in_word(const Target& target, const Register& member,
                             std::string_view class_name) {
  const std::string_view name = target.part<TargetDefinition>().name;
  // NEON names a Q register by the first D register in it. MVE, whose classes are MQ*, does not.
  if (name == "ARM" && member.name.starts_with('Q') && !class_name.starts_with("MQ")) {
    return 2 * member.encoding;
  }
  // To VSX, the AltiVec registers are the upper half of 64.
  if (name == "PPC" && class_name == "VSRC" &&
      member.record->is_a(target.records().find_class("VR"))) {
    return member.encoding + 32;
  }
  if (name == "Lanai") return member.record->find("Num").as_number().value_or(0);
  // Bit 8 marks a vector or an accumulator register, for which `HWEncoding` has bits 10 and 11.
  if (name == "AMDGPU")
    return (member.encoding & 0xff) | ((member.encoding & 0xc00) != 0 ? 256 : 0);
  // These classes have r0 to r7 and r16 to r23, which are numbered without the gap.
  if (name == "Hexagon" &&
      (class_name == "GeneralSubRegs" || class_name == "GeneralDoubleLow8Regs")) {
    const std::uint64_t number = member.encoding < 16 ? member.encoding : member.encoding - 8;
    return class_name == "GeneralSubRegs" ? number : number / 2;
  }
  return member.encoding;
}

/// Hexagon's `.new` operand holds the distance to the instruction that writes the register.
bool is_new_value(const Instruction& instruction, unsigned slot) {
  const Record& record = *instruction.record;
  return record.find("isNewValue").as_number() == 1 &&
         record.find("opNewValue").as_number() == slot;
}

}  // namespace

std::vector<WordField> word_fields(const Encoding& encoding, unsigned size) {
  const unsigned width = 8 * size;
  std::vector<WordField> fields;
  for (const EncodedField& piece : encoding.fields) {
    const std::string_view name = piece.name.substr(piece.name.starts_with('$') ? 1 : 0);
    for (FieldRun run : piece.runs) {
      if (run.at >= width) continue;
      run.width = std::min<unsigned>(run.width, width - run.at);
      auto field = std::ranges::find(fields, name, &WordField::name);
      if (field == fields.end()) field = fields.insert(field, {name, piece.slot, piece.encoder});
      if (field->encoder.empty()) field->encoder = piece.encoder;
      field->runs.push_back(run);
    }
  }
  for (WordField& field : fields) field.kept = kept_bits(field.runs);
  std::ranges::sort(fields, {}, [](const WordField& it) {
    return std::pair(it.slot.value_or(UINT_MAX), it.name);
  });
  return fields;
}

WideWord pack_word(const StoredEncoding& encoding, std::span<const WordField> fields,
                   std::span<const WideWord> values) {
  WideWord word = encoding.fixed_bits.resized(8 * encoding.size) | encoding.unset_ones;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    for (const FieldRun& run : fields[i].runs) {
      for (unsigned bit = 0; bit < run.width; ++bit) {
        if (values[i].test(run.from + bit)) word.set(run.at + bit);
      }
    }
  }
  return word;
}

std::optional<WideWord> unpack_field(const WordField& field, const WideWord& word) {
  WideWord ones(field.width());
  WideWord zeros(field.width());
  for (const FieldRun& run : field.runs) {
    for (unsigned bit = 0; bit < run.width; ++bit) {
      (word.test(run.at + bit) ? ones : zeros).set(run.from + bit);
    }
  }
  return (ones & zeros).any() ? std::nullopt : std::optional(ones);
}

WideWord parse_field_value(const WordField& field, std::string_view text) {
  const std::optional<Numeral> numeral = split_numeral(text);
  if (!numeral) {
    fail(Location::kNowhere, "bad-field-value",
         "'{}' takes a number, such as 12, -12, 0xc or 0b1100, and not '{}'", field.name, text);
  }
  const std::optional<WideWord> value = value_of(*numeral, field.width());
  if (!value) {
    fail(Location::kNowhere, "value-does-not-fit",
         "{} does not fit the {}-bit field '{}', which takes {}", text, field.width(), field.name,
         range_text(field.width()));
  }
  if (const WideWord lost = *value & ~field.kept; lost.any()) {
    fail(Location::kNowhere, "value-loses-bits",
         "{} does not fit '{}': the word keeps only the bits {} of it, and would lose {}", text,
         field.name, field.kept.hex(), lost.hex());
  }
  return *value;
}

std::string number_text(const WideWord& value) {
  return value.width() <= 64 ? std::to_string(value.limb(0)) : value.hex();
}

std::string_view register_name(const Register& named) { return names_of(named).front(); }

const RegisterChoice* RegisterField::with_value(const WideWord& value) const {
  const auto found = std::ranges::find(choices, std::optional(value), &RegisterChoice::value);
  return found != choices.end() ? &*found : nullptr;
}

WideWord RegisterField::value_of(std::string_view name, const WordField& field) const {
  const RegisterChoice* choice = find_named(choices, name);
  if (choice == nullptr) {
    std::vector<std::string_view> members;
    std::vector<std::string_view> known;
    for (const RegisterChoice& each : choices) {
      members.push_back(register_name(*each.named));
      std::ranges::copy(names_of(*each.named), std::back_inserter(known));
    }
    refuse_register(name, field.name, *register_class, members, suggestion(name, known));
  }
  if (!choice->value) {
    fail(Location::kNowhere, "register-does-not-fit",
         "'{}' does not fit '{}': the word keeps only the bits {} of a register's number", name,
         field.name, field.kept.hex());
  }
  return *choice->value;
}

std::optional<RegisterField> register_field(const Target& target, const Instruction& instruction,
                                            const WordField& field, const HardwareMode* mode) {
  if (!field.slot || !field.encoder.empty() || is_new_value(instruction, *field.slot))
    return std::nullopt;
  const Record* register_class =
      register_class_of(target, instruction.operands->slots[*field.slot].type);
  if (register_class == nullptr) return std::nullopt;

  RegisterField result{register_class, {}};
  std::vector<std::uint64_t> numbers;
  const auto& registers = target.part<Registers>();
  for (const RegisterNumber number : members_of(target, *register_class, mode)) {
    const Register& member = registers[number];
    const Register* named = registers.find(*member.record);
    if (std::ranges::count(result.choices, named, &RegisterChoice::named) > 0) continue;
    result.choices.push_back({named, std::nullopt});
    numbers.push_back(number_in_word(target, member, register_class->name()));
  }

  // A field may keep only part of a number: RISC-V's x8 is 0 in a compressed instruction. Where
  // that makes two registers alike, the value means the lower.
  const std::uint64_t kept = field.kept.limb(0);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const auto hides = [&](std::uint64_t other) {
      return other < numbers[i] && ((other ^ numbers[i]) & kept) == 0;
    };
    if (std::ranges::none_of(numbers, hides)) {
      result.choices[i].value = WideWord(field.width(), numbers[i] & kept);
    }
  }
  return result;
}

void refuse_register(std::string_view word, std::string_view operand, const Record& register_class,
                     std::span<const std::string_view> members, std::string_view hint) {
  constexpr std::size_t kMostShown = 8;
  fail(error(Location::kNowhere, "register-not-in-class",
             "'{}' takes a register of '{}', and '{}' is not one{}", operand, register_class.name(),
             word, hint)
           .note(register_class.where, "the class {}",
                 members.empty() ? "is empty" : "has " + first_few(members, kMostShown)));
}

}  // namespace tablewright
