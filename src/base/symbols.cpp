#include "base/symbols.h"

namespace tablewright {

Symbol SymbolTable::intern(std::string_view text) {
  const auto matches = [&](std::uint32_t id) { return texts_[id] == text; };
  return Symbol{table_.intern(hash_bytes(text.data(), text.size()), matches, [&] {
    texts_.emplace_back(arena_.copy(std::span<const char>(text)).data(), text.size());
    return static_cast<std::uint32_t>(texts_.size() - 1);
  })};
}

Symbol SymbolTable::find(std::string_view text) const {
  const auto matches = [&](std::uint32_t id) { return texts_[id] == text; };
  return Symbol{table_.find(hash_bytes(text.data(), text.size()), matches)};
}

}  // namespace tablewright
