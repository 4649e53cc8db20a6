// `tablewright show`: what an instruction, a record or a class holds.

#include "command/command.h"
#include "command/lookup.h"
#include "explore/show/summary.h"
#include "model/instructions/instruction.h"
#include "model/instructions/instruction_records.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr Flag kFields{.name = "fields",
                       .help = "List an instruction's fields, as for any other record",
                       .kind = Flag::kSwitch};
constexpr Flag kMnemonic{.name = "mnemonic",
                         .help = "Take NAME for a mnemonic, even if a record has that name",
                         .kind = Flag::kSwitch};
constexpr Flag kCpu{.name = "cpu", .help = "Add what the instruction costs on this processor"};
constexpr Flag kOperands{
    .name = "operands",
    .help = "With --cpu, a register or number for each operand, as in EAX,EAX,4"};
constexpr Flag kMc{.name = "mc",
                   .help = "With --cpu, answer as llvm-mca would, and not as the compiler would",
                   .kind = Flag::kSwitch};

std::optional<SchedulingRequest> scheduling_request(const FlagValues& flags) {
  const bool has_operands = flags.has(kOperands);
  if (!flags.has(kCpu)) {
    if (!has_operands && !flags.is_on(kMc)) return std::nullopt;
    fail(Location::kNowhere, "usage", "--{} needs --cpu", has_operands ? kOperands.name : kMc.name);
  }
  if (flags.is_on(kFields)) fail(Location::kNowhere, "usage", "--fields does not go with --cpu");
  return SchedulingRequest{flags.text(kCpu),
                           has_operands ? std::optional(flags.text(kOperands)) : std::nullopt,
                           flags.is_on(kMc) ? InstrForm::kMCInst : InstrForm::kMachineInstr};
}

InstructionSummary whole_summary(const Query& query, const Record& record) {
  InstructionSummary summary = summarise_instruction(
      query.target, InstructionReader(query.records).read(record), endian_flag(query.flags));
  summary.aliases = summarise_aliases(query.records, record);
  summary.patterns = summarise_patterns(query, record);
  return summary;
}

/// The instructions that the word stands for as a mnemonic. None if it is an instruction's name.
std::vector<MnemonicMatch> matches_of(const Query& query, std::string_view word) {
  const Record* named = query.records.find_record(word);
  const bool is_instruction =
      named != nullptr && InstructionRecords(query.records).is_instruction(*named);
  if (is_instruction && !query.flags.is_on(kMnemonic)) return {};
  std::vector<MnemonicMatch> matches = find_by_mnemonic(query.records, word);
  if (matches.empty() && query.flags.is_on(kMnemonic)) {
    fail(Location::kNowhere, "unknown-instruction", "no instruction has the mnemonic '{}'", word);
  }
  return matches;
}

Answer show(const Query& query) {
  const bool as_json = query.flags.text(kTextOrJson) == "json";
  const auto answer = [&](const auto& summary) {
    return Answer{as_json ? summary_json(summary) : summary_text(summary, query.colour)};
  };
  const RecordSet& records = query.records;
  const std::optional<SchedulingRequest> request = scheduling_request(query.flags);
  std::string_view name = query.arguments.front();
  std::vector<MnemonicMatch> matches = matches_of(query, name);
  const bool is_name = records.find_record(name) != nullptr || records.find_class(name) != nullptr;
  if (!matches.empty() && (!is_name || request || query.flags.is_on(kMnemonic))) {
    if (matches.size() > 1) {
      Answer list = answer(MnemonicSummary{name, matches});
      list.is_negative = request.has_value();  // It asked for one instruction's costs.
      return list;
    }
    name = std::exchange(matches, {}).front().instruction->name();
  }

  if (request) {
    const Record& record = find_instruction(records, name);
    InstructionSummary summary = whole_summary(query, record);
    summary.scheduling = summarise_scheduling(query.target, record, *request, query.diagnostics);
    return answer(summary);
  }
  const Record& record = find_record(records, name);
  const Class* as_class = records.find_class(record.symbol);
  if (as_class != &record && InstructionRecords(records).is_machine_instruction(record) &&
      !query.flags.is_on(kFields)) {
    return answer(whole_summary(query, record));
  }
  RecordSummary summary =
      as_class == &record ? summarise_class(records, *as_class) : summarise_record(records, record);
  summary.namesakes = std::move(matches);
  return answer(summary);
}

}  // namespace

extern const Command kShowCommand{
    .name = "show",
    .help = "Show an instruction's operands, flags, bits, patterns and costs, or a record's fields",
    .run = show,
    .flags = {&kTextOrJson, &kFields, &kMnemonic, &kCpu, &kOperands, &kMc, &kEndianFlag},
    .arguments = {.name = "NAME",
                  .help = "an instruction, a mnemonic, another record or a class",
                  .least = 1,
                  .most = 1},
    .finds_root = true};

}  // namespace tablewright
