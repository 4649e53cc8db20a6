#include "emit/codec/trials.h"

#include <algorithm>
#include <utility>

#include "records/record.h"

namespace tablewright::codec {
namespace {

using meanings::Catalogue;
using meanings::CatalogueEntry;

/// Whether only a soft failure could decide between the two.
bool are_as_likely(const CatalogueEntry& a, const CatalogueEntry& b) {
  return a.table != b.table && a.rank == b.rank && a.mask.count() == b.mask.count();
}

}  // namespace

bool overlap(const Trial& a, const Trial& b, bool is_big_endian) {
  const auto at_start = [&](const Trial& it) {
    const unsigned shift = is_big_endian ? 8 * (kLongestInstruction - it.size()) : 0;
    return BitPattern{it.mask << shift, it.bits << shift};
  };
  return at_start(a).meets(at_start(b));
}

std::vector<Trial> list_trials(Catalogue& catalogue, Simplifier& simplifier) {
  std::vector<Trial> trials;
  for (const CatalogueEntry& entry : catalogue.entries()) {
    const StoredEncoding& stored = entry.stored;
    if (!stored.order.endian) ask_for_endian(catalogue.target());
    if (stored.size > kLongestInstruction) {
      fail(entry.stored.source->error(
          "too-large",
          "'{}' has {} bytes, and a codec is for machines whose instructions have at most {}",
          entry.described->name(), stored.size, kLongestInstruction));
    }
    const WordOrder order(simplifier, stored);
    trials.push_back({{order.placed(entry.mask),
                       order.placed(stored.fixed_bits) | order.placed(stored.unset_ones)},
                      &entry,
                      order});
  }

  const bool is_big_endian = catalogue.endian() == Endian::kBig;
  using Place = std::pair<unsigned, Catalogue::Likeness>;
  std::vector<std::pair<Place, Trial>> placed;
  const auto add = [&](const Trial& trial, bool fails_softly) {
    const CatalogueEntry& entry = *trial.entry;
    placed.push_back({{entry.rank, Catalogue::likeness_of(entry, true, fails_softly)}, trial});
  };
  for (Trial trial : trials) {
    const std::uint64_t optional_bits = trial.order.placed(trial.entry->described->soft_fail);
    const bool has_rival =
        optional_bits != 0 && std::ranges::any_of(trials, [&](const Trial& it) {
          return overlap(it, trial, is_big_endian) && are_as_likely(*it.entry, *trial.entry);
        });
    add(trial, has_rival);
    if (!has_rival) continue;
    trial.mask |= optional_bits;
    trial.is_strict = true;
    add(trial, false);
  }
  std::ranges::stable_sort(placed, {}, [](const auto& it) { return it.first; });
  trials.clear();
  for (const auto& each : placed) trials.push_back(each.second);
  return trials;
}

void explain_trial(Catalogue& catalogue, Simplifier& simplifier, std::span<const Trial> trials,
                   Trial& trial) {
  meanings::Formulas& formulas = simplifier.formulas();
  const auto if_repeats_agree = [&](const Trial& it, Formula test) {
    return it.order.of_word(formulas.both(catalogue.repeats_agree(*it.entry), test));
  };
  const auto is_valid = [&](const Trial& it) {
    return if_repeats_agree(it, catalogue.meaning_of(*it.entry).is_valid);
  };
  trial.is_valid = trial.accepts = is_valid(trial);
  for (const Trial& other : trials) {
    if (!other.meets({trial.mask, trial.bits}) || other.is_strict ||
        other.entry->table != trial.entry->table || other.entry >= trial.entry) {
      continue;
    }
    const Formula ends_table = if_repeats_agree(other, catalogue.ends_table(*other.entry));
    if (&other < &trial && ends_table == is_valid(other)) continue;
    const Formula matches = simplifier.has_bits({other.mask & ~trial.mask, other.bits});
    trial.accepts =
        formulas.both(trial.accepts, formulas.is_zero(formulas.both(matches, ends_table)));
  }
  trial.accepts = simplifier.simplify(trial.accepts);
}

}  // namespace tablewright::codec
