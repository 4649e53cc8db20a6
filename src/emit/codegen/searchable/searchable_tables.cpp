// Arrays of structs made from records, and the functions that look a row up by a key.
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "base/code_writer.h"
#include "base/names.h"
#include "command/action.h"
#include "emit/codegen/searchable/column.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "model/tables/searchable.h"
#include "model/target.h"

namespace tablewright {
namespace searchable {
namespace {

using Kind = Column::Kind;

struct Lookup {
  std::string name;
  /// Positions among the table's columns. Never empty.
  std::vector<unsigned> key = {};
  /// Whether it searches the table itself, and not an index of its own.
  bool is_primary = false;
  /// Whether it gives all rows that have the key, and not the first.
  bool gives_range = false;
  /// Whether it starts by comparing the first part of the key with the least and the greatest.
  bool checks_bounds = false;
  /// Whether the keys count up, so that a subtraction takes the place of the search.
  bool is_direct = false;
  /// In the order of their keys.
  std::vector<unsigned> rows = {};
};

struct Table {
  std::string name;
  /// The `X` of `GET_X_DECL` and `GET_X_IMPL`.
  std::string guard;
  std::string_view row_type;
  /// Their cells are in the order of the array: by the primary key, then by each column in turn,
  /// and then by the records' names.
  std::vector<Column> columns = {};
  /// Never 0.
  unsigned row_count = 0;
  std::vector<Lookup> lookups = {};
};

struct Plan {
  std::deque<Enumeration> enumerations;
  std::deque<Table> tables;
};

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
  lookup.is_direct = !lookup.gives_range && !lookup.checks_bounds && lookup.key.size() == 1 &&
                     counts_up(first, lookup.rows, target);
  lookup.checks_bounds = lookup.is_direct || (lookup.checks_bounds && !lookup.gives_range);
  table.lookups.push_back(std::move(lookup));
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

  /// Throws a `Failure`, with an error for each table that has one.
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
    Enumeration added{request.name, request.guard, request.base};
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
    for (const KeyRequest& key : request.keys) add_lookup(table, key, target_);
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
};

// Printing.

/// A string has one type in an index, another as a parameter and a third in the key that is sought.
std::string_view key_type(const Column& column, std::string_view string_type) {
  if (column.kind == Kind::kString) return string_type;
  if (column.kind == Kind::kBits) return unsigned_type_for(low_bits(column.width));
  return column.kind == Kind::kBit ? "bool" : "unsigned";
}

class LookupPrinter {
 public:
  LookupPrinter(const Table& table, const Lookup& lookup, CodeWriter& out)
      : table_(table), lookup_(lookup), out_(out) {
    for (const unsigned column : lookup.key) key_.push_back(&table.columns[column]);
  }

  void declare() const { out_.line("{};", signature()); }

  void define() const {
    out_.line();
    out_.open(signature());
    if (!lookup_.is_primary) print_index();
    if (lookup_.checks_bounds) print_bounds_check();
    if (lookup_.is_direct) {
      print_subtraction();
    } else {
      print_sought_key();
      print_comparison();
      print_search();
    }
    out_.close();
  }

 private:
  std::string_view searched() const {
    return lookup_.is_primary ? std::string_view(table_.name) : "Index";
  }

  /// What `spell` gives for each part of the key.
  template <typename Spell>
  std::string each_part(std::string_view separator, Spell spell) const {
    std::vector<std::string> parts;
    parts.reserve(key_.size());
    for (const Column* column : key_) parts.push_back(spell(*column));
    return fmt::to_string(fmt::join(parts, separator));
  }

  std::string signature() const {
    const std::string pointer = fmt::format("const {} *", table_.row_type);
    return fmt::format("{}{}({})",
                       lookup_.gives_range ? "llvm::iterator_range<" + pointer + "> " : pointer,
                       lookup_.name, each_part(", ", [](const Column& it) {
                         return fmt::format("{} {}", key_type(it, "StringRef"), it.name);
                       }));
  }

  void print_members(std::string_view string_type) const {
    for (const Column* it : key_) out_.line("{} {};", key_type(*it, string_type), it->name);
  }

  void print_index() const {
    out_.open("struct IndexType");
    print_members("const char *");
    out_.line("unsigned _index;");
    out_.close("};");
    out_.open("static const struct IndexType Index[] =");
    std::string line;
    for (const unsigned row : lookup_.rows) {
      line = "{";
      for (const Column* column : key_) line.append(column->key_text(row)) += ", ";
      append_number(line, row);
      out_.line(line += "},");
    }
    out_.close("};\n");
  }

  void print_bounds_check() const {
    const Column& first = *key_.front();
    out_.line("if (({0}){1} != std::clamp(({0}){1}, ({0}){2}, ({0}){3}))", key_type(first, ""),
              first.name, first.text(lookup_.rows.front()), first.text(lookup_.rows.back()));
    out_.line("  return nullptr;");
  }

