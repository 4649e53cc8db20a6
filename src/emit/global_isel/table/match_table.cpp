// From a tree of blocks to the bytes of a table.
#include "emit/global_isel/table/match_table.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <span>

#include "base/code_writer.h"
#include "emit/global_isel/table/blocks.h"
#include "emit/tables/text_buffer.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::gisel {
namespace {

using Kind = TableBlock::Kind;

// A rule or a group is `GIM_Try` with the offset of its end, where the executor goes on if a check
// fails. A switch has a range of values, the offset of its end, and an offset for each value.

constexpr std::uint64_t kOffsetBytes = 4;
constexpr std::uint64_t kTryBytes = 1 + kOffsetBytes;
constexpr std::uint64_t kRejectBytes = 1;
/// What `GIM_Try_CheckFeatures` has more.
constexpr std::uint64_t kFeaturesBytes = 2;
/// For `text_size`.
constexpr std::size_t kBlockTextGuess = 400;

/// The checks of a rule that the blocks around it make.
std::span<const SharedCheck> checks_made_outside(const TableBlock& block) {
  return {block.rule->shareable.data(), block.checks.data()};
}

bool switches_on_type(const TableBlock& block) { return is_on_type(block.checks[0].kind); }

/// The set of features that its `GIM_Try` checks, if any.
Symbol guard_of(const TableBlock& block) {
  return block.kind == Kind::kRule ? block.rule->guard : Symbol::kNone;
}

std::uint64_t try_size(const TableBlock& block) {
  return kTryBytes + (guard_of(block) != Symbol::kNone ? kFeaturesBytes : 0);
}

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
void measure(TableBlock& block, const Steps& steps, std::size_t indent, std::size_t& text) {
  text += kBlockTextGuess;
  for (TableBlock& member : block.members) {
    measure(member, steps, indent + 2, text);
    block.size += member.size;
  }
  const auto add = [&](Step step) {
    block.size += steps.size(step);
    text += indent + steps.line(step).size();
  };
  switch (block.kind) {
    case Kind::kRule:
      block.size += try_size(block);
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
      text += value_count(block) * (indent + sizeof("GIMT_Encode4(0), "));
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
    out_.flush();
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
    out_.write(" // Rule ", rule.number, ": ", origin_of(*rule.source));
    if (rule.description != Symbol::kNone)
      out_.write(": ", comment_text(steps_.text(rule.description)));
    out_.write("\n");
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
      out_.write("\n");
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
    out_.write("/* ", offset_, " */ ");
    if (switches_on_type(block)) {
      const SharedCheck& check = block.checks[0];
      out_.write(check.kind == CheckKind::kType ? "GIM_SwitchType" : "GIM_SwitchTypeShape",
                 ", /*MI*/0, /*Op*/", uleb_text(steps_.argument(check.step, 0)), ",");
    } else {
      out_.write("GIM_SwitchOpcode, /*MI*/0,");
    }
    out_.write(" /*From*/GIMT_Encode2(", block.members.front().value, "), /*Below*/GIMT_Encode2(",
               block.members.back().value + 1, "), /*Else*/GIMT_Encode4(", offset_ + block.size,
               "),\n");
    offset_ += switch_head_size(block, steps_);
    ++depth_;
    print_jumps(block);
    for (const TableBlock& member : block.members) {
      start_line();
      out_.write("// ", offset_, ": ", case_name(member), "\n");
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
        while (value < end) out_.write("GIMT_Encode4(0),", ++value < end ? " " : "\n");
      }
      start_line();
      out_.write("GIMT_Encode4(", target, "), // ", case_name(member), "\n");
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
    const Symbol guard = guard_of(block);
    out_.write("/* ", offset_, guard == Symbol::kNone ? " */ GIM_Try" : " */ GIM_Try_CheckFeatures",
               ", /*Else*/GIMT_Encode4(", offset_ + block.size, "),");
    if (guard != Symbol::kNone) out_.write(" GIMT_Encode2(", steps_.text(guard), "),");
    offset_ += try_size(block);
    ++depth_;
  }

  void print_step(Step step) {
    out_.write(indent(), steps_.line(step));
    offset_ += steps_.size(step);
  }

  void print_reject() {
    start_line();
    out_.write("GIM_Reject,\n");
    offset_ += kRejectBytes;
  }

  TextBuffer::Spaces indent() const { return {2 * depth_}; }
  void start_line() { out_.write(indent()); }

  const Steps& steps_;
  const SourceFiles& sources_;
  TextBuffer out_;
  std::uint64_t offset_ = 0;
  std::size_t depth_ = 0;
  absl::flat_hash_map<Location, std::string> places_;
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
    measure(block, rules.steps, /*indent=*/2, text_size_);
    size_ += block.size;
  }
  rules.fit(&FieldWidths::table_size, size_, "size in bytes of the rules");
}

MatchTable::~MatchTable() = default;

void MatchTable::print(std::string& out) const { Printer(rules_, out).print_table(blocks_); }

}  // namespace tablewright::gisel
