// Takes instructions out of an `InstRW`, since a model may have only one for each.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "base/name_trie.h"
#include "latency/patch/source_text.h"

namespace tablewright {

class InstructionSet;

class RuleEditor {
 public:
  RuleEditor(const InstructionSet& instructions, SourceText& text);

  /// Whether it is a statement of its own, with one plain list of names or of patterns.
  bool can_edit(const Record& rule);
  /// These two are for a rule that it can edit.
  std::set<std::string_view> members_of(const Record& rule) const;
  /// Some must stay.
  std::vector<TextEdit> without(const Record& rule, const std::set<std::string_view>& leaving);

 private:
  /// For each name or pattern of its list.
  std::vector<std::vector<std::string_view>> members_by_item(const Record& rule) const;
  std::vector<Lexemes> items_of(const Record& rule);

  SourceText& text_;
  std::vector<std::string_view> names_;
  NameTrie trie_;
};

}  // namespace tablewright
