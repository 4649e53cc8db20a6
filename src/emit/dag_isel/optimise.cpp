#include "emit/dag_isel/optimise.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

namespace tablewright::dag_isel {
namespace {

using enum StepKind;

// Shortening. A pattern's steps visit each operand between a move down and a move back up. For the
// first few operands the commonest steps have a form that needs no move:
//
//     MoveToChild 0, Record, CheckType i32, MoveToParent  ->  RecordChild 0, CheckChildType 0 i32
//
// One pass from left to right decides the table: a step once written is not looked at again.

/// The step that does from the parent what `step` does at the child, if LLVM has an opcode for it.
inline std::optional<Step> from_parent(const Step& step, std::uint16_t child) {
  const auto form = [&](StepKind kind, bool exists) {
    return exists ? std::optional(Step{kind, child, step.operand}) : std::nullopt;
  };
  switch (step.kind) {
    case kRecord:
      return form(kRecordChild, child < 8);
    case kCheckType:
      return form(kCheckChildType, child < 8 && step.place == 0);
    case kCheckInteger:
      return form(kCheckChildInteger, child < 5);
    case kCheckSame:
      return form(kCheckChildSame, child < 4);
    case kCheckCondCode:
      return form(kCheckChildCondCode, child == 2);
    default:
      return std::nullopt;
  }
}

// Each rule below gets the steps that are left, of which the last ends the pattern, and says
// whether it changed them.

bool leave_child_out(std::span<Step>& rest) {
  if (rest[1].kind == kMoveToParent) {
    rest = rest.subspan(2);
    return true;
  }
  const std::optional<Step> direct = from_parent(rest[1], rest[0].place);
  if (!direct) return false;
  rest[1] = rest[0];
  rest[0] = *direct;
  return true;
}

bool move_sideways(std::span<Step>& rest) {
  if (rest[1].kind != kMoveToChild) return false;
  rest = rest.subspan(1);
  rest[0].kind = kMoveToSibling;
  return true;
}

/// Only if the whole visit can go: it may record or compare the value, and may check its type.
bool leave_sibling_out(std::span<Step>& rest) {
  const std::uint16_t child = rest[0].place;
  std::size_t end = 1;
  if (const StepKind kind = rest[end].kind;
      kind == kRecord || kind == kCheckInteger || kind == kCheckSame || kind == kCheckCondCode) {
    ++end;
  }
  if (rest[end].kind == kCheckType && rest[1].kind != kCheckCondCode) ++end;
  const std::span visit = rest.subspan(1, end - 1);
  if (rest[end].kind != kMoveToParent || !std::ranges::all_of(visit, [&](const Step& it) {
        return from_parent(it, child) != std::nullopt;
      })) {
    return false;
  }
  for (std::size_t i = end; i > 1; --i) rest[i] = *from_parent(rest[i - 1], child);
  rest = rest.subspan(1);
  rest[0] = {kMoveToParent};
  return true;
}

/// An opcode check that comes first can become part of a switch.
bool check_before_recording(std::span<Step> rest) {
  if (rest[1].kind != kCheckOpcode) return false;
  std::swap(rest[0], rest[1]);
  return true;
}

bool rewrite_start(std::span<Step>& rest) {
  switch (rest[0].kind) {
    case kMoveToChild:
      return leave_child_out(rest);
    case kMoveToParent:
      return move_sideways(rest);
    case kMoveToSibling:
      return leave_sibling_out(rest);
    case kRecord:
      return check_before_recording(rest);
    default:
      return false;
  }
}

/// Applies `rule` at each place from left to right, and gives the new number of steps.
template <bool (*kRule)(std::span<Step>&)>
std::size_t rewrite(std::span<Step> steps) {
  std::size_t written = 0;
  for (std::span rest = steps; !rest.empty();) {
    if (kRule(rest)) continue;
    steps[written++] = rest.front();
    rest = rest.subspan(1);
  }
  return written;
}

// Until LLVM 20 all that can be done from the parent is, and only the moves that are left then
// become moves to a sibling.

bool rewrite_child_20(std::span<Step>& rest) {
  return rest[0].kind == kMoveToChild && leave_child_out(rest);
}

bool rewrite_sibling_20(std::span<Step>& rest) {
  if (rest[0].kind == kRecord) return check_before_recording(rest);
  if (rest[0].kind != kMoveToParent) return false;
  // A child that is visited all the same is recorded there.
  if (rest[1].kind == kRecordChild && rest[2] == Step{kMoveToChild, rest[1].place}) {
    rest[1] = std::exchange(rest[2], {kRecord});
  }
  return move_sideways(rest);
}

std::size_t shorten_20(std::span<Step> steps) {
  return rewrite<rewrite_sibling_20>(steps.first(rewrite<rewrite_child_20>(steps)));
}

constexpr ByRelease<std::size_t (*)(std::span<Step>)> kShorten{
    {kLlvm20, shorten_20}, {kNewestLlvm, rewrite<rewrite_start>}};

// Factoring. A scope tries its arms in turn, and the first that fits wins. Arms that start with the
// same step can share it, once they are neighbours:
//
//     i32, A | i64, B | C, i32, D   ->   i32, (A | C, D) | i64, B
//
// Invariant: an arm overtakes only arms that cannot fit the same node, so the winner never changes.
//
// Each arm in turn leads a group. It reaches over the arms after it for as long as their first
// step, or a check that can be made their first, is its own or excludes its own. Where hundreds of
// arms check one thing for different values, as with intrinsics, they are grouped at once by
// hashing.

using Arms = std::vector<Path>;

/// A scope that is factored already is factored again whenever the arm that it ends is regrouped.
constexpr Releases kFactorsInnerScopesAgain = until(kLlvm22);

bool starts_with(const Path& path, const Step& step) {
  return !path.steps.empty() && path.steps.front() == step;
}

bool ends_in_scope(const Path& path) {
  return path.branch != nullptr && path.branch->kind == Branch::Kind::kScope;
}

bool is_scope(const Path& path) { return path.steps.empty() && ends_in_scope(path); }

Path after_first_step(const Path& path) { return {path.steps.subspan(1), path.branch}; }

/// The path's first check of that kind, if it could be done before all else. Null if not.
Step* find_movable(const Path& path, StepKind kind) {
  for (Step& step : path.steps) {
    if (step.kind == kind) return &step;
    if (!step.lets_checks_pass()) break;
  }
  return nullptr;
}

void move_to_front(const Path& path, Step* step) { std::rotate(path.steps.data(), step, step + 1); }

/// How many of the arms, from the first on, start with the same step.
std::size_t count_alike(std::span<const Path> arms) {
  if (arms.front().steps.empty()) return 1;
  const Step& first = arms.front().steps.front();
  return std::ranges::find_if(arms, [&](const Path& it) { return !starts_with(it, first); }) -
         arms.begin();
}

/// Brings arms with equal first steps together, each group where its first member is.
void group_by_first_step(std::span<Path> arms) {
  if (count_alike(arms) + 1 >= arms.size()) return;
  absl::flat_hash_map<std::uint64_t, std::uint32_t> numbers;
  std::vector<std::uint32_t> groups;
  std::vector<std::uint32_t> starts;
  groups.reserve(arms.size());
  for (const Path& arm : arms) {
    const auto [found, is_new] = numbers.try_emplace(arm.steps.front().identity(), starts.size());
    if (is_new) starts.push_back(0);
    groups.push_back(found->second);
    ++starts[found->second];
  }
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
  const Arms unsorted(arms.begin(), arms.end());
  for (std::size_t i = 0; i < unsorted.size(); ++i) arms[starts[groups[i]]++] = unsorted[i];
}

class Factoring {
 public:
  Factoring(Matcher& matcher, Release release)
      : matcher_(matcher), factors_again_(kFactorsInnerScopesAgain.has(release)) {}

