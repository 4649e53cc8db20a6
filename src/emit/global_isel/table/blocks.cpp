#include "emit/global_isel/table/blocks.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "model/instructions/instruction_set.h"
#include "model/target.h"

namespace tablewright::gisel {
namespace {

using Blocks = std::vector<TableBlock>;
using Kind = TableBlock::Kind;

/// Opcodes keep the order of their best rules. Within one, fewer operands come first, but that
/// outranks the score only where each rule checks its count, so that no instruction passes two.
void sort_by_opcode(Blocks& rules) {
  std::unordered_map<const Instruction*, unsigned> ranks;
  std::vector<bool> all_count;
  for (TableBlock& block : rules) {
    block.value = ranks.try_emplace(block.rule->shape->opcode, ranks.size()).first->second;
    all_count.resize(ranks.size(), true);
    if (!block.rule->counts_operands) all_count[block.value] = false;
  }
  std::ranges::stable_sort(rules, [&](const TableBlock& a, const TableBlock& b) {
    if (a.value != b.value) return a.value < b.value;
    if (a.rule->score != b.rule->score && !all_count[a.value]) return a.rule->score > b.rule->score;
    return a.rule->shape->operands.size() < b.rule->shape->operands.size();
  });
}

/// How many of their first checks are the same.
std::size_t common_length(std::span<const SharedCheck> a, std::span<const SharedCheck> b) {
  return std::ranges::mismatch(a, b, {}, &SharedCheck::step, &SharedCheck::step).in1 - a.begin();
}

/// A block around `members`, which takes over their first `count` checks.
TableBlock enclose(Kind kind, std::span<TableBlock> members, std::size_t count) {
  TableBlock block{kind, members.front().rule, members.front().checks.first(count)};
  block.members.reserve(members.size());
  for (TableBlock& member : members) {
    member.checks = member.checks.subspan(count);
    block.members.push_back(std::move(member));
  }
  return block;
}

Blocks form_groups(Blocks rules) {
  Blocks blocks;
  for (auto first = rules.begin(), last = first; first != rules.end(); first = last) {
    std::span<const SharedCheck> common = first->checks;
    for (++last; last != rules.end(); ++last) {
      const std::size_t length = common_length(common, last->checks);
      if (length == 0) break;
      common = common.first(length);
    }
    blocks.push_back(last - first == 1 ? std::move(*first)
                                       : enclose(Kind::kGroup, {first, last}, common.size()));
  }
  return blocks;
}

class Arranger {
 public:
  explicit Arranger(const RuleSet& rules) : steps_(rules.steps), types_(rules.type_numbers()) {}

  Blocks arrange(Blocks rules) const {
    sort_by_opcode(rules);
    Blocks blocks = form_groups(std::move(rules));
    for (TableBlock& block : blocks) {
      sort_by_result_type(block.members);
      block.members = form_switches(form_groups(std::move(block.members)));
    }
    return form_switches(std::move(blocks));
  }

 private:
  /// A check that a switch can make.
  struct Case {
    static constexpr std::int64_t kOpcode = -1;

    /// The operand whose type is tested, or `kOpcode`.
    std::int64_t subject;
    unsigned value;
  };

  std::optional<Case> first_case(const TableBlock& block) const {
    if (block.checks.empty()) return {};
    const SharedCheck& check = block.checks.front();
    if (check.kind == CheckKind::kOpcode) {
      return Case{Case::kOpcode, block.rule->shape->opcode->opcode};
    }
    if (check.kind != CheckKind::kType) return {};
    return Case{steps_.argument(check.step, 0),
                types_.at(static_cast<Symbol>(steps_.argument(check.step, 1)))};
  }

  /// Sorts each run of rules that start with operand 0's type. A rule that takes any type may match
  /// what its neighbours match, so none moves past it.
  void sort_by_result_type(Blocks& rules) const {
    for (auto first = rules.begin(); first != rules.end();) {
      auto last = first;
      for (; last != rules.end(); ++last) {
        const std::optional<Case> tested = first_case(*last);
        if (!tested || tested->subject != 0) break;
        last->value = tested->value;
      }
      std::ranges::stable_sort(first, last, {}, &TableBlock::value);
      first = last == rules.end() ? last : last + 1;
    }
  }

  /// How many of the first blocks test one thing, each for another value. Sets their values.
  std::size_t count_cases(std::span<TableBlock> blocks) const {
    const std::optional<Case> first = first_case(blocks.front());
    std::unordered_set<unsigned> values;
    for (TableBlock& block : blocks) {
      const std::optional<Case> tested = first_case(block);
      if (!tested || tested->subject != first->subject) break;
      if (!values.insert(tested->value).second) break;
      block.value = tested->value;
    }
    return values.size();
  }

  Blocks form_switches(Blocks candidates) const {
    Blocks blocks;
    for (std::span<TableBlock> rest = candidates; !rest.empty();) {
      const std::span<TableBlock> cases = rest.first(std::max<std::size_t>(count_cases(rest), 1));
      rest = rest.subspan(cases.size());
      std::ranges::sort(cases, {}, &TableBlock::value);
      blocks.push_back(cases.size() == 1 ? std::move(cases[0]) : enclose(Kind::kSwitch, cases, 1));
    }
    return blocks;
  }

  const Steps& steps_;
  std::unordered_map<Symbol, unsigned> types_;
};

}  // namespace

std::vector<TableBlock> arrange(const RuleSet& rules) {
  Blocks blocks;
  blocks.reserve(rules.all().size());
  for (const Rule* rule : by_priority(rules.all())) {
    blocks.push_back({Kind::kRule, rule, rule->shareable});
  }
  if (!rules.options.optimize) return blocks;
  rules.target.part<InstructionSet>().require_generic_order();
  return Arranger(rules).arrange(std::move(blocks));
}

}  // namespace tablewright::gisel
