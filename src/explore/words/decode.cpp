#include "explore/words/decode.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <functional>
#include <tuple>

namespace tablewright {
namespace {

using meanings::Catalogue;
using meanings::CatalogueEntry;
using meanings::CatalogueMatch;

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
std::optional<WideWord> word_at(const Catalogue& catalogue, const MachineCode& code,
                                std::size_t offset, const StoredEncoding& stored) {
  if (stored.size > 1 && code.group_size(offset) == stored.size) return code.group(offset);
  if (stored.size == 0 || !code.has_break_at(offset + stored.size)) return std::nullopt;
  if (!stored.order.endian) ask_for_endian(catalogue.target());
  return stored.order.from_bytes(code.bytes(offset, stored.size, *stored.order.endian));
}

/// Tries every entry in turn. For a few words, that is quicker than building an index.
std::vector<CatalogueMatch> matches_at(Catalogue& catalogue, const MachineCode& code,
                                       std::size_t offset) {
  const auto starts_like_code = [&](const WordLayout& layout) {
    return code.group_size(offset) > 1 && layout.first_unit_width() == 8 * code.group_size(offset);
  };
  std::vector<CatalogueMatch> matches;
  bool are_groups_units = false;
  for (const CatalogueEntry& entry : catalogue.entries()) {
    const WordLayout& layout = entry.stored.order.layout;
    are_groups_units |= !layout.is_one_word() && starts_like_code(layout);
    const std::optional<WideWord> word = word_at(catalogue, code, offset, entry.stored);
    if (word && catalogue.matches(entry, *word)) matches.push_back({&entry, *word});
  }
  // `f240 0000` is Thumb: objdump would have printed an ARM instruction as one word.
  const auto is_split_word = [&](const CatalogueMatch& it) {
    const WordLayout& layout = it.entry->stored.order.layout;
    return layout.is_one_word() && !starts_like_code(layout);
  };
  if (are_groups_units) std::erase_if(matches, is_split_word);
  const auto takes_the_rest = [&](const CatalogueMatch& it) {
    return offset + it.entry->stored.size == code.size();
  };
  if (std::ranges::any_of(matches, takes_the_rest))
    std::erase_if(matches, std::not_fn(takes_the_rest));
  return matches;
}

std::size_t unknown_size(const Catalogue& catalogue, const MachineCode& code, std::size_t offset) {
  const Endian endian = catalogue.endian().value_or(Endian::kLittle);
  std::size_t size = catalogue.size_of_unknown(code.bytes(offset, code.size() - offset, endian));
  while (!code.has_break_at(offset + size)) ++size;
  return size;
}

}  // namespace

MachineCode::MachineCode(std::span<const std::string> arguments) {
  for (const std::string& argument : arguments) {
    for (const auto group :
         absl::StrSplit(argument, absl::ByAnyChar(" \t\r\n,[]"), absl::SkipEmpty())) {
      std::ranges::copy(parse_group(std::string(group)), std::back_inserter(written_));
      breaks_.push_back(written_.size());
    }
  }
  if (written_.empty()) fail(Location::kNowhere, "bad-bytes", "there are no bytes; {}", kExamples);
}

bool MachineCode::has_break_at(std::size_t offset) const {
  return std::ranges::binary_search(breaks_, offset);
}

std::size_t MachineCode::group_size(std::size_t offset) const {
  return *std::ranges::upper_bound(breaks_, offset) - offset;
}

WideWord MachineCode::group(std::size_t offset) const {
  WideWord number(8 * group_size(offset));
  for (unsigned lsb = number.width(); lsb > 0;) number.insert(lsb -= 8, 8, written_[offset++]);
  return number;
}

std::vector<std::uint8_t> MachineCode::bytes(std::size_t offset, std::size_t size,
                                             Endian endian) const {
  const std::span<const std::uint8_t> written = std::span(written_).subspan(offset, size);
  std::vector<std::uint8_t> bytes(written.begin(), written.end());
  for (std::size_t at = 0; endian == Endian::kLittle && at < size; at += group_size(offset + at)) {
    std::ranges::reverse(std::span(bytes).subspan(at, group_size(offset + at)));
  }
  return bytes;
}

Stretch stretch_of(Catalogue& catalogue, std::size_t offset, std::vector<CatalogueMatch> matches) {
  const CatalogueMatch* chosen = catalogue.choose(matches);
  const CatalogueEntry* first = chosen != nullptr ? chosen->entry : nullptr;
  std::ranges::stable_sort(matches, {}, [&](const CatalogueMatch& it) {
    return std::tuple(it.entry != first, !catalogue.is_valid(it), catalogue.likeness_of(it));
  });
  const std::size_t size = matches.front().entry->stored.size;
  return {offset, size, std::move(matches), first != nullptr};
}

std::vector<Stretch> decode(Catalogue& catalogue, const MachineCode& code) {
  std::vector<Stretch> stretches;
  for (std::size_t offset = 0; offset < code.size(); offset += stretches.back().size) {
    std::vector<CatalogueMatch> matches = matches_at(catalogue, code, offset);
    stretches.push_back(matches.empty() ? Stretch{offset, unknown_size(catalogue, code, offset)}
                                        : stretch_of(catalogue, offset, std::move(matches)));
  }
  return stretches;
}

}  // namespace tablewright
