// Arrays of structs made from records, and the functions that look a row up by a key.
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>
#include <string>
#include <vector>

#include "base/code_writer.h"
#include "base/text.h"
#include "command/action.h"
#include "emit/codegen/searchable/plan.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/tables/string_tables.h"
#include "model/target.h"

namespace tablewright {
namespace searchable {
namespace {

using Kind = Column::Kind;

/// Whether a key is out of bounds. {0} is its type, {1} its name, and {2} and {3} are the bounds.
constexpr TextByRelease kOutOfBounds{
    {kLlvm19, "({1} < {2}) || ({1} > {3})"},
    {kLlvm22, "({0}){1} != std::clamp(({0}){1}, ({0}){2}, ({0}){3})"},
    {kNewestLlvm, "({0}){1} != std::clamp<{0}>({1}, {2}, {3})"}};

/// Spells the cells of one table. Where it has a pool, that fills as they are spelt.
class Cells {
 public:
  Cells(const Table& table, Release release)
      : has_pool_(kPoolsStrings.has(release) &&
                  std::ranges::count(table.columns, Kind::kString, &Column::kind) > 0) {}

  bool has_pool() const { return has_pool_; }
  const StringPool& pool() const { return pool_; }

  void append_for_row(std::string& line, const Column& column, unsigned row) {
    if (has_pool_ && column.is_literal(row))
      return append_offset(line, *column.value(row).as_string());
    line += column.text(row);
  }

  void append_for_index(std::string& line, const Column& column, unsigned row) {
    if (has_pool_ && column.kind == Kind::kString) {
      return append_offset(line,
                           capitals_.emplace_back(upper_case(*column.value(row).as_string())));
    }
    line += column.key_text(row);
  }

 private:
  void append_offset(std::string& line, std::string_view text) {
    append_number(line, pool_.add(text));
    // Without its stars, no text can end the comment.
    line += " /* " + absl::StrReplaceAll(string_literal(text), {{"*", "\\052"}}) + " */";
  }

  bool has_pool_;
  StringPool pool_;
  std::deque<std::string> capitals_;
};

/// A string has one type in an index, another as a parameter and a third in the key that is sought.
std::string_view key_type(const Column& column, std::string_view string_type) {
  if (column.kind == Kind::kString) return string_type;
  if (column.kind == Kind::kBits) return unsigned_type_for(low_bits(column.width));
  return column.kind == Kind::kBit ? "bool" : "unsigned";
}

class LookupPrinter {
 public:
  LookupPrinter(const Table& table, const Lookup& lookup, Release release, CodeWriter& out)
      : table_(table), lookup_(lookup), release_(release), out_(out) {
    for (const unsigned column : lookup.key) key_.push_back(&table.columns[column]);
  }

  void declare() const { out_.line("{};", signature()); }

  void define(Cells& cells) const {
    out_.line();
    out_.open(signature());
    if (!lookup_.is_primary) print_index(cells);
    if (lookup_.is_position) {
      print_indexing();
    } else if (lookup_.is_direct) {
      print_bounds_check();
      print_subtraction();
    } else {
      if (lookup_.checks_bounds) print_bounds_check();
      print_sought_key();
      print_comparison();
      print_search();
    }
    out_.close();
  }

 private:
  bool is_pooled(const Column& column) const {
    return column.kind == Kind::kString && kPoolsStrings.has(release_);
  }

  /// A part of the key in an entry. `entry` ends in "." or "->".
  std::string stored(std::string_view entry, const Column& column) const {
    const std::string member = fmt::format("{}{}", entry, column.name);
    return is_pooled(column) ? fmt::format("{}Strings[{}]", table_.name, member) : member;
  }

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

  void print_index(Cells& cells) const {
    out_.open("struct IndexType");
    print_members(kPoolsStrings.has(release_) ? "unsigned" : "const char *");
    out_.line("unsigned _index;");
    out_.close("};");
    out_.open("static const struct IndexType Index[] =");
    std::string line;
    for (const unsigned row : lookup_.rows) {
      line = "{";
      for (const Column* column : key_) {
        cells.append_for_index(line, *column, row);
        line += ", ";
      }
      append_number(line, row);
      out_.line(line += "},");
    }
    out_.close("};\n");
  }

  void print_bounds_check() const {
    const Column& first = *key_.front();
    out_.line("if ({})",
              fmt::format(fmt::runtime(kOutOfBounds[release_]), key_type(first, ""), first.name,
                          first.text(lookup_.rows.front()), first.text(lookup_.rows.back())));
    out_.line("  return nullptr;");
  }

