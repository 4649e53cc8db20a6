#include "latency/snippets/register_pools.h"

#include <algorithm>

#include "latency/target_table.h"
#include "model/hardware_modes.h"
#include "model/registers/written_classes.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// The choice for the named mode, or else for the default mode, or else the first.
const Record* choice_in_mode(const Target& target, const Record& selector, std::string_view mode) {
  const std::vector<ModeChoice> choices = target.part<HardwareModes>().sorted_choices(selector);
  const auto named =
      std::ranges::find(choices, mode, [](const ModeChoice& it) { return it.mode->name; });
  if (named != choices.end()) return named->object;
  return choices.empty() ? nullptr : choices.front().object;
}

}  // namespace

RegisterPools::RegisterPools(const Target& target, const TargetTable& table,
                             std::span<const Register* const> forbidden)
    : target_(target),
      table_(table),
      registers_(target.part<Registers>()),
      units_(target.part<RegisterUnits>()),
      by_register_(registers_.limit()) {
  for (const Register* named : forbidden) forbidden_ |= units_of(*named);
  for (const Register& named : registers_.all()) {
    if (table.reserved_registers.contains(named.name)) reserved_ |= units_of(named);
  }
}

const RegisterPool& RegisterPools::of_class(const Record* register_class, const NameList* only) {
  const RegisterPool*& pool = by_class_[{register_class, only}];
  if (pool != nullptr) return *pool;

  // A chain ends at a constant register, and so at a tuple that has one as a part.
  BitSet constant;
  for (const Register& named : registers_.all()) {
    if (named.constant) constant |= units_of(named);
  }
  std::vector<const Register*> members;
  for (const RegisterNumber number : members_of(register_class)) {
    const Register& named = registers_[number];
    if (named.artificial || is_forbidden(named) || is_reserved(named)) continue;
    if (units_of(named).intersects(constant)) continue;
    if (only != nullptr ? only->contains(named.name)
                        : !table_.unused_registers.contains(named.name)) {
      members.push_back(&named);
    }
  }
  pool = &intern(std::move(members));
  return *pool;
}

const RegisterPool& RegisterPools::of_register(const Register& named) {
  const RegisterPool*& pool = by_register_[named.number];
  if (pool == nullptr) pool = &intern({&named});
  return *pool;
}

std::vector<RegisterNumber> RegisterPools::members_of(const Record* register_class) const {
  std::vector<RegisterNumber> members;
  if (register_class == nullptr) {
    for (const Register& named : registers_.all()) members.push_back(named.number);
    return members;
  }
  const auto& classes = target_.part<WrittenClasses>();
  const ClassAsWritten* found = classes.find(*register_class);
  if (found == nullptr) {
    const Record* choice = choice_in_mode(target_, *register_class, table_.hardware_mode);
    found = choice != nullptr ? classes.find(*choice) : nullptr;
  }
  return found != nullptr ? found->orders.front() : members;
}

const RegisterPool& RegisterPools::intern(std::vector<const Register*> members) {
  const auto [entry, is_new] = pools_.try_emplace(members);
  RegisterPool& pool = entry->second;
  if (!is_new) return pool;
  const auto avoided = std::ranges::stable_partition(
      members, [&](const Register* it) { return !table_.avoided_registers.contains(it->name); });
  pool.preferred_count = members.size() - avoided.size();
  for (const Register* named : members) {
    pool.numbers.insert(named->number);
    pool.units |= units_of(*named);
  }
  pool.members = std::move(members);
  return pool;
}

}  // namespace tablewright
