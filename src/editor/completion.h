// Help with what is being typed. Such text seldom parses, so the tokens before the cursor say what
// is wanted, the outline gives the local names, and the last load gives the rest.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/names.h"
#include "editor/snapshot.h"

namespace tablewright::editor {

struct Completion {
  std::string text;
  ItemKind kind;
  std::string detail;
};

struct Completions {
  /// The likeliest first.
  std::vector<Completion> items;
  /// What they replace.
  Span typed;
  /// Whether more letters may bring others.
  bool is_cut = false;
};

Completions complete_at(const View& view, const Cursor& cursor,
                        std::span<const std::string> include_folders);

struct CallHelp {
  Heading heading;
  /// The template argument that the cursor is in.
  std::size_t active;
};

/// For a cursor between the `<` and `>` of a class or a multiclass.
std::optional<CallHelp> call_at(const View& view, const Cursor& cursor);

}  // namespace tablewright::editor
