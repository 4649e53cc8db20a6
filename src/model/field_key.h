#pragma once

#include <optional>
#include <string_view>

#include "records/record_set.h"

namespace tablewright {

/// The name of a field, looked up once for reading it from many records. Each function gives the
/// result, or the error, of the `Record::get_` function of the same name.
class FieldKey {
 public:
  FieldKey(const RecordSet& records, std::string_view name)
      : name_(name), symbol_(records.store.symbols.find(name)) {}

  ValueRef find(const Record& record) const { return record.find(symbol_); }
  /// Equal for equal values, so it can be the key under which a result is remembered.
  std::uint32_t identity(const Record& record) const { return find(record).handle().raw(); }

  bool get_bit(const Record& record) const {
    const std::optional<bool> bit = find(record).as_bit();
    return bit ? *bit : record.get_bit(name_);
  }
  std::optional<bool> get_optional_bit(const Record& record) const {
    const ValueRef value = find(record);
    return value.is_unset() || value.as_bit() ? value.as_bit() : record.get_optional_bit(name_);
  }
  /// The same, but also nothing for a record that lacks the field.
  std::optional<bool> find_bit(const Record& record) const {
    return find(record).exists() ? get_optional_bit(record) : std::nullopt;
  }
  std::int64_t get_int(const Record& record) const {
    const std::optional<std::int64_t> number = find(record).as_int();
    return number ? *number : record.get_int(name_);
  }
  std::string_view get_string(const Record& record) const {
    const std::optional<std::string_view> text = find(record).as_string();
    return text ? *text : record.get_string(name_);
  }
  Dag get_dag(const Record& record) const {
    const std::optional<Dag> dag = find(record).as_dag();
    return dag ? *dag : record.get_dag(name_);
  }
  const Record* get_optional_record(const Record& record) const {
    return find(record).is_unset() ? nullptr : record.get_optional_record(name_);
  }

 private:
  std::string_view name_;
  Symbol symbol_;
};

}  // namespace tablewright
