#include "model/ir/library_functions.h"

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {

LibraryFunctions::LibraryFunctions(const Target& target) {
  std::vector<const Record*> records = target.records().derived_from("TargetLibCall");
  std::ranges::sort(records, {}, &Record::id);
  for (const Record* record : records) {
    LibraryFunction function{record, record->get_string("String")};
    if (const Record* result = record->get_optional_record("ReturnType")) {
      function.signature.push_back(result->name());
    }
    for (const Record* type : record->get_records("ArgumentTypes")) {
      function.signature.push_back(type->name());
    }
    functions.push_back(std::move(function));
  }
  types = target.records().derived_from("FuncArgType");
  std::ranges::sort(types, {}, &Record::id);
}

}  // namespace tablewright
