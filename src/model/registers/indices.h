// Sub-register indices: the names by which a register's sub-registers are reached.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/bit_set.h"
#include "base/location.h"
#include "model/unique_names.h"

namespace tablewright {

class Target;
struct Record;

/// What generated code knows an index by. The first is 1.
using IndexNumber = unsigned;
constexpr IndexNumber kNoIndex = 0;

/// The bits of a register that an index selects.
struct BitExtent {
  /// As an offset, it also stands for bits that are not adjacent.
  static constexpr unsigned kUnknown = 0xffffffff;

  unsigned offset = kUnknown;
  unsigned size = kUnknown;

  bool operator==(const BitExtent&) const = default;
};

struct SubRegisterIndex {
  IndexNumber number;
  std::string name;
  /// Its C++ namespace.
  std::string_view scope;
  /// Null for one that was inferred.
  const Record* record;
  /// Its record's place, or that of the index from which it was inferred.
  Location where;
  /// By hardware mode.
  std::vector<BitExtent> extents;
  /// The indices that together select the same bits. Empty if none are known to.
  std::vector<IndexNumber> pieces;
  /// Whether it only ever selects artificial registers.
  bool artificial = true;
  /// Whether every register that has it is covered by its parts.
  bool only_in_covered = true;
  /// Whether the offset has been seen to be known in every mode.
  bool is_placed = false;
  /// The indices for which `then` has an answer.
  BitSet followers;
  /// By follower.
  std::vector<IndexNumber> compositions;

  /// The index that does in one step what this one and then `next` do. `kNoIndex` if none is known.
  IndexNumber then(IndexNumber next) const {
    return next < compositions.size() ? compositions[next] : kNoIndex;
  }
  std::string enumerator() const;
};

/// Starts as the records of class `SubRegIndex`, and grows as sub-registers are found to need
/// names.
class IndexTable {
 public:
  explicit IndexTable(const Target& target);

  /// By number, from 1.
  std::span<const SubRegisterIndex> all() const { return indices_; }
  const SubRegisterIndex& operator[](IndexNumber number) const { return indices_[number - 1]; }
  SubRegisterIndex& operator[](IndexNumber number) { return indices_[number - 1]; }
  /// Above every number.
  unsigned limit() const { return indices_.size() + 1; }
  /// Throws a `Failure` at the record unless it is of class `SubRegIndex`.
  IndexNumber number_of(const Record& record) const;
  /// Each index before those that it composes into, as `qsub_1` comes before `dsub_2`.
  std::vector<IndexNumber> outermost_first() const;

  /// Notes that `first` and then `second` is `result`. False if they already compose to another
  /// index, which then stays.
  bool add_composition(IndexNumber first, IndexNumber second, IndexNumber result);
  /// Adds the index "first_then_second".
  IndexNumber add_composite(IndexNumber first, IndexNumber second);
  /// Adds an index such as "sub0_sub1", for several that are taken together.
  IndexNumber add_concatenation(std::span<const IndexNumber> pieces);
  /// Replaces each piece that has pieces of its own by those.
  void flatten_pieces();

 private:
  void read_relations(IndexNumber number);
  SubRegisterIndex& add_inferred(const std::string& name, IndexNumber source);

  UniqueNames names_;
  std::vector<SubRegisterIndex> indices_;
  std::unordered_map<const Record*, IndexNumber> by_record_;
};

}  // namespace tablewright
