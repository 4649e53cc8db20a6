#include "model/registers/sub_registers.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "model/registers/naming.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// Fills in `supers` and `shape`, for a register's sub-registers before the register itself.
class FamilyLinker {
 public:
  explicit FamilyLinker(std::vector<RegisterFamily>& families)
      : families_(families), linked_(families.size()) {}

  void link(RegisterNumber number) {
    linked_[number] = true;
    RegisterFamily& family = families_[number];
    for (const SubRegister sub : family.subs) {
      if (!linked_[sub.number]) link(sub.number);
    }
    outline_.clear();
    for (const SubRegister sub : family.subs) {
      families_[sub.number].supers.push_back(number);
      outline_.push_back(sub.index);
      outline_.push_back(families_[sub.number].shape);
    }
    family.shape = shapes_.try_emplace(outline_, shapes_.size()).first->second;
  }

  void link_all() {
    for (RegisterNumber number = 1; number < families_.size(); ++number) {
      if (!linked_[number]) link(number);
    }
  }

 private:
  std::vector<RegisterFamily>& families_;
  std::vector<bool> linked_;
  std::vector<unsigned> outline_;
  absl::flat_hash_map<std::vector<unsigned>, unsigned> shapes_;
};

}  // namespace

RegisterNumber RegisterFamily::at(IndexNumber index) const {
  const auto found = std::ranges::lower_bound(subs, index, {}, &SubRegister::index);
  return found != subs.end() && found->index == index ? found->number : kNoRegister;
}

SubRegisters::SubRegisters(const Target& target)
    : indices_(target),
      registers_(target.part<Registers>()),
      families_(name_sub_registers(registers_, indices_)) {
  FamilyLinker(families_).link_all();
}

BitSet SubRegisters::covered_by(std::span<const RegisterNumber> registers) const {
  BitSet covered;
  std::vector<RegisterNumber> pending;
  const auto add = [&](RegisterNumber number) {
    if (covered.contains(number)) return;
    covered.insert(number);
    pending.push_back(number);
  };
  for (const RegisterNumber number : registers) {
    add(number);
    for (const SubRegister sub : families_[number].subs) add(sub.number);
  }
  std::vector<unsigned> covered_subs(families_.size());
  while (!pending.empty()) {
    const RegisterFamily& family = families_[pending.back()];
    pending.pop_back();
    for (const RegisterNumber super : family.supers) {
      const bool has_all = ++covered_subs[super] == families_[super].subs.size();
      if (has_all && registers_[super].covered_by_parts) add(super);
    }
  }
  return covered;
}

void SubRegisterMap::load(const RegisterFamily& family) {
  for (const IndexNumber index : used_indices_) registers_[index] = kNoRegister;
  for (const RegisterNumber number : named_) indices_[number] = kNoIndex;
  used_indices_.clear();
  named_.clear();
  for (const SubRegister part : family.parts) set(part);
  for (const SubRegister sub : family.subs) set(sub);
}

void SubRegisterMap::set(SubRegister sub) {
  if (sub.index >= registers_.size()) registers_.resize(sub.index + 1);
  registers_[sub.index] = sub.number;
  used_indices_.insert(sub.index);
  if (indices_[sub.number] == kNoIndex) {
    indices_[sub.number] = sub.index;
    named_.push_back(sub.number);
  }
}

std::vector<SubRegister> SubRegisterMap::entries() const {
  std::vector<SubRegister> subs;
  subs.reserve(named_.size());
  for (const IndexNumber index : used_indices_) subs.push_back({index, registers_[index]});
  return subs;
}

}  // namespace tablewright
