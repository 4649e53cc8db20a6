// From rules to a table: first a tree of blocks, and then its bytes.
//
// Rules that start with the same checks become a group that makes them once; neighbours that start
// by testing one thing for different values become a switch:
//
//     add s32 s32 gpr -> ADDW          switch opcode
//     add s32 s32 fpr -> FADDW           add: switch type 0
//     add s64 s64 gpr -> ADD                    s32: group s32 { gpr -> ADDW; fpr -> FADDW }
//     sub s32 s32 gpr -> SUBW                   s64: s64 gpr -> ADD
//                                        sub: s32 s32 gpr -> SUBW
//
// Two rules change places only if no instruction can pass both, or if their scores are equal and
// their operand counts differ. A shared check never moves ahead of a step that it relies on.
#include "emit/global_isel/table/match_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <unordered_map>
#include <unordered_set>

#include "base/code_writer.h"
#include "emit/global_isel/table/rule_set.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::gisel {

struct TableBlock {
  enum class Kind : std::uint8_t { kRule, kGroup, kSwitch };

  Kind kind = Kind::kRule;
  /// The first rule in it.
  const Rule* rule = nullptr;
  /// The part of that rule's `shareable` which this block makes. The blocks around it make those
  /// before. A switch has one, which tells what it looks at.
  std::span<const SharedCheck> checks = {};
  /// Those of a switch are in order of `value`.
  std::vector<TableBlock> members = {};
  /// For a member of a switch, the opcode or the number of the type.
  unsigned value = 0;
  /// In bytes, once measured.
  std::uint64_t size = 0;

  /// The last check that is made for it by the block around it.
  const SharedCheck& entry_check() const { return checks.data()[-1]; }
};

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

/// The outermost blocks, in order.
Blocks arrange(const RuleSet& rules) {
  Blocks blocks;
  blocks.reserve(rules.all().size());
  for (const Rule* rule : by_priority(rules.all())) {
    blocks.push_back({Kind::kRule, rule, rule->shareable});
  }
  if (!rules.options.optimize) return blocks;
  rules.target.part<InstructionSet>().require_generic_order();
  return Arranger(rules).arrange(std::move(blocks));
}

// A rule or a group is `GIM_Try` with the offset of its end, where the executor goes on if a check
// fails. A switch has a range of values, the offset of its end, and an offset for each value.

constexpr std::uint64_t kOffsetBytes = 4;
constexpr std::uint64_t kTryBytes = 1 + kOffsetBytes;
constexpr std::uint64_t kRejectBytes = 1;
/// For `text_size`: blocks nest five deep at most.
constexpr std::size_t kMostIndent = 16;
constexpr std::size_t kBlockTextGuess = 400;

/// The checks of a rule that the blocks around it make.
std::span<const SharedCheck> checks_made_outside(const TableBlock& block) {
  return {block.rule->shareable.data(), block.checks.data()};
}

bool switches_on_type(const TableBlock& block) { return block.checks[0].kind == CheckKind::kType; }

std::uint64_t value_count(const TableBlock& block) {
  return block.members.back().value - block.members.front().value + 1;
}

/// All of a switch that comes before its first case.
std::uint64_t switch_head_size(const TableBlock& block, const Steps& steps) {
  // `GIM_RootCheckType` has a command, the operand and one byte of type.
  const std::uint64_t operand = switches_on_type(block) ? steps.size(block.checks[0].step) - 2 : 0;
  constexpr std::uint64_t kCommandInstructionAndBounds = 1 + 1 + 2 + 2;
  return kCommandInstructionAndBounds + operand + kOffsetBytes * (1 + value_count(block));
}

/// Sets the size of each block. Adds to `text` a bound on the length of its text.
void measure(TableBlock& block, const Steps& steps, std::size_t& text) {
  text += kBlockTextGuess;
  for (TableBlock& member : block.members) {
    measure(member, steps, text);
    block.size += member.size;
  }
  const auto add = [&](Step step) {
    block.size += steps.size(step);
    text += kMostIndent + steps.line(step).size();
  };
  switch (block.kind) {
    case Kind::kRule:
      block.size += kTryBytes;
      std::ranges::for_each(block.rule->steps, add);
      for (const SharedCheck& check : checks_made_outside(block)) {
        block.size -= steps.size(check.step);
      }
      break;
    case Kind::kGroup:
      for (const SharedCheck& check : block.checks) add(check.step);
      if (!block.checks.empty()) block.size += kTryBytes + kRejectBytes;
      break;
    case Kind::kSwitch:
      block.size += switch_head_size(block, steps) + kRejectBytes * block.members.size();
      text += value_count(block) * (kMostIndent + sizeof("GIMT_Encode4(0), "));
      break;
  }
}

class Printer {
 public:
  Printer(const RuleSet& rules, std::string& out)
      : steps_(rules.steps), sources_(rules.target.records().sources), out_(out) {}

  void print_table(std::span<const TableBlock> blocks) {
    for (const TableBlock& block : blocks) print(block);
    print_reject();
  }

 private:
  void print(const TableBlock& block) {
    switch (block.kind) {
      case Kind::kRule:
        return print_rule(block);
      case Kind::kGroup:
        return print_group(block);
      case Kind::kSwitch:
        return print_switch(block);
    }
  }

