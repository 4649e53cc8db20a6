#include "model/ir/intrinsic_properties.h"

#include <algorithm>
#include <array>

#include "model/record_queries.h"
#include "records/record.h"

namespace tablewright {
namespace {

using enum MemoryAccess::Place;

/// In the order of `IntrinsicFlag`.
constexpr auto kFlagNames = std::to_array<std::string_view>(
    {"Throws", "IntrNoReturn", "IntrNoCallback", "IntrNoSync", "IntrNoFree", "IntrWillReturn",
     "IntrCold", "IntrNoDuplicate", "IntrNoMerge", "IntrConvergent", "IntrSpeculatable",
     "IntrStrictFP", "IntrNoCreateUndefOrPoison", "IntrHasSideEffects", "Commutative",
     "IntrTriviallyScalarizable"});

struct Restriction {
  std::string_view property;
  MemoryAccess allowed;
};

constexpr auto kRestrictions = std::to_array<Restriction>({
    {"IntrNoMem", {.reads = 0, .writes = 0}},
    {"IntrReadMem", {.writes = 0}},
    {"IntrWriteMem", {.reads = 0}},
    {"IntrArgMemOnly", {kArguments, kArguments}},
    {"IntrInaccessibleMemOnly", {kInaccessible, kInaccessible}},
    {"IntrInaccessibleMemOrArgMemOnly", {kArguments | kInaccessible, kArguments | kInaccessible}},
});

struct AttributeClass {
  std::string_view name;
  /// The fields that hold its values.
  std::string_view first = {};
  std::string_view second = {};
};

/// In the order of `ArgumentAttribute::Kind`.
constexpr auto kAttributeClasses = std::to_array<AttributeClass>({
    {"NoCapture"},
    {"NoAlias"},
    {"NoUndef"},
    {"NonNull"},
    {"Returned"},
    {"ReadOnly"},
    {"WriteOnly"},
    {"ReadNone"},
    {"ImmArg"},
    {"Align", "Align"},
    {"Dereferenceable", "Bytes"},
    {"Range", "Lower", "Upper"},
});

unsigned place_of(const Record& place) {
  if (place.name() == "ArgMem") return kArguments;
  if (place.name() == "InaccessibleMem") return kInaccessible;
  if (place.name() == "TargetMem0") return kTarget0;
  if (place.name() == "TargetMem1") return kTarget1;
  fail(place.error("unknown-memory-place",
                   "'{}' is no place in memory; those are 'ArgMem', 'InaccessibleMem', "
                   "'TargetMem0' and 'TargetMem1'",
                   place.name()));
}

unsigned places_of(const Record& property) {
  unsigned places = 0;
  for (const Record* place : property.get_records("MemLoc")) places |= place_of(*place);
  return places;
}

/// Adds one intrinsic's properties to `sum`, in the order in which they are written.
class PropertyReader {
 public:
  PropertyReader(const Record& intrinsic, IntrinsicProperties& sum)
      : intrinsic_(intrinsic), sum_(sum) {}

  void add(const Record& property) const {
    if (add_by_name(property.name())) return;
    for (const Class* base : property.superclasses()) {
      if (add_by_class(property, base->name())) return;
    }
    fail(intrinsic_
             .error("unknown-intrinsic-property",
                    "'{}' has the property '{}', which means nothing to LLVM", intrinsic_.name(),
                    property.name())
             .note(property.where, "it is defined here"));
  }

 private:
  bool add_by_name(std::string_view name) const {
    if (const auto* flag = std::ranges::find(kFlagNames, name); flag != kFlagNames.end()) {
      add_flag(static_cast<IntrinsicFlag>(flag - kFlagNames.begin()));
      return true;
    }
    const auto* restriction = std::ranges::find(kRestrictions, name, &Restriction::property);
    if (restriction == kRestrictions.end()) return false;
    if ((name == "IntrReadMem" && sum_.memory.reads == 0) ||
        (name == "IntrWriteMem" && sum_.memory.writes == 0)) {
      fail(intrinsic_.error("contradictory-intrinsic",
                            "'{}' of '{}' allows an access that an earlier property forbids", name,
                            intrinsic_.name()));
    }
    sum_.memory.reads &= restriction->allowed.reads;
    sum_.memory.writes &= restriction->allowed.writes;
    return true;
  }

