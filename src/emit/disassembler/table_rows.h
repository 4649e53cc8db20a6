// The lines of a decoder's table, which every format has much alike.
#pragma once

#include <absl/functional/function_ref.h>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "model/encodings/decision_tree.h"

namespace tablewright {

class CodeWriter;
struct DisassemblerPlan;

struct TableRow {
  enum class Kind : std::uint8_t {
    kWidth,
    kScope,
    kSwitch,
    kCase,
    kCheck,
    kPredicate,
    kSoftFail,
    kDecode,
    kEnd,
  };

  Kind kind;
  unsigned depth;
  /// These are for the comment.
  BitRange field = {};
  std::uint64_t value = 0;
  const DecoderEntry* entry = nullptr;
  /// The enumerator that starts the row, if any. Each format has its own.
  std::string_view operation = {};
  /// What follows it. A string, because a short one needs no allocation.
  std::string bytes = {};

  /// With these after its bytes, as ULEB128.
  TableRow with(std::initializer_list<std::uint64_t> numbers) &&;
  std::size_t size() const { return (operation.empty() ? 0 : 1) + bytes.size(); }
};

void append_uleb128(std::string& bytes, std::uint64_t number);

TableRow switch_row(BitRange field, unsigned depth);
TableRow case_row(std::uint64_t value, unsigned depth);
TableRow check_row(BitRange field, std::uint64_t value, unsigned depth);
/// The entry's predicate, its checks, its soft failures, and its decoder.
void for_each_row_of_leaf(const DisassemblerPlan& plan, const Decision& leaf, unsigned depth,
                          absl::FunctionRef<void(TableRow)> add);

/// Each with a comment that gives its offset and meaning. `size` is that of them all.
void print_rows(std::span<const TableRow> rows, std::size_t size, CodeWriter& out);

}  // namespace tablewright
