// From the name of a compiler's built-in function to its intrinsic, by binary search.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "emit/ir/intrinsic_list.h"

namespace tablewright {
struct Job;
}

namespace tablewright::ir {

/// The intrinsics that one compiler's built-in functions stand for.
struct BuiltinTables {
  struct Names {
    /// What all of its names start with. The tables leave it out.
    std::string_view stem;
    std::map<std::string_view, const Intrinsic*> by_name;
  };

  /// As in the name of the generated function.
  std::string_view compiler;
  /// By target prefix.
  std::map<std::string_view, Names> families = {};
  /// In the order of their intrinsics.
  std::vector<std::string_view> names = {};
};

/// Throws a `Failure`.
BuiltinTables plan_builtins(IntrinsicList intrinsics, std::string_view compiler,
                            std::string_view Intrinsic::* builtin);
void print_builtins(CodeWriter& out, const BuiltinTables& tables, const Job& job);

/// The function alone.
void print_builtin_search_19(CodeWriter& out, const BuiltinTables& tables, const Job& job);

}  // namespace tablewright::ir
