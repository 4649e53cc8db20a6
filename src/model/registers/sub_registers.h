// Which registers contain which, and under what indices.
#pragma once

#include <span>
#include <vector>

#include "model/registers/indices.h"
#include "model/registers/registers.h"

namespace tablewright {

struct SubRegister {
  IndexNumber index;
  RegisterNumber number;
};

/// A register's place among the others.
struct RegisterFamily {
  /// The sub-registers that its definition lists, in that order.
  std::vector<SubRegister> parts;
  /// All that it contains, at any depth, by ascending index.
  std::vector<SubRegister> subs;
  /// Whether both lists are those of the register before it, with each register's number one
  /// higher. Most tuples are so, and what is known of one then holds for the next.
  bool is_shifted = false;
  /// Whether it, or something in it, has several parts.
  bool has_disjoint_parts = false;

  /// `kNoRegister` if it has no such index.
  RegisterNumber at(IndexNumber index) const;
};

/// A part of `Target`.
class SubRegisters {
 public:
  explicit SubRegisters(const Target& target);

  const RegisterFamily& operator[](RegisterNumber number) const { return families_[number]; }
  /// All indices, with only those compositions that are written or that naming the sub-registers
  /// gave. The part `Compositions` has the rest.
  const IndexTable& indices() const { return indices_; }

 private:
  IndexTable indices_;
  std::vector<RegisterFamily> families_;
};

/// A part of `Target`: the reverse of `SubRegisters`.
class SuperRegisters {
 public:
  explicit SuperRegisters(const Target& target);

  /// All that contain a register, each before those that contain that one.
  std::span<const RegisterNumber> of(RegisterNumber number) const { return supers_[number]; }
  /// Equal for registers that have the same indices, for sub-registers of the same shapes.
  unsigned shape_of(RegisterNumber number) const { return shapes_[number]; }

  /// `registers`, all that they contain, and every register that has no bits outside those.
  BitSet covered_by(std::span<const RegisterNumber> registers) const;

 private:
  class Linker;

  const Registers& registers_;
  const SubRegisters& families_;
  std::vector<std::vector<RegisterNumber>> supers_;
  std::vector<unsigned> shapes_;
};

/// One register's sub-registers, to be looked up either way in constant time. It is as large as the
/// target, so use one for many registers.
class SubRegisterMap {
 public:
  explicit SubRegisterMap(const Registers& registers) : indices_(registers.limit()) {}

  /// Forgets the previous register.
  void load(const RegisterFamily& family);
  /// Replaces whatever is at that index. A sub-register keeps the first index that it was given.
  void set(SubRegister sub);

  /// These give `kNoRegister` and `kNoIndex` for what is not there.
  RegisterNumber at(IndexNumber index) const {
    return index < registers_.size() ? registers_[index] : kNoRegister;
  }
  IndexNumber index_of(RegisterNumber number) const { return indices_[number]; }
  /// By ascending index.
  std::vector<SubRegister> entries() const;

 private:
  std::vector<RegisterNumber> registers_;
  std::vector<IndexNumber> indices_;
  BitSet used_indices_;
  std::vector<RegisterNumber> named_;
};

/// Throws the `Failure` for a register that contains another but has no index for it.
[[noreturn]] void reject_unnamed(const Register& whole, const Register& sub);

}  // namespace tablewright
