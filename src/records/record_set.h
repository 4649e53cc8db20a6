#pragma once

#include <absl/container/flat_hash_map.h>

#include <deque>
#include <memory>
#include <ranges>
#include <span>
#include <string_view>
#include <vector>

#include "base/arena.h"
#include "base/image_array.h"
#include "base/release.h"
#include "base/source_files.h"
#include "base/system/cache_file.h"
#include "records/name_index.h"
#include "records/record.h"
#include "records/value_store.h"

namespace tablewright {

/// The classes and records of a description. The evaluator fills it, or an image does; from then on
/// it is only ever const, and any number of threads may read it.
class RecordSet {
 public:
  /// A top-level `defvar` or a `defset`.
  struct Global {
    Symbol name;
    Value value;
  };

  RecordSet() = default;
  RecordSet(const RecordSet&) = delete;
  RecordSet& operator=(const RecordSet&) = delete;

  /// No value if there is none.
  Value record_named(Symbol name) const { return Value::from_raw(store.symbols.meaning(name)); }
  const Record* find_record(Symbol name) const {
    const Value found = record_named(name);
    return found ? &store.record(found) : nullptr;
  }
  const Class* find_class(Symbol name) const {
    const auto found = classes_by_name_.find(name);
    return found != classes_by_name_.end() ? found->second : nullptr;
  }
  const Record* find_record(std::string_view name) const {
    return find_record(store.symbols.find(name));
  }
  const Class* find_class(std::string_view name) const {
    return find_class(store.symbols.find(name));
  }

  /// Pointers to all records, in the order of their completion.
  auto records() const {
    return finished_.items() |
           std::views::transform([this](const Finished& it) { return record_at(it); });
  }
  /// Those of a type among `records()`, from position `first` on.
  std::vector<const Record*> records_of(const Type& wanted, std::size_t first) const;
  std::vector<const Record*> records_of(const Class& base) const;
  /// Sorted bytewise by name, as the dumps list them.
  std::vector<const Record*> sorted_records() const;
  std::vector<const Class*> sorted_classes() const;
  /// In natural order: R9 before R10. Empty for null.
  std::vector<const Record*> derived_from(const Class* base) const;
  /// The same, but throws a `Failure` if the description has no such class.
  std::vector<const Record*> derived_from(std::string_view class_name) const;
  /// Above every `Record::index`.
  std::size_t record_limit() const { return store.record_count(); }
  /// Of the LLVM that it is for.
  Release release() const { return store.release; }
  /// The start of the root file: the place for an error about the description as a whole.
  Location start() const { return root != nullptr ? root->start : Location::kNowhere; }

  Class& add_class(Symbol name);
  /// Makes a record visible by its name, which must be free.
  void add_record(const Record& record);

  // Images: record_image.cpp. They hold all but the sources and what was learnt from those.
  /// First drops the values that nothing refers to, so no more can be made afterwards.
  void save(ImageWriter& image);
  /// For a new set. `file` is the one that `image` reads.
  void map(ImageReader& image, MappedFile file);
  bool is_mapped() const { return !image_.bytes().empty(); }

  SourceFiles sources;
  const SourceFile* root = nullptr;
  /// The files that told the release, if the user did not.
  std::vector<std::string> release_witnesses;
  /// Those of `LoadOptions::name_companion`, or null. Their locations are in the `sources` above.
  std::unique_ptr<const RecordSet> companion;
  /// Null unless `LoadOptions::indexes_names` is set.
  std::unique_ptr<NameIndex> name_index;
  ValueStore store;
  std::vector<Global> globals;
  /// How many `Record::id`s and anonymous names have been given out.
  std::uint32_t id_count = 0;
  std::uint32_t anonymous_count = 0;
  /// These own what shapes point to.
  Arena arena;
  std::deque<FieldTable> field_tables;

 private:
  /// The records of each type are a chain, so that finding a class's visits no others.
  struct Finished {
    StoreOffset record;
    /// One more than the position of the previous of its type, or zero.
    std::uint32_t previous_alike;
  };

  const Record* record_at(const Finished& it) const { return store.at<Record>(it.record); }
  template <typename Test>
  std::vector<const Record*> select_by_type(std::size_t first, Test test) const;
  void drop_dead_values();
  void save_shapes(ImageWriter& image) const;
  void restore_shapes(ImageReader& image);

  MappedFile image_;
  std::deque<Class> classes_;
  ImageArray<Finished> finished_;
  /// By `Type::id`: where its chain starts.
  ImageArray<std::uint32_t> last_of_type_;
  absl::flat_hash_map<Symbol, const Class*> classes_by_name_;
};

}  // namespace tablewright
