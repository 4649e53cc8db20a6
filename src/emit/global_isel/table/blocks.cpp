#include "emit/global_isel/table/blocks.h"

#include <algorithm>
#include <array>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "model/instructions/instruction_set.h"
#include "model/target.h"

namespace tablewright::gisel {
namespace {

using Blocks = std::vector<TableBlock>;
using BlockKind = TableBlock::Kind;

/// Before, only the outermost groups hold groups and switches.
constexpr Releases kNestsFreely = after(kLlvm22);
/// Before, a value that comes again ends a switch.
constexpr Releases kCasesHoldLists = after(kLlvm22);

constexpr Mistake kEarlyCheck{"a shared check runs before the steps that it relies on"};
/// Where the reference shares such a check all the same, by `Reliance`.
constexpr std::array kSharedInError{Releases{}, Releases{}, until(kLlvm22), until(kLlvm21)};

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

/// A block around `members`, which takes over their first `count` checks.
TableBlock enclose(BlockKind kind, std::span<TableBlock> members, std::size_t count) {
  TableBlock block{kind, members.front().rule, members.front().checks.first(count)};
  block.members.reserve(members.size());
  for (TableBlock& member : members) {
    member.checks = member.checks.subspan(count);
    block.members.push_back(std::move(member));
  }
  return block;
}

class Arranger {
 public:
  explicit Arranger(const RuleSet& rules)
      : target_(rules.target), steps_(rules.steps), types_(rules.type_numbers()) {}

  Blocks arrange(Blocks rules) const {
    sort_by_opcode(rules);
    return form_switches(form_groups(std::move(rules), /*is_outermost=*/true));
  }

 private:
  /// A check that a switch can make.
  struct Case {
    CheckKind kind;
    /// The operand whose type is tested.
    std::int64_t operand;
    unsigned value;
  };

  bool may_share(const SharedCheck& check) const {
    return check.reliance == Reliance::kNone ||
           (kSharedInError[static_cast<std::size_t>(check.reliance)].has(target_.release()) &&
            target_.repeats(kEarlyCheck));
  }

  /// How many of their first checks they can share.
  std::size_t common_length(std::span<const SharedCheck> a, std::span<const SharedCheck> b) const {
    const auto are_one = [&](const SharedCheck& left, const SharedCheck& right) {
      return left.step == right.step && may_share(left) && may_share(right);
    };
    return std::ranges::mismatch(a, b, are_one).in1 - a.begin();
  }

  Blocks form_groups(Blocks candidates, bool is_outermost = false) const {
    Blocks blocks;
    for (auto first = candidates.begin(), last = first; first != candidates.end(); first = last) {
      std::span<const SharedCheck> common = first->checks;
      for (++last; last != candidates.end(); ++last) {
        const std::size_t length = common_length(common, last->checks);
        if (length == 0) break;
        common = common.first(length);
      }
      if (last - first == 1) {
        blocks.push_back(std::move(*first));
        continue;
      }
      blocks.push_back(enclose(BlockKind::kGroup, {first, last}, common.size()));
      if (is_outermost || kNestsFreely.has(target_.release())) arrange_inside(blocks.back());
    }
    return blocks;
  }

  void arrange_inside(TableBlock& group) const {
    sort_by_result_type(group.members);
    group.members = form_switches(form_groups(std::move(group.members)));
  }

  std::optional<Case> first_case(const TableBlock& block) const {
    if (block.checks.empty()) return {};
    const SharedCheck& check = block.checks.front();
    if (check.kind == CheckKind::kOpcode) {
      return Case{check.kind, 0, block.rule->shape->opcode->opcode};
    }
    if (!is_on_type(check.kind)) return {};
    return Case{check.kind, steps_.argument(check.step, 0),
                types_.at(static_cast<Symbol>(steps_.argument(check.step, 1)))};
  }

  /// Sorts each run of blocks that start with operand 0's type. One that takes any type may match
  /// what its neighbours match, so none moves past it.
  void sort_by_result_type(Blocks& blocks) const {
    for (auto first = blocks.begin(); first != blocks.end();) {
      auto last = first;
      for (; last != blocks.end(); ++last) {
        const std::optional<Case> tested = first_case(*last);
        if (!tested || tested->kind != CheckKind::kType || tested->operand != 0) break;
        last->value = tested->value;
      }
      std::ranges::stable_sort(first, last, {}, &TableBlock::value);
      first = last == blocks.end() ? last : last + 1;
    }
  }

  /// How many of the first blocks one switch can choose among. Sets their values.
  std::size_t count_cases(std::span<TableBlock> blocks) const {
    const std::optional<Case> first = first_case(blocks.front());
    std::unordered_set<unsigned> values;
    std::size_t count = 0;
    for (; count < blocks.size(); ++count) {
      const std::optional<Case> tested = first_case(blocks[count]);
      if (!tested || tested->kind != first->kind || tested->operand != first->operand) break;
      if (!values.insert(tested->value).second && !kCasesHoldLists.has(target_.release())) break;
      blocks[count].value = tested->value;
    }
    return count;
  }

  /// Blocks of one value become a group, which loses its only check to the switch.
  TableBlock form_switch(std::span<TableBlock> blocks) const {
    std::ranges::stable_sort(blocks, {}, &TableBlock::value);
    Blocks cases;
    for (auto first = blocks.begin(), last = first; first != blocks.end(); first = last) {
      const unsigned value = first->value;
      while (last != blocks.end() && last->value == value) ++last;
      if (last - first == 1) {
        cases.push_back(std::move(*first));
        continue;
      }
      TableBlock& list = cases.emplace_back(enclose(BlockKind::kGroup, {first, last}, 1));
      list.value = value;
      list.members = form_groups(std::move(list.members));
    }
    return enclose(BlockKind::kSwitch, cases, 1);
  }

  Blocks form_switches(Blocks candidates) const {
    Blocks blocks;
    for (std::span<TableBlock> rest = candidates; !rest.empty();) {
      const std::span<TableBlock> cases = rest.first(std::max<std::size_t>(count_cases(rest), 1));
      rest = rest.subspan(cases.size());
      blocks.push_back(cases.size() == 1 ? std::move(cases[0]) : form_switch(cases));
    }
    return blocks;
  }

  const Target& target_;
  const Steps& steps_;
  std::unordered_map<Symbol, unsigned> types_;
};

}  // namespace

std::vector<TableBlock> arrange(const RuleSet& rules) {
  Blocks blocks;
  blocks.reserve(rules.all().size());
  for (const Rule* rule : by_priority(rules.all(), rules.target.release())) {
    blocks.push_back({BlockKind::kRule, rule, rule->shareable});
  }
  if (!rules.options.optimize) return blocks;
  rules.target.part<InstructionSet>().require_generic_order();
  return Arranger(rules).arrange(std::move(blocks));
}

}  // namespace tablewright::gisel
