// The functions that turn an instruction into a shorter one that does the same, and back.
#include <fmt/format.h>

#include <array>

#include "emit/assembly/compress/plan.h"
#include "emit/assembly/writer/writer_flag.h"
#include "emit/cpp/frames.h"
#include "model/assembly/printing.h"
#include "model/instructions/operand_types.h"
#include "model/target.h"

namespace tablewright {
namespace compress {
namespace {

struct Interface {
  std::string_view macro;
  std::string_view comment;
  /// A format, for the target's name.
  std::string_view signature;
};

/// By `Purpose`.
constexpr auto kInterfaces = std::to_array<Interface>({
    {"GEN_COMPRESS_INSTR", "Fills OutInst and returns true if MI has a shorter form.",
     "static bool compressInst(MCInst &OutInst, const MCInst &MI, const MCSubtargetInfo &STI)"},
    {"GEN_UNCOMPRESS_INSTR", "Fills OutInst and returns true if MI is short for another form.",
     "static bool uncompressInst(MCInst &OutInst, const MCInst &MI, const MCSubtargetInfo &STI)"},
    {"GEN_CHECK_COMPRESS_INSTR", "Whether MI has a shorter form.",
     "static bool isCompressibleInst(const MachineInstr &MI, const {}Subtarget &STI)"},
});

void print_validator(const Function& function, std::string_view scope, CodeWriter& out) {
  if (function.purpose == Purpose::kPredict) {
    out.line("static bool {}(const MachineOperand &MO,", function.validator);
    out.open("    const {}Subtarget *Subtarget, unsigned PredicateIndex)", scope);
    out.line("int64_t Imm = MO.getImm();");
  } else {
    out.open(OperandChecks::signature(function.validator));
  }
  function.checks.print_switch(out);
  out.close("}\n");
}

void print_rule(const Rule& rule, Purpose purpose, std::string_view scope, CodeWriter& out) {
  const std::string test = fmt::to_string(fmt::join(rule.conditions, " &&\n        "));
  out.open("if ({})", test.empty() ? "true" : test);
  out.comment(rule.to->assembly);
  if (purpose != Purpose::kPredict) {
    out.line("OutInst.setOpcode({}::{});", scope, rule.to->name);
    for (const std::string& operand : rule.operands) out.line("OutInst.addOperand({});", operand);
    out.line("OutInst.setLoc(MI.getLoc());");
  }
  out.line("return true;");
  out.close();
}

void print_rules(const Function& function, std::string_view scope, CodeWriter& out) {
  out.line("switch (MI.getOpcode()) {");
  out.line("default: return false;");
  for (auto rule = function.rules.begin(); rule != function.rules.end();) {
    const std::string_view opcode = rule->from->name;
    out.open("case {}::{}:", scope, opcode);
    for (; rule != function.rules.end() && rule->from->name == opcode; ++rule) {
      print_rule(*rule, function.purpose, scope, out);
    }
    out.line("break;");
    out.close();
  }
  out.line("}");
}

void print_function(const Function& function, std::string_view scope, bool has_modes,
                    CodeWriter& out) {
  const Interface& interface = kInterfaces[static_cast<std::size_t>(function.purpose)];
  const Section section(out, interface.macro);
  if (!function.checks.empty()) print_validator(function, scope, out);
  out.comment(interface.comment);
  out.open(fmt::format(fmt::runtime(interface.signature), scope));
  if (has_modes) {
    out.line(
        "[[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);");
  }
  if (!function.rules.empty()) print_rules(function, scope, out);
  out.line("return false;");
  out.close();
}

Output generate(const Job& job) {
  const std::string_view scope = job.target.part<TargetDefinition>().name;
  const std::vector<CompressionPattern> patterns =
      read_compression_patterns(job.target, job.diagnostics);
  const AssemblyWriter writer(job.target, job.flags.number(kAsmWriterNumber));
  if (!writer.takes_subtarget) {
    fail(writer.record.error("writer-without-subtarget",
                             "'{}' must set 'PassSubtarget', since a printer needs the subtarget "
                             "to uncompress an instruction",
                             writer.record.name()));
  }
  const std::vector<Function> functions = plan_functions(job.target, patterns);
  const bool has_modes = !job.target.part<OperandTypes>().classes_by_mode().empty();

  CodeWriter out;
  write_banner(out, fmt::format("The compression of {}'s instructions.", scope));
  for (const Function& function : functions) print_function(function, scope, has_modes, out);
  return {out.take()};
}

}  // namespace
}  // namespace compress

extern const Action kGenCompressInstEmitter{.name = "gen-compress-inst-emitter",
                                            .help = "Generate the compression of instructions",
                                            .run = compress::generate,
                                            .flags = {&kAsmWriterNumber}};

}  // namespace tablewright
