#include <algorithm>

#include "model/registers/class_inference.h"
#include "model/registers/limits.h"
#include "model/registers/register_classes.h"
#include "model/registers/sub_registers.h"
#include "model/registers/units.h"
#include "model/target.h"

namespace tablewright {
namespace {

// Allocatable classes that share a register form a group, and each register in a group should weigh
// as much as the heaviest. A unit starts at 1, or stays at 0 if it is artificial or not
// allocatable.
//
// On ARM, D0 is S0 and S1 and so weighs 2, while D16 has no parts and weighs 1. A light register
// that has one unit to itself makes that unit heavier. Any other gets a new unit as ballast. Either
// way the registers that contain it gain too, which can leave others in their groups light, so this
// is repeated until nothing changes.
//
// Weights only grow. So a group's weight is kept up to date from the registers that changed alone.

/// By register, one member that stands for its group, or `kNoRegister` if it is not allocatable.
std::vector<RegisterNumber> find_groups(const Registers& registers, const RegisterClasses& classes,
                                        Release release) {
  std::vector<RegisterNumber> leaders(registers.limit(), kNoRegister);
  const auto leader_of = [&](RegisterNumber number) {
    while (leaders[number] != number) number = leaders[number] = leaders[leaders[number]];
    return number;
  };
  for (const RegisterClass& each : classes.all()) {
    if (!each.traits.allocatable) continue;
    RegisterNumber first = kNoRegister;
    for (const RegisterNumber member : each.members) {
      if (registers[member].artificial && kOnlyRealMembersCount.has(release)) continue;
      if (first == kNoRegister) first = member;
      if (leaders[member] == kNoRegister) leaders[member] = member;
      const RegisterNumber leader = leader_of(first);
      leaders[leader_of(member)] = leader;
    }
  }
  for (const Register& reg : registers.all()) leaders[reg.number] = leader_of(reg.number);
  return leaders;
}

class Balancer {
 public:
  Balancer(const Target& target, UnitWeights& result)
      : registers_(target.part<Registers>()),
        families_(target.part<SubRegisters>()),
        classes_(target.part<RegisterClasses>()),
        native_(target.part<RegisterUnits>().all()),
        result_(result),
        leaders_(find_groups(registers_, classes_, target.release())),
        groups_(registers_.limit()),
        visited_in_(registers_.limit()),
        gathered_at_(registers_.limit()),
        balanced_after_(registers_.limit()) {}

  void run() {
    for (const Register& reg : registers_.all()) changed_.push_back(reg.number);
    update_groups();
    for (unsigned round = 0; round == 0 || last_light_ != kNoRegister; ++round) {
      if (round == limits::kBalancingRounds) give_up();
      last_light_ = kNoRegister;
      for (const Register& reg : registers_.all()) descend_from(reg.number);
    }
  }

 private:
  struct Group {
    unsigned weight = 0;
    /// Units that have been all of a register that was as heavy as the group.
    BitSet setting_weight;
  };

  void descend_from(RegisterNumber number) {
    ++visit_;
    fixed_units_.clear();
    // Descending takes time in the square of the number of sub-registers, and most need nothing.
    const std::vector<SubRegister>& subs = families_[number].subs;
    if (std::ranges::all_of(subs, [&](SubRegister sub) { return is_balanced(sub.number); })) {
      gather_ballast(number);
      if (is_balanced(number)) return;
      for (const SubRegister sub : subs) {
        visited_in_[sub.number] = visit_;
        fixed_units_ |= result_.units[sub.number];
      }
    }
    balance(number);
  }

  bool is_balanced(RegisterNumber number) {
    if (balanced_after_[number] == changes_) return true;
    if (gathered_at_[number] != result_.weights.size() ||
        result_.sum(result_.units[number]) < groups_[leaders_[number]].weight) {
      return false;
    }
    balanced_after_[number] = changes_;
    return true;
  }

  /// A register's sub-registers, and then the register.
  void balance(RegisterNumber number) {
    visited_in_[number] = visit_;
    for (const SubRegister sub : families_[number].subs) {
      if (visited_in_[sub.number] != visit_) balance(sub.number);
    }
    gather_ballast(number);
    const unsigned weight = result_.sum(result_.units[number]);
    const Group& group = groups_[leaders_[number]];
    if (weight < group.weight) add_weight(number, group.weight - weight);
    fixed_units_ |= result_.units[number];
  }

