// The text of a combiner. None of it can fail.
#pragma once

#include <string>
#include <string_view>

#include "emit/global_isel/combiner/lowering.h"
#include "model/combines/rule.h"

namespace tablewright {
class CodeWriter;
}

namespace tablewright::gisel {
class MatchTable;
}

namespace tablewright::combines {

/// The whole file.
std::string combiner_file(const Combiner& combiner, std::string_view target_name,
                          const Lowering& lowering, const gisel::MatchTable& table);

/// The class and the command-line options that turn rules on and off.
void print_rule_config(const Combiner& combiner, CodeWriter& out);

/// For `-gicombiner-stop-after-parse`: the rule as it was understood.
void dump_rule(const CombineRule& rule, unsigned number, CodeWriter& out);
/// For `-gicombiner-debug-typeinfer`. Nothing for a rule that builds no instruction.
void dump_inference(const CombineRule& rule, CodeWriter& out);

}  // namespace tablewright::combines
