#pragma once

#include <cstdint>
#include <string_view>

#include "model/patterns/node_properties.h"

namespace tablewright {

/// A record of class `SDNode`: an operator of the selection DAG.
struct SdNode {
  /// Throws a `Failure`.
  explicit SdNode(const Record& record);

  /// Whether it gives its one operand another type and keeps the bits.
  bool is_bitcast() const {
    return opcode == "ISD::BITCAST" && result_count == 1 && operand_count == 1;
  }

  /// Its enumerator in C++.
  std::string_view opcode;
  NodeProperties properties;
  std::int64_t result_count;
  /// Negative if it takes any number.
  std::int64_t operand_count;
};

}  // namespace tablewright
