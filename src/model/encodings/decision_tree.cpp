#include "model/encodings/decision_tree.h"

#include <algorithm>
#include <bit>

#include "model/encodings/decoding.h"

namespace tablewright {
namespace {

/// The most that a table's operations read at once.
constexpr unsigned kMaxFieldWidth = 64;

/// An entry that alone fixes a field is a leaf at once, and checks the field with its other bits.
constexpr Releases kNoSwitchForOne = until(kLlvm21);
/// Entries that nothing else tells apart may differ past the end of the shortest.
constexpr Releases kMayLookPastShortest = until(kLlvm21);

using Ranges = absl::InlinedVector<BitRange, 16>;

BitRange range_of(unsigned lsb, unsigned width) {
  return {static_cast<std::uint16_t>(lsb), static_cast<std::uint16_t>(width)};
}

BitRange readable_start(BitRange range) {
  return range_of(range.lsb, std::min<unsigned>(range.width, kMaxFieldWidth));
}

/// The maximal runs of ones, ascending, among the low `width` bits of the limbs that `limb_at`
/// gives.
template <typename LimbAt>
Ranges runs_of_ones(unsigned width, LimbAt limb_at) {
  Ranges runs;
  for (unsigned base = 0; base < width; base += 64) {
    for (std::uint64_t rest = limb_at(base / 64) & low_bits(width - base); rest != 0;) {
      const unsigned start = std::countr_zero(rest);
      const unsigned length = std::countr_one(rest >> start);
      if (!runs.empty() && runs.back().end() == base + start) {
        runs.back().width += length;
      } else {
        runs.push_back(range_of(base + start, length));
      }
      rest &= ~low_bits(start + length);
    }
  }
  return runs;
}

bool fixes(const DecoderEntry& entry, BitRange range) {
  for (unsigned lsb = range.lsb; lsb < range.end(); lsb += 64) {
    const unsigned count = std::min(range.end() - lsb, 64U);
    if (entry.mask.extract(lsb, count) != low_bits(count)) return false;
  }
  return true;
}

/// The order of every group: by width, and then as in `Decoding::all()`.
std::pair<unsigned, const DecoderEntry*> rank_of(const DecoderEntry* entry) {
  return {entry->width(), entry};
}

class TreeBuilder {
 public:
  TreeBuilder(Release release, std::vector<EntryGroup>& conflicts)
      : release_(release), conflicts_(conflicts) {}

  /// `group` is in order of rank, and agrees on the bits that are `tested`.
  Decisions decide(EntryGroup group, const WideWord& tested) {
    Decisions decisions;
    while (group.size() > 1) {
      const std::optional<BitRange> field = choose_field(group, tested);
      if (!field) {
        conflicts_.push_back(std::move(group));
        return decisions;
      }
      decisions.push_back(take_switch(group, readable_start(*field), tested));
    }
    if (!group.empty()) decisions.push_back(leaf(*group.front(), tested));
    return decisions;
  }

 private:
  static Ranges untested_runs(const DecoderEntry& entry, unsigned width, const WideWord& tested) {
    return runs_of_ones(width, [&](unsigned i) { return entry.mask.limb(i) & ~tested.limb(i); });
  }

  static Decision leaf(const DecoderEntry& entry, const WideWord& tested) {
    Decision decision{&entry};
    for (const BitRange run : untested_runs(entry, entry.width(), tested)) {
      for (unsigned lsb = run.lsb; lsb < run.end(); lsb += kMaxFieldWidth) {
        decision.checks.push_back(readable_start(range_of(lsb, run.end() - lsb)));
      }
    }
    std::ranges::reverse(decision.checks);
    return decision;
  }

  /// The switch for the entries that fix `field`, which leave `group`.
  Decision take_switch(EntryGroup& group, BitRange field, WideWord tested) {
    using Keyed = std::pair<std::uint64_t, const DecoderEntry*>;
    std::vector<Keyed> taken;
    taken.reserve(group.size());
    std::erase_if(group, [&](const DecoderEntry* entry) {
      if (!fixes(*entry, field)) return false;
      taken.emplace_back(entry->bits.extract(field.lsb, field.width), entry);
      return true;
    });
    if (taken.size() == 1 && kNoSwitchForOne.has(release_)) {
      return leaf(*taken.front().second, tested);
    }
    std::ranges::sort(taken, {},
                      [](const Keyed& it) { return std::pair(it.first, rank_of(it.second)); });

    tested.set(field.lsb, field.width);
    Decision decision{.field = field};
    for (auto next = taken.begin(); next != taken.end();) {
      const std::uint64_t value = next->first;
      EntryGroup alike;
      for (; next != taken.end() && next->first == value; ++next) alike.push_back(next->second);
      decision.branches.push_back({value, decide(std::move(alike), tested)});
    }
    return decision;
  }

