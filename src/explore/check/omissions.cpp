#include <algorithm>
#include <map>
#include <tuple>

#include "explore/check/findings.h"
#include "model/encodings/byte_order.h"
#include "model/encodings/decoding.h"
#include "model/instructions/instruction.h"
#include "model/meanings/register_fields.h"
#include "model/target.h"

namespace tablewright {
namespace {

using Names = std::vector<std::string_view>;

class OmissionFinder {
 public:
  explicit OmissionFinder(const Target& target) : target_(target) {}

  void check(const Instruction& instruction, const Encoding& encoding) {
    ++result_.encoding_count;
    if (is_finished_in_cpp(instruction, encoding)) return;
    check_bits(instruction, encoding);
    check_operands(instruction, encoding);
  }

  Omissions take() && {
    for (Finding& finding : result_.findings) {
      std::ranges::sort(finding.subjects, {}, &Finding::Subject::rank);
    }
    return std::move(result_);
  }

 private:
  void check_bits(const Instruction& instruction, const Encoding& encoding) {
    WideWord unset = ~encoding.fixed_mask;
    Names strays;
    for (const EncodedField& field : encoding.fields) {
      if (field.slot) {
        unset = unset & ~encoding.mask_of(field);
      } else if (std::ranges::count(strays, field.name) == 0) {
        strays.push_back(field.name);
      }
    }
    if (!unset.any()) return;
    unset = unset.resized(8 * byte_size_of(encoding));
    if (unset.any()) add(Finding::Kind::kUnsetBits, instruction, encoding, unset, strays);
  }

  void check_operands(const Instruction& instruction, const Encoding& encoding) {
    const OperandList& list = *instruction.operands;
    Names missing;
    for (const Operand& operand : list.operands) {
      // Parts without names are encoded together, so any one of them will do.
      bool needs_a_part = operand.slot_count > 0;
      for (unsigned slot = operand.first_slot; slot < operand.first_slot + operand.slot_count;
           ++slot) {
        const std::string_view part = list.slots[slot].name;
        const bool decided = is_decided(instruction, encoding, slot);
        if (decided || !part.empty()) needs_a_part = false;
        if (!decided && !part.empty()) missing.push_back(part);
      }
      if (needs_a_part) missing.push_back(operand.name);
    }
    if (missing.empty()) return;
    add(Finding::Kind::kUnencodedOperand, instruction, encoding, WideWord(1), missing);
  }

  /// Whether the word decides the slot, or another that must hold the same register.
  bool is_decided(const Instruction& instruction, const Encoding& encoding, unsigned slot) {
    const std::vector<OperandSlot>& slots = instruction.operands->slots;
    const unsigned root = slots[slot].tied_to.value_or(slot);
    for (unsigned other = 0; other < slots.size(); ++other) {
      if (slots[other].tied_to.value_or(other) != root) continue;
      if (std::ranges::count(encoding.fields, other, &EncodedField::slot) > 0) return true;
      if (needs_no_bits(instruction, encoding, other)) return true;
    }
    return false;
  }

  bool needs_no_bits(const Instruction& instruction, const Encoding& encoding, unsigned index) {
    const OperandList& list = *instruction.operands;
    const OperandSlot& slot = list.slots[index];
    if (slot.is_encoding_disabled || !slot.encoder.empty() || has_own_decoder(list, index))
      return true;
    // `bits<0> p;` and `let rd = 0;` both say that the operand is meant to take no bits.
    const ValueRef field =
        encoding.source->find(slot.name.empty() ? list.operands[slot.operand].name : slot.name);
    if (field.as_bit() || (field.as_bits() && field.as_bits()->all_known())) return true;

    const auto [known, is_new] = has_one_register_.try_emplace({slot.type, encoding.mode}, false);
    if (is_new) {
      const auto allowed = register_field(target_, instruction, {.slot = index}, encoding.mode);
      known->second = allowed && allowed->choices.size() == 1;
    }
    return known->second;
  }

  void add(Finding::Kind kind, const Instruction& instruction, const Encoding& encoding,
           const WideWord& mask, const Names& names) {
    const auto [place, is_new] =
        places_.try_emplace({kind, encoding.mode, mask.hex(), names}, result_.findings.size());
    if (is_new) {
      Finding& finding = result_.findings.emplace_back();
      finding.kind = kind;
      finding.mode = encoding.mode;
      finding.word = mask;
      finding.names = names;
    }
    result_.findings[place->second].subjects.push_back({&instruction, encoding.source});
  }

  const Target& target_;
  std::map<std::pair<const Record*, const HardwareMode*>, bool> has_one_register_;
  /// The index of the finding for each kind, mode, mask and list of names.
  std::map<std::tuple<Finding::Kind, const HardwareMode*, std::string, Names>, std::size_t> places_;
  Omissions result_;
};

}  // namespace

Omissions find_omissions(const Target& target) {
  OmissionFinder finder(target);
  const auto& decoding = target.part<Decoding>();
  for (const DecoderEntry& entry : decoding.all()) finder.check(*entry.instruction, entry.encoding);
  for (const auto& [instruction, encoding] : decoding.sizeless()) {
    // Targets that emit text, or write operands in C++, keep only an opcode in `Inst`.
    if (!encoding.fields.empty()) finder.check(*instruction, encoding);
  }
  return std::move(finder).take();
}

}  // namespace tablewright
