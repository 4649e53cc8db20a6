#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/location.h"

namespace tablewright {

/// Matches a regular expression against many names at once, at a cost that follows the number of
/// prefixes that the expression can reach and not the number of names.
class NameTrie {
 public:
  explicit NameTrie(std::span<const std::string_view> names);

  /// The positions, ascending, of the names that start with a match of a POSIX extended regular
  /// expression, in which `[[:<:]]` and `[[:>:]]` are the ends of a word. Throws a `Failure` at
  /// `where` if the pattern is malformed.
  std::vector<unsigned> starting_with(std::string_view pattern, Location where) const;
  /// The same for a match anywhere in the name.
  std::vector<unsigned> containing(std::string_view pattern, Location where) const;

 private:
  /// A prefix of some names. Each name ends in a leaf of its own, whose letter is 0.
  struct Node {
    char letter;
    /// The prefix's last letter, which a leaf shares with its parent. 0 for the empty prefix.
    char last_letter;
    /// Nodes are stored in preorder: its descendants are those after it and before `end`.
    unsigned end;
    /// Of a leaf: its name's position.
    unsigned name;
  };
  class Walk;

  std::vector<unsigned> names_below(std::span<const unsigned> places) const;

  std::vector<Node> nodes_;
};

}  // namespace tablewright
