#include "model/meanings/catalogue.h"

#include <algorithm>
#include <map>

#include "model/encodings/decision_tree.h"
#include "model/hardware_modes.h"
#include "model/meanings/post_encoders.h"
#include "model/target.h"

namespace tablewright::meanings {
namespace {

/// Its place among the machine's `Namespaces`, where "*" stands for all that are not listed. Those
/// are vendors' as a rule, so they go last unless the user has said which the machine has.
unsigned rank_of(std::string_view name_space, const Record* machine, bool knows_features) {
  if (machine == nullptr) return 0;
  const std::vector<std::string_view> listed = machine->get_strings("Namespaces");
  auto found = std::ranges::find(listed, name_space);
  if (found == listed.end() && knows_features) found = std::ranges::find(listed, "*");
  return found - listed.begin();
}

void add_leaves(const Decisions& decisions, EntryGroup& leaves) {
  for (const Decision& decision : decisions) {
    if (decision.entry != nullptr) leaves.push_back(decision.entry);
    for (const Branch& branch : decision.branches) add_leaves(branch.next, leaves);
  }
}

/// Entries that conflict are in no table of LLVM's. They come last, with the most fixed bits first.
EntryGroup in_order_tried(EntryGroup table, Release release) {
  const DecisionTree tree = build_decision_tree(std::move(table), release);
  EntryGroup order;
  add_leaves(tree.root, order);
  for (EntryGroup group : tree.conflicts) {
    std::ranges::stable_sort(group, std::greater(),
                             [](const DecoderEntry* it) { return it->mask.count(); });
    order.insert(order.end(), group.begin(), group.end());
  }
  return order;
}

/// Whether two runs of one field agree on the bits of the value that both hold.
Formula runs_agree(Formulas& formulas, FieldRun a, FieldRun b) {
  Formula test = Formula::kOne;
  const unsigned end = std::min(a.from + a.width, b.from + b.width);
  for (unsigned from = std::max(a.from, b.from); from < end; from += 64) {
    const auto shared = [&](FieldRun whole) {
      const FieldRun run{static_cast<std::uint16_t>(whole.at + from - whole.from), 0,
                         static_cast<std::uint16_t>(std::min(end - from, 64U))};
      return formulas.gather({&run, 1});
    };
    const Formula first = shared(a);
    test = formulas.both(test, formulas.apply(Op::kEq, first, shared(b)));
  }
  return test;
}

Formula all_runs_agree(Formulas& formulas, const InstructionMeaning& meaning) {
  Formula test = Formula::kOne;
  for (const FieldMeaning& it : meaning.fields) {
    const std::vector<FieldRun>& runs = it.field.runs;
    for (std::size_t later = 1; later < runs.size(); ++later) {
      for (const FieldRun earlier : std::span(runs).first(later)) {
        test = formulas.both(test, runs_agree(formulas, earlier, runs[later]));
      }
    }
  }
  return test;
}

}  // namespace

const HardwareMode* encoding_mode(const Target& target, const FeatureChoice& features) {
  const HardwareMode* mode = features.mode();
  if (mode == nullptr ||
      std::ranges::count(modes_with_encodings(target), mode, &ModeInNamespace::mode) > 0) {
    return mode;
  }
  return &target.part<HardwareModes>().all().front();
}

Catalogue::Catalogue(const Target& target, const FeatureChoice& features,
                     std::optional<Endian> endian)
    : target_(target), storage_(target, endian), reader_(target, features) {
  const Record* machine = target.part<SideFile>().machine();
  tries_every_entry_ = machine != nullptr && machine->get_bit("TriesEveryEntry");
  const HardwareMode* mode = encoding_mode(target, features);
  std::map<std::pair<std::string_view, unsigned>, EntryGroup> tables;
  for (const DecoderEntry& entry : target.part<Decoding>().all()) {
    if (mode != nullptr && entry.encoding.mode != nullptr && entry.encoding.mode != mode) continue;
    tables[{entry.decoder_namespace, entry.size}].push_back(&entry);
  }
  std::multimap<unsigned, EntryGroup> by_rank;
  for (auto& [key, table] : tables) {
    by_rank.emplace(rank_of(key.first, machine, features.is_complete()), std::move(table));
  }
  unsigned number = 0;
  for (auto& [rank, table] : by_rank) {
    for (const DecoderEntry* entry : in_order_tried(std::move(table), target.release())) {
      add(*entry, number, rank);
    }
    ++number;
  }
  explained_.resize(entries_.size());

  unsigned smallest = UINT_MAX;
  for (const CatalogueEntry& entry : entries_) smallest = std::min(smallest, entry.stored.size);
  Formulas& formulas = reader_.formulas();
  unknown_size_ = formulas.constant(smallest);
  if (const auto stated = machine != nullptr ? stated_in(*machine, "Length") : std::nullopt) {
    unknown_size_ = reader_.dags().number(*stated, {{{"start", {Formula::kArgument}}}});
  }
}

/// Where it is open whether a post-encoder runs, both words are entries.
void Catalogue::add(const DecoderEntry& described, unsigned table, unsigned rank) {
  const FeatureChoice& features = reader_.dags().features();
  const Requirement requirement =
      requirement_of(target_.part<Features>(), *described.instruction, described.encoding);
  if (!features.allows(requirement)) return;
  const auto add_word = [&](StoredEncoding stored, bool is_final) {
    const WideWord mask = ~described.soft_fail.resized(8 * stored.size) & stored.fixed_mask;
    entries_.push_back({&described, std::move(stored), is_final, mask, table, rank});
  };
  StoredEncoding plain = storage_.of(*described.instruction, described.encoding);
  std::optional<PostEncoded> post = post_encode(target_, *described.instruction, plain);
  if (!post) return add_word(std::move(plain), false);
  if (post->feature.empty()) return add_word(std::move(post->encoding), true);
  const auto can_be = [&](bool is_present) {
    const FeatureChoice settled = features.assuming(post->feature, is_present);
    return settled.has(post->feature) == is_present && settled.allows(requirement);
  };
  // An instruction of the M profile is in Thumb's halfwords already, and has no other form.
  const bool has_plain_form = plain.order.layout.is_one_word() || !can_be(true);
  if (has_plain_form && can_be(false)) add_word(std::move(plain), true);
  if (can_be(true)) add_word(std::move(post->encoding), true);
}

Catalogue::Explained& Catalogue::explain(const CatalogueEntry& entry) {
  std::unique_ptr<Explained>& known = explained_[&entry - entries_.data()];
  if (known == nullptr) {
    known = std::make_unique<Explained>(reader_.read(*entry.described->instruction, entry.stored));
    Formulas& formulas = reader_.formulas();
    const InstructionMeaning& meaning = known->meaning;
    known->repeats_agree = all_runs_agree(formulas, meaning);
    const Formula refusal_is_final =
        tries_every_entry_ ? formulas.is_zero(meaning.has_usual_registers)
                           : formulas.constant(entry.described->has_complete_decoder ? 1 : 0);
    known->ends_table = formulas.either(meaning.is_valid, refusal_is_final);
  }
  return *known;
}

const InstructionMeaning& Catalogue::meaning_of(const CatalogueEntry& entry) {
  return explain(entry).meaning;
}

bool Catalogue::matches(const CatalogueEntry& entry, const WideWord& word) {
  for (unsigned i = 0; i < word.limbs().size(); ++i) {
    if (((word.limb(i) ^ entry.stored.fixed_bits.limb(i)) & entry.mask.limb(i)) != 0) return false;
  }
  return holds(repeats_agree(entry), word);
}

bool Catalogue::holds(Formula test, const WideWord& word) const {
  return reader_.formulas().evaluate(test, word.limbs().data()) != 0;
}

bool Catalogue::is_valid(const CatalogueMatch& match) {
  return holds(meaning_of(*match.entry).is_valid, match.word);
}

Catalogue::Likeness Catalogue::likeness_of(const CatalogueEntry& entry, bool is_usual,
                                           bool fails_softly) {
  return {~entry.mask.count(), !is_usual, fails_softly, entry.described};
}

Catalogue::Likeness Catalogue::likeness_of(const CatalogueMatch& match) {
  const CatalogueEntry& entry = *match.entry;
  return likeness_of(entry, holds(meaning_of(entry).has_usual_registers, match.word),
                     ((match.word ^ entry.stored.fixed_bits) & entry.described->soft_fail).any());
}

const CatalogueMatch* Catalogue::choose(std::span<const CatalogueMatch> matches) {
  const CatalogueMatch* best = nullptr;
  std::optional<unsigned> decided_table;
  for (const CatalogueMatch& match : matches) {
    const CatalogueEntry& entry = *match.entry;
    if (best != nullptr && entry.rank != best->entry->rank) break;
    if (entry.table == decided_table) continue;
    const bool is_taken = is_valid(match);
    if (is_taken || holds(ends_table(entry), match.word)) decided_table = entry.table;
    if (is_taken && (best == nullptr || likeness_of(match) < likeness_of(*best))) best = &match;
  }
  return best;
}

const Forms& Catalogue::forms_of(const CatalogueEntry& entry) {
  Explained& explained = explain(entry);
  if (explained.forms.empty()) {
    if (!speller_) speller_.emplace(reader_);
    explained.forms = speller_->forms_of(explained.meaning);
  }
  return explained.forms;
}

void Catalogue::write(const CatalogueMatch& match, std::string& out) {
  write_text(forms_of(*match.entry), reader_.formulas(), match.word.limbs().data(), out);
}

std::size_t Catalogue::size_of_unknown(std::span<const std::uint8_t> code) const {
  const unsigned second = code.size() > 1 ? code[1] : 0;
  const unsigned start = endian() == Endian::kBig ? code[0] << 8 | second : second << 8 | code[0];
  const std::int64_t size = reader_.formulas().evaluate(unknown_size_, nullptr, start);
  return std::clamp<std::int64_t>(size, 1, std::ssize(code));
}

}  // namespace tablewright::meanings
