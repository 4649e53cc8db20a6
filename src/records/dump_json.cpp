// The notation of `-dump-json`. Each object's keys are written in alphabetical order.
#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <ranges>
#include <unordered_map>

#include "base/json_writer.h"
#include "records/dump_buffer.h"
#include "records/dumps.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

constexpr std::size_t kJsonBytesPerField = 128;
/// Keys of the outermost object, which sort among the records' names.
constexpr std::string_view kInstancesKey = "!instanceof";
constexpr std::string_view kVersionKey = "!tablegen_json_version";

class JsonValues {
 public:
  JsonValues(JsonWriter& json, const ValueStore& store) : json_(json), store_(store) {}

  void write(Value it) {
    switch (store_.kind(it)) {
      case ValueKind::kNone:
      case ValueKind::kUnset:
        return json_.value(nullptr);
      case ValueKind::kBit:
      case ValueKind::kInt:
        return json_.value(ValueRef(store_, it).as_number());
      case ValueKind::kString:
        return json_.value(store_.text(it));
      case ValueKind::kBits:
        return bits(store_.bits(it));
      case ValueKind::kList:
        return json_.array(store_.node(it).operands(), [&](Value item) { write(item); });
      case ValueKind::kRecord:
        return record(it);
      case ValueKind::kVariable:
        return variable(it);
      case ValueKind::kBitOf:
        return bit_of(store_.node(it)[0], store_.node(it)[1].payload());
      case ValueKind::kDag:
        return json_.object([&] { fill_dag(it); });
      default:
        return complex(value_text(store_, it));
    }
  }

 private:
  /// In place of the index of a bit.
  static constexpr unsigned kWhole = UINT_MAX;

  static void describe(JsonWriter& json, std::string_view kind, std::string_view printable) {
    json.member("kind", kind);
    json.member("printable", printable);
  }

  /// Most objects in a dump name a record or a variable, and few of those are distinct.
  template <typename Fill>
  void reference(Value named, unsigned bit, Fill fill) {
    std::string& text = references_[{named.raw(), bit}];
    if (text.empty()) {
      JsonWriter json(text);
      json.object([&] { fill(json); });
    }
    json_.raw(text);
  }

  void complex(std::string_view text) {
    json_.object([&] { describe(json_, "complex", text); });
  }

  void record(Value it) {
    reference(it, kWhole, [&](JsonWriter& json) {
      json.member("def", store_.record(it).name());
      describe(json, "def", store_.record(it).name());
    });
  }

  void variable(Value it) {
    reference(it, kWhole, [&](JsonWriter& json) {
      describe(json, "var", value_text(store_, it));
      json.member("var", value_text(store_, it));
    });
  }

  void bit_of(Value source, unsigned index) {
    const auto printable = [&] {
      return fmt::format("{}{{{}}}", value_text(store_, source), index);
    };
    if (store_.kind(source) != ValueKind::kVariable) return complex(printable());
    reference(source, index, [&](JsonWriter& json) {
      json.member("index", index);
      describe(json, "varbit", printable());
      json.member("var", value_text(store_, source));
    });
  }

  void bits(const BitsView& view) {
    json_.array(std::views::iota(0U, view.width()), [&](unsigned index) {
      if (view.is_known(index)) return json_.digit(view.is_one(index) ? 1 : 0);
      const BitRun* run = view.run_at(index);
      if (run == nullptr) return json_.value(nullptr);
      return run->whole ? write(run->source) : bit_of(run->source, run->from + index - run->at);
    });
  }

  void fill_dag(Value it) {
    const DagView view(store_.node(it));
    json_.key("args").array(std::views::iota(std::size_t{0}, view.size()), [&](std::size_t i) {
      json_.array(std::array{view.arguments()[i], view.names()[i]},
                  [&](Value part) { write(part); });
    });
    json_.member("kind", "dag");
    if (view.op_name()) json_.member("name", store_.text(view.op_name()));
    json_.key("operator");
    write(view.op());
    json_.member("printable", value_text(store_, it));
  }

  JsonWriter& json_;
  const ValueStore& store_;
  absl::flat_hash_map<std::pair<std::uint32_t, unsigned>, std::string> references_;
};

class JsonDump {
 public:
  explicit JsonDump(const RecordSet& records)
      : records_(records), store_(records.store), buffer_(records, kJsonBytesPerField) {}

  std::string print() {
    // A record may bear the name of a key. It then hides the version, but not the instances.
    json_.object([&] {
      add_records([](std::string_view name) { return name < kInstancesKey; });
      add_instances();
      add_records([](std::string_view name) { return name > kInstancesKey && name < kVersionKey; });
      if (records_.find_record(kVersionKey) == nullptr) json_.member(kVersionKey, 1);
      add_records([](std::string_view name) { return name >= kVersionKey; });
    });
    buffer_.text += '\n';
    return std::move(buffer_.text);
  }

