#include "model/registers/register_classes.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include "model/registers/class_inference.h"
#include "model/registers/sub_registers.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// Where an inferred class passes over super-classes that are not allocatable for all its traits.
constexpr Releases kInheritsFromAllocatable = after(kLlvm20);
/// Where `BaseClassOrder` decides between sub-register classes with as many members.
constexpr Releases kBaseOrderBreaksTies = after(kLlvm22);

/// The places of the drafts, by ID.
std::vector<unsigned> order_of_ids(const std::deque<ClassDraft>& drafts) {
  std::vector<std::tuple<RegisterSize, int, std::string_view, unsigned>> keys;
  for (const ClassDraft& draft : drafts) {
    keys.emplace_back(draft.size(), -static_cast<int>(draft.members.size()), draft.name,
                      keys.size());
  }
  std::ranges::sort(keys);
  std::vector<unsigned> order;
  for (const auto& key : keys) order.push_back(std::get<unsigned>(key));
  return order;
}

/// An inferred class starts with the traits and orders of its basis.
RegisterClass from_draft(const ClassDraft& draft, std::span<const ClassId> ids) {
  RegisterClass result{*draft.basis};
  if (draft.inferred) {
    result.name = draft.name;
    result.record = nullptr;
    result.members = draft.members;
    result.artificial = draft.artificial;
    result.weight.reset();
    result.base_order.reset();
  }
  for (const auto& [index, narrowed] : draft.with_index) {
    result.indices.insert(index);
    result.with_index.emplace_back(index, ids[narrowed]);
  }
  for (const auto& [index, whole] : draft.wholes)
    result.known_wholes.emplace_back(index, ids[whole]);
  return result;
}

/// From the smallest super-class. The heir is allocatable if any of them is.
void inherit(RegisterClass& heir, std::span<const RegisterClass> classes, Release release) {
  const auto& supers = heir.super_classes;
  if (!supers.empty()) {
    const auto allocatable = std::find_if(
        supers.rbegin(), supers.rend(), [&](ClassId id) { return classes[id].traits.allocatable; });
    const bool is_allocatable = allocatable != supers.rend();
    const RegisterClass& super =
        classes[is_allocatable && kInheritsFromAllocatable.has(release) ? *allocatable
                                                                        : supers.back()];
    heir.traits = super.traits;
    heir.traits.allocatable = is_allocatable;
    heir.orders = super.orders;
  }
  for (std::vector<RegisterNumber>& order : heir.orders) {
    std::erase_if(order, [&](RegisterNumber number) { return !heir.members.contains(number); });
  }
}

/// Ranks the answers to a question about the class `asked`: larger first, then higher in base
/// order, then that class itself, then by ID. The best is the lowest.
struct Preference {
  std::span<const unsigned> sizes;
  /// The lowest number for a class that has none.
  std::span<const std::int64_t> base_orders;
  ClassId asked;

  auto rank(ClassId id) const { return std::tuple(~sizes[id], ~base_orders[id], id != asked, id); }
  bool operator()(ClassId a, ClassId b) const { return rank(a) < rank(b); }
};

ClassId best_part(std::span<const ClassId> parts, ClassId whole, const Preference& prefers) {
  std::optional<ClassId> best;
  for (const ClassId part : parts) {
    if (prefers.sizes[part] <= prefers.sizes[whole] && (!best || prefers(part, *best))) best = part;
  }
  return best ? *best : std::ranges::max(parts, prefers);
}

/// For one index, the reverse of `ClassWholes`.
class PartClasses {
 public:
  PartClasses(std::span<const RegisterClass> classes, const ClassWholes& wholes)
      : classes_(classes), wholes_(wholes), parts_(classes.size()) {}

  void load(IndexNumber index) {
    for (std::vector<ClassId>& parts : parts_) parts.clear();
    for (const RegisterClass& part : classes_) {
      if (const BitSet* wholes = wholes_.find(part.id, index)) {
        for (const ClassId whole : *wholes) parts_[whole].push_back(part.id);
      }
    }
  }

  std::span<const ClassId> of(ClassId whole) const { return parts_[whole]; }

