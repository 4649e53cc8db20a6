#include "model/ir/libcalls.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>

#include "base/repeatable_sorts.h"
#include "base/text.h"
#include "model/ir/libcall_conditions.h"
#include "model/record_queries.h"
#include "model/record_sets.h"
#include "model/target.h"

namespace tablewright {
namespace {

constexpr Releases kRoutinesBySymbol = after(kLlvm21);
constexpr Releases kGroupsByConvention = after(kLlvm22);

using Group = SystemLibrary::Group;
using RoutineIndex = absl::flat_hash_map<const Record*, const LibcallRoutine*>;

std::vector<LibcallRoutine> read_routines(const RecordSet& records,
                                          std::span<const Libcall> libcalls) {
  absl::flat_hash_map<const Record*, const Libcall*> by_record;
  for (const Libcall& libcall : libcalls) by_record[libcall.record] = &libcall;
  std::vector<LibcallRoutine> routines;
  for (const Record* record : records.derived_from("RuntimeLibcallImpl")) {
    const Record& provided = record->get_record("Provides");
    if (!by_record.contains(&provided)) {
      fail(record->error("not-a-libcall", "'{}' provides '{}', which is no RuntimeLibcall",
                         record->name(), provided.name()));
    }
    routines.push_back({record, record->get_string("LibCallFuncName"), by_record[&provided],
                        bit_if_declared(*record, "IsDefault")});
  }
  if (kRoutinesBySymbol.has(records.release())) {
    std::ranges::sort(routines, {}, [](const LibcallRoutine& it) {
      return std::pair(it.symbol, it.record->name());
    });
  }
  for (std::size_t i = 0; i < routines.size(); ++i) routines[i].number = i + 1;
  return routines;
}

NamedCode convention_of(const Record* record) {
  if (record == nullptr) return {};
  return {record->name(), record->get_string("CallingConv")};
}

/// Groups share no routine, so their order changes nothing that LLVM does. An empty one is dropped
/// only after the sort, since it moves the ties (ir/libcalls.td).
void sort_groups(std::vector<Group>& groups, Release release) {
  const auto key = [by_convention = kGroupsByConvention.has(release)](const Group& it) {
    return std::pair(it.condition.name, by_convention ? it.convention.name : "");
  };
  quicksort(groups, [&](const Group& a, const Group& b) { return key(a) < key(b); });
  std::erase_if(groups, [](const Group& it) { return it.routines.empty(); });
}

/// Reads one library. A set of class `LibcallImpls` may put its members on terms: a condition, a
/// calling convention or both. Those then hold wherever the library lists that routine.
class LibraryReader {
 public:
  LibraryReader(const RecordSet& records, const RoutineIndex& routines, const Record& library,
                std::deque<std::string>& texts, Diagnostics& diagnostics)
      : routines_(routines),
        record_(library),
        release_(records.release()),
        texts_(texts),
        diagnostics_(diagnostics),
        sets_(records) {
    sets_.add_expander("LibcallImpls", [this](SetAlgebra& /*algebra*/, const Record& set,
                                              OrderedSet& result) { expand(set, result); });
  }

  SystemLibrary read() {
    SystemLibrary library{
        &record_, condition_of(record_.get_record("TriplePred")).code,
        trimmed(record_.get_record("DefaultLibcallCallingConv").get_string("CallingConv"))};
    if (trimmed(library.condition).empty()) library.condition = "true";
    library.groups.emplace_back();
    OrderedSet members;
    sets_.evaluate(record_.get_record("MemberList"), members);
    for (const Record* member : members.elements()) add(*member, library);

    sort_groups(library.groups, release_);
    for (Group& group : library.groups) {
      std::ranges::stable_sort(group.routines, {}, &LibcallRoutine::provides);
    }
    return library;
  }

 private:
  struct Terms {
    const Record* set = nullptr;
    NamedCode condition = {};
    NamedCode convention = {};
  };

  NamedCode condition_of(const Record& predicate) {
    const std::optional<std::string> composed = composed_condition(predicate);
    if (!composed) return {predicate.name(), predicate.get_string("Cond")};
    return {predicate.name(), texts_.emplace_back(*composed)};
  }

  void expand(const Record& set, OrderedSet& result) {
    sets_.evaluate(set.get("MemberList"), set, result);
    const Terms terms{&set, condition_of(set.get_record("AvailabilityPredicate")),
                      convention_of(set.get_optional_record("CallingConv"))};
    if (terms.condition.code.empty() && terms.convention.name.empty()) return;
    for (const Record* member : result.elements()) {
      const auto [earlier, is_new] = terms_.try_emplace(member, terms);
      if (is_new || !routines_.contains(member)) continue;
      diagnostics_.report(
          set.error("libcall-in-two-sets",
                    "in '{}', two sets give '{}' a predicate or a calling convention; only one may",
                    record_.name(), member->name())
              .note(earlier->second.set->where, "the other set is here"));
    }
  }

  void add(const Record& member, SystemLibrary& library) {
    const auto routine = routines_.find(&member);
    if (routine == routines_.end()) {
      return diagnostics_.report(record_
                                     .error("not-a-libcall-routine",
                                            "'{}' lists '{}', which is no RuntimeLibcallImpl",
                                            record_.name(), member.name())
                                     .note(member.where, "it is defined here"));
    }
    const Terms& terms = terms_[&member];
    const auto [group, is_new] =
        groups_.try_emplace({terms.condition.name, terms.convention.name}, library.groups.size());
    if (is_new) library.groups.push_back({terms.condition, terms.convention});
    library.groups[group->second].routines.push_back(routine->second);
    if (terms.condition.code.empty()) library.always_present.push_back(routine->second);
  }

  const RoutineIndex& routines_;
  const Record& record_;
  Release release_;
  std::deque<std::string>& texts_;
  Diagnostics& diagnostics_;
  SetAlgebra sets_;
  absl::flat_hash_map<const Record*, Terms> terms_;
  /// Positions in the library, by the names of condition and convention. The first has neither.
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> groups_{{{}, 0}};
};

}  // namespace

Libcalls::Libcalls(const Target& target) {
  const RecordSet& records = target.records();
  for (const Record* record : records.derived_from("RuntimeLibcall")) {
    libcalls.push_back({record, record->get_string("Name")});
  }
  routines = read_routines(records, libcalls);
  RoutineIndex index;
  for (const LibcallRoutine& routine : routines) index[routine.record] = &routine;

  Diagnostics diagnostics;
  for (const Record* library : records.derived_from("SystemRuntimeLibrary")) {
    diagnostics.attempt([&] {
      libraries.push_back(
          LibraryReader(records, index, *library, composed_conditions_, diagnostics).read());
    });
  }
  diagnostics.fail_on_errors();
}

}  // namespace tablewright
