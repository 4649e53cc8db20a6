#pragma once

#include <cstdint>
#include <vector>

#include "model/patterns/drafts/narrowing.h"

namespace tablewright {

/// Turns the dags of one side of one pattern into drafts. Casts become types, an intrinsic gets its
/// number as a first operand, and fragments stay as they are.
class DraftParser {
 public:
  enum class Side : std::uint8_t { kSource, kResult };

  DraftParser(Drafts& drafts, Narrowing& narrowing, Side side)
      : drafts_(drafts), narrowing_(narrowing), side_(side) {}

  /// Throws a `Failure` at the owner of the drafts.
  DraftNode* parse(ValueRef value, std::string_view name = {});

 private:
  /// A name that a complex pattern gives to one of its operands.
  struct Binding {
    std::string_view name;
    const TermFacts* complex;
    std::size_t position;
  };

  DraftNode* parse_constant(ValueRef value, std::string_view name);
  DraftNode* parse_dag(const Dag& dag, std::string_view name);
  DraftNode* parse_cast(const Dag& dag, std::string_view name, std::span<const ValueRef> types);
  DraftNode* make_operator(const TermFacts& term, std::size_t operand_count);
  void bind_operands(const DraftNode& complex);

  Drafts& drafts_;
  Narrowing& narrowing_;
  Side side_;
  std::vector<Binding> bindings_;
};

}  // namespace tablewright
