#include "emit/assembly/matcher/register_sets.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "model/registers/register_classes.h"
#include "model/target.h"

namespace tablewright::matcher {
namespace {

/// Distinct sets of register numbers, numbered as they come.
class Pool {
 public:
  explicit Pool(unsigned register_limit) : holders_(register_limit) {}

  unsigned add(const BitSet& members) {
    const auto [entry, is_new] = numbers_.try_emplace(members, sets_.size());
    if (is_new) {
      for (const unsigned member : members) holders_[member].push_back(entry->second);
      sets_.push_back(members);
    }
    return entry->second;
  }

  /// Adds the intersection of the sets that hold each register, and gives it by register.
  std::vector<std::optional<unsigned>> add_intersections() {
    // Registers that are in the same sets share the work. What is added here need not be looked at
    // again, being an intersection of those.
    const std::vector<std::vector<unsigned>> holders = holders_;
    absl::flat_hash_map<std::vector<unsigned>, unsigned> known;
    std::vector<std::optional<unsigned>> smallest(holders.size());
    for (std::size_t reg = 0; reg < holders.size(); ++reg) {
      if (holders[reg].empty()) continue;
      const auto [entry, is_new] = known.try_emplace(holders[reg]);
      if (is_new) {
        BitSet common = sets_[holders[reg].front()];
        for (const unsigned set : holders[reg]) common &= sets_[set];
        entry->second = add(common);
      }
      smallest[reg] = entry->second;
    }
    return smallest;
  }

  /// Calls `visit` with each other set that includes this one.
  template <typename Visit>
  void for_supersets(unsigned set, Visit visit) const {
    const auto consider = [&](unsigned other) {
      if (other != set && sets_[other].includes(sets_[set])) visit(other);
    };
    if (sets_[set].empty()) {
      for (unsigned other = 0; other < sets_.size(); ++other) consider(other);
    } else {
      for (const unsigned other : holders_[sets_[set].front()]) consider(other);
    }
  }

  /// The final number of each set.
  std::vector<unsigned> rank(const Registers& registers) const {
    std::vector<const Register*> by_id;
    for (const Register& reg : registers.all()) by_id.push_back(&reg);
    std::ranges::sort(by_id, {}, &Register::id);
    std::vector<std::pair<std::vector<std::uint32_t>, unsigned>> keys(sets_.size());
    for (unsigned set = 0; set < keys.size(); ++set) keys[set].second = set;
    for (const Register* reg : by_id) {
      for (const unsigned set : holders_[reg->number]) keys[set].first.push_back(reg->id);
    }
    std::ranges::sort(keys);
    std::vector<unsigned> ranks(keys.size());
    for (unsigned rank = 0; rank < keys.size(); ++rank) ranks[keys[rank].second] = rank;
    return ranks;
  }

  const BitSet& operator[](unsigned set) const { return sets_[set]; }

 private:
  std::vector<BitSet> sets_;
  absl::flat_hash_map<BitSet, unsigned> numbers_;
  /// By register number: the sets that have it.
  std::vector<std::vector<unsigned>> holders_;
};

}  // namespace

RegisterSets::RegisterSets(const Target& target, const BitSet& named_registers) {
  const auto& registers = target.part<Registers>();
  Pool pool(registers.limit());
  for (const RegisterClass& each : target.part<RegisterClasses>().all()) {
    of_class.push_back(pool.add(BitSet(each.orders.front())));
  }
  for (const unsigned reg : named_registers) pool.add(BitSet({&reg, 1}));
  of_register = pool.add_intersections();

  const std::vector<unsigned> ranks = pool.rank(registers);
  all.resize(ranks.size());
  for (unsigned set = 0; set < ranks.size(); ++set) {
    Set& ranked = all[ranks[set]];
    ranked.size = pool[set].size();
    pool.for_supersets(set, [&](unsigned other) { ranked.supersets.insert(ranks[other]); });
  }
  for (unsigned& set : of_class) set = ranks[set];
  for (std::optional<unsigned>& set : of_register) {
    if (set) set = ranks[*set];
  }
}

}  // namespace tablewright::matcher
