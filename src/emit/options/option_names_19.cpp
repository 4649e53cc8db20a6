// LLVM 19 has no string table: a spelling is a literal, and each list of prefixes has a name.
#include <map>
#include <set>

#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/options/option_names.h"

namespace tablewright {
namespace {

/// An argument of a macro, so with `COMMA` for its commas. An empty string ends it.
std::string prefix_list(const auto& prefixes) {
  std::string list = "{";
  for (const std::string_view prefix : prefixes) {
    list += fmt::format("llvm::StringLiteral({}) COMMA ", string_literal(prefix));
  }
  return list += R"(llvm::StringLiteral("")})";
}

void print_with_commas(CodeWriter& out, std::string_view macro,
                       const std::vector<std::string>& calls) {
  const Section section(out, macro, Section::Undef::kNever);
  out.directive("#define COMMA ,");
  for (const std::string& arguments : calls) out.line("{}({})", macro, arguments);
  out.directive("#undef COMMA");
}

}  // namespace

OptionNames print_option_names_19(const ToolOptions& tool, const Job& /*job*/, CodeWriter& out) {
  OptionNames names;
  for (const OptionEntry& group : tool.groups) {
    names[group.record] = "llvm::ArrayRef<llvm::StringLiteral>(), " + string_literal(group.name);
  }
  std::map<std::vector<std::string_view>, std::size_t> numbers{{{}, 0}};
  std::set<std::string_view> all;
  for (const ToolOption& option : tool.options) {
    const std::size_t number = numbers.try_emplace(option.prefixes, numbers.size()).first->second;
    names[option.record] = fmt::format("prefix_{}, {}", number, string_literal(option.spelling()));
    all.insert(option.prefixes.begin(), option.prefixes.end());
  }

  std::vector<std::string> lists;
  for (const auto& [prefixes, number] : numbers) {
    lists.push_back(fmt::format("prefix_{}, {}", number, prefix_list(prefixes)));
  }
  print_with_commas(out, "PREFIX", lists);
  print_with_commas(out, "PREFIX_UNION", {prefix_list(all)});
  return names;
}

}  // namespace tablewright
