// Tells the entries of one table apart by their fixed bits.
//
//     A  00..01      switch on bits 5-4:  00: switch on bits 1-0:  01: A
//     B  00..1.                               otherwise check bit 1: B
//     C  1111..                           11: check bits 3-2: C
//
// Each step picks a field and groups the entries by what they fix it to. Those that do not fix all
// of it are tried after the others have failed, so a special case comes before the general one.
// On the way from the root to an entry, each of its fixed bits is tested exactly once.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/release.h"
#include "records/bits.h"

namespace tablewright {

struct DecoderEntry;
struct Decision;

/// Tried in order, until one decodes the word.
using Decisions = std::vector<Decision>;

struct Branch {
  std::uint64_t value;
  Decisions next;
};

/// A leaf, which has an `entry`, or else a switch. No field is wider than 64 bits.
struct Decision {
  const DecoderEntry* entry = nullptr;
  /// Of a leaf: the entry's fixed bits that no switch above has tested, from the top down.
  std::vector<BitRange> checks = {};
  /// Of a switch: one branch or more, by ascending value of the field.
  BitRange field = {};
  std::vector<Branch> branches = {};
};

using EntryGroup = std::vector<const DecoderEntry*>;

using EntryPair = std::pair<const DecoderEntry*, const DecoderEntry*>;

/// The first two entries, in the group's order, that some word matches.
std::optional<EntryPair> first_overlap(const EntryGroup& group);

struct DecisionTree {
  Decisions root;
  /// The groups that no field divides, each with an overlap. They are missing from the tree.
  std::vector<EntryGroup> conflicts;
};

/// `entries` are one or more of `Decoding::all()`, whose order breaks ties.
DecisionTree build_decision_tree(EntryGroup entries, Release release);

}  // namespace tablewright
