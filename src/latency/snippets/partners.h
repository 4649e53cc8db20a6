// Finds the instructions that can carry a result back to an input. Paths are grouped by the pools
// at their two ends, of which a target has few, so a search compares groups and not instructions.
#pragma once

#include <array>
#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "latency/snippets/allocation.h"

namespace tablewright {

class Partners {
 public:
  /// Throws a `Failure`.
  Partners(const Target& target, const TargetTable& table, Profiles& profiles);

  /// For a path between registers: paths of other instructions that touch no memory, one for each,
  /// the simplest first. The path's own instruction may be among them.
  std::span<const Path> through_registers(const Path& path);
  /// The same by way of a third kind of register, as from the flags to a vector.
  std::span<const std::array<Path, 2>> through_two(const Path& path);
  /// For a path into memory: loads, the most like the store first.
  std::vector<Path> through_memory(const Path& path) const;

 private:
  /// A path with all that ranks it, whoever its subject is.
  struct Offer {
    Path path;
    /// Its places in the table's lists.
    std::size_t address_rank;
    std::size_t rank;
    /// Counts what it does besides carrying the chain.
    unsigned clutter;

    auto simplicity() const;
  };
  /// The pool of the input, or null for a load; that of the output; and the family.
  using Ends = std::tuple<const RegisterPool*, const RegisterPool*, std::size_t>;

  void add(const Profile& profile);
  std::size_t family_of(const Profile& profile) const;
  using Question = std::pair<Ends, bool>;
  /// The ends that a partner must have, and whether it feeds an address.
  Question question_for(const Path& path) const;
  std::span<const Path> answer(const Question& question);
  std::vector<Path> rank(const Ends& wanted, bool feeds_address) const;
  std::vector<std::array<Path, 2>> rank_twos(const Ends& wanted, bool feeds_address);

  const TargetTable& table_;
  /// The order of these follows addresses in memory, so it must not show.
  std::map<Ends, std::vector<Offer>> groups_;
  std::map<Question, std::vector<Path>> answers_;
  std::map<Question, std::vector<std::array<Path, 2>>> answers_of_two_;
};

}  // namespace tablewright
