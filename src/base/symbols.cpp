#include "base/symbols.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/image_stream.h"

namespace tablewright {
namespace {

constexpr std::string_view kAnonymous = "anonymous_";
/// Higher numbers are hashed like any text, so that one in a string cannot size the array.
constexpr std::uint32_t kNumberedNames = 1U << 22;

/// The number of an unnamed record, if `text` is its name. Otherwise `kNumberedNames`.
std::uint32_t number_in(std::string_view text) {
  if (!text.starts_with(kAnonymous)) return kNumberedNames;
  text.remove_prefix(kAnonymous.size());
  std::uint32_t number = kNumberedNames;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  const bool is_exact =
      end == text.data() + text.size() && (text.size() == 1 || !text.starts_with('0'));
  return is_exact ? std::min(number, kNumberedNames) : kNumberedNames;
}

}  // namespace

Symbol SymbolTable::add(std::string_view text) {
  const std::size_t offset =
      texts_.extend((sizeof(Header) + text.size() + kUnitBytes - 1) & -kUnitBytes);
  auto* added = new (texts_.start() + offset) Header{0, static_cast<std::uint32_t>(text.size())};
  text.copy(reinterpret_cast<char*>(added + 1), text.size());
  return Symbol{static_cast<std::uint32_t>(offset / kUnitBytes)};
}

Symbol SymbolTable::anonymous(std::uint32_t number) {
  if (number < anonymous_.size() && anonymous_[number] != Symbol::kNone) return anonymous_[number];
  std::array<char, 24> buffer{};
  char* digits = std::ranges::copy(kAnonymous, buffer.data()).out;
  const std::string_view text(buffer.data(),
                              std::to_chars(digits, buffer.data() + buffer.size(), number).ptr);
  if (number >= kNumberedNames) return intern(text);
  return anonymous_.extend_to(number) = add(text);
}

Symbol SymbolTable::intern(std::string_view text) {
  if (const std::uint32_t number = number_in(text); number < kNumberedNames)
    return anonymous(number);
  const auto matches = [&](std::uint32_t id) { return (*this)[Symbol{id}] == text; };
  return Symbol{table_.intern(hash_text(text), matches, [&] { return index_of(add(text)); })};
}

Symbol SymbolTable::find(std::string_view text) const {
  if (const std::uint32_t number = number_in(text); number < kNumberedNames) {
    return number < anonymous_.size() ? anonymous_[number] : Symbol::kNone;
  }
  const auto matches = [&](std::uint32_t id) { return (*this)[Symbol{id}] == text; };
  return Symbol{table_.find(hash_text(text), matches)};
}

void SymbolTable::save(ImageWriter& image) const {
  image.array(texts_.bytes());
  table_.save(image);
  image.array(anonymous_.items());
}

void SymbolTable::map(ImageReader& image) {
  texts_.view(image.array<std::byte>());
  table_.map(image);
  anonymous_.view(image.array<Symbol>());
}

}  // namespace tablewright
