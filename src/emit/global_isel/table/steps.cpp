#include "emit/global_isel/table/steps.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/code_writer.h"
#include "emit/global_isel/table/commands.h"

namespace tablewright::gisel {
namespace {

/// Later, a negative number is written as its bits.
constexpr Releases kSignedNumbers = until(kLlvm21);

/// The text of one step, and the bytes that it compiles to.
class Speller {
 public:
  Speller(const Command& command, std::span<const Argument> arguments, const SymbolTable& symbols,
          Release release)
      : symbols_(symbols), release_(release) {
    line.reserve(kUsualLine);
    line.append(command.name) += ',';
    std::string_view fields = command.fields;
    for (const Argument& argument : arguments) {
      if (fields.empty()) break;
      const std::string_view field = fields.substr(0, fields.find(' '));
      add_field(field[0], field.substr(1), argument.value);
      if (field != "*") fields.remove_prefix(std::min(field.size() + 1, fields.size()));
    }
    if (!remarks_.empty()) line += " //" + remarks_;
    line += '\n';
  }

  std::string line;
  std::uint32_t size = 1;

 private:
  static constexpr std::size_t kUsualLine = 128;

  void add_field(char encoding, std::string_view label, std::int64_t value) {
    if (encoding == '#') return add_remark(text_of(value));
    line += ' ';
    if (!label.empty()) line.append("/*").append(label).append("*/");
    switch (encoding) {
      case 'u':
      case '*':
        return add_uleb(value);
      case 'B':
        return value < 0 ? add_number(1, value) : add(1, text_of(value));
      case 'H':
        return add(2, text_of(value));
      case 'W':
        return add(4, text_of(value));
      default:
        return add_number(encoding - '0', value);
    }
  }

  void add(unsigned bytes, std::string_view text) {
    if (bytes > 1) line.append("GIMT_Encode").append(std::to_string(bytes)) += '(';
    line.append(text).append(bytes > 1 ? ")," : ",");
    size += bytes;
  }

  void add_number(unsigned bytes, std::int64_t value) {
    if (value < 0 && kSignedNumbers.has(release_)) {
      return add(bytes, bytes == 1 ? fmt::format("uint8_t({})", value) : std::to_string(value));
    }
    const std::uint64_t bits = static_cast<std::uint64_t>(value) & UINT64_MAX >> (64 - 8 * bytes);
    add(bytes, fmt::format("{}{}", bits, bits > INT64_MAX ? "u" : ""));
    if (value < 0) add_remark(std::to_string(value));
  }

  void add_uleb(std::uint64_t value) {
    const std::string bytes = uleb_text(value);
    add(1, bytes);
    size += std::ranges::count(bytes, ',');
    if (value >= 0x80) add_remark(std::to_string(value));
  }

  void add_remark(std::string_view text) {
    if (!text.empty()) remarks_ += " " + comment_text(text);
  }

  std::string_view text_of(std::int64_t value) const {
    return symbols_[static_cast<Symbol>(value)];
  }

  const SymbolTable& symbols_;
  Release release_;
  std::string remarks_;
};

}  // namespace

std::string uleb_text(std::uint64_t value) {
  if (value < 0x80) return std::to_string(value);
  std::string text;
  for (; value >= 0x80; value >>= 7) text += fmt::format("0x{:02X}, ", (value & 0x7F) | 0x80);
  return text + fmt::format("0x{:02X}", value);
}

Symbol Steps::symbol(std::string_view prefix, std::string_view text) {
  return symbol(joined_.assign(prefix).append(text));
}

/// A step has about three arguments, too few for a general hash to pay.
std::uint32_t Steps::hash_of(const Command& command, std::span<const Argument> arguments) {
  std::uint64_t hash = reinterpret_cast<std::uintptr_t>(&command) * kGoldenRatio;
  for (const Argument& argument : arguments) {
    hash = (std::rotl(hash, 26) ^ static_cast<std::uint64_t>(argument.value)) * kGoldenRatio;
  }
  return hash >> 32;
}

Step Steps::make(const Command& command, std::span<const Argument> arguments) {
  const auto is_known = [&](std::uint32_t id) {
    return entries_[id].command == &command &&
           std::ranges::equal(entries_[id].arguments, arguments);
  };
  const auto create = [&] {
    const Speller speller(command, arguments, symbols_, release_);
    const std::span<const char> line = arena_.copy<char>(speller.line);
    entries_.push_back(
        {&command, speller.size, arena_.copy(arguments), {line.data(), line.size()}});
    return static_cast<std::uint32_t>(entries_.size() - 1);
  };
  return Step{table_.intern(hash_of(command, arguments), is_known, create)};
}

}  // namespace tablewright::gisel
