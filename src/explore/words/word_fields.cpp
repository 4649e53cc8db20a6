#include "explore/words/word_fields.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "base/diagnostics.h"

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

}  // namespace tablewright