  void print_subtraction() const {
    out_.line("auto Table = ArrayRef({});", searched());
    out_.line("size_t Idx = {} - {};", key_.front()->name,
              key_.front()->text(lookup_.rows.front()));
    if (lookup_.is_primary) return out_.line("return &Table[Idx];");
    out_.line("return &{}[Table[Idx]._index];", table_.name);
  }

  void print_sought_key() const {
    out_.open("struct KeyType");
    print_members("std::string");
    out_.close("};");
    out_.line("KeyType Key = {{{}}};", each_part(", ", [](const Column& it) {
                return fmt::format("{}{}", it.name, it.kind == Kind::kString ? ".upper()" : "");
              }));
  }

  void print_comparison() const {
    const std::string_view entry = lookup_.is_primary ? table_.row_type : "IndexType";
    out_.open("struct Comp");
    print_less(entry, "KeyType");
    if (lookup_.gives_range) print_less("KeyType", entry);
    out_.close("};");
  }

  void print_less(std::string_view left, std::string_view right) const {
    out_.open("bool operator()(const {} &LHS, const {} &RHS) const", left, right);
    for (const Column* it : key_) {
      if (it->kind == Kind::kString) {
        out_.line("int Cmp{0} = StringRef(LHS.{0}).compare(RHS.{0});", it->name);
        out_.line("if (Cmp{} < 0) return true;", it->name);
        out_.line("if (Cmp{} > 0) return false;", it->name);
      } else {
        // Whether an enumeration is signed is up to the compiler.
        const std::string_view cast = it->enumeration != nullptr ? "(unsigned)" : "";
        out_.line("if ({0}LHS.{1} < {0}RHS.{1}) return true;", cast, it->name);
        out_.line("if ({0}LHS.{1} > {0}RHS.{1}) return false;", cast, it->name);
      }
    }
    out_.line("return false;");
    out_.close();
  }

  void print_search() const {
    out_.line("auto Table = ArrayRef({});", searched());
    if (lookup_.gives_range) {
      out_.line("auto It = std::equal_range(Table.begin(), Table.end(), Key, Comp());");
      return out_.line("return llvm::make_range(It.first, It.second);");
    }
    out_.line("auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());");
    out_.line("if (Idx == Table.end() || {})", each_part(" || ", [](const Column& it) {
                return fmt::format("Key.{0} != Idx->{0}", it.name);
              }));
    out_.line("  return nullptr;");
    if (lookup_.is_primary) return out_.line("return &*Idx;");
    out_.line("return &{}[Idx->_index];", table_.name);
  }

  const Table& table_;
  const Lookup& lookup_;
  CodeWriter& out_;
  std::vector<const Column*> key_;
};

void print_rows(const Table& table, CodeWriter& out) {
  out.open("constexpr {} {}[] =", table.row_type, table.name);
  std::string line;
  for (unsigned row = 0; row < table.row_count; ++row) {
    line = "{";
    for (const Column& column : table.columns) {
      line.append(&column == table.columns.data() ? "" : ", ").append(column.text(row));
    }
    append_number(line += "}, // ", row);
    out.line(line);
  }
  out.close("};");
}

void print(const Plan& plan, CodeWriter& out) {
  std::set<std::string> macros;
  const auto open_section = [&](std::string_view guard, std::string_view part) {
    const std::string& macro = *macros.insert(fmt::format("GET_{}_{}", guard, part)).first;
    return Section(out, macro, Section::Undef::kNever);
  };
  for (const Enumeration& enumeration : plan.enumerations) {
    const Section section = open_section(enumeration.guard, "DECL");
    out.open("enum {}", enumeration.name);
    for (const auto& it : enumeration.members) out.line("{} = {},", it.name, it.value);
    out.close("};");
  }
  for (const Table& table : plan.tables) {
    {
      const Section section = open_section(table.guard, "DECL");
      for (const Lookup& it : table.lookups) LookupPrinter(table, it, out).declare();
    }
    const Section section = open_section(table.guard, "IMPL");
    print_rows(table, out);
    for (const Lookup& it : table.lookups) LookupPrinter(table, it, out).define();
  }
  out.comment("Only now, since one macro may ask for several sections.");
  for (const std::string& macro : macros) out.directive("#undef " + macro);
}

Output generate(const Job& job) {
  const Plan plan = Planner(job.target).plan();
  CodeWriter out;
  write_banner(out, "Tables of records, and the functions that search them.");
  print(plan, out);
  return {out.take()};
}

}  // namespace
}  // namespace searchable

extern const Action kGenSearchableTables{
    .name = "gen-searchable-tables",
    .help = "Generate tables of records with functions to search them",
    .run = searchable::generate};

}  // namespace tablewright
