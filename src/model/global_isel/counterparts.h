// Selection patterns are written in SelectionDAG's terms. These are the records that say what
// GlobalISel has in place of each: `GINodeEquiv`, `GIComplexPatternEquiv` and `GISDNodeXFormEquiv`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/bit_set.h"
#include "model/field_key.h"

namespace tablewright {

class Target;
struct Instruction;

/// An instruction such as `G_ADD`, as far as matching it is concerned.
struct GenericOpcode {
  /// How its inputs differ from the operands of the node that it stands for.
  enum class Form : std::uint8_t {
    kPlain,
    /// It has one input, the value, which the node holds inside itself.
    kConstant,
    /// The same, and the input takes the node's name.
    kNamedConstant,
    /// The condition comes first, not last.
    kIntegerComparison,
    kFloatComparison,
    /// The first input names the intrinsic.
    kIntrinsic,
    /// It saturates to the width of its result, where the node may name a width.
    kSaturating,
  };

  const Instruction* instruction;
  Form form;
  /// Outputs and inputs are each counted from 0.
  BitSet pointer_outputs = {};
  BitSet pointer_inputs = {};
  BitSet immediate_inputs = {};
  /// Whether it only moves bits, so that a rule for integers will do for floats.
  bool takes_any_content = false;
};

/// A record of class `GINodeEquiv`.
struct NodeCounterpart {
  /// SelectionDAG has separate nodes for atomic accesses, and GlobalISel does not.
  enum class Access : std::uint8_t { kAny, kPlain, kAtomic };

  const GenericOpcode* usual;
  /// Each is null if such a node takes the usual one too.
  const GenericOpcode* if_float;
  const GenericOpcode* if_convergent;
  const GenericOpcode* if_sign_extending;
  const GenericOpcode* if_zero_extending;
  const GenericOpcode* if_float_extending;
  const GenericOpcode* if_float_truncating;
  Access access;
};

/// A record of class `GIComplexOperandMatcher`.
struct OperandMatcher {
  std::string_view name;
  std::string_view function;
};

/// A part of `Target`. Of several counterparts for one record, the last in natural order holds.
class Counterparts {
 public:
  explicit Counterparts(const Target& target);
  Counterparts(const Counterparts&) = delete;
  Counterparts& operator=(const Counterparts&) = delete;

  /// Each gives null if there is none.
  const NodeCounterpart* of_node(const Record& sd_node) const;
  const Record* of_complex_pattern(const Record& pattern) const;
  /// The `RendererFn` for an `SDNodeXForm`. Throws a `Failure` if its counterpart has none.
  std::optional<std::string_view> renderer_of(const Record& transform) const;

  /// Both in bytewise order of name, without repeats.
  std::span<const OperandMatcher> matchers() const { return matchers_; }
  std::span<const std::string_view> renderers() const { return renderers_; }

  /// A `CondCode` as an enumerator of `CmpInst`. Empty if such a comparison has none for it.
  static std::string_view comparison(const Record& code, GenericOpcode::Form form);
  /// What a `RegisterOperand` takes in place of the constant 0, or null.
  const Record* zero_register(const Record& operand) const;
  /// Whether a pattern or a fragment looks through copies. Nothing if it does not say.
  std::optional<bool> ignores_copies(const Record& record) const;

  /// Those that rules use without any pattern naming them.
  const Instruction& copy;
  const Instruction& implicit_def;
  const Instruction& constant;
  const Instruction& build_vector;
  const Instruction& truncating_build_vector;

 private:
  NodeCounterpart read_node(const Record& record, const Target& target);

  std::unordered_map<const Record*, GenericOpcode> opcodes_;
  std::unordered_map<const Record*, NodeCounterpart> nodes_;
  std::unordered_map<const Record*, const Record*> complex_patterns_;
  std::unordered_map<const Record*, const Record*> transforms_;
  std::vector<OperandMatcher> matchers_;
  std::vector<std::string_view> renderers_;
  const Class* flags_class_;
  FieldKey ignores_copies_;
  FieldKey zero_register_;
  FieldKey renderer_;
};

}  // namespace tablewright