 private:
  /// What all records of one layout share.
  struct FieldOrder {
    std::string open_ended_names;
    std::vector<std::uint32_t> slots_by_name;
    /// The last of them that was written, and where each of its fields starts and the last ends.
    const Record* last = nullptr;
    std::vector<std::size_t> starts;
  };
  /// What all records of one lineage share.
  struct Ancestry {
    std::vector<const Class*> classes;
    std::string names;
  };

  template <typename Named>
  static void write_names(JsonWriter& json, const std::vector<const Named*>& all) {
    json.array(all, [&](const Named* each) { json.value(each->name()); });
  }

  FieldOrder& order_of(const Layout& layout) {
    const auto [entry, is_new] = orders_.try_emplace({layout.table, layout.size});
    FieldOrder& order = entry->second;
    if (!is_new) return order;
    const auto name_at = [&](std::uint32_t slot) {
      return store_.symbols[layout.fields()[slot].name];
    };
    std::vector<std::string_view> open_ended;
    for (std::uint32_t slot = 0; slot < layout.size; ++slot) {
      order.slots_by_name.push_back(slot);
      if (layout.fields()[slot].open_ended) open_ended.push_back(name_at(slot));
    }
    std::ranges::sort(order.slots_by_name, {}, name_at);
    order.starts.resize(layout.size + 1);
    JsonWriter(order.open_ended_names).value(open_ended);
    return order;
  }

  const Ancestry& ancestry_of(const Record& record) {
    const auto [entry, is_new] = ancestries_.try_emplace(&record.lineage());
    if (is_new) {
      entry->second.classes = record.superclasses();
      JsonWriter names(entry->second.names);
      write_names(names, entry->second.classes);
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
    json_.key(kInstancesKey).object([&] {
      for (const Class* each : records_.sorted_classes()) {
        write_names(json_.key(each->name()), instances[each->index]);
      }
    });
  }

  template <typename Wanted>
  void add_records(Wanted wanted) {
    for (const Record* record : sorted_) {
      if (wanted(record->name())) json_.key(record->name()).object([&] { fill_record(*record); });
    }
  }

  void fill_record(const Record& record) {
    FieldOrder& order = order_of(record.layout());
    json_.member("!anonymous", record.anonymous);
    json_.key("!fields").raw(order.open_ended_names);
    json_.key("!locs").array(listed_locations(record), [&](Location where) {
      json_.value(records_.sources.file_and_line(where));
    });
    json_.member("!name", record.name());
    json_.key("!superclasses").raw(ancestry_of(record).names);
    add_fields(record, order);
  }

  /// Most fields are as in the last record of the layout, and a run of those is copied at once.
  void add_fields(const Record& record, FieldOrder& order) {
    std::string& text = buffer_.text;
    std::size_t run_end = 0;
    std::size_t run_size = 0;
    const auto copy_run = [&] {
      if (run_size > 0) text.append(text.data() + run_end - run_size, run_size);
      run_size = 0;
    };
    const std::span<const Field> fields = record.fields();
    const std::span<const Value> values = record.values();
    const Value* last = order.last != nullptr ? order.last->values().data() : nullptr;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const std::uint32_t slot = order.slots_by_name[i];
      const std::size_t old_start = std::exchange(order.starts[i], text.size() + run_size);
      if (last != nullptr && last[slot] == values[slot]) {
        run_end = order.starts[i + 1];
        run_size += run_end - old_start;
        continue;
      }
      copy_run();
      buffer_.add_field(fields[slot], values[slot], Location::kNowhere, [&] {
        json_.key(store_.symbols[fields[slot].name]);
        values_.write(values[slot]);
      });
    }
    copy_run();
    order.starts.back() = text.size();
    order.last = &record;
  }

  const RecordSet& records_;
  const ValueStore& store_;
  const std::vector<const Record*> sorted_ = records_.sorted_records();
  DumpBuffer buffer_;
  JsonWriter json_{buffer_.text};
  JsonValues values_{json_, store_};
  std::map<std::pair<const FieldTable*, std::uint32_t>, FieldOrder> orders_;
  std::unordered_map<const Lineage*, Ancestry> ancestries_;
};

}  // namespace

std::string dump_json(const RecordSet& records) { return JsonDump(records).print(); }

void write_json_value(JsonWriter& json, const ValueStore& store, Value value) {
  JsonValues(json, store).write(value);
}

}  // namespace tablewright