  /// The best sub-class of `narrowed` that has any.
  std::optional<ClassId> best_whole(ClassId narrowed, const Preference& prefers) const {
    std::optional<ClassId> best;
    for (const ClassId whole : classes_[narrowed].sub_classes) {
      if (!parts_[whole].empty() && (!best || prefers(whole, *best))) best = whole;
    }
    return best;
  }

 private:
  std::span<const RegisterClass> classes_;
  const ClassWholes& wholes_;
  std::vector<std::vector<ClassId>> parts_;
};

BitSet with_artificial_members(const Target& target) {
  BitSet artificial;
  for (const Register& reg : target.part<Registers>().all()) {
    if (reg.artificial) artificial.insert(reg.number);
  }
  BitSet result;
  for (const RegisterClass& each : target.part<RegisterClasses>().all()) {
    if (each.members.intersects(artificial)) result.insert(each.id);
  }
  return result;
}

/// Those of `candidates` whose real members all have one of `part` at `index`.
BitSet leading_into(const RegisterClass& part, IndexNumber index, const BitSet& candidates,
                    const Target& target) {
  const auto& families = target.part<SubRegisters>();
  BitSet allowed;
  for (const Register& reg : target.part<Registers>().all()) {
    if (reg.artificial || part.members.contains(families[reg.number].at(index))) {
      allowed.insert(reg.number);
    }
  }
  BitSet result;
  for (const ClassId id : candidates) {
    if (allowed.includes(target.part<RegisterClasses>()[id].members)) result.insert(id);
  }
  return result;
}

}  // namespace

RegisterClasses::RegisterClasses(const Target& target) {
  const Registers& registers = target.part<Registers>();
  const SubRegisters& families = target.part<SubRegisters>();
  const std::deque<ClassDraft> drafts = infer_classes(target);
  if (drafts.empty()) {
    fail(target.records().start(), "no-register-class",
         "this action needs a record of class 'RegisterClass', and the description has none");
  }
  const std::vector<unsigned> order = order_of_ids(drafts);
  as_found_.resize(order.size());
  for (ClassId id = 0; id < order.size(); ++id) as_found_[order[id]] = id;

  BitSet with_disjoint_parts;
  BitSet covered;
  for (const Register& reg : registers.all()) {
    if (families[reg.number].has_disjoint_parts) with_disjoint_parts.insert(reg.number);
    if (reg.covered_by_parts) covered.insert(reg.number);
  }

  classes_.reserve(order.size());
  for (const unsigned place : order) {
    RegisterClass& added = classes_.emplace_back(from_draft(drafts[place], as_found_));
    added.id = as_found_[place];
    if (added.record != nullptr) by_record_[added.record] = added.id;
    added.has_disjoint_parts = with_disjoint_parts.intersects(added.members);
    added.covered_by_parts = covered.includes(added.members);
  }
  find_sub_classes();
  for (RegisterClass& each : classes_) {
    if (each.record == nullptr) inherit(each, classes_, target.release());
  }
  read_categories(target.records());
}

void RegisterClasses::find_sub_classes() {
  for (RegisterClass& super : classes_) {
    super.sub_classes.insert(super.id);
    if (super.artificial) continue;
    // An earlier class can only be an equal one. Like the reference, look for those no further than
    // the neighbours (registers/equal_classes.td).
    ClassId first = super.id;
    while (first > 0 && can_stand_for(classes_[first - 1], super)) --first;
    for (RegisterClass& sub : std::span(classes_).subspan(first)) {
      if (&sub == &super || !can_stand_for(sub, super)) continue;
      super.sub_classes.insert(sub.id);
      sub.super_classes.push_back(super.id);
    }
  }
}

void RegisterClasses::read_categories(const RecordSet& records) {
  for (const Record* category : records.derived_from(records.find_class("RegisterCategory"))) {
    for (const Record* member : category->get_records("Classes")) {
      const RegisterClass* found = find(*member);
      if (found == nullptr || found->artificial) {
        fail(member->error("category-class", "'{}' has no real registers", member->name())
                 .note(category->where, "so it cannot be in the category '{}'", category->name()));
      }
      categories_[category->name()].push_back(found->id);
    }
  }
}