  /// Bits past the shortest entry are out of reach, or a last resort: the word may end there.
  std::optional<BitRange> choose_field(const EntryGroup& group, const WideWord& tested) {
    const unsigned shortest = group.front()->width();
    const unsigned longest = group.back()->width();
    const std::optional<BitRange> near = field_below(shortest, group, tested);
    if (near || shortest == longest || !kMayLookPastShortest.has(release_)) return near;
    return field_below(longest, group, tested);
  }

  /// A run of bits that all of the group fix or, failing that, a run that only some do.
  std::optional<BitRange> field_below(unsigned width, const EntryGroup& group,
                                      const WideWord& tested) {
    const auto fixed_by_all = [&](unsigned i) {
      std::uint64_t bits = ~tested.limb(i);
      for (const DecoderEntry* entry : group) bits &= entry->mask.limb(i);
      return bits;
    };
    const auto fixed_by_some = [&](unsigned i) {
      std::uint64_t bits = 0;
      for (const DecoderEntry* entry : group) bits |= entry->mask.limb(i);
      return bits & ~tested.limb(i);
    };
    if (const Ranges shared = runs_of_ones(width, fixed_by_all); !shared.empty()) {
      return shared.size() == 1 ? shared.front() : most_telling(shared, group);
    }
    if (const auto field = most_telling(runs_of_ones(width, fixed_by_some), group)) return field;
    // No entry fixes the whole of any run, so a part of one must do. Where entries share a word,
    // that would pick one by its name. That is allowed in a group of three, for Thumb's sake.
    if (group.size() != 3 && first_overlap(group)) return std::nullopt;
    for (const DecoderEntry* entry : group) {
      const Ranges runs = untested_runs(*entry, width, tested);
      if (!runs.empty()) return runs.front();
    }
    return std::nullopt;
  }

  /// The first of the fields with the most branches. Nothing if none would have any.
  std::optional<BitRange> most_telling(const Ranges& fields, const EntryGroup& group) {
    std::optional<BitRange> best;
    std::size_t most = 0;
    for (const BitRange field : fields) {
      if (const std::size_t count = count_values(field, group); count > most) {
        best = field;
        most = count;
      }
    }
    return best;
  }

  std::size_t count_values(BitRange field, const EntryGroup& group) {
    const BitRange read = readable_start(field);
    values_.clear();
    for (const DecoderEntry* entry : group) {
      if (!fixes(*entry, field)) continue;
      // Neighbours are mostly alike, and dropping them here leaves little to sort.
      const std::uint64_t value = entry->bits.extract(read.lsb, read.width);
      if (values_.empty() || values_.back() != value) values_.push_back(value);
    }
    std::ranges::sort(values_);
    return std::ranges::unique(values_).begin() - values_.begin();
  }

  Release release_;
  std::vector<EntryGroup>& conflicts_;
  /// Kept only to spare allocations.
  std::vector<std::uint64_t> values_;
};

}  // namespace

std::optional<EntryPair> first_overlap(const EntryGroup& group) {
  for (auto later = group.begin(); later != group.end(); ++later) {
    const auto earlier = std::find_if(group.begin(), later, [&](const DecoderEntry* entry) {
      return !((entry->bits ^ (*later)->bits) & entry->mask & (*later)->mask).any();
    });
    if (earlier != later) return EntryPair(*earlier, *later);
  }
  return std::nullopt;
}

DecisionTree build_decision_tree(EntryGroup entries, Release release) {
  std::ranges::sort(entries, {}, rank_of);
  const WideWord tested(entries.back()->width());
  DecisionTree tree;
  tree.root = TreeBuilder(release, tree.conflicts).decide(std::move(entries), tested);
  return tree;
}

}  // namespace tablewright