  void print_rule(const TableBlock& block) {
    const Rule& rule = *block.rule;
    open_try(block);
    add(" // Rule ", rule.number, ": ", origin_of(*rule.source));
    if (rule.description != Symbol::kNone) add(": ", comment_text(steps_.text(rule.description)));
    add("\n");
    left_.assign(rule.steps.begin(), rule.steps.end());
    for (const SharedCheck& check : checks_made_outside(block)) left_[check.position] = Step::kNone;
    for (const Step step : left_) {
      if (step != Step::kNone) print_step(step);
    }
    --depth_;
  }

  void print_group(const TableBlock& block) {
    // A switch may have taken its only check.
    const bool has_checks = !block.checks.empty();
    if (has_checks) {
      open_try(block);
      add("\n");
    }
    for (const SharedCheck& check : block.checks) print_step(check.step);
    for (const TableBlock& member : block.members) print(member);
    if (has_checks) {
      print_reject();
      --depth_;
    }
  }

  void print_switch(const TableBlock& block) {
    start_line();
    add("/* ", offset_, " */ ");
    if (switches_on_type(block)) {
      add("GIM_SwitchType, /*MI*/0, /*Op*/", uleb_text(steps_.argument(block.checks[0].step, 0)),
          ",");
    } else {
      add("GIM_SwitchOpcode, /*MI*/0,");
    }
    add(" /*From*/GIMT_Encode2(", block.members.front().value, "), /*Below*/GIMT_Encode2(",
        block.members.back().value + 1, "), /*Else*/GIMT_Encode4(", offset_ + block.size, "),\n");
    offset_ += switch_head_size(block, steps_);
    ++depth_;
    print_jumps(block);
    for (const TableBlock& member : block.members) {
      start_line();
      add("// ", offset_, ": ", case_name(member), "\n");
      print(member);
      print_reject();
    }
    --depth_;
  }

  /// An offset of 0 stands for the end of the switch.
  void print_jumps(const TableBlock& block) {
    constexpr unsigned kGapsPerLine = 5;
    std::uint64_t target = offset_;
    unsigned value = block.members.front().value;
    for (const TableBlock& member : block.members) {
      while (value < member.value) {
        start_line();
        const unsigned end = std::min(value + kGapsPerLine, member.value);
        while (value < end) add("GIMT_Encode4(0),", ++value < end ? " " : "\n");
      }
      start_line();
      add("GIMT_Encode4(", target, "), // ", case_name(member), "\n");
      target += member.size + kRejectBytes;
      ++value;
    }
  }

  /// The opcode or the type: either is the second argument of its check.
  std::string case_name(const TableBlock& member) const {
    const auto name = static_cast<Symbol>(steps_.argument(member.entry_check().step, 1));
    return comment_text(steps_.text(name));
  }

  /// "ADDI (RISCVInstrInfo.td:650)", or the place alone for a record without a name.
  const std::string& origin_of(const Record& source) {
    std::string& place = places_[source.where];
    if (place.empty()) place = comment_text(sources_.file_and_line(source.where));
    if (source.anonymous) return place;
    return origin_ = comment_text(source.name()) + " (" + place + ")";
  }

  void open_try(const TableBlock& block) {
    start_line();
    add("/* ", offset_, " */ GIM_Try, /*Else*/GIMT_Encode4(", offset_ + block.size, "),");
    offset_ += kTryBytes;
    ++depth_;
  }

  void print_step(Step step) {
    start_line();
    out_ += steps_.line(step);
    offset_ += steps_.size(step);
  }

  void print_reject() {
    start_line();
    add("GIM_Reject,\n");
    offset_ += kRejectBytes;
  }

  void start_line() { out_.append(2 * depth_, ' '); }

  template <typename... Pieces>
  void add(const Pieces&... pieces) {
    (add_piece(pieces), ...);
  }
  void add_piece(std::string_view text) { out_ += text; }
  void add_piece(std::uint64_t number) {
    const fmt::format_int digits(number);
    out_.append(digits.data(), digits.size());
  }

  const Steps& steps_;
  const SourceFiles& sources_;
  std::string& out_;
  std::uint64_t offset_ = 0;
  std::size_t depth_ = 0;
  std::unordered_map<Location, std::string> places_;
  /// Kept between rules, to spare allocations.
  std::vector<Step> left_;
  std::string origin_;
};

}  // namespace

MatchTable::MatchTable(const RuleSet& rules)
    : rules_(rules), size_(kRejectBytes), text_size_(kBlockTextGuess) {
  rules.fit(&FieldWidths::table_types, rules.types().size(), "number of types in the rules");
  rules.fit(&FieldWidths::table_enumerators, rules.features.set_count(),
            "number of sets of predicates in the rules");
  blocks_ = arrange(rules);
  for (TableBlock& block : blocks_) {
    measure(block, rules.steps, text_size_);
    size_ += block.size;
  }
  rules.fit(&FieldWidths::table_size, size_, "size in bytes of the rules");
}

MatchTable::~MatchTable() = default;

void MatchTable::print(std::string& out) const { Printer(rules_, out).print_table(blocks_); }

}  // namespace tablewright::gisel
