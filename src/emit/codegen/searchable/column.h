// One field of a searchable table, across all of its rows.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/release.h"
#include "records/record.h"

namespace tablewright {

class Target;

namespace searchable {

/// A row or an index holds a string as its offset in the table's pool.
constexpr Releases kPoolsStrings = after(kLlvm22);

struct Enumeration {
  struct Member {
    const Record* record;
    std::string_view name;
    std::int64_t value;
  };

  std::string name;
  /// The `X` of `GET_X_DECL`.
  std::string guard;
  /// The class whose records are its members.
  const Class* base;
  /// In C++, or empty.
  std::string_view underlying_type;
  std::vector<Member> members = {};
  std::unordered_map<const Record*, std::size_t> positions = {};

  const Member& operator[](const Record& record) const { return members[positions.at(&record)]; }
};

/// A column holds each distinct value once, so that it is spelt once and sorted once.
struct Column {
  enum class Kind : std::uint8_t { kBit, kBits, kString, kIntrinsic, kInstruction, kEnumerator };

  std::string_view name;
  /// What a `TypeOf_` field says. A column of instructions or intrinsics may have an enumeration
  /// too, and then only its casts come from that.
  bool is_code = false;
  const Enumeration* enumeration = nullptr;

  Kind kind = Kind::kBit;
  /// Of `kBits`.
  unsigned width = 0;
  std::vector<ValueRef> values = {};
  /// The C++ for each of `values`.
  std::vector<std::string> texts = {};
  /// By row, a position in those two.
  std::vector<unsigned> cells = {};

  const std::string& text(unsigned row) const { return texts[cells[row]]; }
  ValueRef value(unsigned row) const { return values[cells[row]]; }
  /// Whether the cell is a string that is not C++.
  bool is_literal(unsigned row) const;
  /// Its text as an index holds it: a string is in capitals there.
  std::string key_text(unsigned row) const;
};

/// Completes columns that have only their names and what `TypeOf_` says. Throws a `Failure` at a
/// row, or at the table.
void fill_columns(std::span<Column> columns, std::span<const Record* const> rows,
                  const Record& table, const Target& target);

enum class Order : std::uint8_t {
  /// The reference's. Numbers are signed, and a string is compared with its quotes.
  kListed,
  /// The one that the generated search assumes, which is nearly always the same.
  /// codegen/table_orders.td has the exceptions.
  kSearched,
};

/// By row: a number that orders its value among those of the column. Equal values have equal ones.
std::vector<unsigned> ranks_of(const Column& column, Order order, const Target& target);

/// Whether each of `rows` has the number after that of the one before it.
bool counts_up(const Column& column, std::span<const unsigned> rows, const Target& target);

}  // namespace searchable
}  // namespace tablewright
