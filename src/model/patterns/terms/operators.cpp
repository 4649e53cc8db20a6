#include "model/patterns/terms/operators.h"

#include <algorithm>
#include <array>
#include <utility>

#include "model/ir/intrinsic_properties.h"
#include "model/record_queries.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using ConstraintKind = TypeConstraint::Kind;

struct Spelling {
  std::string_view class_name;
  /// The field that holds `other`.
  std::string_view other_field = {};
};

/// In the order of `ConstraintKind`.
constexpr auto kSpellings = std::to_array<Spelling>({
    {"SDTCisVT"},
    {"SDTCisPtrTy"},
    {"SDTCisInt"},
    {"SDTCisFP"},
    {"SDTCisVec"},
    {"SDTCisSameAs", "OtherOperandNum"},
    {"SDTCisVTSmallerThanOp", "OtherOperandNum"},
    {"SDTCisOpSmallerThanOp", "BigOperandNum"},
    {"SDTCisEltOfVec", "OtherOpNum"},
    {"SDTCisSubVecOfVec", "OtherOpNum"},
    {"SDTCVecEltisVT"},
    {"SDTCisSameNumEltsAs", "OtherOperandNum"},
    {"SDTCisSameSizeAs", "OtherOperandNum"},
});

bool is_scalar_number(const ValueType& type) {
  const Record& record = *type.record;
  return !record.get_bit("isVector") && (record.get_bit("isInteger") || record.get_bit("isFP"));
}

TypeByMode read_type(const Target& target, const Record& constraint, ConstraintKind kind) {
  const Record& written = constraint.get_record("VT");
  TypeByMode types = target.part<ValueTypes>().get(written, constraint);
  if (types.entries().empty()) {
    fail(constraint.error("constraint-type", "'{}' is a type in no mode", written.name()));
  }
  for (const auto& [mode, type] : types.entries()) {
    if (kind == ConstraintKind::kIsType && type->name == "isVoid") {
      fail(constraint.error("constraint-type", "no value of a node can have the type 'isVoid'"));
    }
    if (kind == ConstraintKind::kHasElements && !is_scalar_number(*type)) {
      fail(constraint.error("constraint-type",
                            "a vector's elements are integers or floating-point numbers, not '{}'",
                            type->name));
    }
  }
  return types;
}

TypeConstraint read_constraint(const Target& target, const Record& record) {
  const auto* spelling = std::ranges::find_if(kSpellings, [&](const Spelling& it) {
    return record.is_a(target.records().find_class(it.class_name));
  });
  if (spelling == kSpellings.end()) {
    fail(record.error("unknown-type-constraint",
                      "'{}' does not say what it asks of a type; derive it from a class such as "
                      "'SDTCisVT' or 'SDTCisSameAs'",
                      record.name()));
  }
  const auto kind = static_cast<ConstraintKind>(spelling - kSpellings.begin());
  const bool has_type = kind == ConstraintKind::kIsType || kind == ConstraintKind::kHasElements;
  return {kind, record.get_int("OperandNum"),
          spelling->other_field.empty() ? 0 : record.get_int(spelling->other_field),
          has_type ? read_type(target, record, kind) : TypeByMode(), &record};
}

std::uint32_t read_target_flags(const Record& node) {
  if (!node.find("TSFlags").exists()) return 0;
  const BitsView flags = node.get_bits("TSFlags");
  if (!flags.all_known() || flags.width() > 32) {
    fail(node.error("node-flags", "the 'TSFlags' of '{}' must be up to 32 bits, each 0 or 1",
                    node.name()));
  }
  return flags.width() > 0 ? flags.ones_word(0) : 0;
}

}  // namespace

std::string_view class_name_of(ConstraintKind kind) {
  return kSpellings[static_cast<std::size_t>(kind)].class_name;
}

TypeProfile::TypeProfile(const Target& target, const Record& profile) : record(&profile) {
  for (const Record* constraint : profile.get_records("Constraints")) {
    constraints.push_back(read_constraint(target, *constraint));
  }
}

SdNode::SdNode(const Record& record)
    : opcode(record.get_string("Opcode")),
      properties(record),
      result_count(record.get_record("TypeProfile").get_int("NumResults")),
      operand_count(record.get_record("TypeProfile").get_int("NumOperands")) {}

SdNodes::SdNodes(const Target& target) {
  Diagnostics diagnostics;
  for (const Record* record : target.records().derived_from("SDNode")) {
    diagnostics.attempt([&] {
      TypedSdNode node{SdNode(*record),
                       record,
                       nullptr,
                       bit_if_declared(*record, "IsStrictFP"),
                       read_target_flags(*record),
                       record->get_optional_string("SDClass").value_or("SDNode")};
      const Record& profile = record->get_record("TypeProfile");
      node.profile = &profiles_.try_emplace(&profile, target, profile).first->second;
      nodes_.push_back(node);
    });
  }
  diagnostics.fail_on_errors();
}

ComplexPattern::ComplexPattern(const Record& record)
    : type(&record.get_record("Ty")), properties(record) {
  using enum NodeProperty;
  if (std::ranges::any_of(std::array{kCommutative, kAssociative, kOutGlue, kInGlue},
                          [&](NodeProperty property) { return properties.has(property); })) {
    fail(record.error("complex-pattern-property",
                      "'{}' is matched by a function, so it cannot be commutative or associative, "
                      "and its only glue can be 'SDNPOptInGlue'",
                      record.name()));
  }
}

int checked_complexity(std::int64_t complexity, const Record& owner) {
  if (!std::in_range<int>(complexity)) {
    fail(owner.error("complexity-limit", "a complexity of {} does not fit in 32 bits", complexity));
  }
  return static_cast<int>(complexity);
}

Effects effects_of(NodeProperties properties) {
  Effects effects;
  effects.add_if(properties.has(NodeProperty::kSideEffect), Effects::kSideEffects);
  effects.add_if(properties.has(NodeProperty::kMayStore), Effects::kStore);
  effects.add_if(properties.has(NodeProperty::kMayLoad), Effects::kLoad);
  return effects;
}

Effects effects_of(const IntrinsicProperties& intrinsic) {
  Effects effects;
  effects.add_if(
      intrinsic.has(IntrinsicFlag::kHasSideEffects) || intrinsic.memory.is_unrestricted(),
      Effects::kSideEffects);
  effects.add_if(intrinsic.memory.writes != 0, Effects::kStore);
  effects.add_if(intrinsic.memory.reads != 0, Effects::kLoad);
  return effects;
}

}  // namespace tablewright
