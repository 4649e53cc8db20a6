// The outputs of `tablewright snippets`. docs/tuning/snippets.md has the schema of the JSON.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "latency/snippets/generator.h"
#include "latency/target_table.h"

namespace tablewright {

struct SnippetReport {
  std::string_view target;
  const TargetTable& table;
  std::uint64_t seed;
  std::vector<OpcodeSnippets> opcodes;
};

std::string print_snippet_table(const SnippetReport& report);
/// `lines` has the assembly of each link of each snippet, in order.
std::string print_snippet_assembly(const SnippetReport& report, std::span<const std::string> lines);
std::string print_snippet_yaml(const SnippetReport& report);
std::string print_snippet_json(const SnippetReport& report);
/// For standard error: each opcode that has no snippet, and then the counts.
std::string print_snippet_summary(const SnippetReport& report);

}  // namespace tablewright
