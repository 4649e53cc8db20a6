#include "latency/snippets/printers.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/json_writer.h"
#include "command/wording.h"
#include "latency/snippet.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"

namespace tablewright {
namespace {

struct Row {
  std::string_view opcode;
  std::string_view strategy;
  std::string path;
  std::string instructions;
};

Row row_of(const Snippet& snippet) {
  const Link& first = snippet.links.front();
  Row row{first.instruction.instruction->name, text_of(snippet.strategy).code, path_text(first)};
  for (const Link& link : snippet.links) {
    row.instructions.append(&link == &first ? "" : "; ").append(exegesis_text(link.instruction));
  }
  if (snippet.may_be_eliminated) row.instructions += fmt::format("  ({})", kEliminationWarning);
  return row;
}

/// A name may hold any character, and a line break would end the comment.
std::string comment(std::string text) {
  std::ranges::replace_if(text, [](char it) { return it == '\n' || it == '\r'; }, ' ');
  return "# " + text + '\n';
}

/// Goes up when a key is removed or changes its meaning.
constexpr unsigned kSchemaVersion = 1;

void write_register(JsonWriter& json, const Register* named) {
  named != nullptr ? json.value(named->name) : json.value(nullptr);
}

void fill_port(JsonWriter& json, const Instruction& instruction, const Port& port) {
  json.member("name", port_name(instruction, port));
  json.member("slot", port.kind != Port::Kind::kImplicit ? std::optional(port.slot) : std::nullopt);
  write_register(json.key("register"), port.named);
}

void fill_link(JsonWriter& json, const Link& link) {
  const Instruction& instruction = *link.instruction.instruction;
  json.member("opcode", instruction.name);
  json.key("operands").array(link.instruction.operands, [&](const OperandValue& it) {
    if (it.kind == OperandValue::Kind::kImmediate) return json.value(it.immediate);
    write_register(json, it.named_register);
  });
  json.key("input").object([&] { fill_port(json, instruction, link.input); });
  json.key("output").object([&] { fill_port(json, instruction, link.output); });
}

void fill_snippet(JsonWriter& json, const Snippet& snippet) {
  const auto write = [&](const Register* it) { write_register(json, it); };
  json.member("strategy", text_of(snippet.strategy).code);
  json.member("description", text_of(snippet.strategy).words);
  json.key("instructions").objects(snippet.links, fill_link);
  json.key("bases").array(snippet.bases, write);
  json.key("indexes").array(snippet.indexes, write);
  json.member("may_be_eliminated", snippet.may_be_eliminated);
}

void fill_opcode(JsonWriter& json, const OpcodeSnippets& opcode) {
  json.member("opcode", opcode.instruction->name);
  json.key("snippets").objects(opcode.snippets, fill_snippet);
  json.member("reason", or_null(opcode.refusal ? text_of(*opcode.refusal).code : ""));
}

}  // namespace

std::string print_snippet_table(const SnippetReport& report) {
  std::vector<Row> rows{{"opcode", "strategy", "path", "instructions"}};
  std::set<Strategy> strategies;
  for (const OpcodeSnippets& opcode : report.opcodes) {
    for (const Snippet& snippet : opcode.snippets) {
      rows.push_back(row_of(snippet));
      strategies.insert(snippet.strategy);
    }
  }
  if (strategies.empty()) return "";

  std::size_t opcode_width = 0;
  std::size_t strategy_width = 0;
  std::size_t path_width = 0;
  for (const Row& row : rows) {
    opcode_width = std::max(opcode_width, row.opcode.size());
    strategy_width = std::max(strategy_width, row.strategy.size());
    path_width = std::max(path_width, row.path.size());
  }
  std::string out;
  const auto end = std::back_inserter(out);
  for (const Row& row : rows) {
    fmt::format_to(end, "{:{}}  {:{}}  {:{}}  {}\n", row.opcode, opcode_width, row.strategy,
                   strategy_width, row.path, path_width, row.instructions);
  }
  out += '\n';
  for (const Strategy strategy : strategies) {
    const SnippetLabel text = text_of(strategy);
    fmt::format_to(end, "{:{}}  {}\n", text.code, strategy_width, text.words);
  }
  return out;
}

std::string print_snippet_assembly(const SnippetReport& report,
                                   std::span<const std::string> lines) {
  std::string out;
  if (const std::string_view directive = report.table.assembler_directive; !directive.empty()) {
    out = fmt::format("\t{}\n", directive);
  }
  auto line = lines.begin();
  for (const OpcodeSnippets& opcode : report.opcodes) {
    for (const Snippet& snippet : opcode.snippets) {
      if (!out.empty()) out += '\n';
      out += comment(fmt::format("{}: {}", opcode.instruction->name, remark_on(snippet)));
      for (const Link& link : snippet.links) {
        const std::string& text = *line++;
        out += text.empty() ? comment("no assembly for " + exegesis_text(link.instruction))
                            : '\t' + text + '\n';
      }
    }
  }
  return out;
}

std::string print_snippet_yaml(const SnippetReport& report) {
  std::string out;
  for (const OpcodeSnippets& opcode : report.opcodes) {
    for (const Snippet& snippet : opcode.snippets) {
      append_exegesis_document(snippet, {.triple = report.table.triple}, out);
    }
  }
  return out;
}

std::string print_snippet_json(const SnippetReport& report) {
  return json_document(JsonWriter::kCompact, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.member("seed", report.seed);
    json.member("target", report.target);
    json.member("triple", report.table.triple);
    json.key("opcodes").objects(report.opcodes, fill_opcode, JsonWriter::kRows);
  });
}

std::string print_snippet_summary(const SnippetReport& report) {
  std::string out;
  const auto end = std::back_inserter(out);
  std::map<Refusal, std::size_t> refusals;
  std::size_t snippet_count = 0;
  std::size_t covered_count = 0;
  for (const OpcodeSnippets& opcode : report.opcodes) {
    snippet_count += opcode.snippets.size();
    if (!opcode.refusal) {
      ++covered_count;
      continue;
    }
    ++refusals[*opcode.refusal];
    fmt::format_to(end, "{}: no snippet: {}\n", opcode.instruction->name,
                   text_of(*opcode.refusal).words);
  }
  fmt::format_to(end, "{} for {} of {}\n", counted(snippet_count, "snippet"), covered_count,
                 counted(report.opcodes.size(), "opcode"));
  for (const auto& [refusal, count] : refusals) {
    fmt::format_to(end, "{:7}  {}: {}\n", count, text_of(refusal).code, text_of(refusal).words);
  }
  return out;
}

}  // namespace tablewright
