// A matcher need not check a type that follows from what it has checked already: once the result of
// an `add` is known to be `i32`, so are both operands. This keeps track of what is known, by
// inferring again on a copy of the source that starts without types, and takes none from registers.
#pragma once

#include <cstdint>
#include <memory>

namespace tablewright {

class Patterns;
struct Pattern;

/// Remembers its answers, so use one for many patterns, and on one thread.
class KnownTypes {
 public:
  /// A node of the source. It lasts until the next `start`.
  using Place = std::uint32_t;

  explicit KnownTypes(const Patterns& patterns);
  KnownTypes(const KnownTypes&) = delete;
  KnownTypes& operator=(const KnownTypes&) = delete;
  ~KnownTypes();

  /// Forgets the previous pattern, and gives the root of this one's source. It and `check` throw a
  /// `Failure` at the pattern if its types contradict one another.
  Place start(const Pattern& pattern);
  Place operand(Place place, unsigned i) const;
  /// Whether the type of that value of the node is still open, and so needs a check. From then on
  /// it counts as checked. Ask for each value of each node, in the order of matching.
  bool check(Place place, unsigned value);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace tablewright
