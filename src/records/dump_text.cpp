#include "records/dump_buffer.h"
#include "records/dumps.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

constexpr std::size_t kBytesPerField = 64;

void add_fields(DumpBuffer& out, const Record& record, bool open_ended) {
  const Value* value = record.values;
  for (const Field& field : record.fields()) {
    if (field.open_ended == open_ended) {
      out.add_field(field, *value, Location::kNowhere, [&] {
        out.text += "  ";
        append_declaration(out.text, *record.store, field, *value);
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

}  // namespace tablewright
