// All that -gen-subtarget prints, and the printers of its pieces. Making the plan finds every
// error.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/release.h"
#include "emit/subtarget/class_tables.h"
#include "emit/subtarget/itinerary_tables.h"
#include "model/predicates/instr_predicates.h"

namespace tablewright {

class CoreBuffers;
class Diagnostics;
class Processors;
class SchedClasses;
class SchedResources;
class SubtargetPredicates;
struct FeatureOptions;
struct Fusion;
struct ModeSwitches;

/// What marks most virtual functions of the generated classes.
constexpr TextByRelease kOverrider{{kLlvm22, "override"}, {kNewestLlvm, "final"}};

struct SubtargetPlan {
  Release release;
  std::string_view target;
  /// The namespace of the opcodes, which is mostly the same.
  std::string_view opcode_scope;
  const Processors& processors;
  const SchedClasses& classes;
  const SchedResources& resources;
  const CoreBuffers& buffers;
  /// Has a sound tree for each `MCInstPredicate` of the transitions.
  const InstrPredicates& predicates;
  const SubtargetPredicates& subtarget_predicates;
  const FeatureOptions& features;
  const ModeSwitches& modes;
  std::span<const Fusion> fusions;
  std::vector<std::string_view> condition_prologue;
  ItineraryTables itinerary_tables;
  ClassTables class_tables;
  /// Whether the function that resolves a variant for an `MCInst` receives the subtarget.
  bool resolves_with_subtarget;

  bool has_itineraries() const { return !itinerary_tables.tables.empty(); }
  /// LLVM's AArch64 back end expects generated code to call its own function for aliases of CPUs.
  bool resolves_cpu_aliases() const { return target == "AArch64"; }
};

/// Throws a `Failure`, or reports errors and goes on.
SubtargetPlan plan_subtarget(const Target& target, Diagnostics& diagnostics);

// features.cpp
void print_feature_macros(const SubtargetPlan& plan, CodeWriter& out);
void print_feature_parser(const SubtargetPlan& plan, CodeWriter& out);
void print_cpu_alias_resolution(const SubtargetPlan& plan, CodeWriter& out);
void declare_inlining_sets(const SubtargetPlan& plan, CodeWriter& out);
void define_inlining_sets(const SubtargetPlan& plan, CodeWriter& out);

// modes.cpp. These print nothing for a target with one mode.
void print_mode_enum(const SubtargetPlan& plan, CodeWriter& out);
void declare_mode_functions(const SubtargetPlan& plan, CodeWriter& out);
void define_mode_functions(const SubtargetPlan& plan, InstrForm form, CodeWriter& out);

// models.cpp
void print_models(const SubtargetPlan& plan, CodeWriter& out);
/// The body of the function that takes a variant class one transition further.
void print_resolver_body(const SubtargetPlan& plan, InstrForm form, CodeWriter& out);

}  // namespace tablewright
