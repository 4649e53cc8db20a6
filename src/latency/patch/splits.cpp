#include "latency/patch/splits.h"

#include <algorithm>
#include <set>

#include "latency/patch/rule_edits.h"
#include "latency/patch/spelling.h"
#include "model/instructions/instruction_set.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// The writes and then the reads of a rule.
using CostNames = std::vector<std::string>;

/// "Zn3", with which the model's resources all start.
std::string prefix_of(const Target& target, const ProcessorModel& model) {
  const std::vector<Resource>& resources = target.part<SchedResources>().of(model).resources;
  if (resources.size() < 2) return model.name;
  std::string_view shared = resources.front().name;
  for (const Resource& it : resources) {
    shared = shared.substr(0, std::ranges::mismatch(shared, it.name).in1 - shared.begin());
  }
  if (shared.ends_with("Port")) shared.remove_suffix(std::string_view("Port").size());
  return shared.empty() ? model.name : std::string(shared);
}

class SplitWriter {
 public:
  SplitWriter(const Target& target, const Comparison& comparison, SourceText& text,
              const FigureChanges& shared, std::vector<TextEdit> shared_edits)
      : target_(target),
        comparison_(comparison),
        model_(*comparison.processor().model),
        text_(text),
        shared_(shared),
        rules_(target.part<InstructionSet>(), text),
        prefix_(prefix_of(target, model_)),
        file_(*text.sources().position(model_.record->where).file),
        result_{.edits = std::move(shared_edits)} {
    for (const Record* it : target.part<SchedResources>().of(model_).read_costs) {
      const Lexemes statement = it != nullptr ? text.definition_of(*it).lexemes : Lexemes();
      if (statement.empty() || text.definition_of(*it).records.size() > 1) continue;
      if (is_in_file(statement.back().where))
        after_reads_ = std::max(after_reads_, text.end_of_comment(statement.back().end()));
    }
  }

  SplitEdits run(std::span<const Split> splits) {
    for (const Split& split : splits) {
      if (const std::string_view cause = obstacle_to(split); !cause.empty()) {
        result_.refused.emplace(split.instruction->opcode, cause);
        continue;
      }
      const CostNames names = names_for(split);
      auto group = std::ranges::find(groups_, names, &Group::names);
      if (group == groups_.end()) group = groups_.insert(group, {names, split.evidence});
      group->members.push_back(split.instruction->name);
      if (const Record* rule = lists_of(*split.instruction).rule)
        leaving_[rule].insert(split.instruction->name);
    }
    std::vector<const Record*> left;
    for (const auto& [rule, members] : leaving_) left.push_back(rule);
    std::ranges::sort(left, {}, &Record::where);
    for (const Record* rule : left) narrow(*rule, leaving_.at(rule));
    remove_unused_writes();
    add_new_statements();
    return std::move(result_);
  }

 private:
  struct Group {
    CostNames names;
    std::string_view evidence;
    std::vector<std::string_view> members = {};
  };
  struct NewWrite {
    std::string name;
    WriteFigures figures;
    /// Null if it is for an output that had none.
    const ReadWrite* in_place_of;
    std::string latency;
    bool is_written = false;
  };

  bool is_in_file(Location where) const { return text_.sources().position(where).file == &file_; }

  /// Those of its `InstRW` on the model, or else its own.
  const OperandLists& lists_of(const Instruction& instruction) const {
    const SchedClass& sched_class = target_.part<SchedClasses>().of(instruction);
    const auto rule = std::ranges::find(sched_class.overrides, &model_, &OperandLists::model);
    return rule != sched_class.overrides.end() ? **rule : *sched_class.lists;
  }

  std::string_view obstacle_to(const Split& split) {
    const OperandLists& lists = lists_of(*split.instruction);
    const auto is_nameless = [](const ReadWrite* it) { return it->record->anonymous; };
    const bool has_variants =
        !target_.part<SchedClasses>().of(*split.instruction).transitions_on(model_).empty();
    if (has_variants && split.after.writes != split.before.writes) {
      return "their write is one of several variants";
    }
    if (!is_only_figures(*split.timing) || lists.writes.size() != split.before.writes.size() ||
        std::ranges::any_of(lists.writes, is_nameless) ||
        std::ranges::any_of(lists.reads, is_nameless)) {
      return "their writes and reads cannot be listed again";
    }
    if (lists.rule != nullptr && !rules_.can_edit(*lists.rule))
      return "their InstRW is no plain list";
    return "";
  }

