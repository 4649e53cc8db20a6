// A pattern's steps visit each operand between a move down and a move back up. For the first few
// operands the commonest steps have a form that needs no move:
//
//     MoveToChild 0, Record, CheckType i32, MoveToParent  ->  RecordChild 0, CheckChildType 0 i32
//
// One pass from left to right decides the table: a step once written is not looked at again.
#include <algorithm>
#include <optional>

#include "emit/dag_isel/optimise.h"

namespace tablewright::dag_isel {
namespace {

using enum StepKind;

/// The step that does from the parent what `step` does at the child, if LLVM has an opcode for it.
inline std::optional<Step> from_parent(const Step& step, std::uint16_t child) {
  const auto form = [&](StepKind kind, bool exists) {
    return exists ? std::optional(Step{kind, child, step.operand}) : std::nullopt;
  };
  switch (step.kind) {
    case kRecord:
      return form(kRecordChild, child < 8);
    case kCheckType:
      return form(kCheckChildType, child < 8 && step.place == 0);
    case kCheckInteger:
      return form(kCheckChildInteger, child < 5);
    case kCheckSame:
      return form(kCheckChildSame, child < 4);
    case kCheckCondCode:
      return form(kCheckChildCondCode, child == 2);
    default:
      return std::nullopt;
  }
}

// Each rule below gets the steps that are left, of which the last ends the pattern, and says
// whether it changed them.

bool leave_child_out(std::span<Step>& rest) {
  if (rest[1].kind == kMoveToParent) {
    rest = rest.subspan(2);
    return true;
  }
  const std::optional<Step> direct = from_parent(rest[1], rest[0].place);
  if (!direct) return false;
  rest[1] = rest[0];
  rest[0] = *direct;
  return true;
}

bool move_sideways(std::span<Step>& rest) {
  if (rest[1].kind != kMoveToChild) return false;
  rest = rest.subspan(1);
  rest[0].kind = kMoveToSibling;
  return true;
}

/// Only if the whole visit can go: it may record or compare the value, and may check its type.
bool leave_sibling_out(std::span<Step>& rest) {
  const std::uint16_t child = rest[0].place;
  std::size_t end = 1;
  if (const StepKind kind = rest[end].kind;
      kind == kRecord || kind == kCheckInteger || kind == kCheckSame || kind == kCheckCondCode) {
    ++end;
  }
  if (rest[end].kind == kCheckType && rest[1].kind != kCheckCondCode) ++end;
  const std::span visit = rest.subspan(1, end - 1);
  if (rest[end].kind != kMoveToParent || !std::ranges::all_of(visit, [&](const Step& it) {
        return from_parent(it, child) != std::nullopt;
      })) {
    return false;
  }
  for (std::size_t i = end; i > 1; --i) rest[i] = *from_parent(rest[i - 1], child);
  rest = rest.subspan(1);
  rest[0] = {kMoveToParent};
  return true;
}

/// An opcode check that comes first can become part of a switch.
bool check_before_recording(std::span<Step> rest) {
  if (rest[1].kind != kCheckOpcode) return false;
  std::swap(rest[0], rest[1]);
  return true;
}

bool rewrite_start(std::span<Step>& rest) {
  switch (rest[0].kind) {
    case kMoveToChild:
      return leave_child_out(rest);
    case kMoveToParent:
      return move_sideways(rest);
    case kMoveToSibling:
      return leave_sibling_out(rest);
    case kRecord:
      return check_before_recording(rest);
    default:
      return false;
  }
}

}  // namespace

std::size_t shorten(std::span<Step> steps) {
  std::size_t written = 0;
  for (std::span rest = steps; !rest.empty();) {
    if (rewrite_start(rest)) continue;
    steps[written++] = rest.front();
    rest = rest.subspan(1);
  }
  return written;
}

}  // namespace tablewright::dag_isel
