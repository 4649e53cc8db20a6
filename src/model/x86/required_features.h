// What a processor needs to run an X86 instruction. Its `Predicates` are C++ for instruction
// selection, and mix needs with preferences:
//
//     def UseSSE2 : Predicate<"Subtarget->hasSSE2() && !Subtarget->hasAVX()">;
//
// A term `Subtarget->hasX()` of a conjunction is a need if some feature sets the member `HasX`, or
// sets a level to `X`. All else is a preference. Many instructions that are never selected have no
// predicates, so the encoding counts too: EVEX needs AVX-512, or APX in its map 4.
#pragma once

#include <span>
#include <vector>

namespace tablewright {
class Target;
struct Feature;
struct Instruction;
}  // namespace tablewright

namespace tablewright::x86 {

/// A part of `Target`.
class RequiredFeatures {
 public:
  explicit RequiredFeatures(const Target& target);

  /// For a member of the `InstructionSet`: those of its predicates, then that of its encoding.
  std::span<const Feature* const> of(const Instruction& instruction) const;

 private:
  std::vector<std::vector<const Feature*>> by_opcode_;
};

}  // namespace tablewright::x86
