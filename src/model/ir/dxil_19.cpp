#include "model/ir/dxil_19.h"

#include <algorithm>
#include <array>

#include "model/ir/dxil.h"
#include "model/ir/intrinsic_names.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// The records of value types, in the order of `DxilKind` from `kVoid`.
constexpr auto kDxilValueTypes = std::to_array<std::string_view>(
    {"isVoid", "f16", "f32", "f64", "i1", "i8", "i16", "i32", "i64"});

/// What a record of class `LLVMType` may be: several kinds if it is overloaded.
std::vector<DxilKind> dxil_kinds_of(const Record& type, const Record& user) {
  using enum DxilKind;
  const std::string_view name = type.get_record("VT").name();
  const auto is_marked = [&](std::string_view field) {
    return type.find(field).exists() && type.get_int(field) != 0;
  };
  if (name == "iAny") return {kI16, kI32, kI64};
  if (name == "fAny") return {kHalf, kFloat, kDouble};
  if (is_marked("isHalfOrFloat")) return {kHalf, kFloat};
  if (is_marked("isI16OrI32")) return {kI16, kI32};
  const auto* found = std::ranges::find(kDxilValueTypes, name);
  if (found == kDxilValueTypes.end()) {
    fail(user.error("bad-dxil-operation", "'{}' has the type '{}', which DXIL lacks", user.name(),
                    type.name()));
  }
  return {static_cast<DxilKind>(found - kDxilValueTypes.begin() + 1)};
}

/// Of the result and each parameter. One that must match the overloaded type is replaced by that.
std::vector<const Record*> mapped_types(const Record& record, int& overloaded) {
  std::vector<const Record*> types = record.get_records("OpTypes");
  if (types.empty()) fail(record.error("bad-dxil-operation", "'{}' needs a result", record.name()));
  for (int i = 0; i < std::ssize(types); ++i) {
    const bool is_match = !types[i]->get("Number").is_unset();
    if (!is_match && types[i]->get_int("isAny") == 0) continue;
    if (overloaded < 0 && !is_match) overloaded = i;
    if (overloaded < 0 || (!is_match && types[i] != types[overloaded])) {
      fail(record.error("bad-dxil-operation",
                        "'{}' can have one overloaded type, which comes before any that match it",
                        record.name()));
    }
    types[i] = types[overloaded];
  }
  return types;
}

DxilMapping read_dxil_mapping(const Record& record, const FieldWidths& widths) {
  const Record& intrinsic = record.get_record("LLVMIntrinsic");
  DxilMapping mapping;
  mapping.record = &record;
  mapping.opcode = widths.dxil_opcode.read(record, "OpCode");
  mapping.op_class = record.get_record("OpClass").name();
  mapping.intrinsic = IntrinsicName(intrinsic).enumerator;
  mapping.memory = IntrinsicProperties(intrinsic).memory;
  const std::vector<const Record*> types = mapped_types(record, mapping.overloaded_type);
  for (const Record* type : std::span(types).subspan(1)) {
    const std::vector<DxilKind> kinds = dxil_kinds_of(*type, record);
    mapping.parameters.push_back(kinds.size() > 1 ? DxilKind::kOverload : kinds.front());
  }
  const int fixed = mapping.parameters.empty() ? 0 : 1;
  mapping.overloads =
      dxil_kinds_of(*types[mapping.overloaded_type >= 0 ? mapping.overloaded_type : fixed], record);
  return mapping;
}

}  // namespace

std::vector<DxilMapping> read_dxil_mappings(const Target& target) {
  Diagnostics diagnostics;
  std::vector<DxilMapping> mappings;
  for (const Record* record : target.records().derived_from("DXILOpMapping")) {
    diagnostics.attempt([&] { mappings.push_back(read_dxil_mapping(*record, target.widths())); });
  }
  sort_by_opcode(mappings, diagnostics);
  diagnostics.fail_on_errors();
  if (mappings.empty()) {
    fail(target.records().start(), "no-dxil-operations",
         "the description defines no DXILOpMapping");
  }
  return mappings;
}

}  // namespace tablewright
