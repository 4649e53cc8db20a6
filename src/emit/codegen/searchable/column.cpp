#include "emit/codegen/searchable/column.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.h"
#include "emit/cpp/literals.h"
#include "model/field_key.h"
#include "model/instructions/instruction_set.h"
#include "model/ir/intrinsic_names.h"
#include "model/tables/searchable.h"
#include "model/target.h"
#include "records/provenance.h"
#include "records/record_set.h"

namespace tablewright::searchable {
namespace {

using Kind = Column::Kind;

bool is_verbatim(const Column& column, ValueRef value) {
  return column.is_code || value.handle().is_code();
}

std::uint64_t word_of(ValueRef value) {
  const BitsView bits = *value.as_bits();
  return bits.width() > 0 ? bits.ones_word(0) : 0;
}

bool is_number(ValueRef value) {
  const std::optional<BitsView> bits = value.as_bits();
  if (!bits || !bits->all_known()) return false;
  for (unsigned word = 1; word < words_for(bits->width()); ++word) {
    if (bits->ones_word(word) != 0) return false;
  }
  return true;
}

/// Reads one column, a row at a time.
class ColumnReader {
 public:
  ColumnReader(Column& column, const Record& table, const RecordSet& records)
      : column_(column), table_(table), records_(records), field_(records, column.name) {}

  void add(const Record& row) {
    const ValueRef value = field_.find(row);
    const auto [known, is_new] =
        positions_.try_emplace(value.handle().raw(), column_.values.size());
    if (is_new) {
      check(row, value);
      column_.values.push_back(value);
      first_rows_.push_back(&row);
    }
    column_.cells.push_back(known->second);
  }

  void finish() {
    column_.kind = find_kind();
    column_.width = column_.values.front().type()->width;
    column_.texts.reserve(column_.values.size());
    for (std::size_t i = 0; i < column_.values.size(); ++i) column_.texts.push_back(spell(i));
  }

 private:
  void check(const Record& row, ValueRef value) const {
    if (!value.exists() || !value.is_complete()) {
      fail(row.error("missing-cell", "'{}' is a row of '{}', and so needs a value for '{}'",
                     row.name(), table_.name(), column_.name));
    }
    const Type& type = *value.type();
    const Type& wanted = column_.values.empty() ? type : *column_.values.front().type();
    const bool wants_record = column_.enumeration != nullptr || wanted.is(TypeKind::kRecord);
    if (wants_record ? type.is(TypeKind::kRecord) : &type == &wanted) return;
    fail(error(place_of(row, column_.name), "column-types",
               "'{}' is of type {} in '{}', but '{}' needs {} there", column_.name,
               type.to_string(), row.name(), table_.name(),
               wants_record ? "a record" : wanted.to_string())
             .note(row.where, "the row is here"));
  }

  bool all_are(std::string_view class_name) const {
    const Class* base = records_.find_class(class_name);
    const auto derives = [&](ValueRef it) { return it.as_record() && it.as_record()->is_a(base); };
    return std::ranges::all_of(column_.values, derives) &&
           (column_.enumeration == nullptr || column_.enumeration->base->is_or_extends(*base));
  }

  Kind find_kind() const {
    const Type& type = *column_.values.front().type();
    if (type.is(TypeKind::kBit)) return Kind::kBit;
    if (type.is(TypeKind::kBits)) return Kind::kBits;
    if (type.is(TypeKind::kString)) return Kind::kString;
    if (all_are("Intrinsic")) return Kind::kIntrinsic;
    if (all_are("Instruction")) return Kind::kInstruction;
    if (column_.enumeration != nullptr) return Kind::kEnumerator;
    const std::string remedy =
        type.is(TypeKind::kRecord)
            ? fmt::format("name a 'GenericEnum' for it in a field 'TypeOf_{}'", column_.name)
            : "make it a bit, bits or a string";
    fail(table_.error("column-type", "'{}' cannot hold '{}', which is of type {}; {}",
                      table_.name(), column_.name, type.to_string(), remedy));
  }

  std::string spell(std::size_t i) const {
    const ValueRef value = column_.values[i];
    const auto require = [&](bool holds, std::string_view wanted) {
      if (holds) return;
      fail(table_
               .error("bad-cell", "each '{}' in '{}' must be {}, and {} is not", column_.name,
                      table_.name(), wanted, value.to_string())
               .note(where_given(*first_rows_[i], column_.name), "'{}' gets it here",
                     first_rows_[i]->name()));
    };
    switch (column_.kind) {
      case Kind::kBit:
        require(value.as_bit().has_value(), "0 or 1");
        return *value.as_bit() ? "true" : "false";
      case Kind::kBits:
        require(is_number(value), "a number that fits 64 bits");
        return fmt::format("0x{:X}", word_of(value));
      case Kind::kString:
        require(value.as_string().has_value(), "a string");
        return is_verbatim(column_, value) ? std::string(*value.as_string())
                                           : string_literal(*value.as_string());
      case Kind::kIntrinsic:
        return fmt::format("Intrinsic::{}", IntrinsicName(*value.as_record()).enumerator);
      case Kind::kInstruction:
        return std::string(value.as_record()->name());
      case Kind::kEnumerator:
        break;
    }
    require(column_.enumeration->positions.contains(value.as_record()),
            "a member of its enumeration");
    return std::string((*column_.enumeration)[*value.as_record()].name);
  }

