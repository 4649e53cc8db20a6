#include "eval/memos.h"

namespace tablewright {

Formula::Formula(std::span<const Value> variables, Arena& arena)
    : variables_(arena.copy(variables)),
      places_(arena.copy<Value>(std::vector<Value>(kPlaces * (variables.size() + 1))).data()) {}

Formula* FormulaMemo::add(const ValueStore& store, Value node) {
  if ((store.triggers(node) & trigger::kAnonymousName) != 0) return nullptr;
  constexpr std::size_t kMostParts = 2000;
  std::vector<Value> variables;
  std::vector<Value> parts{node};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (parts.size() > kMostParts) return nullptr;
    if (!parts[i].is_pending()) continue;
    const Node& part = store.node(parts[i]);
    if (part.kind == ValueKind::kVariable) {
      if (std::ranges::count(variables, parts[i]) == 0) variables.push_back(parts[i]);
    } else if (part.kind == ValueKind::kBits) {
      for (const BitRun& run : store.bits(parts[i]).runs()) parts.push_back(run.source);
    } else {
      parts.insert(parts.end(), part.operands().begin(), part.operands().end());
    }
  }
  return variables.size() <= Formula::kMostVariables ? arena_.make(Formula(variables, arena_))
                                                     : nullptr;
}

}  // namespace tablewright
