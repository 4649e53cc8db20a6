// Turns each pattern into steps: first those that match its source, then those that give its
// result.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "emit/dag_isel/matcher.h"
#include "emit/dag_isel/operands.h"
#include "model/field_widths.h"
#include "model/patterns/known_types.h"
#include "model/patterns/selection_fields.h"

namespace tablewright::dag_isel {

/// A scope with the steps of each pattern, the best pattern first. Its steps are shortened, but not
/// factored. A pattern for which an error is reported is left out.
Matcher build_matcher(const Target& target, Diagnostics& diagnostics);

/// The pattern that is being turned into steps, and what they have recorded so far.
struct Draft {
  struct Variable {
    /// Null for one that the pattern itself names.
    const OperandScope* scope;
    std::string_view name;
    std::uint32_t slot;
    /// What was matched there.
    const TypedNode* node = nullptr;
  };
  struct RegisterInput {
    const Record* record;
    std::uint32_t slot;
  };

  explicit Draft(const FieldWidths& limits) : widths(limits) {}

  void start(const Pattern& next, std::optional<unsigned> in_mode);
  /// Not `push_back`, which reads a step back from memory just after its parts were stored, and
  /// stalls.
  void add(const Step& step) { steps.emplace_back() = step; }
  /// Adds a step that fills one slot, and gives that slot.
  std::uint32_t fill_slot(const Step& step) {
    add(step);
    return slot_count++;
  }
  /// Gives `number` back, or throws a `Failure` at the pattern.
  std::uint16_t fitting(const FieldWidth& width, std::size_t number, std::string_view what) const {
    return width.fit(static_cast<std::int64_t>(number), *pattern->record, what);
  }
  /// The same for one byte.
  std::uint16_t fitting(std::size_t number, std::string_view what) const {
    return fitting(widths.matcher_byte, number, what);
  }
  std::uint16_t near(std::size_t slot) const { return fitting(slot, "slot of a value"); }
  /// For a limit that is ours, and not the table's. `what` is a plural.
  void require_at_most(std::size_t most, std::size_t count, std::string_view what) const;

  const FieldWidths& widths;
  const Pattern* pattern = nullptr;
  std::vector<Step> steps;
  std::uint32_t slot_count = 0;
  std::vector<Variable> variables;
  /// The first slot that a complex pattern filled for a name. It hides a variable of that name.
  std::vector<Variable> complex_results;
  /// The slots of the matched nodes that have chains.
  std::vector<std::uint32_t> chains;
  std::vector<RegisterInput> register_inputs;

  /// A number may be another in a mode where its type is narrower: 0xffffffff is -1 in an `i32`.
  /// The first steps of a pattern look for it as written, and note those modes. Each then gets
  /// steps of its own, with `mode` set.
  BitSet narrow_modes;
  std::optional<unsigned> mode;
};

/// The last of that name, or null.
const Draft::Variable* find_variable(std::span<const Draft::Variable> variables,
                                     std::string_view name, const OperandScope* scope = nullptr);

/// As a value of that type has it: 255 is -1 in an `i8`.
std::int64_t sign_extended(std::int64_t value, const MachineType& type);

/// Whether its first value has a type with that trait, in that mode or else in some.
bool may_be(const TypedNode& node, bool MachineType::* trait, const MachineTypes& types,
            std::optional<unsigned> mode = {});

/// What all patterns share while they are turned into steps.
struct Context {
  const Target& target;
  const Patterns& patterns;
  const SelectionFields fields;
  Operands operands;
  KnownTypes known_types;
  /// Of the constant that names a register class or a sub-register index.
  const MachineType& id_type = *patterns.types().find("i32");
};

/// Both throw a `Failure` at the pattern. `number` is its index in `Matcher::patterns`.
void add_source_steps(Context& context, Draft& draft);
void add_result_steps(Context& context, Draft& draft, std::uint32_t number);

}  // namespace tablewright::dag_isel