  CostNames names_for(const Split& split) {
    const OperandLists& lists = lists_of(*split.instruction);
    CostNames names;
    for (std::size_t i = 0; i < split.after.writes.size(); ++i) {
      const bool stays = i < lists.writes.size() && split.after.writes[i] == split.before.writes[i];
      names.push_back(
          stays ? std::string(lists.writes[i]->name)
                : name_of_write(split, i, i < lists.writes.size() ? lists.writes[i] : nullptr));
    }
    const std::size_t advanced =
        split.after.advances.empty() ? 0 : split.after.advances.rbegin()->first + 1;
    for (unsigned use = 0; use < std::max(lists.reads.size(), advanced); ++use) {
      const std::int64_t cycles = split.after.advance(use);
      if (use < lists.reads.size() && cycles == split.before.advance(use)) {
        names.emplace_back(lists.reads[use]->name);
      } else {
        names.push_back(cycles == 0 ? "ReadDefault" : name_of_read(cycles, *split.instruction));
      }
    }
    while (names.back() == "ReadDefault") names.pop_back();
    return names;
  }

  std::string unused_name(const std::string& wish) {
    std::string name = wish;
    for (int count = 2;
         target_.records().find_record(name) != nullptr || !taken_.insert(name).second; ++count) {
      name = fmt::format("{}_{}", wish, count);
    }
    return name;
  }

  /// Only those that shared the old write share a new one: equal figures alone are chance.
  std::string name_of_write(const Split& split, std::size_t output, const ReadWrite* old) {
    const WriteFigures& figures = split.after.writes[output];
    const auto known = std::ranges::find_if(writes_, [&](const NewWrite& it) {
      return it.figures == figures && it.in_place_of == old;
    });
    if (known != writes_.end()) return known->name;
    const auto& advances = split.before.advances;
    const std::int64_t load_cycles = advances.empty() ? 0 : advances.begin()->second;
    const std::string ending = output > 0 ? fmt::format("Result{}", output) : "";
    return writes_
        .emplace_back(
            unused_name(fmt::format("{}Write{}{}", prefix_, split.instruction->name, ending)),
            figures, old, latency_text(figures.latency, load_cycles, model_))
        .name;
  }

  /// One that says why, such as `ReadAfterLd`, if it has these cycles. Otherwise a new one.
  std::string name_of_read(std::int64_t cycles, const Instruction& instruction) {
    ReadWriteList offers = target_.part<SchedClasses>().of(instruction).lists->reads;
    if (comparison_.loads(instruction)) {
      const bool is_wide = instruction.name.find_first_of("YZ") != std::string_view::npos;
      for (const char* name : {"ReadAfterLd", is_wide ? "ReadAfterVecYLd" : "ReadAfterVecXLd"}) {
        const Record* read = target_.records().find_record(name);
        if (read != nullptr) offers.push_back(target_.part<ReadWrites>().find(*read));
      }
    }
    for (const ReadWrite* read : offers) {
      const Record* cost = read != nullptr
                               ? target_.part<SchedResources>().of(model_).read_costs[read->id]
                               : nullptr;
      if (cost == nullptr || !cost->get_records("ValidWrites").empty()) continue;
      const auto changed = shared_.advances.find(cost);
      if (cycles ==
          (changed != shared_.advances.end() ? changed->second : cost->get_int("Cycles"))) {
        return std::string(read->name);
      }
    }
    std::string& name = reads_[cycles];
    if (name.empty()) name = unused_name(fmt::format("{}ReadAdvance{}", prefix_, cycles));
    return name;
  }

  void narrow(const Record& rule, const std::set<std::string_view>& leaving) {
    const WrittenDefinition definition = text_.definition_of(rule);
    if (leaving.size() < rules_.members_of(rule).size()) {
      std::ranges::move(rules_.without(rule, leaving), std::back_inserter(result_.edits));
      return;
    }
    // If all go the same way, and what they need is defined by then, the rule stays in its place.
    const auto holds_them = [&](const Group& it) {
      return std::ranges::all_of(
          leaving, [&](auto name) { return std::ranges::count(it.members, name) > 0; });
    };
    const auto is_defined = [&](const std::string& name) {
      const Record* record = target_.records().find_record(name);
      if (record != nullptr) return !is_in_file(record->where) || record->where < rule.where;
      return std::ranges::count(writes_, name, &NewWrite::name) == 0 && is_in_file(rule.where) &&
             after_reads_ != Location::kNowhere && after_reads_ < rule.where;
    };
    const auto group = std::ranges::find_if(groups_, holds_them);
    const Lexemes list = definition.arguments().front();
    if (group != groups_.end() && std::ranges::all_of(group->names, is_defined)) {
      const std::size_t column = text_.column_of(list.front().where) + 1;
      result_.edits.push_back(
          replacing(list, fmt::format("[{}]", filled_lines(group->names, column))));
      std::erase_if(group->members, [&](std::string_view it) { return leaving.contains(it); });
      ++result_.rule_count;
      return;
    }
    result_.edits.push_back(text_.removing(definition.lexemes));
    for (const Lexeme& it : list) ++dropped_mentions_[it.text];
  }

