// All that the selector is printed from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"
#include "emit/dag_isel/matcher.h"
#include "emit/dag_isel/numbering.h"
#include "emit/tables/sequence_table.h"

namespace tablewright {
class SourceFiles;
}

namespace tablewright::dag_isel {

/// What an instrumented selector says about each pattern that it chooses.
struct Coverage {
  /// For each pattern, an index into the two lists below.
  std::vector<std::uint32_t> numbers;
  std::vector<std::string> patterns;
  std::vector<std::string> places;
};

/// The slots that new nodes take, in an array of their own. The table says where a node's start.
struct OperandLists {
  explicit OperandLists(const Matcher& matcher);

  /// For each of `Matcher::lists` that a node takes, which of the table's sequences it is.
  std::vector<std::uint32_t> sequences;
  SequenceTable<std::vector<std::uint8_t>> table;
};

struct Plan {
  std::string_view target;
  Release release;
  const Matcher& matcher;
  Numbering numbering;
  std::optional<Coverage> coverage;
  /// The files that the table's comments point into. Null for a table without comments.
  const SourceFiles* sources;
  /// Nothing where each node lists its own.
  std::optional<OperandLists> operand_lists;
};

/// Appends the elements of `MatcherTable`, and leaves room for `more` bytes of text after them.
void append_table(std::string& text, const Plan& plan, std::size_t more);

}  // namespace tablewright::dag_isel
