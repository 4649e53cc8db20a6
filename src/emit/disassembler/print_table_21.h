// What a table with jumps and its interpreter must agree on.
#pragma once

#include <string_view>

#include "base/release.h"

namespace tablewright {

class CodeWriter;
struct DecoderTable;
struct DisassemblerPlan;

/// A test after which nothing is left to try ends the search itself, and does not jump to the end.
inline constexpr Releases kLastTestsDoNotJump = after(kLlvm20);

struct TestOperation {
  std::string_view jumping;
  std::string_view last;
};

inline constexpr TestOperation kFilterValue{"MCD::OPC_FilterValue", "MCD::OPC_FilterValueOrFail"};
inline constexpr TestOperation kCheckField{"MCD::OPC_CheckField", "MCD::OPC_CheckFieldOrFail"};
inline constexpr TestOperation kCheckPredicate{"MCD::OPC_CheckPredicate",
                                               "MCD::OPC_CheckPredicateOrFail"};
inline constexpr TestOperation kTryDecode{"MCD::OPC_TryDecode", "MCD::OPC_TryDecodeOrFail"};

/// Throws a `Failure` if a jump is too long.
void print_table_21(const DisassemblerPlan& plan, const DecoderTable& table, CodeWriter& out);

}  // namespace tablewright
