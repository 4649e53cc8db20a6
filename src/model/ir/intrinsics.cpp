#include "model/ir/intrinsics.h"

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// LLVM reads the mark for variable arguments only at the end of the parameters.
void check_varargs(const Record& intrinsic, std::span<const IntrinsicType> types,
                   std::size_t result_count) {
  for (std::size_t i = 0; i < types.size(); ++i) {
    if (types[i].record->name() != "llvm_vararg_ty") continue;
    if (i >= result_count && i + 1 == types.size()) continue;
    fail(intrinsic.error("bad-intrinsic-types",
                         "'{}' can have 'llvm_vararg_ty' only as its last parameter",
                         intrinsic.name()));
  }
}

}  // namespace

Intrinsics::Intrinsics(const Target& target)
    : result_width_(target.widths().intrinsic_results),
      default_properties_(target.records().derived_from("IntrinsicProperty")),
      signature_class_(target.records().find_class("TypeInfoGen")),
      pointer_class_(target.records().find_class("LLVMQualPointerType")),
      any_pointer_class_(target.records().find_class("LLVMAnyPointerType")),
      by_record_(target.records().record_limit()) {
  std::erase_if(default_properties_, [](const Record* it) { return !it->get_bit("IsDefault"); });
}

const Intrinsic& Intrinsics::operator[](const Record& record) const {
  const std::scoped_lock lock(mutex_);
  const Intrinsic*& known = by_record_[record.index];
  if (known == nullptr) known = &read_.emplace_back(read(record));
  return *known;
}

Intrinsic Intrinsics::read(const Record& record) const {
  IntrinsicName name(record);
  const std::size_t result_count = record.get_list("RetTypes").size();
  result_width_.fit(result_count, record, "number of results");
  const Record& signature = record.get_record("TypeInfo");
  if (!signature.is_a(signature_class_) || read_signature(signature).types.size() < result_count) {
    fail(record.error("bad-intrinsic-types",
                      "the TypeInfo of '{}' must be a TypeInfoGen of its results and parameters",
                      record.name()));
  }
  const auto& [types, is_overloaded] = read_signature(signature);
  check_varargs(record, types, result_count);
  std::span<const Record* const> defaults;
  if (!record.get_bit("DisableDefaultAttributes")) defaults = default_properties_;
  return {std::move(name),
          std::span(types).first(result_count),
          std::span(types).subspan(result_count),
          &signature,
          is_overloaded,
          IntrinsicProperties(record, defaults),
          NodeProperties(record),
          record.get_optional_string("ClangBuiltinName").value_or(""),
          record.get_optional_string("MSBuiltinName").value_or("")};
}

const Intrinsics::Signature& Intrinsics::read_signature(const Record& record) const {
  if (const auto found = signatures_.find(&record); found != signatures_.end())
    return found->second;
  Signature signature{{}, record.get_bit("isOverloaded")};
  for (const Record* type : record.get_records("Types")) {
    signature.types.push_back({type, &type->get_record("VT"),
                               type->is_a(pointer_class_) || type->is_a(any_pointer_class_)});
  }
  return signatures_[&record] = std::move(signature);
}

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
