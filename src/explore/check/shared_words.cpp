#include "explore/check/shared_words.h"

#include <algorithm>
#include <map>

#include "model/instructions/instruction.h"

namespace tablewright {
namespace {

/// A word of which some bits have been decided. The others are 0.
struct PartialWord {
  WideWord mask;
  WideWord bits;

  /// False if the bit has been decided the other way.
  bool decide(unsigned bit, bool value) {
    if (mask.test(bit)) return bits.test(bit) == value;
    mask.set(bit);
    if (value) bits.set(bit);
    return true;
  }
};

/// Two bits of a word that carry the same bit of an operand.
using Twins = std::pair<unsigned, unsigned>;

void add_twins(const WordField& field, std::vector<Twins>& twins) {
  std::map<unsigned, unsigned> first_place;
  for (const FieldRun& run : field.runs) {
    for (unsigned i = 0; i < run.width; ++i) {
      const auto [first, is_new] = first_place.emplace(run.from + i, run.at + i);
      if (!is_new) twins.emplace_back(first->second, run.at + i);
    }
  }
}

/// Decides the twin of each decided bit. False if two twins differ.
bool copy_to_twins(std::span<const Twins> twins, PartialWord& word) {
  for (WideWord before; std::exchange(before, word.mask) != word.mask;) {
    for (const auto& [a, b] : twins) {
      if (word.mask.test(a) && !word.decide(b, word.bits.test(a))) return false;
      if (word.mask.test(b) && !word.decide(a, word.bits.test(b))) return false;
    }
  }
  return true;
}

/// False if decided bits contradict the value.
bool place(const WordField& field, const WideWord& value, PartialWord& word) {
  for (const FieldRun& run : field.runs) {
    for (unsigned i = 0; i < run.width; ++i) {
      if (!word.decide(run.at + i, value.test(run.from + i))) return false;
    }
  }
  return true;
}

/// The word with the first register in `field` that its decided bits allow.
std::optional<PartialWord> with_register(const RegisterField& allowed, const WordField& field,
                                         std::span<const Twins> twins, const PartialWord& word) {
  for (const RegisterChoice& choice : allowed.choices) {
    PartialWord tried = word;
    if (choice.value && place(field, *choice.value, tried) && copy_to_twins(twins, tried)) {
      return tried;
    }
  }
  return std::nullopt;
}

/// Whether C++ code decides which values the field may hold.
bool has_own_methods(const DecoderEntry& entry, const WordField& field) {
  if (!field.slot) return false;
  const OperandList& operands = *entry.instruction->operands;
  const auto names_decoder = [&](const EncodedField& piece) {
    return piece.slot == field.slot && !piece.decoder.empty();
  };
  return !field.encoder.empty() || has_own_decoder(operands, *field.slot) ||
         std::ranges::any_of(entry.encoding.fields, names_decoder);
}

}  // namespace

WideWord mask_of(const WordField& field, unsigned width) {
  WideWord mask(width);
  for (const FieldRun& run : field.runs) mask.set(run.at, run.width);
  return mask;
}

const RegisterField* SharedWords::registers_of(const Instruction& instruction,
                                               const WordField& field, const HardwareMode* mode) {
  if (!holds_operand_as_it_is(instruction, field)) return nullptr;
  const auto [known, is_new] = registers_.try_emplace(
      {instruction.operands->slots[*field.slot].type, mode, field.kept.limb(0)});
  if (is_new) known->second = register_field(target_, instruction, field, mode);
  return known->second ? &*known->second : nullptr;
}

std::optional<WideWord> SharedWords::find(const DecoderEntry& a, const DecoderEntry& b,
                                          const HardwareMode* mode, OwnMethods methods) {
  const unsigned width = std::max(a.width(), b.width());
  const PartialWord fixed{a.mask.resized(width) | b.mask, a.bits.resized(width) | b.bits};
  std::vector<std::pair<const Instruction*, WordField>> fields;
  std::vector<Twins> twins;
  for (const DecoderEntry* entry : {&a, &b}) {
    for (WordField& field : word_fields(entry->encoding, entry->size)) {
      const bool is_constrained = (mask_of(field, width) & fixed.mask).any();
      if (methods == OwnMethods::kMayRefuse && is_constrained && has_own_methods(*entry, field))
        return std::nullopt;
      add_twins(field, twins);
      fields.emplace_back(entry->instruction, std::move(field));
    }
  }
  PartialWord word = fixed;
  if (!copy_to_twins(twins, word)) return std::nullopt;
  // The field with the fewest registers chooses first.
  std::multimap<std::size_t, std::pair<const WordField*, const RegisterField*>> by_choices;
  for (const auto& [instruction, field] : fields) {
    if (const RegisterField* allowed = registers_of(*instruction, field, mode)) {
      by_choices.emplace(allowed->choices.size(), std::pair(&field, allowed));
    }
  }
  const PartialWord forced = word;
  for (const auto& [count, choice] : by_choices) {
    const auto& [field, allowed] = choice;
    // An unlucky choice for an earlier field must not hide an overlap.
    if (!with_register(*allowed, *field, twins, forced)) return std::nullopt;
    word = with_register(*allowed, *field, twins, word).value_or(word);
  }
  const auto soft_ones = [](const DecoderEntry& it) {
    return it.soft_fail & it.encoding.fixed_bits;
  };
  return word.bits | (~word.mask & soft_ones(a)) | (~word.mask & soft_ones(b));
}

}  // namespace tablewright
