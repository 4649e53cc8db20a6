// docs/snippets.md has the schema. Each opcode is one line, so that `grep` works too.
#include <fmt/format.h>

#include "latency/snippet_text.h"
#include "latency/snippets/printers.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "records/json_values.h"

namespace tablewright {
namespace {

/// Goes up when a key is removed or changes its meaning.
constexpr unsigned kSchemaVersion = 1;

void append_register(std::string& out, const Register* named) {
  if (named == nullptr) {
    out += "null";
  } else {
    append_json_string(out, named->name);
  }
}

void append_port(std::string& out, const Instruction& instruction, const Port& port) {
  append_json_string(out += R"({"name":)", port_name(instruction, port));
  out += R"(,"slot":)";
  out += port.kind == Port::Kind::kImplicit ? "null" : std::to_string(port.slot);
  append_register(out += R"(,"register":)", port.named);
  out += '}';
}

void append_link(std::string& out, const Link& link) {
  const Instruction& instruction = *link.instruction.instruction;
  append_json_string(out += R"({"opcode":)", instruction.name);
  out += R"(,"operands":)";
  append_json_array(out, link.instruction.operands, [&](const OperandValue& it) {
    if (it.kind == OperandValue::Kind::kImmediate) {
      out += std::to_string(it.immediate);
    } else {
      append_register(out, it.named_register);
    }
  });
  append_port(out += R"(,"input":)", instruction, link.input);
  append_port(out += R"(,"output":)", instruction, link.output);
  out += '}';
}

void append_snippet(std::string& out, const Snippet& snippet) {
  const auto add_register = [&](const Register* it) { append_register(out, it); };
  append_json_string(out += R"({"strategy":)", text_of(snippet.strategy).code);
  append_json_string(out += R"(,"description":)", text_of(snippet.strategy).words);
  append_json_array(out += R"(,"instructions":)", snippet.links,
                    [&](const Link& it) { append_link(out, it); });
  append_json_array(out += R"(,"bases":)", snippet.bases, add_register);
  append_json_array(out += R"(,"indexes":)", snippet.indexes, add_register);
  fmt::format_to(std::back_inserter(out), R"(,"may_be_eliminated":{}}})",
                 snippet.may_be_eliminated);
}

void append_opcode(std::string& out, const OpcodeSnippets& opcode) {
  append_json_string(out += "\n{\"opcode\":", opcode.instruction->name);
  append_json_array(out += R"(,"snippets":)", opcode.snippets,
                    [&](const Snippet& it) { append_snippet(out, it); });
  out += R"(,"reason":)";
  if (opcode.refusal) {
    append_json_string(out, text_of(*opcode.refusal).code);
  } else {
    out += "null";
  }
  out += '}';
}

}  // namespace

std::string print_snippet_json(const SnippetReport& report) {
  std::string out = fmt::format(R"({{"version":{},"seed":{})", kSchemaVersion, report.seed);
  append_json_string(out += R"(,"target":)", report.target);
  append_json_string(out += R"(,"triple":)", report.table.triple);
  append_json_array(out += R"(,"opcodes":)", report.opcodes,
                    [&](const OpcodeSnippets& it) { append_opcode(out, it); });
  return out += "}\n";
}

}  // namespace tablewright
