// What a processor has for instructions to use: its execution units, and the core's buffers.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct ProcessorModel;
struct Record;

/// Some interchangeable units, such as a pair of adders, or a `ProcResGroup` of those.
struct Resource {
  const Record* record;
  std::string_view name;
  /// The `ProcResourceKind` that it gives units to, which is mostly itself. Null for a group.
  const Record* kind = nullptr;
  /// From 1, in natural order of name.
  unsigned id = 0;
  bool is_group = false;
  /// For a group, the sum over its members.
  std::int64_t units = 0;
  std::int64_t buffer_size = 0;
  /// What is in use whenever this is. May be null.
  const Resource* super = nullptr;
  /// Of a group, as written.
  std::vector<const Resource*> members = {};
  /// The other groups that have it, or all of its members.
  std::vector<const Resource*> covering_groups = {};
};

/// What one model has, and where it gives the cost of each read and write.
struct ModelResources {
  const ProcessorModel* model = nullptr;
  /// Whether it gives costs operand by operand, and not just itineraries or nothing.
  bool has_costs = false;
  std::vector<Resource> resources;
  /// By `ReadWrite::id`: its `WriteRes` or `ReadAdvance`, or null.
  std::vector<const Record*> write_costs;
  std::vector<const Record*> read_costs;
  /// By a write's id: whether some read has an advance from it in particular.
  std::vector<bool> is_forwarded;

  /// What stands for a `ProcResourceKind` here. Null if nothing does.
  const Resource* find(const Record& kind) const;
};

/// A part of `Target`: the resources of each model.
class SchedResources {
 public:
  explicit SchedResources(const Target& target);
  SchedResources(const SchedResources&) = delete;
  SchedResources& operator=(const SchedResources&) = delete;

  const ModelResources& of(const ProcessorModel& model) const;

 private:
  std::vector<ModelResources> by_model_;
};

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

/// A part of `Target`: what limits an out-of-order core besides its execution units. Simulators
/// such as llvm-mca read it.
class CoreBuffers {
 public:
  explicit CoreBuffers(const Target& target);

  const ModelBuffers& of(const ProcessorModel& model) const;

 private:
  std::vector<ModelBuffers> by_model_;
};

}  // namespace tablewright
