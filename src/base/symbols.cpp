#include "base/symbols.h"

#include <algorithm>

namespace tablewright {

std::uint32_t SymbolTable::add(std::string_view text) {
  auto* length = static_cast<std::uint32_t*>(arena_.allocate(sizeof(std::uint32_t) + text.size()));
  *length = static_cast<std::uint32_t>(text.size());
  std::ranges::copy(text, reinterpret_cast<char*>(length + 1));
  texts_.push_back(length);
  return static_cast<std::uint32_t>(texts_.size() - 1);
}

Symbol SymbolTable::intern(std::string_view text) {
  const auto matches = [&](std::uint32_t id) { return (*this)[Symbol{id}] == text; };
  return Symbol{table_.intern(hash_text(text), matches, [&] { return add(text); })};
}

Symbol SymbolTable::find(std::string_view text) const {
  const auto matches = [&](std::uint32_t id) { return (*this)[Symbol{id}] == text; };
  return Symbol{table_.find(hash_text(text), matches)};
}

}  // namespace tablewright
