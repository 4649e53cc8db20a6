// Given `[A, B]`, where A is x if P and else y, and B is z if P and else w, the paths are
// P: [x, z] and otherwise: [y, w]. The mixed ones are dropped, since they answer P in two ways.
//
// A pass goes over a path's operands from left to right and replaces each variant by its cases. The
// first case continues the path, and the others start new paths at the end of the list. What a case
// selects may have variants of its own, so each result of a pass gets a pass in turn, until one
// replaces nothing. The order that results decides the numbers of classes, so it must not change:
// subtarget/variants.td pins it.
#include "model/scheduling/variant_paths.h"

#include <algorithm>

#include "model/scheduling/limits.h"
#include "model/scheduling/processors.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// What a read or write turns into on one model.
struct Fork {
  /// A variant, a sequence that an alias names, or null if it stays as it is.
  const ReadWrite* into = nullptr;
  /// Whether that holds on all models, in which case it must leave something to choose.
  bool is_general = false;
};

bool offers_something(const ReadWrite& entry) { return entry.is_sequence || !entry.cases.empty(); }

Fork fork_of(const ReadWrite& entry, const ProcessorModel& model) {
  const auto is_general = [](const ProcessorModel* it) { return it == nullptr || it->index == 0; };
  Fork fork;
  if (entry.is_variant && (is_general(entry.model) || entry.model == &model)) {
    fork = {offers_something(entry) ? &entry : nullptr, is_general(entry.model)};
  }
  for (const ReadWriteAlias& alias : entry.aliases) {
    if (!is_general(alias.model) && alias.model != &model) continue;
    if (fork.into != nullptr) {
      fail(alias.record
               ->error("two-aliases", "on '{}', '{}' already takes its meaning from '{}'",
                       model.name, entry.name, fork.into->name)
               .note(fork.into->record->where, "which is defined here"));
    }
    if (offers_something(*alias.meaning)) fork.into = alias.meaning;
    fork.is_general |= is_general(alias.model);
  }
  return fork;
}

bool asks(const ReadWrite& variant, const Record* predicate) {
  return std::ranges::find(variant.cases, predicate, &VariantCase::predicate) !=
         variant.cases.end();
}

/// Whether an earlier choice took one of two predicates that both variants ask, and this case would
/// take the other.
bool contradicts(const VariantPath& path, const ReadWrite& variant, const VariantCase& option) {
  for (const VariantPath::Choice& earlier : path.choices) {
    if (earlier.predicate == option.predicate) return false;
    if (asks(*earlier.variant, option.predicate) && asks(variant, earlier.predicate)) return true;
  }
  return false;
}

std::vector<ReadWriteList>& operands_like(const ReadWrite& entry, VariantPath& path) {
  return entry.is_read ? path.reads : path.writes;
}

/// Adds what a case selects to the path's last operand. A variadic case makes an operand of each
/// entry, and each of those begins with what the last operand had.
void select(const ReadWrite& variant, const ReadWriteList& selected, VariantPath& path) {
  std::vector<ReadWriteList>& operands = operands_like(variant, path);
  if (!variant.is_variadic) {
    for (const ReadWrite* entry : selected) append_steps(*entry, nullptr, operands.back());
    return;
  }
  if (selected.empty()) return;
  const ReadWriteList start = std::move(operands.back());
  operands.pop_back();
  for (const ReadWrite* entry : selected)
    append_steps(*entry, nullptr, operands.emplace_back(start));
}

class PathFinder {
 public:
  explicit PathFinder(const ProcessorModel& model) : model_(model) {}

