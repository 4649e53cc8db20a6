// The statements of one text, from the parser alone. So it is never out of date, and needs no
// included file.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/document.h"

namespace tablewright::editor {

/// What a name is, for an editor to choose its icon by.
enum class ItemKind : std::uint8_t {
  kClass,
  kMulticlass,
  kRecord,
  kDefm,
  kType,
  /// Of a `defvar`, or a `defset` with its statements.
  kVariable,
  kArgument,
  kField,
  kKeyword,
  kOperator,
  kFile,
  /// A `let`, `foreach` or `if` around statements.
  kBlock,
  /// A statement that declares nothing, or does not parse.
  kOther,
};

struct OutlineItem {
  ItemKind kind;
  Span whole;
  /// Empty if it has no name.
  Span name = {};
  /// The type of a field or an argument.
  Span type = {};
  std::vector<Span> parents = {};
  /// Template arguments or a loop's variable, and then the body.
  std::vector<OutlineItem> children = {};
};

std::vector<OutlineItem> outline_of(std::string_view text);

/// The items that touch an offset, the outermost first.
std::vector<const OutlineItem*> items_around(std::span<const OutlineItem> outline,
                                             std::size_t offset);

}  // namespace tablewright::editor