  void gather_ballast(RegisterNumber number) {
    if (gathered_at_[number] == result_.weights.size()) return;
    gathered_at_[number] = result_.weights.size();
    BitSet& units = result_.units[number];
    const unsigned count = units.size();
    for (const SubRegister sub : families_[number].subs) units |= result_.units[sub.number];
    if (units.size() == count) return;
    changed_.push_back(number);
    update_groups();
  }

  void add_weight(RegisterNumber number, unsigned missing) {
    last_light_ = number;
    ++changes_;
    if (missing > limits::kRegisterWeight) give_up();
    BitSet& units = result_.units[number];
    const unsigned unit = units.front();
    if (unit != units.back() || fixed_units_.contains(unit) ||
        groups_[leaders_[number]].setting_weight.contains(unit)) {
      units.insert(result_.weights.size());
      result_.weights.push_back(missing);
      changed_.push_back(number);
      return;
    }
    if (!is_artificial(unit)) result_.weights[unit] += missing;
    for (const Register& reg : registers_.all()) {
      if (result_.units[reg.number].contains(unit)) changed_.push_back(reg.number);
    }
    update_groups();
  }

  void update_groups() {
    std::erase_if(changed_, [&](RegisterNumber number) { return leaders_[number] == kNoRegister; });
    for (const RegisterNumber number : changed_) {
      for (const unsigned unit : result_.units[number]) {
        if (result_.weights[unit] == 0 && !is_artificial(unit)) result_.weights[unit] = 1;
      }
      Group& group = groups_[leaders_[number]];
      const unsigned weight = result_.sum(result_.units[number]);
      if (weight <= group.weight) continue;
      group.weight = weight;
      ++changes_;
    }
    for (const RegisterNumber number : changed_) {
      const BitSet& units = result_.units[number];
      Group& group = groups_[leaders_[number]];
      if (units.front() == units.back() && result_.weights[units.front()] == group.weight) {
        group.setting_weight.insert(units.front());
      }
    }
    changed_.clear();
  }

  bool is_artificial(unsigned unit) const {
    return unit < native_.size() && native_[unit].artificial;
  }

  [[noreturn]] void give_up() const {
    for (const RegisterClass& each : classes_.all()) {
      if (each.traits.allocatable && each.record != nullptr) reject_own_parts(each);
    }
    const Register& reg = registers_[last_light_];
    fail(reg.origin().error("unbalanced-weights",
                            "'{}' can never weigh as much as the registers that it shares "
                            "allocatable classes with, as when "
                            "it is artificial or they contain it",
                            reg.name));
  }

  /// The usual reason for giving up.
  void reject_own_parts(const RegisterClass& suspect) const {
    for (const RegisterNumber member : suspect.members) {
      for (const SubRegister sub : families_[member].subs) {
        if (!suspect.members.contains(sub.number) || !families_[member].has_disjoint_parts)
          continue;
        fail(suspect.record->error("unbalanced-weights",
                                   "the allocatable class '{}' has both '{}' and its part '{}', "
                                   "which can never weigh the same",
                                   suspect.name, registers_[member].name,
                                   registers_[sub.number].name));
      }
    }
  }

  const Registers& registers_;
  const SubRegisters& families_;
  const RegisterClasses& classes_;
  const std::span<const RegisterUnit> native_;
  UnitWeights& result_;
  const std::vector<RegisterNumber> leaders_;
  /// By leader. That of `kNoRegister` stays at no weight.
  std::vector<Group> groups_;
  /// The registers that have gained weight since `update_groups`.
  std::vector<RegisterNumber> changed_;
  RegisterNumber last_light_ = kNoRegister;

  /// Counts descents from a register into its sub-registers.
  unsigned visit_ = 0;
  std::vector<unsigned> visited_in_;
  /// The units of the registers that this descent has balanced, which must keep their weights.
  BitSet fixed_units_;
  /// By register, how many units there were when it last gathered those of its sub-registers.
  std::vector<std::size_t> gathered_at_;
  /// Counts what can upset a balanced register: a new unit, or a heavier group.
  std::size_t changes_ = 1;
  /// By register, that count when it was last seen to be balanced.
  std::vector<std::size_t> balanced_after_;
};

}  // namespace

UnitWeights::UnitWeights(const Target& target) : units(1) {
  const RegisterUnits& native = target.part<RegisterUnits>();
  weights.resize(native.all().size());
  for (const Register& reg : target.part<Registers>().all()) units.push_back(native.of(reg.number));
  Balancer(target, *this).run();
}

unsigned UnitWeights::sum(const BitSet& some_units) const {
  unsigned total = 0;
  for (const unsigned unit : some_units) total += weights[unit];
  return total;
}

}  // namespace tablewright
