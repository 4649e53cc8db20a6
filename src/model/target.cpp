#include "model/target.h"

#include <map>
#include <mutex>
#include <optional>
#include <typeindex>

#include "base/diagnostics.h"

namespace tablewright {

struct Target::Parts {
  struct Entry {
    /// Held while the part is built. Other parts can be built meanwhile.
    std::mutex building;
    std::shared_ptr<const void> part;
    std::optional<Failure> failure;
  };

  Entry& operator[](const std::type_info& type) {
    const std::scoped_lock lock(mutex);
    return entries[type];
  }

  std::mutex mutex;
  std::map<std::type_index, Entry> entries;
};

Target::Target(const RecordSet& records) : records_(records), parts_(std::make_unique<Parts>()) {}

Target::~Target() = default;

const void* Target::find_or_build(const std::type_info& type, Build build) const {
  Parts::Entry& entry = (*parts_)[type];
  const std::scoped_lock lock(entry.building);
  if (!entry.part && !entry.failure) {
    try {
      entry.part = build(*this);
    } catch (Failure& failure) {
      entry.failure = std::move(failure);
    }
  }
  if (entry.failure) throw Failure(*entry.failure);
  return entry.part.get();
}

}  // namespace tablewright
