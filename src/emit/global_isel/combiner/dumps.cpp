// Rules as they were understood, for their authors. Patterns are written as in a .td file, with
// every type that is known.
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/code_writer.h"
#include "emit/global_isel/combiner/print.h"
#include "records/record.h"

namespace tablewright::combines {
namespace {

void dump_list(std::string_view title, const PatternList& list,
               std::span<const Pattern* const> marked, std::string_view mark, CodeWriter& out) {
  out.line(title);
  out.indent();
  for (const Pattern& pattern : list.all()) {
    out.line("{}{}", pattern.text(), std::ranges::count(marked, &pattern) > 0 ? mark : "");
  }
  out.outdent();
}

void dump_fragment(const Fragment& fragment, CodeWriter& out) {
  constexpr std::array kKindNames{"root", "gi_mo", "gi_imm"};
  std::vector<std::string> parameters;
  parameters.reserve(fragment.parameters.size());
  for (const auto& [name, kind] : fragment.parameters) {
    parameters.push_back(fmt::format("{}:${}", kKindNames[static_cast<std::size_t>(kind)], name));
  }
  const auto inputs = parameters.begin() + fragment.output_count;
  out.line("fragment {}: [{}] from [{}]", fragment.record->name(),
           fmt::join(parameters.begin(), inputs, ", "), fmt::join(inputs, parameters.end(), ", "));
  out.indent();
  for (unsigned number = 0; const PatternList& alternative : fragment.alternatives) {
    dump_list(fmt::format("alternative {}", number++), alternative, {}, {}, out);
  }
  out.outdent();
}

}  // namespace

void dump_rule(const CombineRule& rule, unsigned number, CodeWriter& out) {
  out.line("rule {}: {}", number, rule.record->name());
  out.indent();
  for (const Record* predicate : rule.predicates) out.line("requires {}", predicate->name());
  for (const auto& [name, type] : rule.data) out.line("data ${}: {}", name, type);
  dump_list("match", rule.match, {&rule.root, 1}, "  // the root", out);
  dump_list("apply", rule.apply, rule.replacements, "  // replaces the root", out);
  std::set<const Fragment*> shown{nullptr};
  for (const Pattern& pattern : rule.match.all()) {
    if (shown.insert(pattern.fragment).second) dump_fragment(*pattern.fragment, out);
  }
  if (rule.permutations.size() > 1) out.line("{} permutations", rule.permutations.size());
  out.outdent();
  out.line();
}

void dump_inference(const CombineRule& rule, CodeWriter& out) {
  const auto builds = [](const Pattern& it) { return it.instruction != nullptr; };
  if (std::ranges::none_of(rule.apply.all(), builds)) return;
  out.line("types in {}", rule.record->name());
  out.indent();
  for (const TypeGroup& group : rule.type_groups) {
    if (group.size() > 1) out.line("alike: ${}", fmt::join(group, ", $"));
  }
  for (const Pattern& pattern : rule.apply.all()) {
    out.line(pattern.text());
    for (std::size_t i = 0; i < pattern.operands.size(); ++i) {
      const PatternOperand& operand = pattern.operands[i];
      if (operand.has_inferred_type) {
        out.line("  operand {} gets the type of ${}", i, operand.type.source);
      } else if (operand.value && !operand.type.is_known()) {
        out.line("  operand {} has no type, so it is a plain immediate and no register", i);
      }
    }
  }
  out.outdent();
}

}  // namespace tablewright::combines
