#include "emit/instr_info/mappings.h"

#include <map>

#include "emit/tables/distinct.h"
#include "records/record.h"

namespace tablewright::instr_info {
namespace {

/// Where a table is named for its mapping, qualifies its opcodes, and is written even without rows.
constexpr Releases kSpellsMappingsOut = until(kLlvm20);

struct MappingSpelling {
  std::string_view result;
  std::string_view qualifier;
  std::string_view end_search;
  std::string_view no_instruction;
  std::string_view no_column;
};
constexpr ByRelease<MappingSpelling> kMappingSpelling{
    {kLlvm20, {"int", "const", "{ break; }", "(uint16_t)-1U", "return -1;"}},
    {kLlvm22, {"int", "constexpr", "break;", "(uint16_t)-1U", "return -1;"}},
    {kNewestLlvm,
     {"int32_t", "constexpr", "break;", "INSTRUCTION_LIST_END",
      R"(llvm_unreachable("the mapping has no such column");)"}}};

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
    out.close("};\n");
  }
}

class MappingPrinter {
 public:
  MappingPrinter(const InstructionMapping& mapping, const Subject& subject, CodeWriter& out)
      : mapping_(mapping),
        subject_(subject),
        spelling_(kMappingSpelling[subject.release]),
        out_(out) {
    if (!kSpellsMappingsOut.has(subject.release)) return;
    table_.insert(0, mapping.name);
    scope_ = fmt::format("{}::", subject.name_space);
  }

  void print() const {
    std::string parameters = fmt::format("{} Opcode", subject_.opcode_type());
    if (mapping_.columns.size() > 1) {
      for (const std::string_view field : mapping_.column_fields) {
        parameters += fmt::format(", enum {0} in{0}", field);
      }
    }
    out_.open("LLVM_READONLY {} {}({})", spelling_.result, mapping_.name, parameters);
    if (scope_.empty()) out_.line("using namespace {};", subject_.name_space);
    if (mapping_.rows.empty() && !kSpellsMappingsOut.has(subject_.release)) {
      out_.line("return -1;");
    } else {
      print_rows();
      print_search();
      print_column_choice();
    }
    out_.close("}\n");
  }

 private:
  void print_rows() const {
    out_.open("static {} {} {}[][{}] =", spelling_.qualifier, subject_.opcode_type(), table_,
              mapping_.columns.size() + 1);
    std::string line;
    for (const auto& [key, related] : mapping_.rows) {
      line.assign("{ ").append(scope_).append(key->name);
      for (const Record* cell : related) {
        line += ", ";
        if (cell != nullptr) line += scope_;
        line += cell != nullptr ? cell->name() : spelling_.no_instruction;
      }
      out_.line(line += " },");
    }
    if (mapping_.rows.empty())
      out_.line("{{ {0}INSTRUCTION_LIST_END, {0}INSTRUCTION_LIST_END }}", scope_);
    out_.close("};\n");
  }

  void print_search() const {
    out_.comment("Rows are sorted by their first opcode.");
    out_.line("unsigned mid; unsigned start = 0; unsigned end = {};", mapping_.rows.size());
    out_.open("while (start < end)");
    out_.line("mid = start + (end - start) / 2;");
    out_.line("if (Opcode == {}[mid][0]) {}", table_, spelling_.end_search);
    out_.line("if (Opcode < {}[mid][0]) end = mid; else start = mid + 1;", table_);
    out_.close();
    out_.line("if (start == end) return -1;");
  }

  void print_column_choice() const {
    if (mapping_.columns.size() == 1) return out_.line("return {}[mid][1];", table_);
    for (std::size_t number = 1; const auto& column : mapping_.columns) {
      std::string test;
      for (std::size_t i = 0; i < column.size(); ++i) {
        test += fmt::format("{0}in{1} == {1}_{2}", i > 0 ? " && " : "", mapping_.column_fields[i],
                            column[i]);
      }
      out_.line("if ({}) return {}[mid][{}];", test, table_, number++);
    }
    out_.line(spelling_.no_column);
  }

  const InstructionMapping& mapping_;
  const Subject& subject_;
  const MappingSpelling& spelling_;
  CodeWriter& out_;
  std::string table_ = "Table";
  /// What goes before an opcode.
  std::string scope_;
};

}  // namespace

void print_mappings(std::span<const InstructionMapping> mappings, const Subject& subject,
                    CodeWriter& out) {
  if (mappings.empty()) return;
  const Section section(out, "GET_INSTRMAP_INFO");
  const Scope scope(out, subject, subject.opcode_scope(), kSpellsMappingsOut);
  print_column_enums(mappings, out);
  for (const InstructionMapping& mapping : mappings) MappingPrinter(mapping, subject, out).print();
}

}  // namespace tablewright::instr_info
