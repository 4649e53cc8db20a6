#include "model/registers/units.h"

#include "model/target.h"

namespace tablewright {

RegisterUnits::RegisterUnits(const Target& target) {
  const Registers& registers = target.part<Registers>();
  by_register_.resize(registers.limit());
  std::vector<std::vector<RegisterNumber>> aliases(registers.limit());
  for (const Register& reg : registers.all()) {
    for (const RegisterNumber alias : reg.aliases) {
      aliases[reg.number].push_back(alias);
      aliases[alias].push_back(reg.number);
    }
  }

  const auto add_unit = [&](const Register& root, RegisterNumber alias) {
    const bool is_pair = alias != kNoRegister;
    by_register_[root.number].insert(units_.size());
    if (is_pair) by_register_[alias].insert(units_.size());
    units_.push_back(
        {root.number, alias, root.artificial || (is_pair && registers[alias].artificial)});
  };
  std::vector<bool> entered(registers.limit());
  const auto leave = [&](const Register& reg) {
    if (reg.parts.empty()) add_unit(reg, kNoRegister);
    for (const Register::Part& part : reg.parts) by_register_[reg.number] |= of(part.number);
    // An alias that was entered has made the pair's unit already, or else contains this register.
    for (const RegisterNumber alias : aliases[reg.number]) {
      if (!entered[alias]) add_unit(reg, alias);
    }
  };
  registers.walk([&](const Register& reg) { entered[reg.number] = true; }, leave);
}

}  // namespace tablewright
