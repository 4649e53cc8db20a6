// What limits an out-of-order core besides its execution units. Simulators such as llvm-mca read
// it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct ProcessorModel;
struct Record;
struct Resource;

/// The physical registers that renaming draws on.
struct RegisterFile {
  struct Cost {
    const Record* register_class;
    /// How many physical registers one of the class takes.
    std::int64_t registers;
    bool eliminates_moves;
  };

  const Record* record;
  std::string_view name;
  std::int64_t size;
  std::int64_t moves_eliminated_per_cycle;
  bool eliminates_only_zero_moves;
  std::vector<Cost> costs = {};
};

struct ModelBuffers {
  /// In natural order of name.
  std::vector<RegisterFile> register_files;
  /// Its `RetireControlUnit`, `LoadQueue` and `StoreQueue`. Each may be null.
  const Record* retire_unit = nullptr;
  const Record* load_queue = nullptr;
  const Record* store_queue = nullptr;
  /// 0 if unknown.
  std::int64_t reorder_buffer_size = 0;
  std::int64_t retired_per_cycle = 0;
  /// What the queues name.
  const Resource* load_resource = nullptr;
  const Resource* store_resource = nullptr;

  bool is_empty() const {
    return register_files.empty() && retire_unit == nullptr && load_queue == nullptr &&
           store_queue == nullptr;
  }
};

/// A part of `Target`.
class CoreBuffers {
 public:
  explicit CoreBuffers(const Target& target);

  const ModelBuffers& of(const ProcessorModel& model) const;

 private:
  std::vector<ModelBuffers> by_model_;
};

}  // namespace tablewright
