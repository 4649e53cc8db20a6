#include "emit/disassembler/plan.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <functional>
#include <map>

#include "base/diagnostics.h"
#include "emit/predicates/features.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

using CommonEntries = DisassemblerOptions::CommonEntries;

/// Otherwise tables go by width first.
constexpr Releases kTablesByName = until(kLlvm21);

struct PredicateStyle {
  /// How an element of the set of features starts.
  std::string_view element;
  /// Whether a condition is enclosed even beside a predicate that only selection tests.
  bool counts_all_predicates;
};
constexpr ByRelease<PredicateStyle> kPredicateStyles{{kLlvm21, {"Bits[", true}},
                                                     {kNewestLlvm, {"FB[", false}}};

struct TableKey {
  unsigned width;
  std::string_view decoder_namespace;
  unsigned mode;

  auto operator<=>(const TableKey&) const = default;
};

/// The IDs of the modes whose tables have the entries of a namespace that depend on no mode.
std::vector<unsigned> modes_for_common(std::string_view decoder_namespace, CommonEntries policy,
                                       std::span<const ModeInNamespace> in_use) {
  std::vector<unsigned> ids;
  for (const ModeInNamespace& it : in_use) {
    const bool is_wanted =
        policy == CommonEntries::kInEveryMode ||
        (policy == CommonEntries::kInModesOfNamespace && it.decoder_namespace == decoder_namespace);
    if (is_wanted && std::ranges::count(ids, it.mode->id) == 0) ids.push_back(it.mode->id);
  }
  if (ids.empty()) ids.push_back(0);
  return ids;
}

/// Encodings of variable length share tables, which are named for the longest of all.
std::map<TableKey, EntryGroup> sort_into_tables(const Target& target,
                                                const DisassemblerPlan& plan) {
  const std::vector<ModeInNamespace> in_use = modes_with_encodings(target);
  unsigned longest = 0;
  for (const DecoderEntry& entry : plan.entries) longest = std::max(longest, entry.width());

  std::map<TableKey, EntryGroup> tables;
  for (const DecoderEntry& entry : plan.entries) {
    const unsigned width = plan.is_variable_length() ? longest : entry.width();
    const auto add_to = [&](unsigned mode) {
      tables[{width, entry.decoder_namespace, mode}].push_back(&entry);
    };
    if (entry.encoding.mode != nullptr) {
      add_to(entry.encoding.mode->id);
    } else {
      std::ranges::for_each(
          modes_for_common(entry.decoder_namespace, plan.options.common_entries, in_use), add_to);
    }
  }
  return tables;
}

struct PendingTable {
  /// Its name is "DecoderTable", this, and the width.
  std::string stem;
  unsigned width;
  EntryGroup entries;
};

std::vector<PendingTable> tables_in_order(const Target& target, const DisassemblerPlan& plan) {
  std::vector<PendingTable> tables;
  for (auto& [key, entries] : sort_into_tables(target, plan)) {
    const HardwareMode& mode = target.part<HardwareModes>().all()[key.mode];
    std::string stem(key.decoder_namespace);
    if (!mode.is_default()) (stem += '_') += mode.name;
    tables.push_back({std::move(stem), key.width, std::move(entries)});
  }
  if (kTablesByName.has(plan.release)) std::ranges::stable_sort(tables, {}, &PendingTable::stem);
  return tables;
}

std::vector<unsigned> lengths_by_opcode(const Target& target, const DisassemblerPlan& plan) {
  const Instruction* variable = first_of_variable_length(target);
  if (variable == nullptr) return {};
  if (plan.options.decoders_per_width) {
    fail(variable->record->error(
        "variable-length-per-width",
        "-specialize-decoders-per-bitwidth needs words of fixed width, but the 'Inst' of '{}' is "
        "a dag",
        variable->name));
  }
  std::vector<unsigned> lengths(target.part<InstructionSet>().all().size());
  for (const DecoderEntry& entry : plan.entries) {
    const unsigned other = std::exchange(lengths[entry.instruction->opcode], entry.width());
    if (other == 0 || other == entry.width()) continue;
    fail(entry.encoding.source->error(
        "several-lengths",
        "'{}' has encodings of {} and of {} bits, but a decoder's table has one length for each "
        "opcode; make them two instructions",
        entry.instruction->name, other, entry.width()));
  }
  return lengths;
}

