// docs/snippets.md has the schema. Each opcode is one line, so that `grep` works too.
#include <fmt/format.h>

#include "base/json_writer.h"
#include "latency/snippet_text.h"
#include "latency/snippets/printers.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"

namespace tablewright {
namespace {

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

std::string print_snippet_json(const SnippetReport& report) {
  return json_document(JsonWriter::kCompact, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.member("seed", report.seed);
    json.member("target", report.target);
    json.member("triple", report.table.triple);
    json.key("opcodes").objects(report.opcodes, fill_opcode, JsonWriter::kRows);
  });
}

}  // namespace tablewright