  Path factor(const Path& path) {
    return ends_in_scope(path) ? join(path.steps, choice(std::move(path.branch->arms))) : path;
  }

 private:
  /// The best form of a scope with these arms.
  Path choice(Arms arms) {
    if (std::ranges::any_of(arms, ends_in_scope)) arms = factor_and_flatten(arms);
    share_first_steps(arms);
    if (arms.size() < 2) return arms.empty() ? Path() : arms.front();
    if (std::ranges::all_of(arms, [](const Path& it) {
          return !it.steps.empty() && it.steps.front().kind == kCheckOpcode;
        })) {
      return branch(Branch::Kind::kOpcodeSwitch, std::move(arms));
    }
    if (std::ranges::all_of(arms, [&](const Path& it) { return can_start_with_type(it); })) {
      return type_switch(std::move(arms));
    }
    return branch(Branch::Kind::kScope, std::move(arms));
  }

  Arms factor_and_flatten(const Arms& arms) {
    Arms flat;
    for (const Path& arm : arms) {
      if (const Path done = factors_again_ ? factor(arm) : arm; is_scope(done)) {
        flat.insert(flat.end(), done.branch->arms.begin(), done.branch->arms.end());
      } else {
        flat.push_back(done);
      }
    }
    return flat;
  }

  void share_first_steps(Arms& arms) {
    std::size_t kept = 0;
    // So many of `rest` are in groups that exclude one another.
    std::size_t grouped = 0;
    for (std::span<Path> rest = arms; !rest.empty();) {
      grouped = gather_first_group(rest, grouped);
      const std::size_t count = count_alike(rest.first(grouped));
      arms[kept++] = merge(rest.first(count));
      rest = rest.subspan(count);
      grouped -= count;
    }
    arms.resize(kept);
  }

