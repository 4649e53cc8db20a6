#include "model/ir/intrinsics.h"

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// A signature holds the number of results, less two, in a byte.
constexpr std::size_t kMostResults = 257;

}  // namespace

Intrinsics::Intrinsics(const Target& target)
    : default_properties_(target.records().derived_from("IntrinsicProperty")),
      signature_class_(target.records().find_class("TypeInfoGen")),
      pointer_class_(target.records().find_class("LLVMQualPointerType")),
      any_pointer_class_(target.records().find_class("LLVMAnyPointerType")) {
  std::erase_if(default_properties_, [](const Record* it) { return !it->get_bit("IsDefault"); });
}

const Intrinsic& Intrinsics::operator[](const Record& record) const {
  const std::scoped_lock lock(mutex_);
  const auto found = read_.find(&record);
  return found != read_.end() ? found->second : read_.emplace(&record, read(record)).first->second;
}

Intrinsic Intrinsics::read(const Record& record) const {
  IntrinsicName name(record);
  const std::size_t result_count = record.get_list("RetTypes").size();
  if (result_count > kMostResults) {
    fail(record.error("too-many-results", "'{}' has {} results, but LLVM can encode only {}",
                      record.name(), result_count, kMostResults));
  }
  const Record& signature = record.get_record("TypeInfo");
  if (!signature.is_a(signature_class_) || signature.get_list("Types").size() < result_count) {
    fail(record.error("bad-intrinsic-types",
                      "the TypeInfo of '{}' must be a TypeInfoGen of its results and parameters",
                      record.name()));
  }
  std::vector<IntrinsicType> results;
  std::vector<IntrinsicType> parameters;
  for (const Record* type : signature.get_records("Types")) {
    (results.size() < result_count ? results : parameters).push_back(read_type(*type));
  }
  std::span<const Record* const> defaults;
  if (!record.get_bit("DisableDefaultAttributes")) defaults = default_properties_;
  return {std::move(name),
          std::move(results),
          std::move(parameters),
          &signature,
          signature.get_bit("isOverloaded"),
          IntrinsicProperties(record, defaults),
          NodeProperties(record),
          record.get_optional_string("ClangBuiltinName").value_or(""),
          record.get_optional_string("MSBuiltinName").value_or("")};
}

IntrinsicType Intrinsics::read_type(const Record& type) const {
  return {&type, &type.get_record("VT"),
          type.is_a(pointer_class_) || type.is_a(any_pointer_class_)};
}

}  // namespace tablewright
