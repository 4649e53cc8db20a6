// A generated function that runs an operand type's own test, chosen by a number.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/code_writer.h"
#include "emit/tables/distinct.h"
#include "model/assembly/operand_classes.h"

namespace tablewright {

class OperandChecks {
 public:
  explicit OperandChecks(OperandLevel level) : level_(level) {}

  /// Numbers types from 1, in the order of their first use. Nothing if the type has no test.
  std::optional<unsigned> number_of(const Record& type) {
    const std::optional<std::string_view> code = operand_code(type, level_);
    if (!code) return std::nullopt;
    return number_of(type, std::string(*code));
  }
  /// The same for a record whose test the description does not spell out.
  unsigned number_of(const Record& tested, std::string code) {
    return checks_.add({tested.name(), std::move(code)}) + 1;
  }

  OperandLevel level() const { return level_; }
  bool empty() const { return checks_.values().empty(); }

  /// Of the function that tests an `MCOperand`.
  static std::string signature(std::string_view name) {
    return fmt::format(
        "static bool {}(const MCOperand &MCOp, const MCSubtargetInfo &STI, unsigned "
        "PredicateIndex)",
        name);
  }

  void print_switch(CodeWriter& out) const {
    out.open("switch (PredicateIndex)");
    out.lines("default:\n  llvm_unreachable(\"no operand type has this number\");\n  break;");
    for (unsigned number = 1; const auto& [type, code] : checks_.values()) {
      out.open("case {}:", number++);
      out.comment(type);
      out.lines(code);
      out.close();
    }
    out.close();
  }

 private:
  OperandLevel level_;
  /// A record's name and its code.
  Distinct<std::pair<std::string_view, std::string>> checks_;
};

}  // namespace tablewright
