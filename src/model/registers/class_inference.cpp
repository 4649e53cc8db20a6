// A register allocator narrows a class in three ways, and each result must be a class again:
//
//     A_with_i         the members of A that have the index i
//     A_and_B          those that are in B too
//     A_with_i_in_B    those whose sub-register at i is in B
//
// So these are made for every class, the new ones included, until none is missing. A class is known
// by its members and its size. It takes the name of the first way that leads to it, so the order of
// the search shows in generated code, and is the reference's (registers/inferred_classes.td).
#include "model/registers/class_inference.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "model/registers/limits.h"
#include "model/registers/sub_registers.h"
#include "model/target.h"
#include "model/unique_names.h"
#include "records/bits.h"

namespace tablewright {
namespace {

/// Where a class has an artificial index if all its members do. Before, no class has one.
constexpr Releases kClassesHaveArtificialIndices = after(kLlvm19);

std::vector<IndexNumber> in_order_of_number(const IndexTable& indices) {
  std::vector<IndexNumber> order;
  for (const SubRegisterIndex& index : indices.all()) order.push_back(index.number);
  return order;
}

bool needs_more_stack(const RegisterSize& a, const RegisterSize& b) {
  return std::tie(a.spill_size, a.spill_alignment) > std::tie(b.spill_size, b.spill_alignment);
}

class Inference {
 public:
  explicit Inference(const Target& target)
      : registers_(target.part<Registers>()),
        families_(target.part<SubRegisters>()),
        indices_(families_.indices()),
        follows_compositions_(kSearchFollowsCompositions.has(target.release())),
        has_artificial_indices_(kClassesHaveArtificialIndices.has(target.release())),
        only_real_count_(kOnlyRealMembersCount.has(target.release())),
        index_order_(follows_compositions_ ? indices_.outermost_first()
                                           : in_order_of_number(indices_)),
        uses_(indices_.limit()) {
    for (const Register& reg : registers_.all()) {
      if (!reg.artificial) real_registers_.insert(reg.number);
    }
    for (RegisterNumber first = 1, end = 1; first < registers_.limit(); first = end) {
      ++end;
      if (!real_registers_.contains(first)) continue;
      while (end - first < 64 && real_registers_.contains(end) && families_[end].is_shifted) ++end;
      add_uses(first, low_bits(end - first));
    }
    for (const ClassAsWritten& written : target.part<WrittenClasses>().all()) {
      add_class(written.name, written.members, written, false);
    }
  }

  std::deque<ClassDraft> run() && {
    // The classes before `generation_end` have yet to be tried as wholes of the later ones.
    std::size_t generation_end = classes_.size();
    for (unsigned id = 0; id < classes_.size(); ++id) {
      // This can skip the end of a generation, as the reference does (registers/artificial.td).
      if (classes_[id].artificial) continue;
      narrow_by_index(id);
      narrow_by_class(id);
      narrow_by_sub_register(id, 0);
      if (id + 1 == generation_end) {
        generation_end = classes_.size();
        for (unsigned older = 0; older <= id; ++older) narrow_by_sub_register(older, id + 1);
      }
    }
    return std::move(classes_);
  }

 private:
  /// A class B, as seen through an index i.
  struct Candidate {
    unsigned id;
    /// The registers whose sub-register at i is in B, so that A_with_i_in_B is an intersection
    /// for every A. Empty until it is needed.
    BitSet owners = {};
  };

  /// Up to 64 consecutive registers whose sub-registers at some index are consecutive too.
  struct Stretch {
    RegisterNumber first_owner;
    RegisterNumber first_sub;
    /// A bit for each.
    std::uint64_t mask;
  };

  struct IndexUse {
    /// The registers that have the index, leaving out artificial ones, and what it selects in them.
    BitSet owners;
    BitSet selected;
    /// By ascending ID, the classes that have any of `selected`: the only Bs for an A_with_i_in_B.
    std::vector<Candidate> candidates;
    /// Which owner has which sub-register.
    std::vector<Stretch> stretches;
  };

  /// The i and the B of an A_with_i_in_B.
  struct Route {
    IndexNumber index = kNoIndex;
    unsigned part = 0;
  };

  struct Notes {
    /// The members that count.
    BitSet members;
    /// The indices that all of those have.
    BitSet common_indices = {};
    Route route = {};
  };

  /// For the registers from `first` on that `mask` has, each the one before it shifted.
  void add_uses(RegisterNumber first, std::uint64_t mask) {
    for (const SubRegister sub : families_[first].subs) {
      IndexUse& use = uses_[sub.index];
      use.owners.insert_bits(first, mask);
      use.selected.insert_bits(sub.number, mask);
      use.stretches.push_back({first, sub.number, mask});
    }
  }

  void narrow_by_index(unsigned id) {
    ClassDraft& whole = classes_[id];
    for (const SubRegisterIndex& index : indices_.all()) {
      if (index.artificial && !has_artificial_indices_) continue;
      const BitSet& owners = uses_[index.number].owners;
      if (owners.includes(notes_[id].members)) {
        whole.with_index.emplace_back(index.number, id);
        notes_[id].common_indices.insert(index.number);
      } else if (!index.artificial && owners.intersects(whole.members)) {
        (subset_ = whole.members) &= owners;
        const auto name = [&] { return whole.name + "_with_" + index.name; };
        whole.with_index.emplace_back(index.number, class_of_subset(whole, name));
      }
    }
  }

