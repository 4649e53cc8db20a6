#include "emit/assembly/matcher/swallowed_forms.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "model/instructions/instruction.h"

namespace tablewright::matcher {
namespace {

/// Whether it takes only statements that repeat a register.
bool compares_operands(const Form& form) {
  return std::ranges::any_of(form.steps(), [](const Step& it) {
    return it.kind == Step::Kind::kTie && it.place != it.other_place;
  });
}

bool swallows(const Plan& plan, const Row& first, const Row& second) {
  const RequiredPredicates& needed = plan.requirements[second.requirements];
  const auto is_needed = [&](const auto* it) { return std::ranges::count(needed, it) > 0; };
  const Spelling& winner = *first.form->spelling;
  const Spelling& loser = *second.form->spelling;
  // `HasPositionOrder` says that the order is meant.
  if (winner.hints.ranks_by_definition && loser.hints.ranks_by_definition) return false;
  // C++ expands these, and may tell them apart.
  if (winner.instruction->is_pseudo() && loser.instruction->is_pseudo()) return false;
  return winner.instruction != loser.instruction && !compares_operands(*first.form) &&
         std::ranges::all_of(plan.requirements[first.requirements], is_needed);
}

std::string title_of(const Spelling& spelling) {
  return fmt::format("{}'{}'", spelling.alias != nullptr ? "an alias of " : "",
                     spelling.instruction->name);
}

/// It stands at whichever was written later.
Diagnostic swallowing(const Spelling& winner, const Spelling& loser) {
  const bool is_winner_later = winner.record->id > loser.record->id;
  const Spelling& later = is_winner_later ? winner : loser;
  const Spelling& earlier = is_winner_later ? loser : winner;
  Diagnostic found = later.record->with_expansions(
      warning(later.record->where, "swallowed-syntax",
              "{} takes every '{}' statement that {} would, and the assembler tries it first",
              title_of(winner), winner.mnemonic, title_of(loser)));
  return found.note(earlier.record->where, "{} is defined here", title_of(earlier));
}

}  // namespace

void warn_of_swallowed_forms(const Plan& plan, Diagnostics& diagnostics) {
  std::map<std::tuple<unsigned, unsigned, std::vector<ClassIndex>>, std::vector<const Row*>> alike;
  std::set<const Record*> reported;
  for (const Row& row : plan.rows) {
    const Spelling& spelling = *row.form->spelling;
    std::vector<const Row*>& earlier = alike[{row.mnemonic, spelling.variant, row.form->classes()}];
    const auto winner =
        std::ranges::find_if(earlier, [&](const Row* it) { return swallows(plan, *it, row); });
    if (winner == earlier.end()) {
      earlier.push_back(&row);
    } else if (reported.insert(spelling.record).second) {
      diagnostics.report(swallowing(*(*winner)->form->spelling, spelling));
    }
  }
}

}  // namespace tablewright::matcher
