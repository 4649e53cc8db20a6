#include "explore/words/fields.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/names.h"
#include "command/wording.h"
#include "model/registers/registers.h"

namespace tablewright {
namespace {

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

bool same_but_for_case(std::string_view a, std::string_view b) {
  return absl::EqualsIgnoreCase({a.data(), a.size()}, {b.data(), b.size()});
}

/// A name as it is written beats one in another case.
const RegisterChoice* find_named(std::span<const RegisterChoice> choices, std::string_view name) {
  const RegisterChoice* other_case = nullptr;
  for (const RegisterChoice& choice : choices) {
    if (choice.named == nullptr) continue;
    for (const std::string_view known : all_names_of(*choice.named)) {
      if (known == name) return &choice;
      if (other_case == nullptr && same_but_for_case(known, name)) other_case = &choice;
    }
  }
  return other_case;
}

const RegisterChoice& find_register(const RegisterField& registers, std::string_view field,
                                    std::string_view name) {
  if (const RegisterChoice* choice = find_named(registers.choices, name)) return *choice;
  std::vector<std::string_view> members;
  std::vector<std::string_view> known;
  for (const RegisterChoice& each : registers.choices) {
    if (each.named == nullptr) continue;
    members.push_back(register_name(*each.named));
    std::ranges::copy(all_names_of(*each.named), std::back_inserter(known));
  }
  refuse_register(name, field, *registers.register_class, members, suggestion(name, known).advice);
}

bool is_meant_as_number(std::string_view text) {
  return text.empty() || text.front() == '-' || absl::ascii_isdigit(text.front());
}

std::optional<double> as_fraction(std::string_view text) {
  double value = 0;
  return absl::SimpleAtod({text.data(), text.size()}, &value) ? std::optional(value) : std::nullopt;
}

/// Nothing if the text may yet be a number. Where the names are floating-point numbers it may not,
/// since "2" would be taken for a place among them.
std::optional<std::int64_t> find_value(const meanings::NameTable& names, std::string_view field,
                                       std::string_view text) {
  std::vector<std::string_view> known;
  const bool has_fractions = names.has_fractions();
  const std::optional<double> fraction = has_fractions ? as_fraction(text) : std::nullopt;
  for (const auto& [value, name] : names.entries()) {
    if (same_but_for_case(name, text) || (fraction && as_fraction(name) == fraction)) return value;
    known.push_back(name);
  }
  if (!has_fractions && is_meant_as_number(text)) return std::nullopt;
  constexpr std::size_t kMostShown = 16;
  const std::string hint = has_fractions ? "" : suggestion(text, known).advice;
  fail(Location::kNowhere, "bad-field-value", "'{}' has no value '{}'{}", field, text,
       hint.empty() ? "; it has " + first_few(known, kMostShown) : hint);
}

[[noreturn]] void refuse_numeral(std::string_view field, std::string_view text) {
  fail(Location::kNowhere, "bad-field-value",
       "'{}' takes a number, such as 12, -12, 0xc or 0b1100, and not '{}'", field, text);
}

}  // namespace

WideWord parse_field_value(const WordField& field, std::string_view text) {
  const std::optional<Numeral> numeral = split_numeral(text);
  if (!numeral) refuse_numeral(field.name, text);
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

WideWord parse_raw_value(const WordField& field, const std::optional<RegisterField>& registers,
                         std::string_view text) {
  if (is_meant_as_number(text) || (!registers && field.encoder.empty())) {
    return parse_field_value(field, text);
  }
  if (!registers) {
    fail(Location::kNowhere, "bad-field-value",
         "'{}' takes the number that the C++ method '{}' would return, and not '{}'", field.name,
         field.encoder, text);
  }
  const std::optional<WideWord>& bits = find_register(*registers, field.name, text).value;
  if (!bits) {
    fail(Location::kNowhere, "register-does-not-fit",
         "'{}' does not fit '{}': the word keeps only the bits {} of a register's number", text,
         field.name, field.kept.hex());
  }
  return *bits;
}

std::int64_t parse_shown_value(const meanings::FieldValue& value, std::string_view name,
                               std::string_view text) {
  if (value.registers != nullptr) {
    if (!is_meant_as_number(text)) return find_register(*value.registers, name, text).number;
  } else if (value.names != nullptr) {
    if (const std::optional<std::int64_t> named = find_value(*value.names, name, text))
      return *named;
  }
  const std::optional<Numeral> numeral = split_numeral(text);
  if (!numeral) refuse_numeral(name, text);
  const std::optional<WideWord> number = value_of(*numeral, 64);
  if (!number) {
    fail(Location::kNowhere, "value-does-not-fit", "{} does not fit '{}', or any 64 bits", text,
         name);
  }
  return static_cast<std::int64_t>(number->limb(0));
}

std::string number_text(const WideWord& value) {
  return value.width() <= 64 ? std::to_string(value.limb(0)) : value.hex();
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