  Column& column_;
  const Record& table_;
  const RecordSet& records_;
  FieldKey field_;
  absl::flat_hash_map<std::uint32_t, unsigned> positions_;
  /// For each of the column's values.
  std::vector<const Record*> first_rows_;
};

struct SortKey {
  std::uint64_t number = 0;
  std::string text = {};

  auto operator<=>(const SortKey&) const = default;
};

/// Opcodes go to generic instructions first, then by name to pseudos and to the others.
SortKey instruction_key(const Record& record, Order order, const Target& target) {
  if (order == Order::kSearched && is_listed_as_generic(record)) {
    const auto& instructions = target.part<InstructionSet>();
    instructions.require_generic_order();
    if (const Instruction* generic = instructions.find(record)) return {generic->opcode};
  }
  constexpr std::uint64_t kAfterGeneric = std::uint64_t{1} << 32;
  return {kAfterGeneric + (is_listed_as_pseudo(record) ? 0 : 1), std::string(record.name())};
}

SortKey sort_key(const Column& column, ValueRef value, Order order, const Target& target) {
  // Turning the top bit over makes unsigned order agree with signed order.
  constexpr std::uint64_t kSign = std::uint64_t{1} << 63;
  const bool is_listed = order == Order::kListed;
  switch (column.kind) {
    case Kind::kBit:
      return {*value.as_bit()};
    case Kind::kBits:
      return {word_of(value) ^ (is_listed ? kSign : 0)};
    case Kind::kString: {
      const std::string text = upper_case(*value.as_string());
      const bool is_bare = !is_listed && kPoolsStrings.has(target.release());
      if (is_bare || is_verbatim(column, value)) return {0, text};
      return {0, fmt::format("\"{}{}", text, is_listed ? "\"" : "")};
    }
    case Kind::kIntrinsic: {
      const IntrinsicName name(*value.as_record());
      return {0, fmt::format("{}{}{}", name.prefix, '\0', name.text)};
    }
    case Kind::kInstruction:
      return instruction_key(*value.as_record(), order, target);
    case Kind::kEnumerator:
      break;
  }
  const auto number = static_cast<std::uint64_t>((*column.enumeration)[*value.as_record()].value);
  return {is_listed ? number ^ kSign : static_cast<std::uint32_t>(number)};
}

std::optional<std::uint64_t> number_of(const Column& column, unsigned row, const Target& target) {
  const ValueRef value = column.value(row);
  switch (column.kind) {
    case Kind::kBits:
      return word_of(value);
    case Kind::kEnumerator:
      return (*column.enumeration)[*value.as_record()].value;
    case Kind::kInstruction: {
      const Instruction* found = target.part<InstructionSet>().find(*value.as_record());
      return found != nullptr ? std::optional<std::uint64_t>(found->opcode) : std::nullopt;
    }
    default:
      return std::nullopt;
  }
}

}  // namespace

bool Column::is_literal(unsigned row) const {
  return kind == Kind::kString && !is_verbatim(*this, value(row));
}

std::string Column::key_text(unsigned row) const {
  const ValueRef value = this->value(row);
  // An index holds it as `unsigned`, and braces do not narrow.
  if (kind == Kind::kEnumerator &&
      !std::in_range<std::uint32_t>((*enumeration)[*value.as_record()].value)) {
    return "(unsigned)" + text(row);
  }
  if (kind != Kind::kString) return text(row);
  const std::string key = upper_case(*value.as_string());
  return is_verbatim(*this, value) ? key : string_literal(key);
}

void fill_columns(std::span<Column> columns, std::span<const Record* const> rows,
                  const Record& table, const Target& target) {
  std::vector<ColumnReader> readers;
  for (Column& column : columns) readers.emplace_back(column, table, target.records());
  for (const Record* row : rows) {
    for (ColumnReader& reader : readers) reader.add(*row);
  }
  for (ColumnReader& reader : readers) reader.finish();
}

std::vector<unsigned> ranks_of(const Column& column, Order order, const Target& target) {
  std::vector<SortKey> keys;
  keys.reserve(column.values.size());
  for (const ValueRef value : column.values) keys.push_back(sort_key(column, value, order, target));
  std::vector<unsigned> sorted(keys.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::ranges::stable_sort(sorted, [&](unsigned a, unsigned b) { return keys[a] < keys[b]; });

  std::vector<unsigned> by_value(keys.size());
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    by_value[sorted[i]] = keys[sorted[i]] == keys[sorted[i - 1]] ? by_value[sorted[i - 1]] : i;
  }
  std::vector<unsigned> ranks = column.cells;
  for (unsigned& cell : ranks) cell = by_value[cell];
  return ranks;
}

bool counts_up(const Column& column, std::span<const unsigned> rows, const Target& target) {
  const std::optional<std::uint64_t> first = number_of(column, rows.front(), target);
  if (!first) return false;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if (number_of(column, rows[i], target) != *first + i) return false;
  }
  return true;
}

}  // namespace tablewright::searchable
