// What builds and is wrong, outside the encodings.
#include <algorithm>
#include <set>

#include "explore/check/findings.h"
#include "model/instructions/instruction_set.h"
#include "model/patterns/patterns.h"
#include "model/registers/sub_registers.h"
#include "model/scheduling/instruction_classes.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// Gives the findings about these records in the order of their definition.
class ByDefinition {
 public:
  Finding& add(const Record& record, Finding::Kind kind, std::string_view message) {
    Finding& added = found_.emplace_back(record.id, warning_at(record, kind, message)).second;
    // The copies of one line of a multiclass or a loop have the same fault.
    added.cause = std::to_string(static_cast<std::uint32_t>(record.where));
    return added;
  }

  Findings take() && {
    std::ranges::stable_sort(found_, {}, &std::pair<std::uint32_t, Finding>::first);
    Findings findings;
    for (auto& [id, finding] : found_) findings.push_back(std::move(finding));
    return findings;
  }

 private:
  std::vector<std::pair<std::uint32_t, Finding>> found_;
};

std::string pattern_title(const Record& record) {
  return record.anonymous ? "this pattern" : fmt::format("the pattern of '{}'", record.name());
}

struct UntestedPredicate {
  const TypedNode* complex;
  const TypedNode* operand;
  const NodePredicate* predicate;
};

/// The selector takes the operands of a complex pattern from C++, and does not look at them.
/// An `Operand` there, as in `(Address GPR:$base, simm12:$offset)`, only says what kind it is.
std::optional<UntestedPredicate> untested_predicate(const TypedNode& node,
                                                    const Class* operand_class) {
  for (const TypedNode* operand : node.operands()) {
    if (node.kind() != TermKind::kComplexPattern) {
      if (const auto below = untested_predicate(*operand, operand_class)) return below;
      continue;
    }
    for (const PredicateCall& call : operand->predicates()) {
      if (!call.predicate->record->is_a(operand_class)) return {{&node, operand, call.predicate}};
    }
  }
  return std::nullopt;
}

/// A sub-register that a register reaches through one of its parts.
struct Descent {
  const SubRegisterIndex& to_part;
  const SubRegisterIndex& within_part;
  /// The index by which the register itself names it.
  const SubRegisterIndex& direct;

  /// The first hardware mode in which the offsets do not add up.
  std::optional<std::size_t> wrong_mode() const {
    for (std::size_t mode = 0; mode < direct.extents.size(); ++mode) {
      const std::array offsets{to_part.extents[mode].offset, within_part.extents[mode].offset,
                               direct.extents[mode].offset};
      // A description writes an unknown offset as -1, in 16 bits or in 32.
      const auto is_unknown = [](unsigned it) {
        return it == BitExtent::kUnknown || it == UINT16_MAX;
      };
      if (std::ranges::none_of(offsets, is_unknown) && offsets[0] + offsets[1] != offsets[2])
        return mode;
    }
    return std::nullopt;
  }
};

Finding wrong_offset(const Register& whole, const Register& sub, const Descent& path,
                     std::size_t mode) {
  const unsigned first = path.to_part.extents[mode].offset + path.within_part.extents[mode].offset;
  Finding finding = warning_at(
      whole.origin(), Finding::Kind::kSubRegisterOffset,
      fmt::format("'{0}' reaches '{1}' through '{2}' (offset {3}), though '{1}' is bits {4} to {5} "
                  "of '{0}'",
                  whole.name, sub.name, path.direct.name, path.direct.extents[mode].offset, first,
                  first + path.within_part.extents[mode].size - 1));
  finding.diagnostic.note(path.direct.where,
                          "a 'ComposedSubRegIndex<{}, {}>' would give it an index of its own",
                          path.to_part.name, path.within_part.name);
  finding.subject = fmt::format("'{}'", whole.name);
  finding.cause = fmt::format("{} {}", path.to_part.number, path.within_part.number);
  return finding;
}

}  // namespace

