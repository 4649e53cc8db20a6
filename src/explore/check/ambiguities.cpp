// Encodings that share a word. Of two whose fixed bits agree, either both fix the same bits, or one
// is a special case of the other, or each fixes some that the other leaves to an operand.
#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>

#include "explore/check/findings.h"
#include "explore/check/matching_pairs.h"
#include "explore/check/shared_words.h"
#include "model/hardware_modes.h"
#include "model/scheduling/processors.h"
#include "model/subtarget/features.h"
#include "model/target.h"

namespace tablewright {
namespace {

using Table = std::vector<const DecoderEntry*>;
using Kind = Finding::Kind;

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

EncodingFacts::Subject subject_of(const DecoderEntry& entry) {
  return {entry.instruction, entry.encoding.source};
}

std::string_view mnemonic_of(const DecoderEntry& entry) {
  const std::string_view text = entry.instruction->assembly;
  return text.substr(0, text.find_first_of(" \t${"));
}

/// As with `and` on a plain and on a shifted register.
bool are_one_operation(const DecoderEntry& a, const DecoderEntry& b) {
  return !mnemonic_of(a).empty() && mnemonic_of(a) == mnemonic_of(b);
}

/// Instruction sets give names to special cases on purpose, as to `nop` and to hints. Such a case
/// has no operands, or it fixes a whole operand of the general one: at 0, at all ones, or at a
/// value that it spells by adding to the mnemonic. From another namespace, only the mnemonic can
/// show that it is meant.
bool is_named_case(const DecoderEntry& special, const DecoderEntry& general) {
  const bool extends_mnemonic =
      !mnemonic_of(general).empty() && mnemonic_of(special).starts_with(mnemonic_of(general));
  if (special.decoder_namespace != general.decoder_namespace && !extends_mnemonic) return false;
  if (special.encoding.fields.empty()) return true;
  bool takes_values = false;
  for (const WordField& field : word_fields(general.encoding, general.size)) {
    const WideWord mask = mask_of(field, std::max(special.width(), general.width()));
    const WideWord value = mask & special.bits;
    if ((mask & special.mask) == mask && (!value.any() || value == mask || extends_mnemonic))
      return true;
    takes_values |= field.slot && (mask & special.mask).any();
  }
  return !takes_values;
}

/// What sets of features can turn two encodings on at once. Each answer is worked out once.
class FeatureJudge {
 public:
  explicit FeatureJudge(const Target& target) : features_(target.part<Features>()) {
    // A fault in the processors is for -gen-subtarget to report.
    Diagnostics().attempt([&] {
      for (const Processor& it : target.part<Processors>().all()) {
        processors_.push_back(features_.enable(it.features));
      }
    });
  }

  /// The least that meets the needs of both. `mode` may be null.
  const std::optional<FeatureSet>& least_for(const DecoderEntry& a, const DecoderEntry& b,
                                             const HardwareMode* mode) {
    const auto [known, is_new] = least_.try_emplace({number_of(a), number_of(b), mode});
    if (!is_new) return known->second;
    std::vector needs{needs_[number_of(a)], needs_[number_of(b)]};
    if (mode != nullptr && mode->record != nullptr) {
      needs.push_back(features_.requirement_of(*mode->record));
    }
    return known->second = features_.satisfy(needs);
  }

  /// Whether a processor has both, or one brings the other. Nothing in a description keeps two
  /// vendors' extensions apart, but no machine has both.
  bool go_together(const DecoderEntry& a, const DecoderEntry& b) {
    const auto [known, is_new] = together_.try_emplace({number_of(a), number_of(b)});
    if (!is_new) return known->second;
    const auto has_both = [&](const FeatureSet& it) { return holds(a, it) && holds(b, it); };
    const auto brings_other = [&](const DecoderEntry& it) {
      const std::optional<FeatureSet>& least = least_for(it, it, nullptr);
      return least && has_both(*least);
    };
    return known->second =
               brings_other(a) || brings_other(b) || std::ranges::any_of(processors_, has_both);
  }

  bool holds(const DecoderEntry& entry, const FeatureSet& enabled) {
    const std::size_t number = number_of(entry);
    return needs_[number].holds(enabled);
  }

 private:
  /// Of its requirement, in `needs_`.
  std::size_t number_of(const DecoderEntry& entry) {
    const auto [known, is_new] = numbers_.try_emplace(&entry);
    if (!is_new) return known->second;
    Requirement own = requirement_of(features_, *entry.instruction, entry.encoding);
    known->second = std::ranges::find(needs_, own) - needs_.begin();
    if (known->second == needs_.size()) needs_.push_back(std::move(own));
    return known->second;
  }

