#include "model/ir/intrinsic_signatures.h"

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {

std::vector<SignatureCode> type_codes(const Target& target) {
  const FieldWidth& width = target.widths().type_code;
  std::vector<const Record*> by_number(width.range.most + 1);
  for (const Record* code : target.records().derived_from("IIT_Base")) {
    const std::int64_t number = width.read(*code, "Number");
    if (const Record* other = std::exchange(by_number[number], code)) {
      fail(code->error("bad-type-code", "'{}' and '{}' both have the Number {}", code->name(),
                       other->name(), number)
               .note(other->where, "the other is defined here"));
    }
  }
  std::vector<SignatureCode> codes;
  for (const Record* code : by_number) {
    if (code != nullptr) codes.push_back({code->name(), code->get_int("Number")});
  }
  return codes;
}

std::vector<SignatureCode> overload_codes(const RecordSet& records) {
  const Record* kinds = records.find_record("ArgKind");
  if (kinds == nullptr) {
    fail(records.start(), "missing-record",
         "the description has no record named 'ArgKind'; include llvm/IR/Intrinsics.td");
  }
  std::vector<SignatureCode> codes;
  for (const Field& field : kinds->fields()) {
    const std::string_view name = records.store.symbols[field.name];
    codes.push_back({name, kinds->get_int(name)});
  }
  return codes;
}

std::vector<std::int64_t> codes_in(const Record& signature) {
  return signature.get_ints("TypeSig");
}

}  // namespace tablewright
