#include "latency/snippets/allocation.h"

#include <algorithm>
#include <bit>

namespace tablewright {
namespace {

using Role = Cell::Role;

/// Enough to hide a latency of 8 cycles behind two instructions a cycle.
constexpr std::size_t kMostCopies = 16;

/// One cell of one instruction of the chain.
struct Place {
  unsigned link;
  unsigned cell;
};

class Allocation {
 public:
  Allocation(std::span<const Path> chain, const RegisterPools& pools, Dice& dice)
      : chain_(chain), pools_(pools), dice_(dice) {
    for (const Path& path : chain) held_.emplace_back(path.profile->cells.size());
  }

  std::optional<Snippet> close_chain() {
    const std::vector<Place> places = places_by_scarcity();
    give_fixed_registers(places);
    for (unsigned link = 0; link < chain_.size(); ++link) {
      if (!join_to_next(link)) return std::nullopt;
    }
    return fill_the_rest(places) ? std::optional(snippet()) : std::nullopt;
  }

  /// For a chain of one link.
  std::optional<Snippet> repeat_apart() {
    const std::vector<Place> places = places_by_scarcity();
    give_fixed_registers(places);
    if (!fill_the_rest(places)) return std::nullopt;
    std::vector<Place> outputs;
    std::ranges::copy_if(places, std::back_inserter(outputs), [&](Place it) {
      return cell_at(it).is_output() && pool_at(it).members.size() > 1;
    });
    const auto renew = [&](Place it) { return fill(it); };
    const bool can_differ = !outputs.empty() || chain_.front().profile->stores();
    Snippet copies = snippet();
    while (can_differ && copies.links.size() < kMostCopies && std::ranges::all_of(outputs, renew) &&
           keeps_constraints(0)) {
      copies.links.push_back(snippet().links.front());
    }
    return copies;
  }

 private:
  void give_fixed_registers(std::span<const Place> places) {
    for (const Place place : places) {
      if (pool_at(place).members.size() == 1) give(place, *pool_at(place).members.front());
    }
  }

  bool fill_the_rest(std::span<const Place> places) {
    // Plain inputs come last, because they alone can share.
    for (const bool inputs : {false, true}) {
      for (const Place place : places) {
        if (held(place) == nullptr && is_plain_input(place) == inputs && !fill(place)) return false;
      }
    }
    for (unsigned link = 0; link < chain_.size(); ++link) {
      if (!keeps_constraints(link)) return false;
    }
    return true;
  }

  const Cell& cell_at(Place place) const { return chain_[place.link].profile->cells[place.cell]; }
  const RegisterPool& pool_at(Place place) const { return *cell_at(place).pool; }
  /// A tied input has no register of its own.
  const Register*& held(Place place) {
    return held_[place.link][cell_at(place).tied_to.value_or(place.cell)];
  }
  bool is_plain_input(Place place) const {
    return cell_at(place).role == Role::kInput && !cell_at(place).tied_to;
  }
  bool overlap(const Register& a, const Register& b) const {
    return pools_.units_of(a).intersects(pools_.units_of(b));
  }
  bool is_free(const Register& named) const {
    return !pools_.units_of(named).intersects(taken_) &&
           !pools_.units_of(named).intersects(shared_);
  }

  /// Those that need a register, with the smallest pools first.
  std::vector<Place> places_by_scarcity() const {
    std::vector<Place> places;
    for (unsigned link = 0; link < chain_.size(); ++link) {
      for (unsigned i = 0; i < held_[link].size(); ++i) {
        const Cell& cell = cell_at({link, i});
        if (cell.pool != nullptr && !cell.is_optional) places.push_back({link, i});
      }
    }
    std::ranges::sort(places, {}, [&](Place it) {
      return std::tuple(pool_at(it).members.size(), it.link, it.cell);
    });
    return places;
  }

  void give(Place place, const Register& named) {
    held(place) = &named;
    taken_ |= pools_.units_of(named);
  }

  /// A member that suits, looking from a random one on, and at the avoided ones last.
  template <typename Suits>
  const Register* pick(const RegisterPool& pool, Suits suits) {
    const std::span members(pool.members);
    const std::uint64_t start = dice_.next() >> 32;
    for (const auto part :
         {members.first(pool.preferred_count), members.subspan(pool.preferred_count)}) {
      for (std::size_t i = 0; i < part.size(); ++i) {
        const Register* named = part[(start + i) % part.size()];
        if (suits(*named)) return named;
      }
    }
    return nullptr;
  }

  /// `other` itself if the pool has it, or else a member that overlaps it and suits.
  template <typename Suits>
  const Register* match(const RegisterPool& pool, const Register& other, Suits suits) const {
    if (pool.numbers.contains(other.number)) return &other;
    const auto found = std::ranges::find_if(
        pool.members, [&](const Register* it) { return overlap(*it, other) && suits(*it); });
    return found != pool.members.end() ? *found : nullptr;
  }

