#include <fmt/format.h>

#include <set>

#include "base/code_writer.h"
#include "command/action.h"
#include "emit/codegen/searchable/plan.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"

namespace tablewright {
namespace searchable {
namespace {

using Kind = Column::Kind;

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
  const Plan plan = make_plan(job.target);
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