  void print_indexing() const {
    const std::string_view key = key_.front()->name;
    out_.line("if ({} >= {}) return nullptr;", key, table_.size());
    out_.line("const auto *Entry = &{}[{}];", table_.name, key);
    out_.line("return Entry->{0} == {0} ? Entry : nullptr;", key);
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

  /// The entry is on the left, since only a primary key gives a range, and that has no string.
  void print_string_comparison(const Column& column) const {
    if (!is_pooled(column)) {
      return out_.line("int Cmp{0} = StringRef(LHS.{0}).compare(RHS.{0});", column.name);
    }
    out_.line("StringRef LHS{}Str = {};", column.name, stored("LHS.", column));
    out_.line("StringRef RHS{0}Str = RHS.{0};", column.name);
    out_.line("int Cmp{0} = LHS{0}Str.compare(RHS{0}Str);", column.name);
  }

  void print_less(std::string_view left, std::string_view right) const {
    out_.open("bool operator()(const {} &LHS, const {} &RHS) const", left, right);
    for (const Column* it : key_) {
      if (it->kind == Kind::kString) {
        print_string_comparison(*it);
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
    out_.line("if (Idx == Table.end() || {})", each_part(" || ", [&](const Column& it) {
                return fmt::format("Key.{} != {}", it.name, stored("Idx->", it));
              }));
    out_.line("  return nullptr;");
    if (lookup_.is_primary) return out_.line("return &*Idx;");
    out_.line("return &{}[Idx->_index];", table_.name);
  }

  const Table& table_;
  const Lookup& lookup_;
  Release release_;
  CodeWriter& out_;
  std::vector<const Column*> key_;
};

/// A place of a sparse table that no row takes. It has the key of another place.
void print_gap(const Table& table, unsigned place, CodeWriter& out) {
  std::vector<std::string_view> cells(table.columns.size(), "{}");
  cells[table.lookups.front().key.front()] = place == 0 ? "0x1" : "0x0";
  out.line("{{{}}}, // {}", fmt::join(cells, ", "), place);
}

void print_rows(const Table& table, Cells& cells, CodeWriter& out) {
  out.open("constexpr {} {}[] =", table.row_type, table.name);
  std::string line;
  for (unsigned place = 0, row = 0; place < table.size(); ++place) {
    if (row == table.row_count || table.place_of(row) != place) {
      print_gap(table, place, out);
      continue;
    }
    line = "{";
    for (const Column& column : table.columns) {
      cells.append_for_row(line += &column == table.columns.data() ? "" : ", ", column, row);
    }
    append_number(line += "}, // ", place);
    out.line(line);
    ++row;
  }
  out.close("};");
}

void declare_table(const Table& table, Release release, CodeWriter& out) {
  for (const Lookup& it : table.lookups) LookupPrinter(table, it, release, out).declare();
  if (Cells(table, release).has_pool())
    out.line("StringRef get{}Str(StringTable::Offset);", table.row_type);
}

void define_table(const Table& table, Release release, const FlagValues& flags, CodeWriter& out) {
  Cells cells(table, release);
  print_rows(table, cells, out);
  // The indices add to the pool, which comes before them.
  CodeWriter lookups;
  for (const Lookup& it : table.lookups) LookupPrinter(table, it, release, lookups).define(cells);
  if (cells.has_pool()) {
    out.line();
    cells.pool().print(out, table.name + "Strings", flags, release);
    out.open("StringRef get{}Str(StringTable::Offset Offset)", table.row_type);
    out.line("return {}Strings[Offset];", table.name);
    out.close();
  }
  out.raw(lookups.take());
}

void print(const Plan& plan, Release release, const FlagValues& flags, CodeWriter& out) {
  std::set<std::string> macros;
  const auto open_section = [&](std::string_view guard, std::string_view part) {
    const std::string& macro = *macros.insert(fmt::format("GET_{}_{}", guard, part)).first;
    return Section(out, macro, Section::Undef::kNever);
  };
  for (const Enumeration& enumeration : plan.enumerations) {
    const Section section = open_section(enumeration.guard, "DECL");
    const std::string_view type = enumeration.underlying_type;
    out.open("enum {}{}{}", enumeration.name, type.empty() ? "" : " : ", type);
    for (const auto& it : enumeration.members) out.line("{} = {},", it.name, it.value);
    out.close("};");
  }
  for (const Table& table : plan.tables) {
    {
      const Section section = open_section(table.guard, "DECL");
      declare_table(table, release, out);
    }
    const Section section = open_section(table.guard, "IMPL");
    define_table(table, release, flags, out);
  }
  out.comment("Only now, since one macro may ask for several sections.");
  for (const std::string& macro : macros) out.directive("#undef " + macro);
}

Output generate(const Job& job) {
  const Plan plan = plan_tables(job.target);
  CodeWriter out;
  write_banner(out, "Tables of records, and the functions that search them.");
  print(plan, job.target.release(), job.flags, out);
  return {out.take()};
}

}  // namespace
}  // namespace searchable

extern const Action kGenSearchableTables{
    .name = "gen-searchable-tables",
    .help = "Generate tables of records with functions to search them",
    .run = searchable::generate};

}  // namespace tablewright