  void follow(const VariantPath& path, std::size_t depth) {
    Pass pass{{VariantPath{path.choices}}};
    for (const ReadWriteList& operand : path.writes) {
      for (VariantPath& it : pass.paths) it.writes.emplace_back();
      for (const ReadWrite* entry : operand) extend_all(*entry, pass);
    }
    for (const ReadWriteList& operand : path.reads) {
      for (VariantPath& it : pass.paths) it.reads.emplace_back();
      for (const ReadWrite* entry : operand) extend_all(*entry, pass);
    }
    if (pass.replaced == nullptr) {
      if (!path.choices.empty()) found_.push_back(std::move(pass.paths.front()));
      return;
    }
    if (depth == limits::kSchedNesting) {
      fail(pass.replaced->record->error("endless-variant",
                                        "on '{}', '{}' selects itself, or is nested over {} deep",
                                        model_.name, pass.replaced->name, depth));
    }
    for (const VariantPath& next : pass.paths) follow(next, depth + 1);
  }

  std::vector<VariantPath> take() { return std::move(found_); }

 private:
  struct Pass {
    std::vector<VariantPath> paths;
    /// The last read or write that it replaced.
    const ReadWrite* replaced = nullptr;
  };

  void extend_all(const ReadWrite& entry, Pass& pass) const {
    const Fork fork = fork_of(entry, model_);
    for (std::size_t i = 0, count = pass.paths.size(); i < count; ++i) {
      if (fork.into != nullptr && branch(entry, *fork.into, i, pass.paths)) {
        pass.replaced = &entry;
        check_size(entry, pass.paths.size(), pass.paths[i]);
      } else if (fork.is_general) {
        fail(entry.record->error(
            "no-variant-case",
            "'{}' is left with no case to choose; an alias of a plain {} needs a 'SchedModel'",
            entry.name, entry.is_read ? "read" : "write"));
      } else {
        operands_like(entry, pass.paths[i]).back().push_back(&entry);
      }
    }
  }

  /// False if the path has ruled out every case.
  static bool branch(const ReadWrite& entry, const ReadWrite& into, std::size_t index,
                     std::vector<VariantPath>& paths) {
    if (into.is_sequence) {
      select(entry, {&into}, paths[index]);
      return true;
    }
    const VariantPath before = paths[index];
    bool is_first = true;
    for (const VariantCase& option : into.cases) {
      if (contradicts(before, into, option)) continue;
      VariantPath& path =
          std::exchange(is_first, false) ? paths[index] : paths.emplace_back(before);
      path.choices.push_back({&into, option.predicate});
      select(into, option.selected, path);
    }
    return !is_first;
  }

  void check_size(const ReadWrite& entry, std::size_t open_paths, VariantPath& latest) const {
    const std::vector<ReadWriteList>& operands = operands_like(entry, latest);
    if (found_.size() + open_paths <= limits::kSchedChoices &&
        operands.size() * operands.back().size() <= limits::kSchedSteps) {
      return;
    }
    fail(entry.record->error("too-many-variants",
                             "on '{}', '{}' takes a class past {} variants or {} writes",
                             model_.name, entry.name, limits::kSchedChoices, limits::kSchedSteps));
  }

  const ProcessorModel& model_;
  std::vector<VariantPath> found_;
};

bool is_plain(const ReadWrite* entry) {
  return !entry->is_variant && !entry->is_sequence && entry->aliases.empty();
}

}  // namespace

bool may_vary(const OperandLists& lists) {
  return !std::ranges::all_of(lists.writes, is_plain) ||
         !std::ranges::all_of(lists.reads, is_plain);
}

std::vector<VariantPath> variant_paths(const OperandLists& lists, const ProcessorModel& model) {
  const auto stays = [&](const ReadWrite* entry) {
    if (entry->is_sequence) return false;
    const Fork fork = fork_of(*entry, model);
    return fork.into == nullptr && !fork.is_general;
  };
  if (std::ranges::all_of(lists.writes, stays) && std::ranges::all_of(lists.reads, stays))
    return {};

  VariantPath start;
  for (const ReadWrite* it : lists.writes) append_steps(*it, nullptr, start.writes.emplace_back());
  for (const ReadWrite* it : lists.reads) append_steps(*it, nullptr, start.reads.emplace_back());
  PathFinder finder(model);
  finder.follow(start, 0);
  return finder.take();
}

}  // namespace tablewright
