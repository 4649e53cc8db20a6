#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <random>

#include "model/instructions/instruction.h"
#include "model/predicates/concrete_instruction.h"
#include "model/predicates/subtarget_predicates.h"
#include "model/target.h"

namespace tablewright::test {

/// Draws operands from a fixed seed. It favours what predicates look for: repeated registers, the
/// two ends of a class, where stack pointers and zero registers are, and small numbers.
class Sampler {
 public:
  explicit Sampler(const Target& target) : registers_(target.part<Registers>()), reader_(target) {}

  /// The same on every platform, which `std::uniform_int_distribution` is not.
  std::size_t below(std::size_t limit) { return random_() % limit; }

  ConcreteInstruction draw(const Instruction& instruction) {
    const OperandList& list = *instruction.operands;
    ConcreteInstruction drawn{&instruction, {}};
    RegisterNumber last = kNoRegister;
    for (unsigned slot = 0; slot < list.slots.size(); ++slot) {
      const std::optional<unsigned> tie = list.slots[slot].tied_to;
      drawn.operands.push_back(tie ? drawn.operands[*tie] : value_in(domain_of(list, slot), last));
      if (const Register* named = drawn.operands.back().named_register) last = named->number;
    }
    return drawn;
  }

 private:
  const SlotDomain& domain_of(const OperandList& list, unsigned slot) {
    const auto [place, is_new] = domains_.try_emplace({&list, slot});
    if (is_new) place->second = reader_.read(list, slot);
    return place->second;
  }

  OperandValue value_in(const SlotDomain& domain, RegisterNumber last) {
    constexpr std::array kNumbers{0, 0, 0, 0, 1, 1, 1, 2, 4, 4, 8, -1, 0x88, 255, 256};
    const std::vector<RegisterNumber>& members = domain.members;
    if (members.empty()) return OperandValue::of_immediate(kNumbers[below(kNumbers.size())]);
    if (domain.may_be_empty && below(3) == 0) return OperandValue::of_register(nullptr);
    const std::size_t any = below(members.size());
    const std::array choices{members[any], members[any % 2], members[members.size() - 1 - any % 2]};
    const bool repeats = below(2) == 0 && std::ranges::count(members, last) > 0;
    return OperandValue::of_register(&registers_[repeats ? last : choices[below(choices.size())]]);
  }

  const Registers& registers_;
  SlotDomainReader reader_;
  std::map<std::pair<const OperandList*, unsigned>, SlotDomain> domains_;
  std::mt19937 random_{22};  // NOLINT(bugprone-random-generator-seed): the sample must repeat.
};

/// " r3 r0 i-4": registers by number, as the programs in inputs/ read them.
inline std::string operand_words(const ConcreteInstruction& subject) {
  std::string words;
  for (const OperandValue& value : subject.operands) {
    const Register* const named = value.named_register;
    words += value.kind == OperandValue::Kind::kImmediate
                 ? " i" + std::to_string(value.immediate)
                 : " r" + std::to_string(named != nullptr ? named->number : kNoRegister);
  }
  return words;
}

inline char digit(const Verdict& verdict) { return "0?1"[static_cast<int>(verdict.truth)]; }

inline std::string idiom_digits(const Idioms& idioms, const ConcreteInstruction& subject) {
  return {digit(idioms.is_zero_idiom(subject).verdict),
          digit(idioms.is_dependency_breaking(subject).verdict),
          digit(idioms.is_optimizable_move(subject).verdict)};
}

}  // namespace tablewright::test