  /// Moves up behind the first arm all that may join it. Takes and gives how many are in groups.
  std::size_t gather_first_group(std::span<Path> arms, std::size_t grouped) const {
    if (arms.front().steps.empty()) return 1;
    const Step leader = arms.front().steps.front();
    std::size_t reach = std::max<std::size_t>(grouped, 1);
    while (reach < arms.size() && bring_within_reach(arms[reach], leader)) ++reach;
    arms = arms.first(reach);

    if (grouped == 0) {
      while (grouped < reach && is_same_question(leader, arms[grouped].steps.front())) ++grouped;
      group_by_first_step(arms.first(grouped));
    }
    const auto is_member = [&](const Path& it) { return starts_with(it, leader); };
    const std::size_t stragglers = std::ranges::count_if(arms.subspan(grouped), is_member);
    if (stragglers > 0) std::ranges::stable_partition(arms, is_member);
    return grouped + stragglers;
  }

  /// Whether the arm starts, or now starts, with `leader` or with a step that excludes it.
  bool bring_within_reach(const Path& arm, const Step& leader) const {
    const auto decides = [&](const Step& it) { return it == leader || exclude(it, leader); };
    if (arm.steps.empty()) return false;
    if (decides(arm.steps.front())) return true;
    Step* later = leader.is_plain_check() ? find_movable(arm, leader.kind) : nullptr;
    if (later == nullptr || !decides(*later)) return false;
    move_to_front(arm, later);
    return true;
  }

  /// One arm for a group that starts alike. Of patterns that are alike to the end, one stays.
  Path merge(std::span<const Path> group) {
    const Path& first = group.front();
    if (group.size() == 1 || first.steps.front().is_last()) return first;
    // Neighbours tend to agree for many steps, and each needs no scope of its own.
    std::size_t shared = 1;
    while (all_go_on_alike(group, shared)) ++shared;
    Arms rests;
    rests.reserve(group.size());
    for (const Path& arm : group) rests.push_back({arm.steps.subspan(shared), arm.branch});
    return join(first.steps.first(shared), choice(std::move(rests)));
  }

  static bool all_go_on_alike(std::span<const Path> group, std::size_t position) {
    return std::ranges::all_of(group, [&](const Path& it) {
      return it.branch == nullptr && position + 1 < it.steps.size() &&
             it.steps[position] == group.front().steps[position];
    });
  }

  bool can_start_with_type(const Path& arm) const {
    const Step* check = find_movable(arm, kCheckType);
    return check != nullptr && check->place == 0 && !matcher_.types[check->operand].is_placeholder;
  }