const RegisterClass* RegisterClasses::find(const Record& record) const {
  const auto found = by_record_.find(&record);
  return found != by_record_.end() ? &classes_[found->second] : nullptr;
}

std::span<const ClassId> RegisterClasses::category(std::string_view name) const {
  const auto found = categories_.find(name);
  if (found == categories_.end()) return {};
  return found->second;
}

ClassWholes::ClassWholes(const Target& target) {
  const auto& classes = target.part<RegisterClasses>();
  wholes_.resize(classes.all().size());
  for (const RegisterClass& part : classes.all()) {
    for (const auto& [index, whole] : part.known_wholes) at(part.id, index).insert(whole);
  }
  if (kSearchFollowsCompositions.has(target.release())) add_implied(target);
}

const BitSet* ClassWholes::find(ClassId part, IndexNumber index) const {
  const auto found = std::ranges::lower_bound(wholes_[part], index, {}, &AtIndex::index);
  return found != wholes_[part].end() && found->index == index ? &found->classes : nullptr;
}

BitSet& ClassWholes::at(ClassId part, IndexNumber index) {
  std::vector<AtIndex>& all = wholes_[part];
  auto found = std::ranges::lower_bound(all, index, {}, &AtIndex::index);
  if (found == all.end() || found->index != index) found = all.insert(found, {index, {}});
  return found->classes;
}

// Makes up for the indices that inference skipped: a whole of a whole is a whole. An index's turn
// comes after that of each index that composes into it, so one pass is enough. Inference says
// nothing of what an artificial member contains, so a way through a class that has one must be
// checked.
void ClassWholes::add_implied(const Target& target) {
  const auto& classes = target.part<RegisterClasses>();
  const IndexTable& indices = target.part<SubRegisters>().indices();
  const BitSet doubtful = with_artificial_members(target);
  // Both by the outer index.
  std::vector<IndexNumber> composed(indices.limit());
  std::vector<BitSet> gathered(indices.limit());
  for (const IndexNumber index : indices.outermost_first()) {
    for (const SubRegisterIndex& outer : indices.all()) composed[outer.number] = outer.then(index);
    for (const ClassId part : classes.as_found()) {
      const BitSet* middles = find(part, index);
      if (middles == nullptr) continue;
      const bool must_check = middles->intersects(doubtful);
      for (const ClassId middle : *middles) {
        for (const auto& [outer, wholes] : wholes_[middle]) {
          if (composed[outer] != kNoIndex) gathered[outer] |= wholes;
        }
      }
      for (IndexNumber outer = 1; outer < gathered.size(); ++outer) {
        BitSet& wholes = gathered[outer];
        if (wholes.empty()) continue;
        if (must_check) wholes = leading_into(classes[part], composed[outer], wholes, target);
        if (!wholes.empty()) at(part, composed[outer]) |= wholes;
        wholes.clear();
      }
    }
  }
}

SubRegisterClasses::SubRegisterClasses(const Target& target) {
  const std::span<const RegisterClass> classes = target.part<RegisterClasses>().all();
  const bool breaks_ties = kBaseOrderBreaksTies.has(target.release());
  std::vector<unsigned> sizes;
  std::vector<std::int64_t> base_orders;
  // By index, each class that has it and what it narrows that class to.
  std::vector<std::vector<std::pair<ClassId, ClassId>>> users(
      target.part<SubRegisters>().indices().limit());
  for (const RegisterClass& each : classes) {
    sizes.push_back(each.size());
    base_orders.push_back(breaks_ties ? each.base_order.value_or(INT64_MIN) : 0);
    for (const auto& [index, narrowed] : each.with_index)
      users[index].emplace_back(each.id, narrowed);
  }

  matches_.resize(classes.size());
  PartClasses parts(classes, target.part<ClassWholes>());
  for (IndexNumber index = 1; index < users.size(); ++index) {
    parts.load(index);
    for (const auto& [asked, narrowed] : users[index]) {
      const Preference prefers{sizes, base_orders, asked};
      if (const std::optional<ClassId> whole = parts.best_whole(narrowed, prefers)) {
        matches_[asked].push_back({index, *whole, best_part(parts.of(*whole), *whole, prefers)});
      }
    }
  }
}

}  // namespace tablewright
