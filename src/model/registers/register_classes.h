// All register classes, written and inferred, with their IDs and how they relate.
#pragma once

#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/registers/indices.h"
#include "model/registers/written_classes.h"

namespace tablewright {

/// What generated code knows a class by. The first is 0.
using ClassId = unsigned;

struct RegisterClass : ClassAsWritten {
  ClassId id = 0;
  /// The classes that may be used where this one is wanted, itself among them.
  BitSet sub_classes;
  /// Ascending, and without itself.
  std::vector<ClassId> super_classes;
  /// The sub-register indices that some members have.
  BitSet indices;
  /// For each of those, ascending: the class of the members that have it.
  std::vector<std::pair<IndexNumber, ClassId>> with_index;
  /// Classes whose members have one of this class at an index: only those that inference came
  /// across. The part `ClassWholes` has all.
  std::vector<std::pair<IndexNumber, ClassId>> known_wholes;
  /// Whether any member has disjoint parts, and whether every member is covered by its parts.
  bool has_disjoint_parts = false;
  bool covered_by_parts = true;
};

/// A part of `Target`.
class RegisterClasses {
 public:
  explicit RegisterClasses(const Target& target);

  /// By ID: smaller registers first, then more members, then by name. So a class comes before its
  /// sub-classes.
  std::span<const RegisterClass> all() const { return classes_; }
  const RegisterClass& operator[](ClassId id) const { return classes_[id]; }
  /// The IDs of the written classes, and then of the others in the order of their inference.
  std::span<const ClassId> as_found() const { return as_found_; }
  /// Null unless the record is of class `RegisterClass`.
  const RegisterClass* find(const Record& record) const;
  /// The classes of the `RegisterCategory` of that name. Empty if there is none.
  std::span<const ClassId> category(std::string_view name) const;

 private:
  void find_sub_classes();
  void read_categories(const RecordSet& records);

  std::vector<RegisterClass> classes_;
  std::vector<ClassId> as_found_;
  std::unordered_map<const Record*, ClassId> by_record_;
  std::unordered_map<std::string_view, std::vector<ClassId>> categories_;
};

/// A part of `Target`: the classes in which every member has one of a given class at some index.
class ClassWholes {
 public:
  struct AtIndex {
    IndexNumber index;
    BitSet classes;
  };

  explicit ClassWholes(const Target& target);

  /// By ascending index. None is empty.
  std::span<const AtIndex> of(ClassId part) const { return wholes_[part]; }
  /// Null if there are none.
  const BitSet* find(ClassId part, IndexNumber index) const;

 private:
  BitSet& at(ClassId part, IndexNumber index);
  void add_implied(const Target& target);

  std::vector<std::vector<AtIndex>> wholes_;
};

/// A part of `Target`: the classes that a sub-register index leads from and to.
class SubRegisterClasses {
 public:
  struct Match {
    IndexNumber index;
    /// The largest sub-class whose sub-registers at the index are all in one class.
    ClassId whole;
    /// Of the classes that have those, the largest that is no larger than `whole`, or else the
    /// smallest.
    ClassId part;
  };

  explicit SubRegisterClasses(const Target& target);

  /// By ascending index.
  std::span<const Match> of(ClassId id) const { return matches_[id]; }

 private:
  std::vector<std::vector<Match>> matches_;
};

}  // namespace tablewright
