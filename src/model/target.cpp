#include "model/target.h"

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <typeindex>

#include "base/diagnostics.h"
#include "model/record_queries.h"
#include "records/record_set.h"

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
  std::set<std::string_view> repeated_mistakes;
};

Target::Target(const RecordSet& records, Mistakes mistakes)
    : records_(records),
      release_(records.release()),
      widths_(widths_of(release_)),
      mistakes_(mistakes),
      parts_(std::make_unique<Parts>()) {}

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

bool Target::note_repeated(const Mistake& mistake) const {
  if (!mistake.releases.has(release_)) return false;
  const std::scoped_lock lock(parts_->mutex);
  parts_->repeated_mistakes.insert(mistake.what);
  return true;
}

std::vector<std::string_view> Target::repeated_mistakes() const {
  const std::scoped_lock lock(parts_->mutex);
  return {parts_->repeated_mistakes.begin(), parts_->repeated_mistakes.end()};
}

TargetDefinition::TargetDefinition(const Target& target)
    : record(only_record(target.records(), "Target", "no-target", "several-targets")),
      name(record.name()) {}

const Record& TargetDefinition::instruction_info() const {
  return record.get_record("InstructionSet");
}

bool TargetDefinition::numbers_bits_from_top() const {
  return instruction_info().get_bit("isLittleEndianEncoding");
}

bool TargetDefinition::allows_register_renaming() const {
  // It is an `int` up to LLVM 22.
  const std::optional<bool> bit = record.get("AllowRegisterRenaming").as_bit();
  return bit ? *bit : record.get_int("AllowRegisterRenaming") != 0;
}

const Record* find_target(const RecordSet& records) {
  const std::vector<const Record*> found = records.derived_from(records.find_class("Target"));
  return !found.empty() && found.front()->find("InstructionSet").exists() ? found.front() : nullptr;
}

std::string enumerator_of(const Record& record) {
  return fmt::format("{}::{}", record.get_string("Namespace"), record.name());
}

std::string qualified_name(const Record& record) {
  return record.get_string("Namespace").empty() ? std::string(record.name())
                                                : enumerator_of(record);
}

}  // namespace tablewright
