#include "model/registers/banks.h"

#include <algorithm>

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// By class: its sub-classes, and the classes that hold its sub-registers at some index.
std::vector<BitSet> related_classes(const RegisterClasses& classes, const ClassWholes& all_wholes) {
  std::vector<BitSet> related;
  for (const RegisterClass& each : classes.all()) related.push_back(each.sub_classes);
  for (const RegisterClass& part : classes.all()) {
    BitSet wholes;
    for (const ClassWholes::AtIndex& at_index : all_wholes.of(part.id)) wholes |= at_index.classes;
    for (const ClassId whole : wholes) related[whole].insert(part.id);
  }
  return related;
}

/// Gathers the classes of one bank.
class Coverage {
 public:
  Coverage(const RegisterClasses& classes, std::span<const BitSet> related)
      : classes_(classes), related_(related) {}

  /// A class that only holds sub-registers joins the bank, but brings no others with it:
  /// codegen/banks.td pins this.
  void add_family(ClassId head) {
    if (walked_.contains(head)) return;
    walked_.insert(head);
    add(head);
    for (const ClassId id : related_[head]) {
      if (classes_[head].sub_classes.contains(id)) add_family(id);
      add(id);
    }
  }

  std::vector<ClassId> take() { return std::move(order_); }

 private:
  void add(ClassId id) {
    if (!added_.contains(id)) order_.push_back(id);
    added_.insert(id);
  }

  const RegisterClasses& classes_;
  std::span<const BitSet> related_;
  BitSet walked_;
  BitSet added_;
  std::vector<ClassId> order_;
};

std::vector<ClassId> covered_classes(const Record& bank, const RegisterClasses& classes,
                                     std::span<const BitSet> related) {
  const std::vector<const Record*> listed = bank.get_records("RegisterClasses");
  if (listed.empty()) {
    fail(bank.error("empty-bank", "'{}' lists no register class, so it has no size", bank.name()));
  }
  Coverage coverage(classes, related);
  for (const Record* record : listed) {
    const RegisterClass* found = classes.find(*record);
    if (found == nullptr) {
      fail(record
               ->error("bank-class", "'{}' is not a 'RegisterClass' that is the same in every mode",
                       record->name())
               .note(bank.where, "so it cannot be in the bank '{}'", bank.name()));
    }
    if (found->members.empty()) {
      fail(record->error("bank-class", "'{}' has no registers", record->name())
               .note(bank.where, "so it cannot be in the bank '{}'", bank.name()));
    }
    coverage.add_family(found->id);
  }
  return coverage.take();
}

}  // namespace

RegisterBanks::RegisterBanks(const Target& target) {
  const auto& classes = target.part<RegisterClasses>();
  const std::size_t mode_count = target.part<HardwareModes>().all().size();
  const std::vector<BitSet> related = related_classes(classes, target.part<ClassWholes>());
  const RecordSet& records = target.records();
  banks_by_class_.resize(classes.all().size());
  for (const Record* record : records.derived_from(records.find_class("RegisterBank"))) {
    RegisterBank bank{static_cast<unsigned>(banks_.size()), record, record->get_string("Name"),
                      covered_classes(*record, classes, related),
                      std::vector<unsigned>(mode_count)};
    for (const ClassId id : bank.classes) {
      banks_by_class_[id].push_back(bank.id);
      for (unsigned mode = 0; mode < mode_count; ++mode) {
        bank.sizes[mode] = std::max(bank.sizes[mode], classes[id].sizes[mode].spill_size);
      }
    }
    banks_.push_back(std::move(bank));
  }
}

}  // namespace tablewright
