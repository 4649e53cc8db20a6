#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "records/record_set.h"

namespace tablewright {

/// The text of a dump, which remembers where it last wrote each field.
///
/// A large target has millions of fields, and nearly all have the value that they had in some
/// record just before. Copying that record's bytes is several times faster than printing again.
class DumpBuffer {
 public:
  /// Reserves address space for the likely size, which spares copying the text as it grows.
  DumpBuffer(const RecordSet& records, std::size_t bytes_per_field);

  /// Appends what `print` appends, which must depend on nothing but the other arguments.
  template <typename Print>
  void add_field(const Field& field, Value value, Location where, Print print) {
    const Key key{field, value, where};
    Entry& entry = entries_[key.hash() & (entries_.size() - 1)];
    const std::size_t start = text.size();
    if (entry.key == key) {
      text.append(text.data() + entry.start, entry.size);
    } else {
      print();
    }
    entry = {key, start, text.size() - start};
  }

  std::string text;

 private:
  struct Key {
    Field field;
    Value value;
    Location where;

    std::size_t hash() const {
      const std::uint64_t place = index_of(field.name) ^ static_cast<std::uint32_t>(where);
      return (place << 32 | value.raw()) * 0x9E3779B97F4A7C15U >> 48;
    }
    bool operator==(const Key&) const = default;
  };
  struct Entry {
    Key key;
    std::size_t start;
    std::size_t size;
  };

  std::vector<Entry> entries_;
};

}  // namespace tablewright
