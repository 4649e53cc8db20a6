#include "model/registers/lane_masks.h"

#include <algorithm>
#include <bit>
#include <set>

#include "model/target.h"

namespace tablewright {
namespace {

/// `first` and then `second` gives the same register as `result`.
struct Equation {
  IndexNumber first;
  IndexNumber second;
  IndexNumber result;

  auto operator<=>(const Equation&) const = default;
};

/// A composition that was known beforehand may overrule some registers, as a means of choosing
/// between indices. It is in doubt only if every register speaks for the other one.
bool is_contradiction(const Equation& rival, const Registers& registers,
                      const SubRegisters& families) {
  if (families.indices()[rival.first].then(rival.second) == kNoIndex) return true;
  return std::ranges::all_of(registers.all(), [&](const Register& reg) {
    const RegisterFamily& family = families[reg.number];
    const RegisterNumber reached = families[family.at(rival.first)].at(rival.second);
    return reached == kNoRegister || reached == family.at(rival.result);
  });
}

[[noreturn]] void refuse(const Equation& rival, const Register& reg, const IndexTable& indices) {
  fail(reg.origin().error("ambiguous-composition",
                          "in '{}', '{}' and then '{}' is '{}', but the two also compose as '{}'",
                          reg.name, indices[rival.first].name, indices[rival.second].name,
                          indices[rival.result].name,
                          indices[indices[rival.first].then(rival.second)].name));
}

constexpr unsigned kLaneCount = 64;

/// By index number, with 0 for an index that has others inside it.
std::vector<LaneMask> single_lanes(const IndexTable& indices) {
  std::vector<LaneMask> lanes(indices.limit());
  unsigned next = 0;
  for (const SubRegisterIndex& index : indices.all()) {
    if (!index.followers.empty()) continue;
    if (next == kLaneCount) {
      fail(index.where, "too-many-lanes",
           "'{}' needs a lane of its own, but other indices have taken all {}", index.name,
           kLaneCount);
    }
    lanes[index.number] = LaneMask{1} << next++;
  }
  return lanes;
}

std::vector<LaneMove> find_moves(const SubRegisterIndex& index, std::span<const LaneMask> single) {
  std::vector<LaneMove> moves;
  const auto add = [&](LaneMask from, LaneMask to) {
    const unsigned rotation = (std::bit_width(to) - std::bit_width(from)) % kLaneCount;
    const auto alike = std::ranges::find(moves, rotation, &LaneMove::rotation);
    if (alike != moves.end()) {
      alike->lanes |= from;
    } else {
      moves.push_back({from, rotation});
    }
  };
  if (index.followers.empty()) add(1, single[index.number]);
  for (const IndexNumber inner : index.followers) {
    if (single[inner] != 0) add(single[inner], single[index.then(inner)]);
  }
  // Lanes that cannot occur may move as the rest do, which makes more indices share their moves.
  if (moves.size() <= 1) return {{kAllLanes, moves.empty() ? 0 : moves.front().rotation}};
  return moves;
}

}  // namespace

Compositions::Compositions(const Target& target) : indices(target.part<SubRegisters>().indices()) {
  const Registers& registers = target.part<Registers>();
  const SubRegisters& families = target.part<SubRegisters>();
  const SuperRegisters& supers = target.part<SuperRegisters>();
  SubRegisterMap map(registers);
  BitSet seen_shapes;
  std::set<Equation> rivals;
  for (const Register& reg : registers.all()) {
    const RegisterFamily& family = families[reg.number];
    if (seen_shapes.contains(supers.shape_of(reg.number))) continue;
    seen_shapes.insert(supers.shape_of(reg.number));
    map.load(family);
    for (const SubRegister outer : family.subs) {
      for (const SubRegister inner : families[outer.number].subs) {
        const Equation found{outer.index, inner.index, map.index_of(inner.number)};
        if (found.result == kNoIndex) reject_unnamed(reg, registers[inner.number]);
        if (indices.add_composition(found.first, found.second, found.result)) continue;
        if (rivals.insert(found).second && is_contradiction(found, registers, families)) {
          refuse(found, reg, indices);
        }
      }
    }
  }
}

LaneMasks::LaneMasks(const Target& target)
    : families_(target.part<SubRegisters>()), units_(target.part<RegisterUnits>()), moves_(1) {
  const IndexTable& indices = target.part<Compositions>().indices;
  masks_ = single_lanes(indices);
  for (const SubRegisterIndex& index : indices.all()) moves_.push_back(find_moves(index, masks_));
  for (const SubRegisterIndex& index : indices.all()) {
    const LaneMask mask = gather(index, indices);
    if (!index.only_in_covered) covering_ &= ~mask;
  }
}

LaneMask LaneMasks::gather(const SubRegisterIndex& index, const IndexTable& indices) {
  LaneMask& mask = masks_[index.number];
  if (mask != 0) return mask;
  // An index that composes into itself finds this, and so overlaps every other.
  mask = kAllLanes;
  LaneMask lanes = 0;
  for (const IndexNumber inner : index.followers)
    lanes |= gather(indices[index.then(inner)], indices);
  return mask = lanes;
}

LaneMask LaneMasks::of_class(const BitSet& indices) const {
  LaneMask lanes = 0;
  for (const IndexNumber index : indices) lanes |= of(index);
  return lanes != 0 ? lanes : 1;
}

std::vector<LaneMask> LaneMasks::of_units(RegisterNumber number) const {
  std::vector<unsigned> listed;
  for (const unsigned unit : units_.of(number)) listed.push_back(unit);
  std::vector<LaneMask> lanes(listed.size(), kAllLanes);
  for (const SubRegister sub : families_[number].subs) {
    if (!families_[sub.number].subs.empty()) continue;
    for (const unsigned unit : units_.of(sub.number)) {
      const auto place = std::ranges::lower_bound(listed, unit);
      if (place != listed.end() && *place == unit) lanes[place - listed.begin()] &= of(sub.index);
    }
  }
  return lanes;
}

}  // namespace tablewright
