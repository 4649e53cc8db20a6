// Which of an instruction's aliases a printer tries, and in what order.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "model/assembly/aliases.h"

namespace tablewright {

/// By falling priority, and then as written.
void sort_for_printing(std::span<InstructionAlias> aliases);

/// Its text in that variant. Nothing if it is empty, or if it has more blanks than its
/// instruction's, and so is taken to be no simpler.
std::optional<std::string> printed_text(const InstructionAlias& alias, unsigned variant);

/// Of candidates with equal `demands()`, only one of strictly highest priority stays. A tie gives
/// no reason to choose, and SPARC and PowerPC rely on that. `candidates` are sorted for printing.
template <typename Candidate>
std::vector<Candidate*> without_rivals(std::span<Candidate> candidates) {
  std::vector<Candidate*> kept;
  std::map<std::decay_t<decltype(candidates.front().demands())>, const Candidate*> leaders;
  for (Candidate& candidate : candidates) {
    const auto [entry, is_new] = leaders.try_emplace(candidate.demands(), &candidate);
    const Candidate* leader = entry->second;
    if (is_new) {
      kept.push_back(&candidate);
    } else if (print_priority(leader->record()) == print_priority(candidate.record())) {
      std::erase(kept, leader);
    }
  }
  return kept;
}

}  // namespace tablewright
