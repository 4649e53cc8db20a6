// The routines that LLVM calls for operations that a machine lacks, and the systems that have them.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

struct Record;
class Target;

/// An operation, such as `SDIV_I64`: a `RuntimeLibcall`.
struct Libcall {
  const Record* record;
  /// How routines refer to it.
  std::string_view enumerator;
};

/// A function that performs one, such as `__divdi3`: a `RuntimeLibcallImpl`.
struct LibcallRoutine {
  const Record* record;
  std::string_view symbol;
  const Libcall* provides;
  /// Whether a system that no library describes has it.
  bool is_default;
  /// From 1.
  unsigned number = 0;
};

/// A piece of C++ and the record that names it. Both are empty if there is none.
struct NamedCode {
  std::string_view name = {};
  std::string_view code = {};
};

/// A `SystemRuntimeLibrary`.
struct SystemLibrary {
  /// The routines that share a condition and a calling convention.
  struct Group {
    NamedCode condition;
    NamedCode convention;
    /// In the order of their libcalls.
    std::vector<const LibcallRoutine*> routines = {};
  };

  const Record* record;
  /// C++ for whether a target triple has this library.
  std::string_view condition;
  /// Empty for C's.
  std::string_view default_convention;
  /// All that need no further condition.
  std::vector<const LibcallRoutine*> always_present = {};
  /// By the name of the condition.
  std::vector<Group> groups = {};
};

/// A part of `Target`.
struct Libcalls {
  explicit Libcalls(const Target& target);
  Libcalls(const Libcalls&) = delete;
  Libcalls& operator=(const Libcalls&) = delete;

  /// In natural order of their names, as are `libraries`.
  std::vector<Libcall> libcalls;
  /// By symbol, and then by name. In LLVM 21, in natural order of their names.
  std::vector<LibcallRoutine> routines;
  std::vector<SystemLibrary> libraries;

 private:
  /// The text of the conditions that are written as dags.
  std::deque<std::string> composed_conditions_;
};

}  // namespace tablewright