/// Numbers the distinct conditions under which entries are decoded.
class PredicateNumbers {
 public:
  PredicateNumbers(const Target& target, DisassemblerPlan& plan)
      : features_(target.part<Features>()), style_(kPredicateStyles[plan.release]), plan_(plan) {}

  std::optional<unsigned> number_of(const DecoderEntry& entry) {
    const Requirement requirement = requirement_of(features_, *entry.instruction, entry.encoding);
    const Conditions conditions = requirement.conditions();
    if (conditions.empty()) return std::nullopt;
    const bool has_several =
        (style_.counts_all_predicates ? requirement.predicates.size() : conditions.size()) > 1;
    const auto [known, is_new] = numbers_.try_emplace(std::pair(conditions, has_several));
    if (is_new) {
      std::string test = test_of(conditions, has_several);
      std::vector<std::string>& distinct = plan_.predicates;
      known->second = std::ranges::find(distinct, test) - distinct.begin();
      if (known->second == distinct.size()) distinct.push_back(std::move(test));
    }
    return known->second;
  }

 private:
  using Conditions = std::vector<const FeatureCondition*>;

  std::string test_of(const Conditions& conditions, bool has_several) const {
    std::string test;
    for (const FeatureCondition* condition : conditions) {
      if (!test.empty()) test += " && ";
      test += feature_test(*condition, plan_.target.name, plan_.release, has_several);
    }
    return absl::StrReplaceAll(test, {{"FB[", std::string(style_.element)}});
  }

  const Features& features_;
  const PredicateStyle& style_;
  DisassemblerPlan& plan_;
  absl::flat_hash_map<std::pair<Conditions, bool>, unsigned> numbers_;
};

/// "0011 00..", from the top bit down, with `.` for a free bit and `s` for one that fails softly.
std::string pattern_of(const DecoderEntry& entry) {
  std::string pattern;
  for (unsigned bit = entry.width(); bit-- > 0;) {
    if (entry.mask.test(bit)) {
      pattern += entry.bits.test(bit) ? '1' : '0';
    } else {
      pattern += entry.soft_fail.test(bit) ? 's' : '.';
    }
    if (bit % 8 == 0 && bit > 0) pattern += ' ';
  }
  return pattern;
}

Diagnostic headline(const EntryGroup& group, std::string_view table_name) {
  const auto [earlier, later] = first_overlap(group).value();
  const WideWord word =
      WideWord(std::max(earlier->width(), later->width())) | earlier->bits | later->bits;
  return later->encoding.source->error("decoder-conflict",
                                       "{} cannot tell '{}' from '{}': the word {} matches both",
                                       table_name, later->name(), earlier->name(), word.hex());
}

/// An error that gives each entry's place and bits and a word that two match.
Diagnostic explain_conflict(EntryGroup group, std::string_view table_name) {
  std::ranges::sort(group, {}, [](const DecoderEntry* entry) {
    return std::pair(entry->encoding.source->id, entry);
  });
  Diagnostic diagnostic = headline(group, table_name);
  for (const DecoderEntry* entry : group) {
    diagnostic.note(entry->encoding.source->where, "{} is '{}'", pattern_of(*entry), entry->name());
  }
  diagnostic.note(Location::kNowhere,
                  "fix a bit in which they differ, give one another 'DecoderNamespace', or keep it "
                  "from the decoder with 'isCodeGenOnly' or 'isAsmParserOnly'");
  return diagnostic;
}

class Planner {
 public:
  Planner(const Target& target, DisassemblerPlan& plan)
      : target_(target), plan_(plan), predicates_(target, plan) {}

  void run() && {
    read_decoders();
    if (!plan_.options.decoders_per_width) plan_.families.emplace_back();
    for (auto& [stem, width, entries] : tables_in_order(target_, plan_)) {
      if (plan_.options.decoders_per_width &&
          (plan_.families.empty() || plan_.families.back().width != width)) {
        plan_.families.push_back({width});
        numbers_in_family_.clear();
      }
      add_table(fmt::format("DecoderTable{}{}", stem, width), std::move(entries));
    }
    report_conflicts();
    faults_.fail_on_errors();
  }

 private:
  /// What is known of an entry before any table has it.
  struct Pending {
    /// An index into `decoders_`.
    unsigned decoder = 0;
    std::vector<std::string_view> unencoded = {};
    bool is_numbered = false;
  };

  struct Conflict {
    EntryGroup group;
    std::string table;
  };

