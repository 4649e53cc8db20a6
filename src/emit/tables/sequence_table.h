// Many sequences in one array, where a sequence that ends another takes no room of its own.
//
// Sorted by their reversed elements, the sequences that end in S come directly after S. So S needs
// a row only if the next one does not end in it. That order is also the order of the rows, which
// therefore does not depend on the order in which the sequences were given.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/code_writer.h"
#include "emit/cpp/literals.h"

namespace tablewright {

/// `Sequence` is a vector, a span or a string view. What a view refers to must outlive the table.
template <typename Sequence>
class SequenceTable {
 public:
  using Element = typename Sequence::value_type;
  struct Row {
    unsigned offset;
    Sequence elements;
  };

  /// The `terminator`, if there is one, follows each row.
  explicit SequenceTable(std::vector<Sequence> sequences,
                         std::optional<Element> terminator = Element{})
      : terminator_(std::move(terminator)), offsets_(sequences.size()) {
    const std::vector<unsigned> originals = originals_of(sequences);
    std::vector<unsigned> order;
    for (unsigned i = 0; i < originals.size(); ++i) {
      if (originals[i] == i) order.push_back(i);
    }
    std::sort(order.begin(), order.end(),
              [&](unsigned a, unsigned b) { return comes_before(sequences[a], sequences[b]); });
    std::size_t placed = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
      Sequence& sequence = sequences[order[i]];
      if (i + 1 < order.size() && ends_with(sequences[order[i + 1]], sequence)) continue;
      const std::size_t end = size_ + sequence.size();
      for (; placed <= i; ++placed) offsets_[order[placed]] = end - sequences[order[placed]].size();
      rows_.push_back({size_, std::move(sequence)});
      size_ = end + terminator_.has_value();
    }
    for (unsigned i = 0; i < originals.size(); ++i) offsets_[i] = offsets_[originals[i]];
  }

  /// Where the constructor's `sequences[i]` starts.
  unsigned offset(std::size_t i) const { return offsets_[i]; }
  /// The same, by a search. `sequence` must be the end of one that was given.
  unsigned offset_of(const Sequence& sequence) const {
    const Row& row = *std::ranges::lower_bound(rows_, sequence, comes_before, &Row::elements);
    return row.offset + row.elements.size() - sequence.size();
  }
  /// In elements, with the terminators.
  unsigned size() const { return size_; }
  std::span<const Row> rows() const { return rows_; }
  std::optional<Element> terminator() const { return terminator_; }

  /// Writes what goes between the array's braces. `append(std::string&, Element)` spells an
  /// element.
  template <typename Append>
  void print(CodeWriter& out, Append append) const {
    print_rows(out, [&](std::string& line, const auto& elements) {
      for (const Element& element : elements) {
        append(line += ' ', element);
        line += ',';
      }
    });
    if (size_ == 0) {
      std::string line(kNoEmptyArrays);
      append(line, Element{});
      out.line(line);
    }
  }
  /// For a table of numbers.
  void print(CodeWriter& out) const {
    print_rows(out, [](std::string& line, const auto& numbers) { append_numbers(line, numbers); });
    if (size_ == 0) out.line("{}0", kNoEmptyArrays);
  }

 private:
  static constexpr std::string_view kNoEmptyArrays = "/* C++ has no empty arrays */ ";

  template <typename AppendAll>
  void print_rows(CodeWriter& out, AppendAll append_all) const {
    std::string line;
    for (const Row& row : rows_) {
      line = "/* ";
      append_number(line, row.offset);
      append_all(line += " */", row.elements);
      if (terminator_) append_all(line, std::span(&*terminator_, 1));
      out.line(line);
    }
  }

  /// For each sequence, itself or an earlier one that is equal. Equal ones are the dearest to sort.
  static std::vector<unsigned> originals_of(const std::vector<Sequence>& sequences) {
    std::vector<unsigned> originals(sequences.size());
    std::iota(originals.begin(), originals.end(), 0);
    if constexpr (std::integral<Element>) {
      absl::flat_hash_map<std::string_view, unsigned> by_bytes(sequences.size());
      for (unsigned& original : originals) {
        const std::span elements(sequences[original].data(), sequences[original].size());
        const std::string_view bytes(reinterpret_cast<const char*>(elements.data()),
                                     elements.size_bytes());
        original = by_bytes.try_emplace(bytes, original).first->second;
      }
    }
    return originals;
  }

  static bool comes_before(const Sequence& a, const Sequence& b) {
    std::size_t alike = 0;
    if constexpr (std::integral<Element>) {
      // Neighbours in the order have long ends in common.
      constexpr std::size_t kStep = 8 / sizeof(Element);
      for (const std::size_t most = std::min(a.size(), b.size()); alike + kStep <= most;
           alike += kStep) {
        if (std::memcmp(&a[a.size() - alike - kStep], &b[b.size() - alike - kStep], 8) != 0) break;
      }
    }
    return std::lexicographical_compare(a.rbegin() + alike, a.rend(), b.rbegin() + alike, b.rend());
  }
  static bool ends_with(const Sequence& whole, const Sequence& end) {
    return end.size() <= whole.size() && std::equal(end.rbegin(), end.rend(), whole.rbegin());
  }

  std::optional<Element> terminator_;
  std::vector<unsigned> offsets_;
  std::vector<Row> rows_;
  unsigned size_ = 0;
};

/// `declaration = { rows };`. The table's `print` receives `append`.
template <typename Sequence, typename... Append>
void write_table(CodeWriter& out, std::string_view declaration,
                 const SequenceTable<Sequence>& table, Append... append) {
  out.open("{} =", declaration);
  table.print(out, append...);
  out.close("};\n");
}

}  // namespace tablewright
