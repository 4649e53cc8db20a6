#include <algorithm>
#include <map>

#include "explore/check/findings.h"
#include "explore/check/matching_pairs.h"
#include "model/encodings/decoding.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction.h"
#include "model/meanings/register_fields.h"
#include "model/subtarget/features.h"
#include "model/target.h"

namespace tablewright {
namespace {

using Table = std::vector<const DecoderEntry*>;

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

bool touches(const WordField& field, const WideWord& mask) {
  return std::ranges::any_of(field.runs, [&](const FieldRun& run) {
    WideWord bits(mask.width());
    bits.set(run.at, run.width);
    return (bits & mask).any();
  });
}

/// Whether `special` fixes every bit that `general` does.
bool fixes_all_of(const DecoderEntry& special, const DecoderEntry& general) {
  return (general.mask & special.mask) == general.mask;
}

bool share_a_mode(const HardwareMode* a, const HardwareMode* b) {
  return a == nullptr || b == nullptr || a == b;
}

bool is_defined_before(const DecoderEntry& a, const DecoderEntry& b) {
  return std::pair(a.encoding.source->id, &a) < std::pair(b.encoding.source->id, &b);
}

/// Judges the pairs of one table whose fixed bits agree.
class TableChecker {
 public:
  TableChecker(const Target& target, const Table& table)
      : target_(target), features_(target.part<Features>()) {
    for (const DecoderEntry* entry : table) by_bits_.emplace(entry->bits.limb(0), entry);
  }

  void consider(const DecoderEntry& earlier, const DecoderEntry& later) {
    if (!share_a_mode(earlier.encoding.mode, later.encoding.mode)) return;
    const bool is_conflict = fixes_all_of(earlier, later);
    if (is_conflict != fixes_all_of(later, earlier)) return;  // The special case is tried first.
    if (!earlier.has_complete_decoder || !later.has_complete_decoder) return;
    // Either of an instruction's own encodings gives that instruction.
    if (earlier.instruction == later.instruction && !is_conflict) return;

    const std::pair key(&later, is_conflict ? Finding::Kind::kConflict : Finding::Kind::kOverlap);
    const auto known = found_.find(key);
    if (known != found_.end() && is_defined_before(*known->second.first, earlier)) return;
    if (std::optional<Finding> finding = judge(key.second, earlier, later)) {
      found_.insert_or_assign(key, std::pair(&earlier, std::move(*finding)));
    }
  }

  void move_findings_to(std::vector<Finding>& findings) {
    for (auto& [key, found] : found_) findings.push_back(std::move(found.second));
  }

 private:
  std::optional<Finding> judge(Finding::Kind kind, const DecoderEntry& a, const DecoderEntry& b) {
    const HardwareMode* mode = a.encoding.mode != nullptr ? a.encoding.mode : b.encoding.mode;
    const bool is_overlap = kind == Finding::Kind::kOverlap;
    if (is_overlap && !(a.decoder_method.empty() && b.decoder_method.empty())) return std::nullopt;
    const std::optional<FeatureSet> enabled = features_for(a, b, mode);
    if (!enabled) return std::nullopt;

    const unsigned width = std::max(a.width(), b.width());
    const PartialWord fixed{a.mask.resized(width) | b.mask, a.bits.resized(width) | b.bits};
    if (is_overlap && is_claimed(fixed, mode, *enabled)) return std::nullopt;
    const std::optional<WideWord> word = valid_word(a, b, mode, fixed);
    // A generated decoder goes by fixed bits, so the operands' values do not excuse a conflict.
    if (is_overlap && !word) return std::nullopt;

    Finding finding{kind, {{b.instruction, b.encoding.source}, {a.instruction, a.encoding.source}}};
    finding.mode = mode;
    finding.word = word.value_or(fixed.bits);
    finding.decoder_namespace = a.decoder_namespace;
    for (const Feature* root : features_.roots_of(*enabled)) finding.features.push_back(root->name);
    return finding;
  }

  std::optional<FeatureSet> features_for(const DecoderEntry& a, const DecoderEntry& b,
                                         const HardwareMode* mode) const {
    std::vector needs{requirement_of(features_, *a.instruction, a.encoding),
                      requirement_of(features_, *b.instruction, b.encoding)};
    if (mode != nullptr && mode->record != nullptr) {
      needs.push_back(features_.requirement_of(*mode->record));
    }
    return features_.satisfy(needs);
  }

