// The operators of the language, which the parser, the evaluator and the printer all name.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tablewright {

// clang-format off
enum class Op : std::uint8_t {
  kAdd, kSub, kMul, kDiv, kAnd, kOr, kXor, kShl, kSra, kSrl, kNot, kLogTwo,
  kEq, kNe, kLt, kLe, kGt, kGe,
  kIf, kCond, kSwitch,
  kStrConcat, kInterleave, kSubst, kSubstr, kFind, kMatch, kToLower, kToUpper, kRepr,
  kListConcat, kListSplat, kListRemove, kListFlatten, kHead, kTail, kSize, kEmpty, kRange,
  kForeach, kFilter, kSort, kFoldl,
  kCon, kDag, kGetDagOp, kSetDagOp, kGetDagOpName, kSetDagOpName,
  kGetDagArg, kSetDagArg, kGetDagName, kSetDagName,
  kCast, kIsA, kExists, kInstances, kInitialized,
  // These have punctuation instead of a name: list[1], list[1, 2] and 1...2.
  kListElement, kListSlice, kClosedRange,
};

/// Indexed by `Op`.
constexpr auto kOperatorNames = std::to_array<std::string_view>({
  "add", "sub", "mul", "div", "and", "or", "xor", "shl", "sra", "srl", "not", "logtwo",
  "eq", "ne", "lt", "le", "gt", "ge",
  "if", "cond", "switch",
  "strconcat", "interleave", "subst", "substr", "find", "match", "tolower", "toupper", "repr",
  "listconcat", "listsplat", "listremove", "listflatten", "head", "tail", "size", "empty", "range",
  "foreach", "filter", "sort", "foldl",
  "con", "dag", "getdagop", "setdagop", "getdagopname", "setdagopname",
  "getdagarg", "setdagarg", "getdagname", "setdagname",
  "cast", "isa", "exists", "instances", "initialized",
});
// clang-format on
static_assert(kOperatorNames.size() == static_cast<std::size_t>(Op::kListElement));

constexpr std::string_view name_of(Op op) { return kOperatorNames[static_cast<std::size_t>(op)]; }

}  // namespace tablewright