  /// Makes two places overlap, or if `exactly`, hold the same register.
  bool join(Place a, Place b, bool exactly) {
    const auto is_unused = [&](const Register& it) { return !exactly && is_free(it); };
    if (held(a) == nullptr) std::swap(a, b);
    if (held(a) == nullptr) {
      // The smaller pool leads, so that its preferences count.
      if (pool_at(b).members.size() < pool_at(a).members.size()) std::swap(a, b);
      const Register* first = pick(pool_at(a), [&](const Register& it) {
        return is_free(it) && match(pool_at(b), it, is_unused) != nullptr;
      });
      if (first == nullptr) return false;
      give(b, *match(pool_at(b), *first, is_unused));
      give(a, *first);
    } else if (held(b) == nullptr) {
      const Register* second = match(pool_at(b), *held(a), [](const Register&) { return true; });
      if (second == nullptr) return false;
      give(b, *second);
    }
    return exactly ? held(a) == held(b) : overlap(*held(a), *held(b));
  }

  bool join_to_next(unsigned link) {
    const unsigned next = (link + 1) % chain_.size();
    if (chain_[link].output != kMemoryCell) {
      return join({link, chain_[link].output}, {next, chain_[next].input}, false);
    }
    const std::vector<unsigned>& stored_at = chain_[link].profile->address_registers;
    const std::vector<unsigned>& loaded_from = chain_[next].profile->address_registers;
    return std::ranges::equal(stored_at, loaded_from, [&](unsigned a, unsigned b) {
      return join({link, a}, {next, b}, true);
    });
  }

  bool fill(Place place) {
    const Register* named = pick(pool_at(place), [&](const Register& it) { return is_free(it); });
    if (!is_plain_input(place)) {
      if (named != nullptr) give(place, *named);
      return named != nullptr;
    }
    if (named == nullptr) {
      named = pick(pool_at(place),
                   [&](const Register& it) { return !pools_.units_of(it).intersects(taken_); });
    }
    if (named != nullptr) shared_ |= pools_.units_of(*named);
    held(place) = named;
    return named != nullptr;
  }

  /// Whether two cells of one instruction, of which `a` is the earlier, may overlap.
  static bool may_overlap(const Profile& profile, unsigned a, unsigned b) {
    const Cell& first = profile.cells[a];
    const Cell& second = profile.cells[b];
    if (profile.is_implicit(a) || second.tied_to == a) return true;
    if (first.is_output() && (second.is_output() || first.is_early_clobber)) return false;
    // One register cannot be both a pointer and an offset from it.
    if (first.is_in_address() && second.is_in_address()) return false;
    return !profile.needs_distinct_registers || profile.is_implicit(b);
  }

  bool keeps_constraints(unsigned link) {
    const Profile& profile = *chain_[link].profile;
    for (unsigned b = 0; b < profile.cells.size(); ++b) {
      const Register* second = held({link, b});
      if (second == nullptr || profile.cells[b].pool == nullptr) continue;
      // The two sides of a tie may be of different classes.
      if (!pool_at({link, b}).numbers.contains(second->number)) return false;
      for (unsigned a = 0; a < b; ++a) {
        const Register* first = held({link, a});
        if (first != nullptr && !may_overlap(profile, a, b) && overlap(*first, *second))
          return false;
      }
    }
    return true;
  }

  Port port(unsigned link, unsigned cell) {
    const Profile& profile = *chain_[link].profile;
    if (cell == kMemoryCell) return {Port::Kind::kMemory, profile.address_slot};
    if (profile.is_implicit(cell)) return {Port::Kind::kImplicit, 0, held({link, cell})};
    return {Port::Kind::kSlot, cell, held({link, cell})};
  }

  Snippet snippet() {
    Snippet result;
    for (unsigned link = 0; link < chain_.size(); ++link) {
      const Path& path = chain_[link];
      ConcreteInstruction concrete{path.profile->instruction};
      concrete.operands.reserve(path.profile->slot_count);
      for (unsigned slot = 0; slot < path.profile->slot_count; ++slot) {
        const Cell& cell = cell_at({link, slot});
        const Register* named = held({link, slot});
        concrete.operands.push_back(named != nullptr ? OperandValue::of_register(named)
                                                     : cell.value);
        if (named == nullptr || !cell.is_in_address()) continue;
        auto& listed = cell.role == Role::kBase ? result.bases : result.indexes;
        if (std::ranges::count(listed, named) == 0) listed.push_back(named);
      }
      result.links.push_back(
          {std::move(concrete), port(link, path.input), port(link, path.output)});
    }
    return result;
  }

  std::span<const Path> chain_;
  const RegisterPools& pools_;
  Dice& dice_;
  /// By link and cell.
  std::vector<std::vector<const Register*>> held_;
  /// The units of inputs that are off the chain, and of everything else.
  BitSet shared_;
  BitSet taken_;
};

}  // namespace

std::optional<Snippet> allocate(std::span<const Path> chain, const RegisterPools& pools,
                                Dice& dice) {
  return Allocation(chain, pools, dice).close_chain();
}

std::optional<Snippet> allocate_copies(const Profile& profile, const RegisterPools& pools,
                                       Dice& dice) {
  const Path none{&profile, kMemoryCell, kMemoryCell};
  std::optional<Snippet> copies = Allocation({&none, 1}, pools, dice).repeat_apart();
  if (!copies || !profile.stores() || !profile.displacement_slot) return copies;
  const std::int64_t step =
      profile.memory_bits == 0 ? 64 : std::max(8U, std::bit_ceil(profile.memory_bits / 8));
  std::int64_t offset = 0;
  for (Link& link : copies->links) {
    link.instruction.operands[*profile.displacement_slot].immediate = offset;
    offset += step;
  }
  return copies;
}

}  // namespace tablewright
