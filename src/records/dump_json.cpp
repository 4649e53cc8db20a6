#include <algorithm>
#include <map>
#include <unordered_map>

#include "records/dump_buffer.h"
#include "records/dumps.h"
#include "records/json_values.h"

namespace tablewright {
namespace {

constexpr std::size_t kJsonBytesPerField = 128;
/// Keys of the outermost object, which sort among the records' names.
constexpr std::string_view kInstancesKey = "!instanceof";
constexpr std::string_view kVersionKey = "!tablegen_json_version";

class JsonDump {
 public:
  explicit JsonDump(const RecordSet& records)
      : records_(records), store_(records.store), buffer_(records, kJsonBytesPerField) {}

  std::string print() {
    // A record may bear the name of a key. It then hides the version, but not the instances.
    out_ += '{';
    add_records([](std::string_view name) { return name < kInstancesKey; });
    add_instances();
    add_records([](std::string_view name) { return name > kInstancesKey && name < kVersionKey; });
    if (records_.find_record(kVersionKey) == nullptr) {
      key(kVersionKey);
      out_ += '1';
    }
    add_records([](std::string_view name) { return name >= kVersionKey; });
    out_ += "}\n";
    return std::move(out_);
  }

 private:
  /// What all records of one layout share.
  struct Shape {
    std::string open_ended_names;
    std::vector<std::uint32_t> slots_by_name;
  };
  /// What all records of one lineage share.
  struct Ancestry {
    std::vector<const Class*> classes;
    std::string names;
  };

  void key(std::string_view name) {
    if (out_.back() != '{') out_ += ',';
    append_json_string(out_, name);
    out_ += ':';
  }

  template <typename Named>
  static void append_names(std::string& out, const std::vector<const Named*>& all) {
    append_json_array(out, all, [&](const Named* each) { append_json_string(out, each->name()); });
  }

  const Shape& shape_of(const Layout& layout) {
    const auto [entry, is_new] = shapes_.try_emplace({layout.table, layout.size});
    Shape& shape = entry->second;
    if (!is_new) return shape;
    const auto name_at = [&](std::uint32_t slot) {
      return store_.symbols[layout.fields()[slot].name];
    };
    std::vector<std::string_view> open_ended;
    for (std::uint32_t slot = 0; slot < layout.size; ++slot) {
      shape.slots_by_name.push_back(slot);
      if (layout.fields()[slot].open_ended) open_ended.push_back(name_at(slot));
    }
    std::ranges::sort(shape.slots_by_name, {}, name_at);
    std::string& names = shape.open_ended_names;
    append_json_array(names, open_ended, [&](auto name) { append_json_string(names, name); });
    return shape;
  }

  const Ancestry& ancestry_of(const Record& record) {
    const auto [entry, is_new] = ancestries_.try_emplace(record.lineage);
    if (is_new) {
      entry->second.classes = record.superclasses();
      append_names(entry->second.names, entry->second.classes);
    }
    return entry->second;
  }

  void add_instances() {
    std::vector<std::vector<const Record*>> instances(store_.classes.size());
    for (const Record* record : sorted_) {
      for (const Class* base : ancestry_of(*record).classes) {
        instances[base->index].push_back(record);
      }
    }
    key(kInstancesKey);
    out_ += '{';
    for (const Class* each : records_.sorted_classes()) {
      key(each->name());
      append_names(out_, instances[each->index]);
    }
    out_ += '}';
  }

  template <typename Wanted>
  void add_records(Wanted wanted) {
    for (const Record* record : sorted_) {
      if (wanted(record->name())) add_record(*record);
    }
  }

  void add_record(const Record& record) {
    const Shape& shape = shape_of(record.layout);
    key(record.name());
    out_.append(R"({"!anonymous":)").append(record.anonymous ? "true" : "false");
    out_.append(R"(,"!fields":)").append(shape.open_ended_names).append(R"(,"!locs":)");
    append_json_array(out_, listed_locations(record), [&](Location where) {
      append_json_string(out_, records_.sources.file_and_line(where));
    });
    key("!name");
    append_json_string(out_, record.name());
    out_.append(R"(,"!superclasses":)").append(ancestry_of(record).names);
    const std::span<const Field> fields = record.fields();
    for (const std::uint32_t slot : shape.slots_by_name) {
      buffer_.add_field(fields[slot], record.values[slot], Location::kNowhere, [&] {
        key(store_.symbols[fields[slot].name]);
        append_json_value(out_, store_, record.values[slot]);
      });
    }
    out_ += '}';
  }

  const RecordSet& records_;
  const ValueStore& store_;
  const std::vector<const Record*> sorted_ = records_.sorted_records();
  DumpBuffer buffer_;
  std::string& out_ = buffer_.text;
  std::map<std::pair<const FieldTable*, std::uint32_t>, Shape> shapes_;
  std::unordered_map<const Lineage*, Ancestry> ancestries_;
};

}  // namespace

std::string dump_json(const RecordSet& records) { return JsonDump(records).print(); }

}  // namespace tablewright
