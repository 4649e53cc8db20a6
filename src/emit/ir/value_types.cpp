// The lists behind `llvm::MVT`.
#include "model/value_types.h"

#include <algorithm>
#include <array>

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::ir {
namespace {

using Traits = ValueTypeTraits;

/// A row gives the value of its enumerator, since those leave gaps.
constexpr Releases kExplicitValues = until(kLlvm21);
constexpr Releases kTupleColumns = after(kLlvm19);
constexpr Mistake kTupleOfOneField{"a tuple of vectors becomes one long vector in IR",
                                   after(kLlvm19).until(kLlvm21)};

/// A kind of types that LLVM recognises by comparing a number with those of the first and the last.
struct TypeKind {
  std::string_view name;
  bool (*includes)(const Traits&);
};

bool is_fixed_vector(const Traits& type) { return type.is_vector && !type.is_scalable; }

constexpr auto kTypeKinds = std::to_array<TypeKind>({
    {"CHERI_CAPABILITY_", [](const Traits& it) { return it.is_capability; }},
    {"FIXEDLEN_VECTOR_", is_fixed_vector},
    {"FP_FIXEDLEN_VECTOR_", [](const Traits& it) { return it.is_float && is_fixed_vector(it); }},
    {"FP_SCALABLE_VECTOR_", [](const Traits& it) { return it.is_float && it.is_scalable; }},
    {"FP_", [](const Traits& it) { return it.is_float && !it.is_vector; }},
    {"INTEGER_FIXEDLEN_VECTOR_",
     [](const Traits& it) { return it.is_integer && is_fixed_vector(it); }},
    {"INTEGER_SCALABLE_VECTOR_", [](const Traits& it) { return it.is_integer && it.is_scalable; }},
    {"INTEGER_", [](const Traits& it) { return it.is_integer && !it.is_vector; }},
    {"RISCV_VECTOR_TUPLE_", [](const Traits& it) { return it.is_tuple; }},
    {"SCALABLE_VECTOR_", [](const Traits& it) { return it.is_scalable; }},
    {"", [](const Traits& it) { return it.is_normal; }},
    {"VECTOR_", [](const Traits& it) { return it.is_vector; }},
});

struct TypePlan {
  struct Range {
    std::string_view kind;
    std::string_view first;
    std::string_view last;
  };

  std::vector<Traits> types;
  /// Of their enumerators.
  std::vector<std::int64_t> values;
  std::vector<Range> ranges;
  /// The names of the types that IR has too, each with the C++ that makes it there.
  std::vector<std::pair<std::string_view, std::string>> in_ir;
};

void add_range(const TypeKind& kind, TypePlan& plan) {
  const auto first = std::ranges::find_if(plan.types, kind.includes);
  if (first == plan.types.end()) return;
  const auto end = std::find_if_not(first, plan.types.end(), kind.includes);
  const auto stray = std::find_if(end, plan.types.end(), kind.includes);
  if (stray != plan.types.end()) {
    fail(stray->record
             ->error("scattered-value-types",
                     "'{}' belongs between FIRST_{}VALUETYPE and LAST_{}VALUETYPE, so it must be "
                     "defined before '{}'",
                     stray->name, kind.name, kind.name, end->name)
             .note(end->record->where, "that range ends here"));
  }
  plan.ranges.push_back({kind.name, first->name, std::prev(end)->name});
}

/// As in `Type::getHalfTy`. Empty if IR has none of its size.
std::string_view float_name(const Traits& type) {
  if (type.size == 16) return type.name == "bf16" ? "BFloat" : "Half";
  if (type.size == 32) return "Float";
  if (type.size == 64) return "Double";
  if (type.size == 80) return "X86_FP80";
  if (type.size == 128) return type.name == "ppcf128" ? "PPC_FP128" : "FP128";
  return "";
}

std::string scalar_in_ir(const Traits& scalar, const Record& user) {
  if (scalar.is_float && !float_name(scalar).empty()) {
    return fmt::format("Type::get{}Ty(Context)", float_name(scalar));
  }
  if (scalar.is_float || !scalar.is_integer) {
    fail(user.error("type-not-in-ir",
                    "IR has no type for '{}', which must be made of integers or of floats of 16, "
                    "32, 64, 80 or 128 bits",
                    user.name()));
  }
  constexpr std::array kSizesWithFunctions{1, 8, 16, 32, 64, 128};
  return std::ranges::count(kSizesWithFunctions, scalar.size) > 0
             ? fmt::format("Type::getInt{}Ty(Context)", scalar.size)
             : fmt::format("Type::getIntNTy(Context, {})", scalar.size);
}

std::string type_in_ir(const Traits& type, const Target& target) {
  if (type.is_tuple) {
    if (type.field_count <= 0) {
      fail(type.record->error("type-not-in-ir", "'{}' is a tuple, so its NF must be above 0",
                              type.record->name()));
    }
    const std::int64_t fields = target.repeats(kTupleOfOneField) ? 1 : type.field_count;
    return fmt::format(
        "TargetExtType::get(Context, \"riscv.vector.tuple\", "
        "ScalableVectorType::get(Type::getInt8Ty(Context), {}), {})",
        type.size / 8 / fields, fields);
  }
  if (!type.is_vector) return scalar_in_ir(type, *type.record);
  return fmt::format("{}VectorType::get({}, {})", type.is_scalable ? "Scalable" : "Fixed",
                     scalar_in_ir(Traits(*type.element), *type.record), type.element_count);
}

TypePlan plan_types(const Job& job) {
  job.records.derived_from("ValueType");  // Fails if there is no such class.
  TypePlan plan;
  for (const ValueType& type : job.target.part<ValueTypes>().all()) {
    const Traits& added = plan.types.emplace_back(*type.record);
    plan.values.push_back(job.target.widths().type_value.fit(type.value, *type.record, "Value"));
    job.target.widths().vector_elements.fit(added.element_count, *type.record,
                                            "number of elements");
    job.target.widths().tuple_fields.fit(added.field_count, *type.record, "number of fields");
  }
  Diagnostics faults;
  for (const TypeKind& kind : kTypeKinds) faults.attempt([&] { add_range(kind, plan); });
  for (const Traits& type : plan.types) {
    if (!type.is_integer && !type.is_float && !type.is_vector && !type.is_tuple) continue;
    faults.attempt([&] { plan.in_ir.emplace_back(type.name, type_in_ir(type, job.target)); });
  }
  faults.fail_on_errors();
  return plan;
}

/// 0 for no, 1 for yes, and 3 if the name also starts as that of a plain scalar does.
int grade(bool is_of_kind, std::string_view name, char initial) {
  if (!is_of_kind) return 0;
  return name.starts_with(initial) ? 3 : 1;
}

constexpr auto kKeepMacro = Section::Undef::kNever;

void print_traits(CodeWriter& out, const TypePlan& plan, Release release) {
  const bool has_values = kExplicitValues.has(release);
  const bool has_tuples = kTupleColumns.has(release);
  const Section section(out, "GET_VT_ATTR", kKeepMacro);
  out.comment(
      fmt::format("name, {}bits, overloaded, integer, float, vector, scalable, {}elements, element",
                  has_values ? "value, " : "", has_tuples ? "tuple, fields, " : ""));
  for (std::size_t i = 0; i < plan.types.size(); ++i) {
    const Traits& it = plan.types[i];
    out.line("GET_VT_ATTR({}, {}{}, {:d}, {}, {}, {:d}, {:d}, {}{}, {})", it.name,
             has_values ? fmt::format("{}, ", plan.values[i]) : "", it.size, it.is_overloaded,
             grade(it.is_integer, it.name, 'i'), grade(it.is_float, it.name, 'f'), it.is_vector,
             it.is_scalable,
             has_tuples ? fmt::format("{:d}, {}, ", it.is_tuple, it.field_count) : "",
             it.element_count, it.is_vector ? it.element->name() : "INVALID_SIMPLE_VALUE_TYPE");
  }
}

void print_ranges(CodeWriter& out, const TypePlan& plan) {
  const Section section(out, "GET_VT_RANGES", kKeepMacro);
  for (const auto& [kind, first, last] : plan.ranges) {
    out.line("FIRST_{0}VALUETYPE = {1},\nLAST_{0}VALUETYPE = {2},", kind, first, last);
  }
}

void print_vectors(CodeWriter& out, const TypePlan& plan, Release release) {
  const bool has_tuples = kTupleColumns.has(release);
  const Section section(out, "GET_VT_VECATTR", kKeepMacro);
  out.comment(fmt::format("name, scalable, {}elements, element", has_tuples ? "tuple, " : ""));
  for (const Traits& it : plan.types) {
    if (!it.is_vector) continue;
    out.line("GET_VT_VECATTR({}, {:d}, {}{}, {})", it.name, it.is_scalable,
             has_tuples ? fmt::format("{:d}, ", it.is_tuple) : "", it.element_count,
             it.element->name());
  }
}

void print_ir_types(CodeWriter& out, const TypePlan& plan) {
  const Section section(out, "GET_VT_EVT", kKeepMacro);
  for (const auto& [name, code] : plan.in_ir) out.line("GET_VT_EVT({}, {})", name, code);
}

Output generate_value_types(const Job& job) {
  const TypePlan plan = plan_types(job);
  CodeWriter out;
  write_banner(out, "The value types of code generation.");
  print_traits(out, plan, job.target.release());
  print_ranges(out, plan);
  print_vectors(out, plan, job.target.release());
  print_ir_types(out, plan);
  return {out.take()};
}

}  // namespace
}  // namespace tablewright::ir

namespace tablewright {

extern const Action kGenVt{.name = "gen-vt",
                           .help = "Generate the value types of code generation",
                           .run = ir::generate_value_types};

}  // namespace tablewright
