#include "explore/words/machine_code.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_split.h>

#include <algorithm>

#include "base/diagnostics.h"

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

}  // namespace tablewright
