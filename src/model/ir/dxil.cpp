#include "model/ir/dxil.h"

#include <algorithm>

#include "model/ir/intrinsic_names.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

DxilVersion read_version(const Record& version, const FieldWidths& widths) {
  return {widths.dxil_version.read(version, "Major"), widths.dxil_version.read(version, "Minor")};
}

std::vector<DxilChoice> read_choices(const Record& operation, std::string_view field,
                                     std::string_view inner_field, const FieldWidths& widths) {
  std::vector<DxilChoice> choices;
  for (const Record* choice : operation.get_records(field)) {
    choices.push_back({read_version(choice->get_record("dxil_version"), widths),
                       choice->get_records(inner_field)});
  }
  std::ranges::stable_sort(choices, {}, &DxilChoice::since);
  return choices;
}

std::string_view read_argument_kind(const Record& kind) {
  constexpr std::string_view kStart = "IntrinArgSelect_";
  if (!kind.name().starts_with(kStart)) {
    fail(kind.error("bad-dxil-argument-kind",
                    "'{}' is an IntrinArgSelectType, so it must start with '{}'", kind.name(),
                    kStart));
  }
  return kind.name().substr(kStart.size());
}

DxilLowering read_lowering(const Record& record, const FieldWidths& widths) {
  DxilLowering lowering{IntrinsicName(record.get_record("intrinsic")).enumerator};
  for (const Record* argument : record.get_records("arg_selects")) {
    lowering.arguments.push_back({read_argument_kind(argument->get_record("type")),
                                  widths.dxil_argument.read(*argument, "value")});
  }
  return lowering;
}

/// The first overloaded argument, or else the result if that is overloaded.
int find_overloaded_type(const Record& operation, std::span<const Record* const> types) {
  int found = -1;
  for (int i = 0; i < std::ssize(types); ++i) {
    if (types[i]->get_int("isOverload") == 0) continue;
    if (found >= 0 && types[i] != types[found]) {
      fail(operation.error("bad-dxil-operation",
                           "'{}' can have one overloaded type, but has '{}' and '{}'",
                           operation.name(), types[found]->name(), types[i]->name()));
    }
    if (found <= 0) found = i;
  }
  return found;
}

DxilOperation read_operation(const Record& record, const FieldWidths& widths) {
  const auto reject = [&](std::string_view need) {
    fail(record.error("bad-dxil-operation", "'{}' needs {}", record.name(), need));
  };
  DxilOperation operation;
  operation.record = &record;
  operation.opcode = record.get_int("OpCode");
  if (operation.opcode < 0 || operation.opcode > INT32_MAX) reject("an opcode of at most 31 bits");
  operation.types = record.get_records("arguments");
  operation.types.insert(operation.types.begin(), &record.get_record("result"));
  operation.overloaded_type = find_overloaded_type(record, operation.types);
  operation.overloads = read_choices(record, "overloads", "overload_types", widths);
  operation.stages = read_choices(record, "stages", "shader_stages", widths);
  if (operation.stages.empty() ||
      std::ranges::any_of(operation.stages, [](const auto& it) { return it.records.empty(); })) {
    reject("Stages, and a shader stage in each of them");
  }
  operation.attributes = read_choices(record, "attributes", "fn_attrs", widths);
  operation.op_class = record.get_record("OpClass").name();
  if (operation.op_class == "UnknownOpClass") reject("a class other than UnknownOpClass");
  for (const Record* lowering : record.get_records("intrinsics")) {
    operation.lowerings.push_back(read_lowering(*lowering, widths));
  }
  return operation;
}

std::vector<DxilOperation> read_operations(const RecordSet& records, const FieldWidths& widths) {
  Diagnostics diagnostics;
  std::vector<DxilOperation> operations;
  for (const Record* record : records.derived_from("DXILOp")) {
    diagnostics.attempt([&] { operations.push_back(read_operation(*record, widths)); });
  }
  sort_by_opcode(operations, diagnostics);
  diagnostics.fail_on_errors();
  return operations;
}

}  // namespace

DxilOperations::DxilOperations(const Target& target)
    : operations(read_operations(target.records(), target.widths())),
      stages(target.records().derived_from("DXILShaderStage")),
      op_classes(target.records().derived_from("DXILOpClass")),
      types(target.records().derived_from("DXILOpParamType")),
      attributes(target.records().derived_from("DXILAttribute")),
      properties(target.records().derived_from(target.records().find_class("DXILProperty"))) {
  std::ranges::sort(stages, {}, &Record::name);
  for (const Record* version : target.records().derived_from("Version")) {
    versions.push_back(read_version(*version, target.widths()));
  }
  for (const Record* kind : target.records().derived_from("IntrinArgSelectType")) {
    argument_kinds.push_back(read_argument_kind(*kind));
  }
}

}  // namespace tablewright
