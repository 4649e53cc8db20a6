// Where arguments and results go: the records of class `CallingConv`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct ValueType;

/// A `CCIf` or a `CCIfType`.
struct PassingCondition {
  /// C++. Without it, the value must have one of `types`.
  std::optional<std::string_view> code;
  std::vector<const ValueType*> types = {};
};

/// In bytes. Most steps take 0 to mean that of the value's type.
struct StackSlot {
  std::int64_t size;
  std::int64_t alignment;
};

/// What is done with a value. A step that places it ends the convention.
struct PassingStep {
  enum class Kind : std::uint8_t {
    /// These try `callee`: another convention, or a function that the target writes by hand.
    kDelegate,
    kCustom,
    /// Takes the first free one of `registers`, and with it a `slot` if there is one.
    kRegister,
    /// The same, and uses up the one of `shadows` that is at the same position.
    kShadowedRegister,
    /// These take the `slot`. The second also uses up all `shadows`.
    kStack,
    kShadowedStack,
    kCopyOnStack,
    /// The rest change the value's `type` for the steps that follow.
    kExtendInteger,
    kExtendIntoUpperBits,
    kExtendFloat,
    kBitCast,
    kTruncate,
    kIndirect,
  };

  Kind kind;
  std::string_view callee = {};
  /// As C++ names them.
  std::vector<std::string> registers = {};
  std::vector<std::string> shadows = {};
  std::optional<StackSlot> slot = {};
  const ValueType* type = nullptr;
};

struct PassingRule {
  /// All must hold. The outermost is first.
  std::vector<PassingCondition> conditions;
  PassingStep step;
  /// Whether the outermost condition asks for one of Swift's special arguments.
  bool is_for_swift;
};

struct CallingConvention {
  std::string_view name;
  /// Whether other files may call it.
  bool is_entry;
  /// In the order in which they are tried.
  std::vector<PassingRule> rules = {};
};

/// A part of `Target`.
class CallingConventions {
 public:
  explicit CallingConventions(const Target& target);

  /// In natural order of name, and without those that the target writes by hand.
  std::span<const CallingConvention> all() const { return conventions_; }

 private:
  std::vector<CallingConvention> conventions_;
};

}  // namespace tablewright
