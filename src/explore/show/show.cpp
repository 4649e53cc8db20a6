// `tablewright show`: what an instruction, a record or a class holds.
#include <array>

#include "emit/lookup.h"
#include "explore/command.h"
#include "explore/show/printers.h"
#include "model/instruction.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr Flag kFormat{"format", Flag::Kind::kText, "text", "text or json"};
constexpr Flag kFields{"fields", Flag::Kind::kSwitch, "false",
                       "List an instruction's fields, as for any other record"};
constexpr std::array kFlags{&kFormat, &kFields};

Answer show(const Query& query) {
  const bool as_json = choice(query.flags, kFormat, {"text", "json"}) == "json";
  const auto answer = [&](const auto& summary) {
    return Answer{as_json ? summary_json(summary) : summary_text(summary, query.colour)};
  };
  const RecordSet& records = query.records;
  const Record& record = find_record(records, query.arguments.front());
  if (const Class* found = records.find_class(record.symbol); found == &record) {
    return answer(summarise_class(records, *found));
  }
  // A description of something else may have a class of that name too.
  const bool is_instruction =
      record.is_a(records.find_class("Instruction")) && record.find("InOperandList").exists();
  if (!is_instruction || query.flags.is_on(kFields))
    return answer(summarise_record(records, record));
  return answer(summarise_instruction(query.target, InstructionReader(records).read(record)));
}

}  // namespace

extern const Command kShowCommand{
    .name = "show",
    .help = "Show an instruction's operands, flags, features and bits, or a record's fields",
    .argument_name = "NAME",
    .argument_help = "an instruction, another record or a class",
    .least_arguments = 1,
    .most_arguments = 1,
    .run = show,
    .flags = kFlags,
};

}  // namespace tablewright
