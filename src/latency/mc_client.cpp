#include "latency/mc_client.h"

#include <absl/strings/escaping.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "base/diagnostics.h"
#include "base/system/files.h"
#include "base/system/processes.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"

namespace tablewright {
namespace {

constexpr std::string_view kProgramName = "tablewright-mc";

[[noreturn]] void fail_to_run(std::string_view reason) {
  fail(Location::kNowhere, "mc-failed", "{} failed: {}", kProgramName, reason);
}

/// The tests run from a folder next to `bin`.
std::string find_program() {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::path folder = fs::path(this_program()).parent_path();
  const fs::path beside = folder / kProgramName;
  const fs::path in_bin = folder.parent_path() / "bin" / kProgramName;
  return !fs::exists(beside, ignored) && fs::exists(in_bin, ignored) ? in_bin : beside;
}

void add_request(const McTarget& target, const ConcreteInstruction& concrete, std::string& out) {
  const std::size_t start = out.size();
  if (target.features_for) out += target.features_for(*concrete.instruction);
  out += ' ';
  out += concrete.instruction->name;
  for (const OperandValue& operand : concrete.operands) {
    if (operand.kind == OperandValue::Kind::kImmediate) {
      absl::StrAppend(&out, " i", operand.immediate);
    } else if (operand.kind == OperandValue::Kind::kOpen) {
      out += " ?";
    } else {
      out += " r";
      if (operand.named_register != nullptr) out += operand.named_register->name;
    }
  }
  // A record's name may hold anything, and must not start a second request.
  std::replace(out.begin() + start, out.end(), '\n', ' ');
  out += '\n';
}

Translation parse_answer(absl::string_view line) {
  const std::vector<std::string> fields = absl::StrSplit(line, '\t');
  if (fields.size() != 3) fail_to_run("an answer is malformed");
  const std::string bytes = absl::HexStringToBytes(fields[1]);
  return {fields[0], {bytes.begin(), bytes.end()}, fields[2]};
}

constexpr std::uint8_t kEvexPrefix = 0x62;

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The assembler knows no names for the conditions of this comparison: "vcmpnltbf16".
void number_the_condition(const ConcreteInstruction& concrete, std::string& text) {
  if (!concrete.instruction->name.starts_with("VCMPBF16") || has(text, "$")) return;
  text.replace(0, text.find(' '), fmt::format("vcmpbf16 ${},", concrete.operands.back().immediate));
}

/// Without a count, the assembler takes the first of two byte registers for CL.
void count_the_shift(const ConcreteInstruction& concrete, std::string& text) {
  const std::string_view name = concrete.instruction->name;
  if (has(name, "8r1_") && name.ends_with("_ND")) text.insert(text.find('%'), "$1, ");
}

/// The `AsmString` of the forms for code generation leaves out the result.
void name_the_result(const ConcreteInstruction& concrete, std::string& text) {
  const Instruction& instruction = *concrete.instruction;
  if (!instruction.name.starts_with("VMINMAXS") || has(instruction.assembly, "$dst")) return;
  if (const Register* result = concrete.operands[0].named_register) {
    text += fmt::format(", %{}", result->assembly_name);
  }
}

/// Where LLVM's printer gives text that its assembler refuses, or takes for another opcode, puts
/// in a spelling that it takes for this one. Mc.GivesTextThatTellsTheForm pins each.
void mend_x86_text(const ConcreteInstruction& concrete, Translation& translation) {
  if (translation.code.empty() || translation.code.front() != kEvexPrefix) return;
  std::string& text = translation.text;
  if (!has(text, "%")) return;
  number_the_condition(concrete, text);
  count_the_shift(concrete, text);
  name_the_result(concrete, text);
  // It prefers the shorter VEX form, unless a mask, a broadcast or a ZMM register rules that out.
  if (!has(text, "{") && !has(text, "%zmm")) text.insert(0, "{evex} ");
}

}  // namespace

McClient::McClient() : program_(find_program()) {}

bool McClient::is_installed() const { return access(program_.c_str(), X_OK) == 0; }

HostProcessor McClient::host() const {
  const std::pair<std::string, std::string> lines = absl::StrSplit(run({"host"}, ""), '\n');
  return {lines.first, absl::StrSplit(lines.second, ',', absl::SkipEmpty())};
}

std::vector<Translation> McClient::translate(
    const McTarget& target, std::span<const ConcreteInstruction> instructions) const {
  std::string requests;
  for (const ConcreteInstruction& each : instructions) add_request(target, each, requests);
  const std::string output = run({"translate", target.triple, target.processor}, requests);
  std::vector<Translation> answers;
  for (const absl::string_view line : absl::StrSplit(output, '\n', absl::SkipEmpty())) {
    answers.push_back(parse_answer(line));
  }
  if (answers.size() != instructions.size()) {
    fail_to_run(fmt::format("it gave {} answers to {}", answers.size(), instructions.size()));
  }
  if (target.triple.starts_with("x86_64")) {
    for (std::size_t i = 0; i < answers.size(); ++i) mend_x86_text(instructions[i], answers[i]);
  }
  return answers;
}

std::string McClient::run(std::vector<std::string> arguments, const std::string& input) const {
  if (!is_installed()) {
    fail(Location::kNowhere, "missing-mc",
         "assembly text and machine code come from {}, which is missing; install LLVM 22's "
         "headers and library (Debian's llvm-22-dev), and build Tablewright again",
         program_);
  }
  arguments.insert(arguments.begin(), program_);
  try {
    ProcessResult result = run_process(std::move(arguments), input);
    if (!result.signal.empty()) fail_to_run(result.signal);
    if (result.status != 0) fail_to_run(result.errors.substr(0, result.errors.find('\n')));
    return std::move(result.output);
  } catch (const std::system_error& cause) {
    fail_to_run(cause.what());
  }
}

std::vector<Translation> translate_snippets(std::string_view triple,
                                            std::span<const Snippet* const> snippets) {
  std::vector<ConcreteInstruction> instructions;
  for (const Snippet* snippet : snippets) {
    for (const Link& link : snippet->links) instructions.push_back(link.instruction);
  }
  const std::vector<Translation> parts = McClient().translate({std::string(triple)}, instructions);
  std::vector<Translation> wholes;
  auto part = parts.begin();
  for (const Snippet* snippet : snippets) {
    Translation& whole = wholes.emplace_back();
    for (const Link& link : snippet->links) {
      if (!whole.text.empty()) whole.text += "; ";
      whole.text += part->text.empty() ? exegesis_text(link.instruction) : part->text;
      whole.code.insert(whole.code.end(), part->code.begin(), part->code.end());
      if (part->code.empty()) whole.problem = part->problem;
      ++part;
    }
    if (!whole.problem.empty()) whole.code.clear();
  }
  return wholes;
}

}  // namespace tablewright
