#pragma once

#include <cstdint>
#include <string_view>

namespace tablewright {

/// Why an opcode has no snippet. The first that applies is given.
enum class Refusal : std::uint8_t {
  kPseudo,
  kControlFlow,
  kOtherMode,
  kPrivileged,
  kUnsafe,
  kReservedRegister,
  kUnknownAddress,
  kNoRegisters,
  kNoOutput,
  kNoInput,
  kBreaksDependency,
  kNoPartner,
};

struct RefusalText {
  /// For tools: "no-partner".
  std::string_view code;
  /// For people: "no partner carries a result back to an input".
  std::string_view words;
};

RefusalText text_of(Refusal refusal);

}  // namespace tablewright
