// The catalogue's rule for choosing an entry, as one list in which the first that accepts counts.
//
// `Catalogue::choose` lets each table put forward one entry, and takes the likeliest of those. So
// the list is in order of likeness, and an entry also refuses the words at which an earlier one of
// its table ends the search. That test is left out where the order makes it needless, which is
// nearly everywhere: if the earlier one ends the search only by accepting, and comes first here
// too.
#pragma once

#include <cstdint>
#include <vector>

#include "emit/codec/word_order.h"
#include "model/meanings/catalogue.h"

namespace tablewright::codec {

/// Its pattern is of the word. Outside the mask, the bits are those that an encoder writes.
struct Trial : BitPattern {
  const meanings::CatalogueEntry* entry;
  WordOrder order;
  /// Whether it is a second trial of its entry, for the words that have even the optional bits.
  bool is_strict = false;
  /// These hold of some words that match the mask. `is_valid` heeds no other entry.
  Formula is_valid = Formula::kOne;
  Formula accepts = Formula::kOne;

  unsigned size() const { return entry->stored.size; }
};

/// Whether some code starts with the fixed bits of both.
bool overlap(const Trial& a, const Trial& b, bool is_big_endian);

/// In the order in which they are tried, and with their formulas still unset. Throws a `Failure` if
/// the byte order is not known, or if any entry is longer than a word.
std::vector<Trial> list_trials(meanings::Catalogue& catalogue, Simplifier& simplifier);

/// Sets the formulas of one of `trials`. Throws a `Failure`.
void explain_trial(meanings::Catalogue& catalogue, Simplifier& simplifier,
                   std::span<const Trial> trials, Trial& trial);

}  // namespace tablewright::codec