Findings find_unscheduled(const Target& target) {
  const auto& classes = target.part<InstructionClasses>();
  const SourceFiles& sources = target.records().sources;
  ByDefinition found;
  bool has_any_scheduled = false;
  for (const Instruction& it : target.part<InstructionSet>().all()) {
    if (it.is_generic()) continue;
    has_any_scheduled |= classes.index_of(it) != 0;
    const bool needs_none = it.is_pseudo() || it.has(InstructionFlag::kHasNoSchedulingInfo) ||
                            it.has(InstructionFlag::kUsesCustomInserter) ||
                            it.has(InstructionFlag::kIsMeta) ||
                            it.record->find("SchedRW").as_list().has_value();
    if (classes.index_of(it) != 0 || needs_none) continue;
    Finding& added = found.add(
        *it.record, Finding::Kind::kUnscheduled,
        fmt::format("'{}' has no scheduling information; give it 'Sched<[...]>', an 'InstRW' or "
                    "an itinerary, or set 'hasNoSchedulingInfo'",
                    it.name));
    added.cause = sources.file_of(listed_locations(*it.record).back()).path;
  }
  return has_any_scheduled ? std::move(found).take() : Findings();
}

Findings find_dropped_patterns(const Target& target) {
  ByDefinition found;
  for (const auto& [record, value] : target.part<Patterns>().untyped()) {
    found.add(
        *record, Finding::Kind::kDroppedPattern,
        fmt::format("{} is left out of the selector, because nothing says what type '{}' has; "
                    "give it one with a cast such as '(i32 ...)'",
                    pattern_title(*record), value));
  }
  return std::move(found).take();
}

Findings find_untested_predicates(const Target& target) {
  ByDefinition found;
  std::set<const Record*> reported;
  const Class* operand_class = target.records().find_class("Operand");
  for (const Pattern& pattern : target.part<Patterns>().for_selection_dag()) {
    const std::optional<UntestedPredicate> it = untested_predicate(*pattern.source, operand_class);
    if (!it || !reported.insert(pattern.record).second) continue;
    found.add(
        *pattern.record, Finding::Kind::kUntestedPredicate,
        fmt::format("in {}, the predicate of '{}'{} is never tested, because the complex "
                    "pattern '{}' supplies that operand",
                    pattern_title(*pattern.record), it->predicate->name,
                    it->operand->name.empty() ? "" : fmt::format(" on '${}'", it->operand->name),
                    it->complex->term->name));
  }
  return std::move(found).take();
}

Findings find_wrong_offsets(const Target& target) {
  const auto& registers = target.part<Registers>();
  const auto& families = target.part<SubRegisters>();
  const IndexTable& indices = families.indices();
  SubRegisterMap subs(registers);
  Findings findings;
  for (const Register& whole : registers.all()) {
    subs.load(families[whole.number]);
    const std::size_t earlier = findings.size();
    for (const SubRegister part : families[whole.number].parts) {
      for (const SubRegister sub : families[part.number].parts) {
        const IndexNumber direct = subs.index_of(sub.number);
        if (direct == kNoIndex || findings.size() > earlier) continue;
        const Descent path{indices[part.index], indices[sub.index], indices[direct]};
        if (const auto mode = path.wrong_mode()) {
          findings.push_back(wrong_offset(whole, registers[sub.number], path, *mode));
        }
      }
    }
  }
  return findings;
}

Findings find_hidden_arguments(const Target& target) {
  const RecordSet& records = target.records();
  if (records.name_index == nullptr) return {};
  Findings findings;
  for (const auto& [field, argument] : records.name_index->hidden_arguments) {
    const Finding::Kind kind = Finding::Kind::kHiddenArgument;
    Diagnostic found =
        warning(field.where, name_of(kind),
                "this is the inherited field '{}', which hides the template argument "
                "of that name; rename the argument",
                records.store.symbols[field.name]);
    found.note(argument, "the argument is declared here");
    found.note(declaration_of(field, records), "the field is declared here");
    findings.push_back(
        {kind, std::move(found), std::to_string(static_cast<std::uint32_t>(argument)), "this use"});
  }
  return findings;
}

}  // namespace tablewright
