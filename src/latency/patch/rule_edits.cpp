#include "latency/patch/rule_edits.h"

#include <algorithm>

#include "latency/patch/spelling.h"
#include "model/instructions/instruction_set.h"
#include "records/record.h"

namespace tablewright {
namespace {

std::vector<std::string_view> all_names(const InstructionSet& instructions) {
  std::vector<std::string_view> names;
  for (const Instruction& it : instructions.all()) names.push_back(it.name);
  return names;
}

}  // namespace

RuleEditor::RuleEditor(const InstructionSet& instructions, SourceText& text)
    : text_(text), names_(all_names(instructions)), trie_(names_) {}

std::vector<Lexemes> RuleEditor::items_of(const Record& rule) {
  const WrittenDefinition definition = text_.definition_of(rule);
  if (definition.records.size() != 1 || definition.is_defm()) return {};
  const std::vector<Lexemes> arguments = definition.arguments();
  if (arguments.size() != 2 || arguments[1].front().kind != TokenKind::kOpenParen) return {};
  std::vector<Lexemes> items = items_within(arguments[1], TokenKind::kOpenParen);
  if (items.empty() || items.front().size() < 2) return {};
  items.front() = items.front().subspan(1);  // No comma follows the operator.
  return items;
}

bool RuleEditor::can_edit(const Record& rule) {
  const Dag set = rule.get_dag("Instrs");
  for (std::size_t i = 0; i < set.size(); ++i) {
    const Record* named = set.argument(i).as_record();
    const bool is_instruction = named != nullptr && named->find("OutOperandList").exists();
    if (!set.has_op("instregex") && !(set.has_op("instrs") && is_instruction)) return false;
  }
  return items_of(rule).size() == set.size();
}

std::vector<std::vector<std::string_view>> RuleEditor::members_by_item(const Record& rule) const {
  const Dag set = rule.get_dag("Instrs");
  std::vector<std::vector<std::string_view>> members(set.size());
  for (std::size_t i = 0; i < set.size(); ++i) {
    if (const std::optional<std::string_view> pattern = set.argument(i).as_string()) {
      for (const unsigned it : trie_.starting_with(*pattern, rule.where))
        members[i].push_back(names_[it]);
    } else {
      members[i].push_back(set.argument(i).as_record()->name());
    }
  }
  return members;
}

std::set<std::string_view> RuleEditor::members_of(const Record& rule) const {
  std::set<std::string_view> all;
  for (const auto& members : members_by_item(rule)) all.insert(members.begin(), members.end());
  return all;
}

std::vector<TextEdit> RuleEditor::without(const Record& rule,
                                          const std::set<std::string_view>& leaving) {
  const std::vector<Lexemes> items = items_of(rule);
  std::vector<std::vector<std::string_view>> staying = members_by_item(rule);
  std::vector<TextEdit> edits;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const auto leaves = [&](std::string_view it) { return leaving.contains(it); };
    if (std::erase_if(staying[i], leaves) == 0 || staying[i].empty()) continue;
    const std::size_t column = text_.column_of(items.front().front().where);
    edits.push_back(replacing(items[i], filled_lines(patterns_for(staying[i]), column)));
  }
  // Each run of items that goes takes the comma on the side that leaves the lines as they are.
  for (std::size_t first = 0, end = 0; first < items.size(); first = ++end) {
    while (end < items.size() && staying[end].empty()) ++end;
    if (end == first) continue;
    const bool starts_line =
        first == 0 ||
        !text_.sources().on_same_line(items[first - 1].back().where, items[first].front().where);
    if (starts_line && end < items.size()) {
      edits.push_back({items[first].front().where, items[end].front().where, ""});
    } else {
      edits.push_back({items[first - 1].back().end(), items[end - 1].back().end(), ""});
    }
  }
  return edits;
}

}  // namespace tablewright
