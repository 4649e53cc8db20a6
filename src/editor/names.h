// The global names of a description, and how an editor shows and searches them.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/outline.h"
#include "records/record_set.h"

namespace tablewright::editor {

struct GlobalName {
  std::string_view name;
  ItemKind kind;
  Location where;
};

/// Classes, multiclasses, named records, types and top-level variables.
std::vector<GlobalName> global_names(const RecordSet& records);

/// The offset of `part`, if `name` holds it.
std::optional<std::size_t> find_in_any_case(std::string_view name, std::string_view part);

/// Sorts by `key`, and drops all but the first `most`.
template <typename Item, typename Key>
void keep_least(std::vector<Item>& items, std::size_t most, Key key) {
  const auto end = items.begin() + std::min(most, items.size());
  std::ranges::partial_sort(items, end, {}, key);
  items.erase(end, items.end());
}

struct Heading {
  /// "class Load<bits<8> opcode, string name = "ld">"
  std::string text;
  /// Where each template argument stands in it.
  std::vector<Span> parameters;
};

Heading heading_of(std::string_view keyword, std::string_view name,
                   std::span<const Parameter> parameters, const ValueStore& store);
/// "Instruction, Sched"
std::string parents_text(const Record& record);

}  // namespace tablewright::editor