  Path type_switch(Arms arms) {
    for (const Path& arm : arms) move_to_front(arm, find_movable(arm, kCheckType));
    group_by_first_step(arms);
    Arms cases;
    for (std::span<const Path> rest = arms; !rest.empty();) {
      const std::size_t count = count_alike(rest);
      cases.push_back(type_case(rest.first(count)));
      rest = rest.subspan(count);
    }
    return cases.size() == 1 ? cases.front() : branch(Branch::Kind::kTypeSwitch, std::move(cases));
  }

  /// A scope right after the check is factored again, even if it gains no arms. That can change it,
  /// since checks have moved since the first time.
  Path type_case(std::span<const Path> group) {
    const Path first = after_first_step(group.front());
    if (group.size() == 1 && !is_scope(first)) return group.front();
    Arms arms = is_scope(first) ? std::move(first.branch->arms) : Arms{first};
    for (const Path& arm : group.subspan(1)) arms.push_back(after_first_step(arm));
    return join(group.front().steps.first(1), choice(std::move(arms)));
  }

  /// Whether the two are equal, or check one thing for values that nothing can have both of.
  bool is_same_question(const Step& a, const Step& b) const {
    if (a.kind != b.kind || a.place != b.place) return false;
    if (a.operand == b.operand) return true;
    switch (a.kind) {
      case kCheckType:
      case kCheckChildType:
        return !matcher_.types[a.operand].is_placeholder &&
               !matcher_.types[b.operand].is_placeholder;
      case kCheckOpcode:
      case kCheckInteger:
      case kCheckChildInteger:
      case kCheckCondCode:
      case kCheckChildCondCode:
      case kCheckTypeOperand:
        return true;
      default:
        return false;
    }
  }

  /// Whether no node passes both of two unequal steps.
  bool exclude(const Step& a, const Step& b) const {
    if (a.kind > b.kind) return exclude(b, a);
    if (a.kind == kCheckAllOnes) return b.kind == kCheckAllZeros;
    if (a.kind == kCheckOpcode && b.kind == kCheckType) {
      const Outline& outline = matcher_.outlines[a.detail];
      return b.place >= outline.result_count ||
             (b.place == 0 && outline.type != 0 && types_differ(outline.type, b.operand));
    }
    if (a.kind == kCheckType || a.kind == kCheckChildType) {
      return a.kind == b.kind && a.place == b.place && types_differ(a.operand, b.operand);
    }
    return is_same_question(a, b);
  }

  /// Whichever type pointers turn out to have, and in each mode that either names.
  bool types_differ(unsigned first, unsigned second) const {
    const Type& a = matcher_.types[first];
    const Type& b = matcher_.types[second];
    if (a.depends_on_mode || b.depends_on_mode) {
      const auto differ_in = [&](const Type::Choice& it) {
        const unsigned left = a.number_in(it.first);
        const unsigned right = b.number_in(it.first);
        return left != 0 && right != 0 && types_differ(left, right);
      };
      return std::ranges::all_of(a.choices, differ_in) && std::ranges::all_of(b.choices, differ_in);
    }
    const bool may_meet =
        (a.may_be_address && b.may_be_address) || (a.may_be_capability && b.may_be_capability);
    return first != second && !(may_meet && (a.is_placeholder || b.is_placeholder));
  }

  Path branch(Branch::Kind kind, Arms arms) {
    arms.shrink_to_fit();
    return {{}, &matcher_.branches.emplace_back(Branch{kind, std::move(arms)})};
  }

  /// Both parts nearly always come from one pattern's steps, and so need no copy.
  Path join(std::span<Step> start, const Path& rest) {
    if (start.empty()) return rest;
    if (rest.steps.empty() || start.data() + start.size() == rest.steps.data()) {
      return {{start.data(), start.size() + rest.steps.size()}, rest.branch};
    }
    std::vector<Step> steps(start.begin(), start.end());
    steps.insert(steps.end(), rest.steps.begin(), rest.steps.end());
    return {matcher_.memory.copy<Step>(steps), rest.branch};
  }

  Matcher& matcher_;
  bool factors_again_;
};

}  // namespace

std::size_t shorten(std::span<Step> steps, Release release) { return kShorten[release](steps); }

void factor(Matcher& matcher, Release release) {
  matcher.root = Factoring(matcher, release).factor(matcher.root);
}

}  // namespace tablewright::dag_isel
