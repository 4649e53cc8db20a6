#include "model/ir/intrinsics.h"

#include <bit>

#include "model/record_queries.h"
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

/// The type that `dependent` follows, among those that each use of `user` chooses.
const Record* followed_type(const Record& dependent, std::span<const Record* const> chosen,
                            const Record& user) {
  const std::int64_t index = dependent.get_int("OverloadIndex");
  const bool exists = index >= 0 && index < std::ssize(chosen);
  if (exists && is_of_class(*chosen[index], "LLVMAnyType")) return chosen[index];
  fail(dependent
           .error("bad-intrinsic-types", "a type of '{}' follows its overloaded type {}, {}",
                  user.name(), index,
                  exists ? "which itself follows another"
                         : fmt::format("but it has only {}, numbered from 0", chosen.size()))
           .note(user.where, "'{}' is defined here", user.name()));
}

/// Up to LLVM 22, Intrinsics.td itself replaces the types that follow others.
std::vector<const Record*> types_in(const Record& signature, const Record& user) {
  if (signature.find("Types").exists()) return signature.get_records("Types");
  const std::vector<const Record*> chosen = signature.get_records("OverloadTypes");
  std::vector<const Record*> types = signature.get_records("AllTypes");
  for (const Record*& type : types) {
    if (type->find("OverloadIndex").exists()) type = followed_type(*type, chosen, user);
  }
  return types;
}

/// LLVM appends the defaults to a short call, as constants of the parameters' own types.
void check_default_arguments(const Intrinsic& intrinsic) {
  const Record& record = *intrinsic.name.record;
  const std::vector<ArgumentDefault>& defaults = intrinsic.properties.default_arguments;
  std::int64_t next = std::ssize(intrinsic.parameters) - std::ssize(defaults);
  for (const auto [parameter, value] : defaults) {
    if (intrinsic.is_overloaded) {
      fail(record.error("bad-default-argument",
                        "'{}' is overloaded, so its parameters can have no defaults",
                        record.name()));
    }
    if (parameter != next++) {
      fail(record.error("bad-default-argument",
                        "the defaults of '{}' must be for its last parameters, and one for each",
                        record.name()));
    }
    const Record& type = *intrinsic.parameters[parameter].value_type;
    const std::int64_t bits = std::bit_width(static_cast<std::uint64_t>(value));
    if (type.get_bit("isInteger") && value >= 0 && bits <= type.get_int("Size")) continue;
    fail(record.error("bad-default-argument",
                      "the default for parameter {} of '{}' is {}, which is no unsigned integer "
                      "of type '{}'",
                      parameter, record.name(), value, type.name()));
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
  if (!signature.is_a(signature_class_) ||
      read_signature(signature, record).types.size() < result_count) {
    fail(record.error("bad-intrinsic-types",
                      "the TypeInfo of '{}' must be a TypeInfoGen of its results and parameters",
                      record.name()));
  }
  const auto& [types, is_overloaded] = read_signature(signature, record);
  check_varargs(record, types, result_count);
  std::span<const Record* const> defaults;
  if (!record.get_bit("DisableDefaultAttributes")) defaults = default_properties_;
  Intrinsic intrinsic{std::move(name),
                      std::span(types).first(result_count),
                      std::span(types).subspan(result_count),
                      &signature,
                      is_overloaded,
                      IntrinsicProperties(record, defaults),
                      NodeProperties(record),
                      record.get_optional_string("ClangBuiltinName").value_or(""),
                      record.get_optional_string("MSBuiltinName").value_or(""),
                      record.get_optional_string("TargetFeatures").value_or("")};
  check_default_arguments(intrinsic);
  return intrinsic;
}

const Intrinsics::Signature& Intrinsics::read_signature(const Record& record,
                                                        const Record& user) const {
  if (const auto found = signatures_.find(&record); found != signatures_.end())
    return found->second;
  Signature signature{{}, record.get_bit("isOverloaded")};
  for (const Record* type : types_in(record, user)) {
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
    if (code->name() == "IIT_Done" && number != 0) {
      fail(code->error("bad-type-code", "'IIT_Done' ends each signature, so its Number must be 0"));
    }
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

std::vector<SignatureCode> overload_codes(const RecordSet& records, std::string_view record_name) {
  const Record* kinds = records.find_record(record_name);
  if (kinds == nullptr) {
    fail(records.start(), "missing-record",
         "the description has no record named '{}'; include llvm/IR/Intrinsics.td", record_name);
  }
  std::vector<SignatureCode> codes;
  for (const Field& field : kinds->fields()) {
    const std::string_view name = records.store.symbols[field.name];
    codes.push_back({name, kinds->get_int(name)});
  }
  return codes;
}

std::vector<std::int64_t> codes_in(const Record& signature) {
  const std::vector<ValueRef> parts = signature.get_list("TypeSig");
  if (parts.empty() || !parts.front().as_list()) return signature.get_ints("TypeSig");
  // LLVM 19 has a list for each type.
  std::vector<std::int64_t> codes;
  for (const ValueRef part : parts) {
    for (const ValueRef code : part.as_list().value_or(std::vector{part})) {
      if (!code.as_int()) {
        fail(signature.error("bad-intrinsic-types", "the TypeSig of '{}' has '{}' for a number",
                             signature.name(), code.to_string()));
      }
      codes.push_back(*code.as_int());
    }
  }
  return codes;
}

}  // namespace tablewright
