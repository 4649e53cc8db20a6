#include "emit/codegen/searchable/plan.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/names.h"
#include "model/field_key.h"
#include "model/tables/searchable.h"
#include "model/target.h"

namespace tablewright::searchable {
namespace {

using Kind = Column::Kind;

/// Later releases search by a key that asks to leave early, even if it counts up.
constexpr Releases kSubtractsDespiteEarlyOut = until(kLlvm19);
constexpr unsigned kWidestSparseKey = 12;

std::vector<unsigned> numbers_below(std::size_t count) {
  std::vector<unsigned> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

/// The rows by `key`. Those that it cannot tell apart keep their order.
std::vector<unsigned> sorted_rows(const Table& table, std::span<const unsigned> key, Order order,
                                  const Target& target) {
  std::vector<std::vector<unsigned>> ranks;
  for (const unsigned column : key) ranks.push_back(ranks_of(table.columns[column], order, target));
  std::vector<unsigned> rows = numbers_below(table.row_count);
  std::ranges::stable_sort(rows, [&](unsigned a, unsigned b) {
    for (const std::vector<unsigned>& rank : ranks) {
      if (rank[a] != rank[b]) return rank[a] < rank[b];
    }
    return false;
  });
  return rows;
}

void rearrange(Table& table, const std::vector<unsigned>& rows) {
  for (Column& column : table.columns) {
    std::vector<unsigned> cells = rows;
    for (unsigned& cell : cells) cell = column.cells[cell];
    column.cells = std::move(cells);
  }
}

unsigned find_key_column(const Table& table, std::string_view field, const KeyRequest& request) {
  const auto column = std::ranges::find(table.columns, field, &Column::name);
  if (column == table.columns.end()) {
    std::vector<std::string_view> known;
    for (const Column& each : table.columns) known.push_back(each.name);
    fail(request.where, "unknown-key", "'{}' is in a key, but not among the fields of '{}'{}",
         field, table.name, suggestion(field, known));
  }
  if (column->width > 64) {
    fail(request.where, "bad-key", "'{}' has {} bits, and a key can have 64", field, column->width);
  }
  if (column->kind == Kind::kString && request.is_primary) {
    fail(request.where, "bad-key",
         "the string '{}' cannot be in a primary key: a search ignores case, and so needs the copy "
         "in capitals that a 'SearchIndex' has",
         field);
  }
  return column - table.columns.begin();
}

void check_enumerators(const Column& key, const FieldWidth& width) {
  if (key.kind != Kind::kEnumerator) return;
  for (const ValueRef value : key.values) {
    width.fit((*key.enumeration)[*value.as_record()].value, *value.as_record(), "value");
  }
}

void add_lookup(Table& table, const KeyRequest& request, const Target& target) {
  Lookup lookup{.name = request.name,
                .is_primary = request.is_primary,
                .gives_range = request.gives_range,
                .checks_bounds = request.leaves_early};
  for (const std::string_view field : request.fields) {
    const unsigned column = find_key_column(table, field, request);
    if (std::ranges::count(lookup.key, column) != 0) {
      fail(request.where, "bad-key", "the key of '{}' has '{}' twice", lookup.name, field);
    }
    check_enumerators(table.columns[column], target.widths().enumerated_key);
    lookup.key.push_back(column);
  }
  if (lookup.key.empty()) fail(request.where, "bad-key", "the key of '{}' is empty", lookup.name);
  const Column& first = table.columns[lookup.key.front()];
  if (lookup.checks_bounds && first.kind == Kind::kString) {
    fail(request.where, "bad-key",
         "'{}' cannot leave early, since its key starts with the string '{}' and not a number",
         lookup.name, first.name);
  }

  lookup.rows = sorted_rows(table, lookup.key, Order::kSearched, target);
  if (lookup.is_primary)
    rearrange(table, std::exchange(lookup.rows, numbers_below(table.row_count)));
  // Both short cuts give a pointer, so neither will do for a range.
  const bool may_subtract =
      !lookup.checks_bounds || kSubtractsDespiteEarlyOut.has(target.release());
  lookup.is_direct = !lookup.gives_range && may_subtract && lookup.key.size() == 1 &&
                     counts_up(first, lookup.rows, target);
  lookup.checks_bounds = lookup.is_direct || (lookup.checks_bounds && !lookup.gives_range);
  table.lookups.push_back(std::move(lookup));
}

/// Makes the table sparse, if its only key is one narrow number.
void spread_rows(Table& table, const TableRequest& request, const RecordSet& records) {
  Lookup& primary = table.lookups.front();
  const Column& key = table.columns[primary.key.front()];
  if (table.lookups.size() > 1 || primary.key.size() > 1 || primary.gives_range) return;
  if (key.kind != Kind::kBits || key.width > kWidestSparseKey) return;
  const FieldKey field(records, key.name);
  std::unordered_map<std::int64_t, const Record*> owners;
  for (const Record* row : request.rows) {
    const auto [first, is_new] = owners.try_emplace(*field.find(*row).as_number(), row);
    if (is_new) continue;
    fail(row->error("repeated-key",
                    "'{}' has the key {}, and the sparse table '{}' has room for only one such row",
                    row->name(), first->first, table.name)
             .note(first->second->where, "'{}' has it too", first->second->name()));
  }
  primary.is_position = true;
  for (unsigned row = 0; row < table.row_count; ++row)
    table.places.push_back(*key.value(row).as_number());
}

std::int64_t member_value(const Record& member, std::string_view field) {
  const ValueRef value = member.get(field);
  if (const std::optional<std::int64_t> number = value.as_number()) return *number;
  fail(member.error("enumerator-value", "'{}' is the value of '{}', and must be a number, not {}",
                    field, member.name(), value.to_string()));
}

class Planner {
 public:
  explicit Planner(const Target& target) : target_(target), records_(target.records()) {}

  Plan plan() {
    for_each(enumeration_records(records_), [&](const Record& record) {
      enumerations_[&record] = &add_enumeration(read_enumeration(records_, record));
    });
    // A table's column could be of one that failed.
    diagnostics_.fail_on_errors();
    for_each(table_records(records_),
             [&](const Record& record) { add_table(read_table(records_, record)); });
    for_each(index_records(records_),
             [&](const Record& record) { add_index(read_index(records_, record)); });
    for (const TableRequest& request : may_be_sparse_) {
      diagnostics_.attempt([&] { spread_rows(*tables_.at(request.origin), request, records_); });
    }
    for_each(table_classes(records_), [&](const Class& row) {
      if (const auto enumeration = read_class_enumeration(row)) add_enumeration(*enumeration);
      add_table(read_class_table(records_, row));
    });
    diagnostics_.fail_on_errors();
    return std::move(plan_);
  }

 private:
  template <typename Records, typename Add>
  void for_each(const Records& records, Add add) {
    for (const auto* record : records) diagnostics_.attempt([&] { add(*record); });
  }

  /// Without a field for their values, the members are numbered in bytewise order of name.
  const Enumeration& add_enumeration(const EnumerationRequest& request) {
    const std::string_view name_field = request.name_field;
    const std::string_view value_field = request.value_field;
    Enumeration added{request.name, request.guard, request.base, request.underlying_type};
    for (const Record* it : records_.derived_from(added.base)) {
      added.members.push_back({it, name_field.empty() ? it->name() : it->get_string(name_field),
                               value_field.empty() ? 0 : member_value(*it, value_field)});
    }
    if (value_field.empty()) {
      std::ranges::stable_sort(added.members, {}, &Enumeration::Member::name);
    }
    for (std::size_t i = 0; i < added.members.size(); ++i) {
      if (value_field.empty()) added.members[i].value = static_cast<std::int64_t>(i);
      added.positions[added.members[i].record] = i;
    }
    return plan_.enumerations.emplace_back(std::move(added));
  }

  void add_table(const TableRequest& request) {
    if (request.rows.empty()) {
      fail(request.origin->error(
          "empty-table", "no record is a row of '{}', and C++ has no empty arrays", request.name));
    }
    Table draft{request.name, request.guard, request.row_type};
    for (const auto& [name, is_code, enumeration] : request.columns) {
      draft.columns.push_back(
          {name, is_code, enumeration != nullptr ? enumerations_.at(enumeration) : nullptr});
    }
    draft.row_count = request.rows.size();
    fill_columns(draft.columns, request.rows, *request.origin, target_);
    rearrange(draft,
              sorted_rows(draft, numbers_below(draft.columns.size()), Order::kListed, target_));

    Table& table = plan_.tables.emplace_back(std::move(draft));
    tables_[request.origin] = &table;
    for (const KeyRequest& key : request.keys) {
      add_lookup(table, key, target_);
      if (key.may_be_sparse) may_be_sparse_.push_back(request);
    }
  }

  void add_index(const IndexRequest& request) {
    const auto table = tables_.find(request.table);
    // Otherwise the table's own error has been reported.
    if (table != tables_.end()) add_lookup(*table->second, request.key, target_);
  }

  const Target& target_;
  const RecordSet& records_;
  Diagnostics diagnostics_;
  Plan plan_;
  std::unordered_map<const Record*, const Enumeration*> enumerations_;
  std::unordered_map<const Record*, Table*> tables_;
  std::vector<TableRequest> may_be_sparse_;
};

}  // namespace

Plan plan_tables(const Target& target) { return Planner(target).plan(); }

}  // namespace tablewright::searchable
