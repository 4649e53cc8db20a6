#include "latency/exegesis_yaml.h"

#include <fmt/format.h>

#include <algorithm>

#include "latency/snippet_text.h"

namespace tablewright {
namespace {

bool is_control(char it) { return static_cast<unsigned char>(it) < ' ' || it == '\x7f'; }

/// In single quotes, as `llvm-exegesis` writes it, unless it needs the escapes of double quotes.
std::string scalar(std::string_view text) {
  const char quote = std::ranges::any_of(text, is_control) ? '"' : '\'';
  std::string result(1, quote);
  for (const char it : text) {
    if (is_control(it)) {
      result += fmt::format("\\x{:02x}", static_cast<int>(it));
      continue;
    }
    if (quote == '\'' && it == '\'') result += '\'';
    if (quote == '"' && (it == '"' || it == '\\')) result += '\\';
    result += it;
  }
  return result + quote;
}

}  // namespace

void append_exegesis_document(const Snippet& snippet, const ExegesisRun& run, std::string& out) {
  const auto end = std::back_inserter(out);
  out += "---\nmode: latency\nkey:\n  instructions:\n";
  for (const Link& link : snippet.links) {
    fmt::format_to(end, "    - {}\n", scalar(exegesis_text(link.instruction)));
  }
  out += "  register_initial_values: []\n";
  fmt::format_to(end, "cpu_name: {}\nllvm_triple: {}\nmin_instructions: {}\n", run.cpu, run.triple,
                 run.min_instructions);
  if (run.cycles) {
    fmt::format_to(
        end, "measurements:\n  - {{ key: latency, value: {:.4f}, per_snippet_value: {:.4f} }}\n",
        *run.cycles / static_cast<double>(snippet.links.size()), *run.cycles);
  } else {
    out += "measurements: []\n";
  }
  fmt::format_to(end, "error: {}\ninfo: {}\n", scalar(run.error), scalar(remark_on(snippet)));
  if (!run.code.empty())
    fmt::format_to(end, "assembled_snippet: {:02X}\n", fmt::join(run.code, ""));
  out += "...\n";
}

}  // namespace tablewright
