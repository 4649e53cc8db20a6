#include "editor/names.h"

#include <absl/container/flat_hash_set.h>
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "records/value_text.h"

namespace tablewright::editor {

std::vector<GlobalName> global_names(const RecordSet& records) {
  const SymbolTable& symbols = records.store.symbols;
  std::vector<GlobalName> names;
  for (const Class* it : records.store.classes)
    names.push_back({it->name(), ItemKind::kClass, it->where});
  for (const NameIndex::Multiclass& it : records.name_index->multiclasses) {
    names.push_back({symbols[it.name], ItemKind::kMulticlass, it.where});
  }
  for (const Record* it : records.records()) {
    if (!it->anonymous) names.push_back({it->name(), ItemKind::kRecord, it->where});
  }
  absl::flat_hash_set<std::pair<Symbol, std::uint32_t>> variables;
  for (const RecordSet::Global& it : records.globals) variables.emplace(it.name, it.value.raw());
  for (const Mention& it : records.name_index->mentions) {
    if (!it.is_declaration()) continue;
    if (it.kind == Mention::Kind::kType)
      names.push_back({symbols[it.name], ItemKind::kType, it.where});
    if (it.kind == Mention::Kind::kVariable && variables.erase({it.name, it.value.raw()}) > 0) {
      names.push_back({symbols[it.name], ItemKind::kVariable, it.where});
    }
  }
  return names;
}

std::optional<std::size_t> find_in_any_case(std::string_view name, std::string_view part) {
  const auto lower = [](unsigned char c) { return absl::ascii_tolower(c); };
  const auto found = std::ranges::search(name, part, {}, lower, lower);
  if (found.size() != part.size()) return std::nullopt;
  return found.begin() - name.begin();
}

Heading heading_of(std::string_view keyword, std::string_view name,
                   std::span<const Parameter> parameters, const ValueStore& store) {
  Heading heading{fmt::format("{} {}", keyword, name), {}};
  for (const Parameter& it : parameters) {
    heading.text += heading.parameters.empty() ? "<" : ", ";
    const std::size_t begin = heading.text.size();
    heading.text += fmt::format("{} {}", it.type->to_string(), store.symbols[it.name]);
    if (!it.required) heading.text += " = " + brief_text(store, it.default_value);
    heading.parameters.push_back({begin, heading.text.size()});
  }
  if (!parameters.empty()) heading.text += '>';
  return heading;
}

std::string parents_text(const Record& record) {
  std::vector<std::string_view> names;
  for (const Class* it : record.parents()) names.push_back(it->name());
  return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace tablewright::editor