  /// Those that only the rules that are gone mentioned.
  void remove_unused_writes() {
    for (const auto& [name, dropped] : dropped_mentions_) {
      const Record* write = target_.records().find_record(name);
      if (write == nullptr || !write->find("Latency").exists() || !is_in_file(write->where))
        continue;
      const auto names_it = [&](const Group& it) { return std::ranges::count(it.names, name) > 0; };
      const WrittenDefinition definition = text_.definition_of(*write);
      if (std::ranges::any_of(groups_, names_it) || definition.records.size() != 1 ||
          std::ranges::count(text_.of(file_), name, &Lexeme::text) != dropped + 1) {
        continue;
      }
      const TextEdit removal = text_.removing(definition.lexemes);
      std::erase_if(result_.edits,
                    [&](auto& it) { return removal.from <= it.from && it.from < removal.to; });
      result_.edits.push_back(removal);
    }
  }

  void add_new_statements() {
    std::string reads;
    for (const auto& [cycles, name] : reads_)
      reads += fmt::format("\ndef {} : SchedReadAdvance<{}>;", name, cycles);
    std::string block;
    if (!reads.empty() && after_reads_ != Location::kNowhere) {
      result_.edits.push_back({after_reads_, after_reads_,
                               "\n\n// For inputs that are needed later than the others." + reads});
    } else if (!reads.empty()) {
      block = reads.substr(1) + "\n\n";
    }
    for (const Group& group : groups_) {
      if (group.members.empty()) continue;
      std::string_view evidence = group.evidence;
      for (NewWrite& write : writes_) {
        if (std::ranges::count(group.names, write.name) == 0 ||
            std::exchange(write.is_written, true))
          continue;
        if (!evidence.empty()) block += fmt::format("// {}\n", std::exchange(evidence, {}));
        const std::string head =
            fmt::format("def {} : SchedWriteRes<{}>", write.name, resources_text(write.figures));
        block += with_write_body(head, write.figures, write.latency, 0) + '\n';
      }
      block += rule_text(group.names, group.members) + '\n';
      ++result_.rule_count;
    }
    if (!block.empty())
      result_.edits.push_back(appending(
          "// Instructions that differ from the other users of their writes.\n\n" + block));
  }

  /// Within the model's `let`, if that is what ends its file, and otherwise in a new one.
  TextEdit appending(const std::string& block) {
    const Lexemes all = text_.of(file_);
    auto opener = all.end();
    for (int depth = 0; opener != all.begin() && (opener == all.end() || depth > 0);) {
      --opener;
      depth +=
          int{opener->kind == TokenKind::kCloseBrace} - int{opener->kind == TokenKind::kOpenBrace};
    }
    const auto start =
        std::to_array<std::string_view>({"let", "SchedModel", "=", model_.record->name(), "in"});
    if (opener - all.begin() >= std::ssize(start) &&
        std::ranges::equal(Lexemes(opener - std::ssize(start), opener), start, {}, &Lexeme::text)) {
      return {all.back().where, all.back().where, block};
    }
    const Location end = file_.start + file_.text.size();
    return {end, end, fmt::format("\n{} {{\n\n{}}}\n", fmt::join(start, " "), block)};
  }

  const Target& target_;
  const Comparison& comparison_;
  const ProcessorModel& model_;
  SourceText& text_;
  const FigureChanges& shared_;
  RuleEditor rules_;
  std::string prefix_;
  /// The model's, and the end of its last `ReadAdvance` there, if any.
  const SourceFile& file_;
  Location after_reads_ = Location::kNowhere;

  /// In order of their first members.
  std::vector<Group> groups_;
  std::vector<NewWrite> writes_;
  std::map<std::int64_t, std::string> reads_;
  std::set<std::string> taken_;
  std::map<const Record*, std::set<std::string_view>> leaving_;
  std::map<std::string_view, std::ptrdiff_t> dropped_mentions_;
  SplitEdits result_;
};

}  // namespace

SplitEdits write_splits(const Target& target, const Comparison& comparison, SourceText& text,
                        const FigureChanges& shared, std::vector<TextEdit> shared_edits,
                        std::span<const Split> splits) {
  return SplitWriter(target, comparison, text, shared, std::move(shared_edits)).run(splits);
}

}  // namespace tablewright
