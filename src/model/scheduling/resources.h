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

}  // namespace tablewright
