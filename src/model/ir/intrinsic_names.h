// What intrinsics are called, and the numbers that follow from that.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

struct Record;
class Target;

/// The names of one record of class `Intrinsic`. It reads nothing else of the record.
struct IntrinsicName {
  /// Throws a `Failure`.
  explicit IntrinsicName(const Record& intrinsic);

  /// The order of their numbers: those of no target first, and then by `text`.
  bool operator<(const IntrinsicName& other) const;

  const Record* record;
  /// As in IR: "llvm.x86.rdtsc".
  std::string text;
  /// In the namespace `Intrinsic`: "x86_rdtsc".
  std::string_view enumerator;
  /// "x86", or empty if it belongs to no target.
  std::string_view prefix;
  /// Whether the record spells out the `text` that it would have had anyway.
  bool is_spelled_needlessly = false;
};

/// A part of `Target`: the value of each intrinsic in `Intrinsic::ID`. It reads the names of all
/// of them, and fails if LLVM could not tell them apart by name.
class IntrinsicNumbers {
 public:
  /// The intrinsics of one target prefix, as a stretch of `all()`.
  struct Family {
    std::string_view prefix;
    std::size_t first = 0;
    std::size_t size = 0;
  };

  explicit IntrinsicNumbers(const Target& target);

  /// By number, from 1.
  std::span<const IntrinsicName> all() const { return names_; }
  const IntrinsicName& operator[](unsigned number) const { return names_[number - 1]; }
  /// 0 for a record that is no intrinsic.
  unsigned number_of(const Record& record) const;

  /// In order. The first has no prefix, and may be empty.
  std::span<const Family> families() const { return families_; }
  std::span<const IntrinsicName> members(const Family& family) const {
    return all().subspan(family.first, family.size);
  }

 private:
  std::vector<IntrinsicName> names_;
  std::vector<Family> families_{1};
  /// By `Record::index`.
  std::vector<unsigned> numbers_;
};

}  // namespace tablewright
