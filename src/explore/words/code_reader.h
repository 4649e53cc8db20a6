// Reads raw code of any length, through an index of the catalogue by the bytes in memory.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "explore/words/decode.h"

namespace tablewright {

/// Each function may throw a `Failure`.
class CodeReader {
 public:
  using Code = std::span<const std::uint8_t>;

  explicit CodeReader(meanings::Catalogue& catalogue);

  /// A line for each instruction, and a directive for each word that is none.
  std::string disassemble(Code code);
  std::vector<Stretch> stretches(Code code);

 private:
  /// An entry's first eight bytes, as a little-endian number.
  struct Start {
    std::uint64_t mask;
    std::uint64_t bits;
    const meanings::CatalogueEntry* entry;
    /// An index into `orders_`.
    std::size_t order;
  };

  /// The entries that agree with the bytes on the way here, in the catalogue's order.
  struct Node {
    std::vector<const Start*> candidates;
    /// The bits that no node above has tested.
    std::uint64_t untested;
    /// The bits of a start that tell its instruction. 0 if some candidate goes on past them.
    std::uint64_t telling = 0;
    /// Where the byte lies that chooses a child.
    unsigned shift = 0;
    /// Empty in a leaf. A child is made when it is first reached, and until then is 0.
    std::vector<std::uint32_t> children = {};
  };

  /// Where the text has the line for some bytes. Most words of a program have come before.
  struct KnownLine {
    std::uint64_t telling = 0;
    std::uint64_t start = 0;
    std::size_t size = 0;
    std::size_t offset = 0;
    std::size_t length = 0;
  };

  std::uint32_t add_node(std::vector<const Start*> candidates, std::uint64_t untested);
  const Node& leaf_for(std::uint64_t start);
  /// Sets `matches_` to those for the instruction with which `code` starts.
  void find_matches(Code code);
  /// Appends the line for that instruction, and gives its size.
  std::size_t write_line(Code code, std::string& text);

  meanings::Catalogue& catalogue_;
  /// Each `ByteOrder::runs_in_memory` once.
  std::vector<std::vector<FieldRun>> orders_;
  std::vector<Start> starts_;
  std::vector<Node> nodes_;
  std::vector<meanings::CatalogueMatch> matches_;
};

/// Appends text that assembles to just these bytes.
void write_directive(std::span<const std::uint8_t> bytes, std::string& out);

}  // namespace tablewright
