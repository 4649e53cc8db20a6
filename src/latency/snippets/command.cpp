// `tablewright snippets`: makes snippets, checks each, and prints them.
#include "command/command.h"

#include "latency/checker.h"
#include "latency/mc_client.h"
#include "latency/snippet.h"
#include "latency/snippets/generator.h"
#include "latency/snippets/printers.h"
#include "latency/target_table.h"
#include "model/instructions/instruction.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

constexpr Flag kFormat{.name = "format",
                       .help = "table, asm, yaml or json",
                       .default_value = "table",
                       .choices = "table, asm, yaml, json"};

void check(const SnippetReport& report, const Query& query) {
  SnippetChecker checker(query.target, report.table);
  for (const OpcodeSnippets& opcode : report.opcodes) {
    for (const Snippet& snippet : opcode.snippets) {
      const std::optional<SnippetFault> fault = checker.check(snippet);
      if (!fault) continue;
      Diagnostic diagnostic = opcode.instruction->record->error(
          "internal-error",
          "a snippet for '{}' fails its check: {}; this is a fault in Tablewright",
          opcode.instruction->name, fault->message);
      for (const Link& link : snippet.links) {
        diagnostic.note(Location::kNowhere, "it holds {}", exegesis_text(link.instruction));
      }
      query.diagnostics.report(std::move(diagnostic));
    }
  }
}

std::vector<std::string> assembly_of(const SnippetReport& report) {
  std::vector<ConcreteInstruction> instructions;
  for (const OpcodeSnippets& opcode : report.opcodes) {
    for (const Snippet& snippet : opcode.snippets) {
      for (const Link& link : snippet.links) instructions.push_back(link.instruction);
    }
  }
  std::vector<std::string> lines;
  if (report.table.triple == TargetTable{}.triple) {
    for (const ConcreteInstruction& it : instructions) lines.push_back(plain_assembly_text(it));
    return lines;
  }
  for (Translation& it : McClient().translate({std::string(report.table.triple)}, instructions)) {
    lines.push_back(std::move(it.text));
  }
  return lines;
}

std::string print(const SnippetReport& report, std::string_view format) {
  if (format == "asm") return print_snippet_assembly(report, assembly_of(report));
  if (format == "yaml") return print_snippet_yaml(report);
  return format == "json" ? print_snippet_json(report) : print_snippet_table(report);
}

Answer run(const Query& query) {
  const std::string_view format = query.flags.text(kFormat);
  const TargetTable table = table_of(query.target);
  const SnippetOptions options = snippet_options(query.target, query.flags);
  const std::vector<const Instruction*> chosen = choose_opcodes(query.target, query.arguments);

  SnippetReport report{query.target.part<TargetDefinition>().name, table, options.seed};
  SnippetGenerator generator(query.target, table, options);
  for (const Instruction* it : chosen) report.opcodes.push_back(generator.generate(*it));
  check(report, query);
  return {.text = print(report, format), .remarks = print_snippet_summary(report)};
}

}  // namespace

extern const Command kSnippetsCommand{
    .name = "snippets",
    .help = "Make serial snippets, whose time is an instruction's latency",
    .run = run,
    .flags = {&kSeedFlag, &kForbidFlag, &kAllPathsFlag, &kFormat},
    .arguments = {.name = "OPCODE...",
                  .help = "Instructions, by name; without any, all of them",
                  .most = kAnyCount}};

}  // namespace tablewright
