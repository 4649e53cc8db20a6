// The actions that show records as they are, and need no target.
#include "records/dumps.h"

#include "command/action.h"
#include "model/record_sets.h"

namespace tablewright {
namespace {

constexpr Flag kClass{.name = "class", .help = "The class whose records to list"};

Output print_enums(const Job& job) {
  const std::string_view class_name = job.flags.text(kClass);
  if (class_name.empty()) {
    fail(Location::kNowhere, "missing-option", "-print-enums needs --class=<name>");
  }
  std::string text;
  for (const Record* record : job.records.derived_from(class_name)) {
    text.append(record->name()).append(", ");
  }
  return {text + '\n'};
}

Output print_sets(const Job& job) {
  SetAlgebra algebra(job.records);
  algebra.add_field_expander("Set", "Elements");
  std::string text;
  for (const Record* set : job.records.derived_from("Set")) {
    job.diagnostics.attempt([&] {
      text.append(set->name()).append(" = [");
      for (const Record* element : *algebra.expand(*set)) text.append(" ").append(element->name());
      text += " ]\n";
    });
  }
  return {std::move(text)};
}

}  // namespace

extern const Action kPrintRecords{
    .name = "print-records",
    .help = "Print every class and record (the default)",
    .run = [](const Job& job) { return Output{dump_text(job.records)}; }};
extern const Action kPrintDetailedRecords{
    .name = "print-detailed-records",
    .help = "The same, with the file and line of every field",
    .run = [](const Job& job) { return Output{dump_details(job.records)}; }};
extern const Action kDumpJson{.name = "dump-json",
                              .help = "Print every record as JSON",
                              .run = [](const Job& job) { return Output{dump_json(job.records)}; }};
extern const Action kPrintEnums{.name = "print-enums",
                                .help = "List the records of one class",
                                .run = print_enums,
                                .flags = {&kClass}};
extern const Action kPrintSets{.name = "print-sets",
                               .help = "List the elements of each record of class Set",
                               .run = print_sets};
extern const Action kNullBackend{.name = "null-backend",
                                 .help = "Only check the description",
                                 .run = [](const Job&) { return Output{}; }};

}  // namespace tablewright
