// What an editor shows about the text under the pointer.
#pragma once

#include <string>
#include <vector>

#include "editor/snapshot.h"

namespace tablewright::editor {

/// Text whose lines and columns are to be kept.
struct HoverBlock {
  bool is_tablegen;
  std::string text;
};

/// Empty if there is nothing to say.
std::vector<HoverBlock> hover_at(const View& view, const Cursor& cursor);

}  // namespace tablewright::editor
