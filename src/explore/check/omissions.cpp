#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "explore/check/findings.h"
#include "model/encodings/byte_order.h"
#include "model/encodings/decoding.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction.h"
#include "model/meanings/register_fields.h"
#include "model/target.h"

namespace tablewright {
namespace {

using Names = std::vector<std::string_view>;

/// "bit 3" or "bits 15-12, 3".
std::string bits_text(const WideWord& mask) {
  std::vector<std::string> ranges;
  for (unsigned low = mask.width(); low-- > 0;) {
    if (!mask.test(low)) continue;
    const unsigned high = low;
    while (low > 0 && mask.test(low - 1)) --low;
    ranges.push_back(high == low ? fmt::format("{}", low) : fmt::format("{}-{}", high, low));
  }
  return fmt::format("bit{} {}", mask.count() == 1 ? "" : "s", fmt::join(ranges, ", "));
}

class OmissionFinder {
 public:
  explicit OmissionFinder(const Target& target) : target_(target) {}

  void check(const Instruction& instruction, const Encoding& encoding) {
    if (is_finished_in_cpp(instruction, encoding)) return;
    check_bits(instruction, encoding);
    check_operands(instruction, encoding);
  }

  Findings take() && {
    std::ranges::stable_sort(findings_, {}, [](const Finding& it) { return it.facts->rank(); });
    return std::move(findings_);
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
    if (!unset.any()) return;
    Finding& added = add(Finding::Kind::kUnsetBits,
                         {.subjects = {{&instruction, encoding.source}},
                          .mode = encoding.mode,
                          .word = unset,
                          .names = strays},
                         fmt::format("leaves {} of its word unset", bits_text(unset)));
    for (const std::string_view field : strays) {
      added.diagnostic.note(encoding.source->where_set(field), "the field '{}' names no operand",
                            field);
    }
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
    add(Finding::Kind::kUnencodedOperand,
        {.subjects = {{&instruction, encoding.source}}, .mode = encoding.mode, .names = missing},
        fmt::format("never encodes its operand{} '{}'", missing.size() == 1 ? "" : "s",
                    fmt::join(missing, "', '")));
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

  /// An omission is usually a class's, so the encodings that have the same one share a cause.
  Finding& add(Finding::Kind kind, const EncodingFacts& facts, std::string_view problem) {
    Finding& added = findings_.emplace_back(
        warning_at(facts, kind, fmt::format("{} {}", facts.subjects.front().title(), problem)));
    added.cause = fmt::format("{} {} {}", facts.mode != nullptr ? facts.mode->name : "",
                              facts.word.hex(), fmt::join(facts.names, " "));
    return added;
  }

  const Target& target_;
  std::map<std::pair<const Record*, const HardwareMode*>, bool> has_one_register_;
  Findings findings_;
};

void for_each_encoding(const Target& target,
                       const std::function<void(const Instruction&, const Encoding&)>& visit) {
  const auto& decoding = target.part<Decoding>();
  for (const DecoderEntry& entry : decoding.all()) visit(*entry.instruction, entry.encoding);
  for (const auto& [instruction, encoding] : decoding.sizeless()) {
    // Targets that emit text, or write operands in C++, keep only an opcode in `Inst`.
    if (!encoding.fields.empty()) visit(*instruction, encoding);
  }
}

}  // namespace

Findings find_omissions(const Target& target) {
  OmissionFinder finder(target);
  for_each_encoding(target, std::bind_front(&OmissionFinder::check, &finder));
  return std::move(finder).take();
}

std::size_t count_encodings(const Target& target) {
  std::size_t count = 0;
  for_each_encoding(target, [&](const Instruction&, const Encoding&) { ++count; });
  return count;
}

}  // namespace tablewright
