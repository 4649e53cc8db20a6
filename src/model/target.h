// The machine that a description defines, and the two parts of it that every generator asks for.
#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "base/release.h"
#include "base/system/threads.h"
#include "model/field_widths.h"

namespace tablewright {

class RecordSet;
struct Record;

/// Something that llvm-tblgen gets wrong in LLVM's own build, and that Tablewright puts right.
struct Mistake {
  /// As `verify` reports it: "a glued node's slot is not counted".
  std::string_view what;
  Releases releases = {};
};

/// The machine that a description defines, as a set of parts: `InstructionSet`, `Encodings` and so
/// on. Each is built on first use and then shared, so a job pays for, and can fail on, only the
/// records that it needs.
///
/// A part is any type with a constructor from `const Target&`, which may ask for other parts.
class Target {
 public:
  /// Only `verify` asks for the mistakes. If the result is then the reference's, it knows that a
  /// difference is all correction.
  enum class Mistakes : std::uint8_t { kCorrect, kRepeat };

  explicit Target(const RecordSet& records, Mistakes mistakes = Mistakes::kCorrect);
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;
  ~Target();

  const RecordSet& records() const { return records_; }
  /// Of the LLVM that its tables are for.
  Release release() const { return release_; }
  const FieldWidths& widths() const { return widths_; }

  /// Whether to go wrong as the reference does. Ask only where the answer changes the result, since
  /// the mistake then counts as made.
  bool repeats(const Mistake& mistake) const {
    return mistakes_ == Mistakes::kRepeat && note_repeated(mistake);
  }
  /// Each once, sorted.
  std::vector<std::string_view> repeated_mistakes() const;

  /// Safe from any thread. If the constructor throws a `Failure`, each caller gets a copy of it.
  /// It takes a lock, so keep the result outside a loop.
  template <typename Part>
  const Part& part() const {
    const Build build = [](const Target& target) -> std::shared_ptr<const void> {
      return std::make_shared<const Part>(target);
    };
    return *static_cast<const Part*>(find_or_build(typeid(Part), build));
  }

 private:
  using Build = std::shared_ptr<const void> (*)(const Target&);
  struct Parts;

  const void* find_or_build(const std::type_info& type, Build build) const;
  bool note_repeated(const Mistake& mistake) const;

  const RecordSet& records_;
  Release release_;
  const FieldWidths& widths_;
  Mistakes mistakes_;
  std::unique_ptr<Parts> parts_;
};

/// A part of `Target`: the description's one record of class `Target`.
struct TargetDefinition {
  explicit TargetDefinition(const Target& target);

  /// Its record of class `InstrInfo`.
  const Record& instruction_info() const;
  /// Whether bit 0 of each `Inst` is the word's most significant, as in PowerPC's manuals.
  bool numbers_bits_from_top() const;
  /// Whether passes after register allocation may choose other registers.
  bool allows_register_renaming() const;

  const Record& record;
  /// The start of the names of its C++ classes, such as "ARM".
  std::string_view name;
};

/// The first record of LLVM's class `Target`. Null for a description of something else.
const Record* find_target(const RecordSet& records);

/// The C++ name of a register or the like: "ARM::R0", or "::R0" if its `Namespace` is empty.
std::string enumerator_of(const Record& record);
/// The same, but plain "R0" if its `Namespace` is empty.
std::string qualified_name(const Record& record);

/// A part of `Target`: how many threads one job, or the building of one part, may give to a
/// `parallel_for`. No result depends on it.
class ThreadBudget {
 public:
  explicit ThreadBudget(const Target& /*target*/) {}

  unsigned threads() const { return threads_; }
  /// For whoever makes the `Target` and has other uses for the processors.
  void limit_to(unsigned most) const { threads_ = std::clamp(most, 1U, threads()); }

 private:
  mutable std::atomic<unsigned> threads_ = default_thread_count();
};

}  // namespace tablewright
