// The operands of a result that later releases build, and that LLVM 19 skips the pattern for.
#include <algorithm>

#include "emit/global_isel/selector/draft.h"

namespace tablewright::selector {

MaybeSkip refuse_operand_19(const Draft& draft, const TypedNode& source, const TypedNode& operand,
                            bool is_default) {
  const Skip too_new{Cause::kNewerRelease, subject_of(operand)};
  if (!operand.is_leaf()) return is_default ? MaybeSkip(too_new) : std::nullopt;
  if (is_default || draft.find_part(operand.name) != nullptr) return std::nullopt;
  switch (operand.kind()) {
    case TermKind::kNumber:
      return std::nullopt;
    case TermKind::kZeroRegister:
    case TermKind::kUndefinedInput:
      return too_new;
    case TermKind::kUnset:
      // A bare name must be that of an operand of the root.
      if (std::ranges::count(source.operands(), operand.name, &TypedNode::name) > 0) {
        return std::nullopt;
      }
      return Skip{Cause::kUntypedName, operand.name};
    default:
      if (operand.type_count != 1) return Skip{Cause::kValueCount, subject_of(operand)};
      const TypeSet& types = *operand.type_sets()[0];
      if (draft.importer.low_level_type(types)) return std::nullopt;
      return Skip{Cause::kUnsupportedType, types.text};
  }
}

}  // namespace tablewright::selector