  const Features& features_;
  std::vector<FeatureSet> processors_;
  std::vector<Requirement> needs_;
  absl::flat_hash_map<const DecoderEntry*, std::size_t> numbers_;
  std::map<std::tuple<std::size_t, std::size_t, const HardwareMode*>, std::optional<FeatureSet>>
      least_;
  std::map<std::pair<std::size_t, std::size_t>, bool> together_;
};

/// Two encodings whose fixed bits agree.
struct Pair {
  const DecoderEntry& earlier;
  const DecoderEntry& later;

  bool have_same_bits() const {
    return fixes_all_of(earlier, later) && fixes_all_of(later, earlier);
  }
  /// The one that is a special case of the other, or null.
  const DecoderEntry* special() const {
    if (fixes_all_of(earlier, later) == fixes_all_of(later, earlier)) return nullptr;
    return fixes_all_of(earlier, later) ? &earlier : &later;
  }
  const DecoderEntry& other_than(const DecoderEntry& one) const {
    return &one == &earlier ? later : earlier;
  }
  const HardwareMode* mode() const {
    return earlier.encoding.mode != nullptr ? earlier.encoding.mode : later.encoding.mode;
  }
  WideWord either(WideWord DecoderEntry::* part) const {
    return (earlier.*part).resized(std::max(earlier.width(), later.width())) | later.*part;
  }
  Kind kind() const {
    if (earlier.decoder_namespace != later.decoder_namespace) return Kind::kCollision;
    if (have_same_bits()) return Kind::kConflict;
    return special() != nullptr ? Kind::kSwallowedEncoding : Kind::kOverlap;
  }
};

std::string namespace_title(const DecoderEntry& entry) {
  if (entry.decoder_namespace.empty()) return "the default namespace";
  return fmt::format("namespace '{}'", entry.decoder_namespace);
}

std::string problem_of(const Pair& pair, const WideWord& word) {
  const std::string later = subject_of(pair.later).title();
  const std::string earlier = subject_of(pair.earlier).title();
  switch (pair.kind()) {
    case Kind::kConflict:
      return fmt::format("no decoder can tell {} from {}: {} matches both", later, earlier,
                         word.hex());
    case Kind::kOverlap:
      return fmt::format("{} matches both {} and {}, and neither is a special case of the other",
                         word.hex(), later, earlier);
    case Kind::kCollision:
      return fmt::format("{} matches both {} in {} and {} in {}, which can be on together",
                         word.hex(), later, namespace_title(pair.later), earlier,
                         namespace_title(pair.earlier));
    default:
      return fmt::format(
          "{0} swallows {1}: for some operands it gives {2}, which is decoded as {1}",
          subject_of(pair.other_than(*pair.special())).title(), subject_of(*pair.special()).title(),
          word.hex());
  }
}

/// Judges the pairs among the encodings of one size.
class TableChecker {
 public:
  TableChecker(const Target& target, const Table& table, FeatureJudge& features)
      : target_(target), features_(features) {
    for (const DecoderEntry* entry : table) by_bits_.emplace(entry->bits.limb(0), entry);
  }

  void consider(const Pair& pair) {
    const auto& [earlier, later] = pair;
    if (!share_a_mode(earlier.encoding.mode, later.encoding.mode)) return;
    if (!earlier.has_complete_decoder || !later.has_complete_decoder) return;
    // Either of an instruction's own encodings gives that instruction.
    if (earlier.instruction == later.instruction && pair.kind() != Kind::kConflict) return;

    const bool may_be_meant =
        pair.kind() == Kind::kCollision || pair.kind() == Kind::kSwallowedEncoding;
    if (may_be_meant && are_one_operation(earlier, later)) return;

    const std::pair key(&later, pair.kind());
    const auto known = found_.find(key);
    if (known != found_.end() && is_defined_before(*known->second.first, earlier)) return;
    if (std::optional<Finding> finding = judge(pair)) {
      found_.insert_or_assign(key, std::pair(&earlier, std::move(*finding)));
    }
  }

  void move_findings_to(Findings& findings) {
    for (auto& [key, found] : found_) findings.push_back(std::move(found.second));
  }