  void narrow_by_class(unsigned id) {
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (unsigned other = 0, end = classes_.size(); other < end; ++other) {
      const ClassDraft* first = &classes_[id];
      const ClassDraft* second = &classes_[other];
      if (!notes_[id].members.intersects(second->members)) continue;
      (subset_ = first->members) &= second->members;
      if (needs_more_stack(second->size(), first->size())) std::swap(first, second);
      class_of_subset(*first, [&] { return first->name + "_and_" + second->name; });
    }
  }

  /// Tries the classes from `first_part` on as B.
  void narrow_by_sub_register(unsigned id, unsigned first_part) {
    // Once an index leads wholly into some class, narrowing that class takes care of the indices
    // inside it.
    BitSet implied;
    for (const IndexNumber index : index_order_) {
      if (!notes_[id].common_indices.contains(index) || implied.contains(index)) continue;
      if (!narrow_at(id, index, first_part) || !follows_compositions_) continue;
      for (const IndexNumber inner : indices_[index].followers) {
        implied.insert(indices_[index].then(inner));
      }
    }
  }

  /// Whether some class has the sub-register of every member.
  bool narrow_at(unsigned id, IndexNumber index, unsigned first_part) {
    const std::vector<Candidate>& candidates = uses_[index].candidates;
    const BitSet& members = notes_[id].members;
    bool leads_into_class = false;
    // The list grows meanwhile. The new classes are left to their own generation.
    std::size_t next =
        std::ranges::lower_bound(candidates, first_part, {}, &Candidate::id) - candidates.begin();
    for (const std::size_t end = candidates.size(); next < end; ++next) {
      const BitSet& owners = owners_leading_into(index, next);
      if (!owners.intersects(members)) continue;
      if (owners.includes(members)) {
        classes_[candidates[next].id].wholes.emplace_back(index, id);
        leads_into_class = true;
      } else {
        (subset_ = members) &= owners;
        class_with_part_in(classes_[id], index, candidates[next].id);
      }
    }
    return leads_into_class;
  }

  const BitSet& owners_leading_into(IndexNumber index, std::size_t place) {
    IndexUse& use = uses_[index];
    Candidate& candidate = use.candidates[place];
    if (!candidate.owners.empty()) return candidate.owners;
    const BitSet& parts = classes_[candidate.id].members;
    for (const auto& [first_owner, first_sub, mask] : use.stretches) {
      candidate.owners.insert_bits(first_owner, parts.bits_from(first_sub) & mask);
    }
    return candidate.owners;
  }

  /// A_with_i_in_B_with_j_in_C is called A_with_k_in_C, where i and then j is k, unless another
  /// class is.
  void class_with_part_in(const ClassDraft& whole, IndexNumber index, unsigned part) {
    const auto name_by = [&](Route route) {
      return whole.name + "_with_" + indices_[route.index].name + "_in_" +
             classes_[route.part].name;
    };
    const Route onward = notes_[part].route;
    const IndexNumber direct = indices_[index].then(onward.index);
    const Route shortest = direct != kNoIndex ? Route{direct, onward.part} : Route{index, part};
    const std::size_t count = classes_.size();
    class_of_subset(whole, [&] {
      const std::string name = name_by(shortest);
      return names_.has(name) ? name_by({index, part}) : name;
    });
    if (follows_compositions_ && classes_.size() > count) notes_.back().route = shortest;
  }

  /// The class with the members of `subset_` and the size of `like`, made if it is missing.
  template <typename Name>
  unsigned class_of_subset(const ClassDraft& like, Name name) {
    const auto& known = by_size_and_members_[like.size()];
    const auto found = known.find(counted(subset_));
    return found != known.end() ? found->second : add_class(name(), subset_, *like.basis, true);
  }

  /// The result may be `members` itself, or lasts until the next call.
  const BitSet& counted(const BitSet& members) {
    return only_real_count_ ? (counted_ = members) &= real_registers_ : members;
  }
  const BitSet& counted(BitSet&&) = delete;

  unsigned add_class(const std::string& name, const BitSet& members, const ClassAsWritten& basis,
                     bool inferred) {
    const unsigned id = classes_.size();
    if (id == limits::kRegisterTableSize) {
      fail(basis.record->error(
          "too-many-classes",
          "the overlaps between '{}' and other classes need more than {} classes", basis.name, id));
    }
    const bool artificial = !members.intersects(real_registers_);
    classes_.push_back({names_.take(name), members, &basis, inferred, artificial});
    const BitSet& key = notes_.emplace_back(counted(members)).members;
    if (inferred || !artificial) by_size_and_members_[classes_[id].size()].try_emplace(key, id);
    for (IndexUse& use : uses_) {
      if (!artificial && use.selected.intersects(members)) use.candidates.push_back({id});
    }
    return id;
  }

  const Registers& registers_;
  const SubRegisters& families_;
  const IndexTable& indices_;
  const bool follows_compositions_;
  const bool has_artificial_indices_;
  const bool only_real_count_;
  const std::vector<IndexNumber> index_order_;
  BitSet real_registers_;
  std::vector<IndexUse> uses_;

  std::deque<ClassDraft> classes_;
  std::deque<Notes> notes_;
  UniqueNames names_;
  std::map<RegisterSize, absl::flat_hash_map<BitSet, unsigned>> by_size_and_members_;

  // Kept only for their storage.
  BitSet subset_;
  BitSet counted_;
};

}  // namespace

std::deque<ClassDraft> infer_classes(const Target& target) { return Inference(target).run(); }

}  // namespace tablewright
