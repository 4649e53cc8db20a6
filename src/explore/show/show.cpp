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

Answer show(const Query& query) {
  const bool as_json = query.flags.text(kTextOrJson) == "json";
  const auto answer = [&](const auto& summary) {
    return Answer{as_json ? summary_json(summary) : summary_text(summary, query.colour)};
  };
  const RecordSet& records = query.records;
  const auto instruction = [&](const Record& record) {
    InstructionSummary summary = summarise_instruction(
        query.target, InstructionReader(records).read(record), endian_flag(query.flags));
    summary.patterns = summarise_patterns(query, record);
    return summary;
  };
  if (const std::optional<SchedulingRequest> request = scheduling_request(query.flags)) {
    const Record& record = find_instruction(records, query.arguments.front());
    InstructionSummary summary = instruction(record);
    summary.scheduling = summarise_scheduling(query.target, record, *request, query.diagnostics);
    return answer(summary);
  }
  const Record& record = find_record(records, query.arguments.front());
  if (const Class* found = records.find_class(record.symbol); found == &record) {
    return answer(summarise_class(records, *found));
  }
  if (!InstructionRecords(records).is_machine_instruction(record) || query.flags.is_on(kFields)) {
    return answer(summarise_record(records, record));
  }
  return answer(instruction(record));
}

}  // namespace

extern const Command kShowCommand{
    .name = "show",
    .help = "Show an instruction's operands, flags, bits, patterns and costs, or a record's fields",
    .run = show,
    .flags = {&kTextOrJson, &kFields, &kCpu, &kOperands, &kMc, &kEndianFlag},
    .arguments = {.name = "NAME",
                  .help = "an instruction, another record or a class",
                  .least = 1,
                  .most = 1}};

}  // namespace tablewright
