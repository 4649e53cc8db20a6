// The two dumps in the language's own notation: the plain one, and the one with every place.
#include <algorithm>

#include "records/dialects.h"
#include "records/dump_buffer.h"
#include "records/dumps.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

constexpr std::size_t kBytesPerField = 64;

void add_fields(DumpBuffer& out, const Record& record, bool open_ended) {
  const Value* value = record.values().data();
  for (const Field& field : record.fields()) {
    if (field.open_ended == open_ended) {
      out.add_field(field, *value, Location::kNowhere, [&] {
        out.text += "  ";
        append_declaration(out.text, record.store(), field, *value);
        out.text += ";\n";
      });
    }
    ++value;
  }
}

void add_record(DumpBuffer& out, std::string_view keyword, const Record& record,
                std::span<const Parameter> parameters) {
  out.text += keyword;
  append_heading(out.text, record, parameters);
  add_fields(out, record, true);
  add_fields(out, record, false);
  out.text += "}\n";
}

constexpr std::size_t kDetailBytesPerField = 96;

class DetailPrinter {
 public:
  explicit DetailPrinter(const RecordSet& records)
      : records_(records), store_(records.store), buffer_(records, kDetailBytesPerField) {}

  std::string print() {
    const std::string_view path = records_.root->path;
    out_ += fmt::format("DETAILED RECORDS for file {}\n", path == kStandardInputPath ? "-" : path);
    globals();
    section(fmt::format("Classes ({})", store_.classes.size()));
    for (const Class* each : records_.sorted_classes()) {
      heading(*each);
      parameters(*each);
      ancestors(*each);
      fields(*each, each->fields().empty() && each->parameters.empty());
    }
    section(fmt::format("Records ({})", records_.records().size()));
    for (const Record* each : records_.sorted_records()) {
      heading(*each);
      expansions(*each);
      ancestors(*each);
      fields(*each, each->fields().empty());
    }
    if (has_fewer_details_) return std::move(out_);
    // The reference also lists its own heap here. These two lines are facts of the description.
    section("Memory Allocation Stats");
    out_ += fmt::format("Number of records instantiated = {}\nNumber of anonymous records = {}\n",
                        records_.id_count, records_.anonymous_count);
    return std::move(out_);
  }

 private:
  void section(std::string_view title) {
    out_ += fmt::format("\n-------------------- {} --------------------\n", title);
  }

  void place(Location where) {
    out_.append(" |").append(records_.sources.file_and_line(where)) += '|';
  }

  void end_line_at(Location where) {
    out_ += ' ';
    place(where);
    out_ += '\n';
  }

  void globals() {
    std::vector<RecordSet::Global> sorted = records_.globals;
    std::ranges::sort(sorted, {}, [&](const auto& global) { return store_.symbols[global.name]; });
    section(fmt::format("Global Variables ({})", sorted.size()));
    out_ += '\n';
    for (const auto& [name, value] : sorted) {
      out_ += fmt::format("{} = {}\n", store_.symbols[name], value_text(store_, value));
    }
  }

  void heading(const Record& record) {
    out_.append("\n").append(record.name().empty() ? "\"\"" : record.name());
    end_line_at(listed_locations(record).front());
  }

  void expansions(const Record& record) {
    const std::vector<Location> locations = listed_locations(record);
    if (locations.size() == 1) return;
    out_ += "  Defm sequence:";
    std::for_each(locations.rbegin(), locations.rend() - (has_fewer_details_ ? 1 : 0),
                  [&](Location where) { place(where); });
    out_ += '\n';
  }

  void parameters(const Class& owner) {
    out_ += owner.parameters.empty() ? "  Template args: (none)\n" : "  Template args:\n";
    for (const Parameter& each : owner.parameters) {
      declaration({each.qualified_name, false, each.type}, each.default_value, each.where);
    }
  }

  void ancestors(const Record& record) {
    out_ += record.parents().empty() ? "  Superclasses: (none)" : "  Superclasses:";
    for (const Class* base : record.superclasses()) {
      const bool direct = std::ranges::count(record.parents(), base) > 0;
      out_.append(direct ? " " : " (").append(base->name()).append(direct ? "" : ")");
    }
    out_ += '\n';
  }

  void fields(const Record& record, bool say_none) {
    out_ += say_none ? "  Fields: (none)\n" : "  Fields:\n";
    const Value* value = record.values().data();
    for (const Field& field : record.fields()) {
      declaration(field, *value++, listed_location(record, field.name));
    }
  }

  void declaration(const Field& field, Value value, Location where) {
    buffer_.add_field(field, value, where, [&] {
      out_ += "    ";
      append_declaration(out_, store_, field, value);
      end_line_at(where);
    });
  }

  const RecordSet& records_;
  const ValueStore& store_;
  const bool has_fewer_details_ = dialect::kFewerDetails.has(store_.release);
  DumpBuffer buffer_;
  std::string& out_ = buffer_.text;
};

}  // namespace

std::string dump_text(const RecordSet& records) {
  DumpBuffer out(records, kBytesPerField);
  out.text += "------------- Classes -----------------\n";
  for (const Class* each : records.sorted_classes()) {
    add_record(out, "class ", *each, each->parameters);
  }
  out.text += "------------- Defs -----------------\n";
  for (const Record* each : records.sorted_records()) add_record(out, "def ", *each, {});
  return std::move(out.text);
}

std::string dump_details(const RecordSet& records) { return DetailPrinter(records).print(); }

}  // namespace tablewright
