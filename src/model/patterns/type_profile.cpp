#include "model/patterns/type_profile.h"

#include <algorithm>
#include <array>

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

}  // namespace

std::string_view class_name_of(ConstraintKind kind) {
  return kSpellings[static_cast<std::size_t>(kind)].class_name;
}

TypeProfile::TypeProfile(const Target& target, const Record& profile) : record(&profile) {
  for (const Record* constraint : profile.get_records("Constraints")) {
    constraints.push_back(read_constraint(target, *constraint));
  }
}

}  // namespace tablewright
