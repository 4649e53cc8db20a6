// The operations of DXIL in LLVM 19, where each is a mapping from one intrinsic and has its types.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/ir/intrinsic_properties.h"

namespace tablewright {

class Target;

/// In the order of `llvm::dxil::ParameterKind`.
enum class DxilKind : std::uint8_t {
  kInvalid,
  kVoid,
  kHalf,
  kFloat,
  kDouble,
  kI1,
  kI8,
  kI16,
  kI32,
  kI64,
  kOverload,
};

struct DxilMapping {
  const Record* record = nullptr;
  std::int64_t opcode = 0;
  std::string_view op_class;
  /// Its enumerator.
  std::string_view intrinsic;
  MemoryAccess memory;
  std::vector<DxilKind> parameters;
  /// The first type that is overloaded, from 0 for the result. Or -1.
  int overloaded_type = -1;
  /// What that type may be. Without one, what the first parameter is, or else the result.
  std::vector<DxilKind> overloads;
};

/// By opcode. Throws a `Failure`.
std::vector<DxilMapping> read_dxil_mappings(const Target& target);

}  // namespace tablewright
