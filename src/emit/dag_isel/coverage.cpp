// LLVM's scripts read what an instrumented selector prints, so patterns are written in the
// reference's notation here: "(add:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] }) -> (INC...)".
#include <algorithm>
#include <unordered_map>

#include "base/source_files.h"
#include "emit/dag_isel/print.h"
#include "model/patterns/patterns.h"
#include "records/record.h"

namespace tablewright::dag_isel {
namespace {

void append_tree(std::string& text, const TypedNode& node) {
  if (!node.is_leaf()) text += '(';
  if (node.record() != nullptr) {
    text += node.term->name;
  } else {
    text += node.kind() == TermKind::kNumber ? std::to_string(node.number) : "?";
  }
  for (unsigned i = 0; i < node.type_count; ++i) {
    text += fmt::format(":{{ *:[{}] }}", node.type(i).name);
  }
  for (unsigned i = 0; i < node.operand_count; ++i) {
    append_tree(text += i == 0 ? " " : ", ", node.operand(i));
  }
  if (!node.is_leaf()) text += ')';

  for (const PredicateCall& it : node.predicates()) {
    text +=
        fmt::format("<<P:{}{}>>", it.scope != nullptr ? fmt::format("{}:", it.scope->number) : "",
                    it.predicate->function_name());
  }
  if (node.transform() != nullptr) text += fmt::format("<<X:{}>>", node.transform()->name);
  if (!node.name.empty()) text.append(":$").append(node.name);
  for (const PredicateOperand& it : node.predicate_operands()) text += ":$" + it.unique_name();
}

/// Of the pattern, or of the `defm` that took it out of its multiclass.
std::string place_of(const Pattern& pattern, const SourceFiles& sources) {
  const std::vector<Location> places = listed_locations(*pattern.record);
  const Position position = sources.position(places[places.size() > 1 ? 1 : 0]);
  return fmt::format("{}:{}", position.file->path, position.line);
}

}  // namespace

Coverage plan_coverage(const Matcher& matcher, const SourceFiles& sources) {
  Coverage coverage{std::vector<std::uint32_t>(matcher.patterns.size()), {}, {}};
  std::unordered_map<std::string, std::uint32_t> numbers;
  for_each_step(matcher.root, [&](const Step& step) {
    if (!step.is_last()) return;
    const Pattern& pattern = *matcher.patterns[step.pattern()];
    std::string text;
    append_tree(text, *pattern.source);
    append_tree(text += " -> ", *pattern.result);
    const auto [found, is_new] = numbers.try_emplace(text, numbers.size());
    coverage.numbers[step.pattern()] = found->second;
    if (!is_new) return;
    coverage.patterns.push_back(std::move(text));
    coverage.places.push_back(place_of(pattern, sources));
  });
  return coverage;
}

}  // namespace tablewright::dag_isel
