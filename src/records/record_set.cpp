#include "records/record_set.h"

#include <algorithm>
#include <bit>

#include "base/name_order.h"
#include "base/names.h"

namespace tablewright {
namespace {

template <typename T, typename Records>
std::vector<const T*> sorted_by_name(const Records& records, NameOrder order) {
  std::vector<std::string_view> names;
  names.reserve(records.size());
  for (const T* record : records) names.push_back(record->name());
  std::vector<const T*> sorted;
  sorted.reserve(names.size());
  for (const std::uint32_t i : order_of_names(names, order)) sorted.push_back(records[i]);
  return sorted;
}

}  // namespace

std::vector<const Record*> RecordSet::sorted_records() const {
  return sorted_by_name<Record>(records(), NameOrder::kBytewise);
}

std::vector<const Class*> RecordSet::sorted_classes() const {
  return sorted_by_name<Class>(store.classes, NameOrder::kBytewise);
}

/// The chains mark their records, which costs less than merging them.
template <typename Test>
std::vector<const Record*> RecordSet::select_by_type(std::size_t first, Test test) const {
  std::vector<std::uint64_t> marks(words_for(finished_.size() - first));
  std::size_t count = 0;
  for (std::uint32_t type = 0; type < last_of_type_.size(); ++type) {
    std::uint32_t end = last_of_type_[type];
    if (end <= first || !test(store.types[type])) continue;
    for (; end > first; end = finished_[end - 1].previous_alike, ++count) {
      marks[(end - 1 - first) / 64] |= std::uint64_t{1} << (end - 1 - first) % 64;
    }
  }
  std::vector<const Record*> found;
  found.reserve(count);
  for (std::size_t word = 0; word < marks.size(); ++word) {
    for (std::uint64_t rest = marks[word]; rest != 0; rest &= rest - 1) {
      found.push_back(record_at(finished_[first + word * 64 + std::countr_zero(rest)]));
    }
  }
  return found;
}

std::vector<const Record*> RecordSet::records_of(const Type& wanted, std::size_t first) const {
  if (first == finished_.size()) return {};
  return select_by_type(first, [&](const Type& type) { return type.is_a(wanted); });
}

std::vector<const Record*> RecordSet::records_of(const Class& base) const {
  // Each class is asked once: X86 has six times as many types.
  std::vector<std::uint8_t> extends;
  extends.reserve(classes_.size());
  for (const Class& each : classes_) extends.push_back(each.is_or_extends(base) ? 1 : 0);
  return select_by_type(0, [&](const Type& type) {
    return std::ranges::any_of(type.classes, [&](const Class* it) { return extends[it->index]; });
  });
}

std::vector<const Record*> RecordSet::derived_from(const Class* base) const {
  if (base == nullptr) return {};
  return sorted_by_name<Record>(records_of(*base), NameOrder::kNatural);
}

std::vector<const Record*> RecordSet::derived_from(std::string_view class_name) const {
  if (const Class* base = find_class(class_name)) return derived_from(base);
  std::vector<std::string_view> names;
  for (const Class& known : classes_) names.push_back(known.name());
  fail(start(), "missing-class", "the description has no class named '{}'{}", class_name,
       suggestion(class_name, names));
}

Class& RecordSet::add_class(Symbol name) {
  Class& added = classes_.emplace_back(store);
  added.symbol = name;
  added.index = static_cast<std::uint32_t>(store.classes.size());
  added.family = {added.index};
  store.classes.push_back(&added);
  classes_by_name_[name] = &added;
  return added;
}

void RecordSet::add_record(const Record& record) {
  const Value handle{Value::Tag::kRecord, record.index};
  std::uint32_t& last = last_of_type_.extend_to(store.type_of(handle)->id);
  finished_.push_back({store.offset_of(&record), last});
  last = finished_.size();
  store.symbols.set_meaning(record.symbol, handle.raw());
}

}  // namespace tablewright
