// A tool's options as reStructuredText, for its manual page.

#include <fmt/format.h>

#include <map>

#include "base/text.h"
#include "command/action.h"
#include "emit/cpp/literals.h"
#include "emit/tables/string_map_order.h"
#include "model/tables/tool_options.h"
#include "model/target.h"

namespace tablewright {
namespace {

std::string_view placeholder_of(const ToolOption& option) {
  return option.placeholder.value_or(option.values ? "<value>" : "");
}

/// Its help as a sentence, and then one that lists its values.
std::string description_of(const ToolOption& option) {
  std::string text(trimmed(option.help.value_or("")));
  if (!text.empty() && text.back() != '.') text += '.';
  const std::vector<std::string_view> choices = option.choices();
  if (choices.empty()) return text;
  text += fmt::format(" {} must be ", placeholder_of(option));
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (i > 0) text += i + 1 < choices.size() ? ", " : " or ";
    text += fmt::format("'{}'", choices[i]);
  }
  return text += '.';
}

void print_option(const ToolOption& option, std::string& page) {
  page += ".. option:: " + option.spelling();
  if (!placeholder_of(option).empty()) append_escaped(page += '=', placeholder_of(option));
  page += "\n\n";
  const std::string description = description_of(option);
  if (description.empty()) return;
  append_escaped(page += ' ', description);
  page += "\n\n";
}

Output generate_manual(const Job& job) {
  const auto& tool = job.target.part<ToolOptions>();
  std::vector<std::string_view> headings;
  for (const OptionEntry& group : tool.groups) headings.push_back(group.name);
  std::map<std::string_view, std::string> sections;
  for (const ToolOption& option : tool.options) {
    headings.push_back(option.heading.value_or("options"));
    print_option(option, sections[headings.back()]);
  }
  std::string page;
  for (const std::string_view heading : in_string_map_order(headings, job.target.release())) {
    page += fmt::format("{}\n{}\n\n{}", upper_case(heading), std::string(heading.size(), '-'),
                        sections[heading]);
  }
  return {std::move(page)};
}

}  // namespace

extern const Action kGenOptRst{.name = "gen-opt-rst",
                               .help = "Describe a tool's options in reStructuredText",
                               .run = generate_manual};

}  // namespace tablewright