  void read_decoders() {
    OperandDecodingReader reader(target_);
    absl::flat_hash_map<Decoder, unsigned> known;
    pending_.reserve(plan_.entries.size());
    for (const DecoderEntry& entry : plan_.entries) {
      Pending& pending = pending_.emplace_back();
      OperandDecodings operands;
      faults_.attempt([&] { operands = reader.read(entry); });
      Decoder& decoder = operands.decoder;
      if (!plan_.options.skip_unencoded_operands) pending.unencoded = std::move(operands.unencoded);
      if (plan_.options.skip_constant_operands) {
        std::erase_if(decoder.operands, std::mem_fn(&OperandDecoding::is_constant));
      }
      const auto [found, is_new] = known.try_emplace(std::move(decoder), decoders_.size());
      if (is_new) decoders_.push_back(found->first);
      pending.decoder = found->second;
    }
  }

  void add_table(std::string name, EntryGroup entries) {
    DecisionTree tree = build_decision_tree(std::move(entries), plan_.release);
    if (tree.conflicts.empty()) number_leaves(tree.root);
    for (EntryGroup& group : tree.conflicts) {
      // The tables of several modes may have the same conflict.
      if (std::ranges::count(conflicts_, group, &Conflict::group) > 0) continue;
      conflicts_.push_back({std::move(group), name});
    }
    plan_.families.back().tables.push_back({std::move(name), std::move(tree.root)});
  }

  void number_leaves(const Decisions& decisions) {
    for (const Decision& decision : decisions) {
      if (decision.entry != nullptr) number(*decision.entry);
      for (const Branch& branch : decision.branches) number_leaves(branch.next);
    }
  }

  /// An entry has one width, so all the tables that have it are of one family.
  void number(const DecoderEntry& entry) {
    const std::size_t index = &entry - plan_.entries.data();
    Pending& pending = pending_[index];
    if (std::exchange(pending.is_numbered, true)) return;
    DisassemblerPlan::Numbers& numbers = plan_.numbers[index];
    faults_.attempt([&] { numbers.predicate = predicates_.number_of(entry); });
    for (const std::string_view name : pending.unencoded) report_unencoded(entry, name);

    std::vector<Decoder>& in_family = plan_.families.back().decoders;
    const auto [found, is_new] = numbers_in_family_.try_emplace(pending.decoder, in_family.size());
    if (is_new) in_family.push_back(decoders_[pending.decoder]);
    numbers.decoder = found->second;
  }

  void report_unencoded(const DecoderEntry& entry, std::string_view operand) {
    faults_.report(
        entry.encoding.source
            ->error("operand-not-encoded", "'{}' cannot be decoded: its 'Inst' has no bits of '{}'",
                    entry.name(), operand)
            .note(Location::kNowhere,
                  "encode the operand, give it a constant, or write a 'DecoderMethod'; with "
                  "-ignore-non-decodable-operands it is left for the target's C++ to add"));
  }

  /// The largest first, since one missing bit often lies behind it.
  void report_conflicts() {
    std::ranges::sort(conflicts_, [](const Conflict& a, const Conflict& b) {
      return a.group.size() != b.group.size() ? a.group.size() > b.group.size() : a.group < b.group;
    });
    for (const Conflict& conflict : conflicts_) {
      if (!faults_.is_full()) faults_.report(explain_conflict(conflict.group, conflict.table));
    }
  }

  const Target& target_;
  DisassemblerPlan& plan_;
  PredicateNumbers predicates_;
  /// Distinct, in the order of the entries.
  std::vector<Decoder> decoders_;
  /// One for each entry.
  std::vector<Pending> pending_;
  /// From an index into `decoders_` to the decoder's number in the last family.
  absl::flat_hash_map<unsigned, unsigned> numbers_in_family_;
  std::vector<Conflict> conflicts_;
  Diagnostics faults_;
};

}  // namespace

DisassemblerPlan plan_disassembler(const Target& target, const DisassemblerOptions& options) {
  DisassemblerPlan plan{target.part<TargetDefinition>(), target.release(), options};
  plan.entries = target.part<Decoding>().all();
  plan.numbers.resize(plan.entries.size());
  plan.lengths = lengths_by_opcode(target, plan);
  plan.decoders_by_mode = decoders_by_mode(target);
  Planner(target, plan).run();
  return plan;
}

}  // namespace tablewright
