#pragma once

#include <memory>
#include <typeinfo>

#include "model/field_widths.h"

namespace tablewright {

class RecordSet;

/// The machine that a description defines, as a set of parts: `InstructionSet`, `Encodings` and so
/// on. Each is built on first use and then shared, so a job pays for, and can fail on, only the
/// records that it needs.
///
/// A part is any type with a constructor from `const Target&`, which may ask for other parts.
class Target {
 public:
  explicit Target(const RecordSet& records);
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;
  ~Target();

  const RecordSet& records() const { return records_; }
  /// Those of the LLVM release that its tables are for.
  const FieldWidths& widths() const { return kLlvm22Widths; }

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

  const RecordSet& records_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace tablewright
