#include "model/x86/operand_types.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <vector>

#include "base/system/files.h"

namespace tablewright::x86 {
namespace {

using enum TypeKind;

struct Convention {
  const char* glob;
  TypeKind kind;
};

/// The first that matches decides.
constexpr auto kConventions = std::to_array<Convention>({
    {"GR[0-9]*", kGeneral},
    {"RST*", kX87},
    {"VR64", kMmx},
    {"VR128*", kXmm},
    {"FR[0-9]*", kXmm},
    {"VR256*", kYmm},
    {"VR512*", kZmm},
    {"VK[0-9]*P[Aa]*", kMaskPair},
    {"VK[0-9]*", kMask},
    {"TILE", kTile},
    {"SEGMENT_REG", kSegment},
    {"DEBUG_REG", kDebug},
    {"CONTROL_REG", kControl},
    {"BNDR", kBounds},
    {"sibmem", kMemoryWithSib},
    {"vx*mem", kMemoryByXmm},
    {"vy*mem", kMemoryByYmm},
    {"vz*mem", kMemoryByZmm},
    {"*mem*", kMemory},
    {"srcidx*", kStringSource},
    {"dstidx*", kStringDestination},
    {"offset[0-9]*", kAbsoluteAddress},
    {"*brtarget*", kBranchTarget},
    {"*u[1-8]imm", kUnsignedImmediate},
    {"i[0-9]*imm", kImmediate},
    {"AVX512RC", kRounding},
    {"ccode", kCondition},
    {"cflags", kDefaultFlags},
});

std::vector<unsigned> numbers_in(std::string_view name) {
  std::vector<unsigned> numbers;
  const char* const end = name.data() + name.size();
  for (const char* at = name.data(); at != end;) {
    unsigned number = 0;
    const char* const after = std::from_chars(at, end, number).ptr;
    if (after != at) numbers.push_back(number);
    at = std::max(after, at + 1);
  }
  return numbers;
}

}  // namespace

std::optional<OperandType> find_operand_type(std::string_view name) {
  const std::string text(name);
  const auto convention = std::ranges::find_if(
      kConventions, [&](const Convention& it) { return matches_glob(it.glob, text.c_str()); });
  if (convention == kConventions.end()) return std::nullopt;
  const std::vector<unsigned> numbers = numbers_in(name);
  if (numbers.empty()) return OperandType{convention->kind};
  const auto [smallest, largest] = std::ranges::minmax(numbers);
  return OperandType{convention->kind, smallest, largest != smallest};
}

}  // namespace tablewright::x86
