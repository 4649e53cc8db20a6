#include "emit/instr_info/mappings.h"

#include "emit/cpp/frames.h"
#include "emit/tables/distinct.h"
#include "records/record.h"

namespace tablewright::instr_info {
namespace {

/// Mappings that use a field of one name share its enum.
void print_column_enums(std::span<const InstructionMapping> mappings, CodeWriter& out) {
  std::map<std::string_view, Distinct<std::string_view>> values_by_field;
  for (const InstructionMapping& mapping : mappings) {
    for (std::size_t i = 0; i < mapping.column_fields.size(); ++i) {
      for (const auto& column : mapping.columns) {
        values_by_field[mapping.column_fields[i]].add(column[i]);
      }
    }
  }
  for (const auto& [field, distinct] : values_by_field) {
    const std::vector<std::string_view>& values = distinct.values();
    out.open("enum {}", field);
    for (std::size_t i = 0; i < values.size(); ++i) {
      out.line("{}_{}{}", field, values[i], i + 1 < values.size() ? "," : "");
    }
    out.close("};");
    out.line();
  }
}

void print_table(const InstructionMapping& mapping, CodeWriter& out) {
  out.open("static constexpr uint16_t Table[][{}] =", mapping.columns.size() + 1);
  std::string line;
  for (const auto& [key, related] : mapping.rows) {
    line.assign("{ ").append(key->name);
    for (const Record* cell : related) {
      line.append(", ").append(cell != nullptr ? cell->name() : "(uint16_t)-1U");
    }
    out.line(line += " },");
  }
  out.close("};");
  out.line();
}

void print_search(std::size_t row_count, CodeWriter& out) {
  out.comment("Rows are sorted by their first opcode.");
  out.line("unsigned mid; unsigned start = 0; unsigned end = {};", row_count);
  out.open("while (start < end)");
  out.line("mid = start + (end - start) / 2;");
  out.line("if (Opcode == Table[mid][0]) break;");
  out.line("if (Opcode < Table[mid][0]) end = mid; else start = mid + 1;");
  out.close();
  out.line("if (start == end) return -1;");
}

void print_column_choice(const InstructionMapping& mapping, CodeWriter& out) {
  if (mapping.columns.size() == 1) {
    out.line("return Table[mid][1];");
    return;
  }
  for (std::size_t number = 1; const auto& column : mapping.columns) {
    std::string test;
    for (std::size_t i = 0; i < column.size(); ++i) {
      test += fmt::format("{0}in{1} == {1}_{2}", i > 0 ? " && " : "", mapping.column_fields[i],
                          column[i]);
    }
    out.line("if ({}) return Table[mid][{}];", test, number++);
  }
  out.line("return -1;");
}

void print_function(const InstructionMapping& mapping, const Subject& subject, CodeWriter& out) {
  std::string parameters = "uint16_t Opcode";
  if (mapping.columns.size() > 1) {
    for (const std::string_view field : mapping.column_fields) {
      parameters += fmt::format(", enum {0} in{0}", field);
    }
  }
  out.open("LLVM_READONLY int {}({})", mapping.name, parameters);
  out.line("using namespace {};", subject.name_space);
  if (mapping.rows.empty()) {
    out.line("return -1;");
  } else {
    print_table(mapping, out);
    print_search(mapping.rows.size(), out);
    print_column_choice(mapping, out);
  }
  out.close();
  out.line();
}

}  // namespace

void print_mappings(std::span<const InstructionMapping> mappings, const Subject& subject,
                    CodeWriter& out) {
  if (mappings.empty()) return;
  const Section section(out, "GET_INSTRMAP_INFO");
  const Namespace scope(out, subject.opcode_scope());
  print_column_enums(mappings, out);
  for (const InstructionMapping& mapping : mappings) print_function(mapping, subject, out);
}

}  // namespace tablewright::instr_info