  bool add_by_class(const Record& property, std::string_view name) const {
    const auto* attribute = std::ranges::find(kAttributeClasses, name, &AttributeClass::name);
    if (attribute != kAttributeClasses.end()) {
      add_attribute(property, *attribute);
      if (name == "ImmArg") add_default(property);
    } else if (name == "IntrRead") {
      sum_.memory.reads &= places_of(property);
    } else if (name == "IntrWrite") {
      sum_.memory.writes &= places_of(property);
    } else if (name == "ArgInfo") {
      add_label(property);
    } else {
      return false;
    }
    return true;
  }

  void add_flag(IntrinsicFlag flag) const {
    // `IntrWillReturn` is a default, which must give way to the intrinsic's own word.
    if (flag == IntrinsicFlag::kWillReturn && sum_.has(IntrinsicFlag::kNoReturn)) {
      sum_.flags &= ~IntrinsicProperties::bit(flag);
    } else {
      sum_.flags |= IntrinsicProperties::bit(flag);
    }
  }

  void add_attribute(const Record& property, const AttributeClass& kind) const {
    const auto value = [&](std::string_view field) -> std::uint64_t {
      return field.empty() ? 0 : property.get_int(field);
    };
    sum_.attributes.push_back(
        {position_of(property, 0),
         static_cast<ArgumentAttribute::Kind>(&kind - kAttributeClasses.data()), value(kind.first),
         value(kind.second)});
  }

  void add_default(const Record& property) const {
    const Record* given = property.find("Default").as_record();
    if (given == nullptr || given->get("Value").is_unset()) return;
    sum_.default_arguments.push_back({position_of(property, 1) - 1, given->get_int("Value")});
  }

  void add_label(const Record& property) const {
    ArgumentLabel label{position_of(property, 1) - 1};
    for (const ValueRef part : property.get_list("Properties")) {
      if (const Record* record = part.as_record()) add_to_label(*record, label);
    }
    if (std::ranges::count(sum_.labels, label.parameter, &ArgumentLabel::parameter) > 0) {
      fail(intrinsic_.error("repeated-argument-info", "'{}' has two ArgInfos for parameter {}",
                            intrinsic_.name(), label.parameter));
    }
    sum_.labels.push_back(label);
  }

  static void add_to_label(const Record& part, ArgumentLabel& label) {
    if (is_of_class(part, "ArgName")) {
      label.name = part.get_string("Name");
    } else if (is_of_class(part, "ImmArgPrinter")) {
      label.printer = part.get_string("FuncName");
    } else {
      fail(part.error("unknown-argument-property",
                      "'{}' is in an ArgInfo, but is neither an ArgName nor an ImmArgPrinter",
                      part.name()));
    }
  }

  /// LLVM's tables hold a position in 16 bits.
  unsigned position_of(const Record& property, std::int64_t least) const {
    const std::int64_t position = property.get_int("ArgNo");
    if (position < least || position > UINT16_MAX) {
      fail(property
               .error("bad-argument-index",
                      "the ArgNo of a property of '{}' must be from {} to {}, but is {}",
                      intrinsic_.name(), least, UINT16_MAX, position)
               .note(intrinsic_.where, "position 0 is its result, and 1 its first parameter"));
    }
    return position;
  }

  const Record& intrinsic_;
  IntrinsicProperties& sum_;
};

}  // namespace

IntrinsicProperties::IntrinsicProperties(const Record& record,
                                         std::span<const Record* const> defaults) {
  const PropertyReader reader(record, *this);
  for (const Record* property : record.get_records("IntrProperties")) reader.add(*property);
  for (const Record* property : defaults) reader.add(*property);
  std::ranges::sort(attributes);
  std::ranges::stable_sort(default_arguments, {}, &ArgumentDefault::parameter);
}

bool IntrinsicProperties::is_immediate(std::size_t parameter) const {
  return std::ranges::any_of(attributes, [&](const ArgumentAttribute& it) {
    return it.kind == ArgumentAttribute::Kind::kImmediate && it.position == parameter + 1;
  });
}

}  // namespace tablewright