  /// Whether a third entry, a special case of both, takes exactly the words that two share.
  bool is_claimed(const PartialWord& shared, const HardwareMode* mode,
                  const FeatureSet& enabled) const {
    const auto [first, last] = by_bits_.equal_range(shared.bits.limb(0));
    return std::any_of(first, last, [&](const auto& candidate) {
      const DecoderEntry& entry = *candidate.second;
      return entry.mask == shared.mask && entry.bits == shared.bits &&
             (entry.encoding.mode == nullptr || entry.encoding.mode == mode) &&
             requirement_of(features_, *entry.instruction, entry.encoding).holds(enabled);
    });
  }

  /// A word that each instruction is known to give for some operands.
  std::optional<WideWord> valid_word(const DecoderEntry& a, const DecoderEntry& b,
                                     const HardwareMode* mode, const PartialWord& fixed) {
    std::vector<std::pair<const Instruction*, WordField>> fields;
    std::vector<Twins> twins;
    for (const DecoderEntry* entry : {&a, &b}) {
      for (WordField& field : word_fields(entry->encoding, entry->size)) {
        if (touches(field, fixed.mask) && has_own_methods(*entry, field)) return std::nullopt;
        add_twins(field, twins);
        fields.emplace_back(entry->instruction, std::move(field));
      }
    }
    PartialWord word = fixed;
    if (!copy_to_twins(twins, word)) return std::nullopt;
    // The field with the fewest registers chooses first.
    std::multimap<std::size_t, std::pair<const WordField*, RegisterField>> by_choices;
    for (const auto& [instruction, field] : fields) {
      if (std::optional<RegisterField> allowed =
              register_field(target_, *instruction, field, mode)) {
        by_choices.emplace(allowed->choices.size(), std::pair(&field, *allowed));
      }
    }
    const PartialWord forced = word;
    for (const auto& [count, choice] : by_choices) {
      const auto& [field, allowed] = choice;
      // An unlucky choice for an earlier field must not hide an overlap.
      if (!with_register(allowed, *field, twins, forced)) return std::nullopt;
      word = with_register(allowed, *field, twins, word).value_or(word);
    }
    const auto soft_ones = [](const DecoderEntry& it) {
      return it.soft_fail & it.encoding.fixed_bits;
    };
    return word.bits | (~word.mask & soft_ones(a)) | (~word.mask & soft_ones(b));
  }

  /// Whether C++ code decides which values the field may hold.
  static bool has_own_methods(const DecoderEntry& entry, const WordField& field) {
    if (!field.slot) return false;
    const OperandList& operands = *entry.instruction->operands;
    const auto names_decoder = [&](const EncodedField& piece) {
      return piece.slot == field.slot && !piece.decoder.empty();
    };
    return !field.encoder.empty() || has_own_decoder(operands, *field.slot) ||
           std::ranges::any_of(entry.encoding.fields, names_decoder);
  }

  const Target& target_;
  const Features& features_;
  std::multimap<std::uint64_t, const DecoderEntry*> by_bits_;
  /// For the later entry of a pair, the earlier one and what is wrong.
  std::map<std::pair<const DecoderEntry*, Finding::Kind>, std::pair<const DecoderEntry*, Finding>>
      found_;
};

}  // namespace

std::vector<Finding> find_ambiguities(const Target& target) {
  // A decoder of dags learns the length from the word, so all lengths share a table.
  std::map<std::pair<std::string_view, unsigned>, Table> tables;
  for (const DecoderEntry& entry : target.part<Decoding>().all()) {
    const unsigned size = entry.encoding.is_variable_length ? 0 : entry.size;
    tables[{entry.decoder_namespace, size}].push_back(&entry);
  }
  std::vector<Finding> findings;
  for (auto& [key, table] : tables) {
    TableChecker checker(target, table);
    for_each_matching_pair(table, [&](const DecoderEntry& a, const DecoderEntry& b) {
      const bool in_order = is_defined_before(a, b);
      checker.consider(in_order ? a : b, in_order ? b : a);
    });
    checker.move_findings_to(findings);
  }
  return findings;
}

}  // namespace tablewright