 private:
  std::optional<Finding> judge(const Pair& pair) {
    const auto& [earlier, later] = pair;
    const bool are_both_apart =
        !earlier.decoder_namespace.empty() && !later.decoder_namespace.empty();
    if (pair.kind() == Kind::kCollision && are_both_apart &&
        !features_.go_together(earlier, later)) {
      return std::nullopt;
    }
    const std::optional<FeatureSet>& enabled = features_.least_for(earlier, later, pair.mode());
    if (!enabled) return std::nullopt;
    const std::optional<WideWord> word = word_of(pair, *enabled);
    if (!word) return std::nullopt;

    EncodingFacts facts{{subject_of(later), subject_of(earlier)}, pair.mode(), *word};
    facts.decoder_namespace = later.decoder_namespace;
    for (const Feature* root : target_.part<Features>().roots_of(*enabled))
      facts.features.push_back(root->name);
    Finding finding = warning_at(std::move(facts), pair.kind(), problem_of(pair, *word));
    if (pair.kind() == Kind::kConflict) finding.diagnostic.severity = Severity::kError;
    if (pair.kind() == Kind::kCollision) {
      finding.cause = fmt::format("{} {}", later.decoder_namespace, earlier.decoder_namespace);
    } else if (const DecoderEntry* special = pair.special()) {
      finding.cause = pair.other_than(*special).name();
    }
    finding.diagnostic.note(earlier.encoding.source->where, "{} is defined here",
                            subject_of(earlier).title());
    Diagnostic of_earlier = earlier.encoding.source->with_expansions({});
    for (Note& it : of_earlier.notes)
      finding.diagnostic.notes.push_back({it.where, std::move(it.message)});
    return finding;
  }

  /// A word that shows the pair to be a fault. Nothing if it is none.
  std::optional<WideWord> word_of(const Pair& pair, const FeatureSet& enabled) {
    const auto shared = [&](OwnMethods methods) {
      return words_.find(pair.earlier, pair.later, pair.mode(), methods);
    };
    // A generated decoder goes by fixed bits, so the operands' values do not excuse these.
    if (pair.have_same_bits())
      return shared(OwnMethods::kMayRefuse).value_or(pair.either(&DecoderEntry::bits));
    if (const DecoderEntry* special = pair.special()) {
      const DecoderEntry& general = pair.other_than(*special);
      if (!general.decoder_method.empty() || is_named_case(*special, general)) return std::nullopt;
      return shared(OwnMethods::kTakeAll);
    }
    if (!pair.earlier.decoder_method.empty() || !pair.later.decoder_method.empty())
      return std::nullopt;
    if (is_claimed(pair, enabled)) return std::nullopt;
    return shared(pair.kind() == Kind::kCollision ? OwnMethods::kTakeAll : OwnMethods::kMayRefuse);
  }

  /// Whether a third entry, a special case of both, takes exactly the words that two share.
  bool is_claimed(const Pair& pair, const FeatureSet& enabled) {
    const WideWord mask = pair.either(&DecoderEntry::mask);
    const WideWord bits = pair.either(&DecoderEntry::bits);
    const auto [first, last] = by_bits_.equal_range(bits.limb(0));
    return std::any_of(first, last, [&](const auto& candidate) {
      const DecoderEntry& entry = *candidate.second;
      return entry.mask == mask && entry.bits == bits &&
             entry.decoder_namespace == pair.later.decoder_namespace &&
             (entry.encoding.mode == nullptr || entry.encoding.mode == pair.mode()) &&
             features_.holds(entry, enabled);
    });
  }

  const Target& target_;
  FeatureJudge& features_;
  SharedWords words_{target_};
  std::multimap<std::uint64_t, const DecoderEntry*> by_bits_;
  /// For the later entry of a pair, the earlier one and what is wrong.
  std::map<std::pair<const DecoderEntry*, Kind>, std::pair<const DecoderEntry*, Finding>> found_;
};

}  // namespace

Findings find_ambiguities(const Target& target) {
  // A decoder of dags learns the length from the word, so all lengths share a table.
  std::map<unsigned, Table> tables;
  for (const DecoderEntry& entry : target.part<Decoding>().all()) {
    tables[entry.encoding.is_variable_length ? 0 : entry.size].push_back(&entry);
  }
  Findings findings;
  FeatureJudge features(target);
  for (auto& [size, table] : tables) {
    TableChecker checker(target, table, features);
    for_each_matching_pair(table, [&](const DecoderEntry& a, const DecoderEntry& b) {
      checker.consider(is_defined_before(a, b) ? Pair{a, b} : Pair{b, a});
    });
    checker.move_findings_to(findings);
  }
  std::ranges::stable_sort(findings, {}, [](const Finding& it) { return it.facts->rank(); });
  return findings;
}

}  // namespace tablewright
