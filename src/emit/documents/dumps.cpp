// The actions that show records as they are, and need no target.
#include "records/dumps.h"

#include <array>

#include "command/action.h"
#include "model/record_sets.h"

namespace tablewright {
namespace {

constexpr Flag kClass{"class", Flag::Kind::kText, "", "The class whose records to list"};
constexpr std::array kEnumFlags{&kClass};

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

extern const Action kPrintRecords{"print-records", "Print every class and record (the default)",
                                  [](const Job& job) { return Output{dump_text(job.records)}; }};
extern const Action kPrintDetailedRecords{
    "print-detailed-records", "The same, with the file and line of every field",
    [](const Job& job) { return Output{dump_details(job.records)}; }};
extern const Action kDumpJson{"dump-json", "Print every record as JSON",
                              [](const Job& job) { return Output{dump_json(job.records)}; }};
extern const Action kPrintEnums{"print-enums", "List the records of one class", print_enums,
                                kEnumFlags};
extern const Action kPrintSets{"print-sets", "List the elements of each record of class Set",
                               print_sets};
extern const Action kNullBackend{"null-backend", "Only check the description",
                                 [](const Job&) { return Output{}; }};

}  // namespace tablewright
