// The timings of all models as LLVM reads them: a row for each model and class, which points into
// three arrays that all models share.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"
#include "emit/tables/string_tables.h"

namespace tablewright {

class Target;
struct ProcessorModel;

/// A row holds its class's name as an offset in a pool, to which each model points.
constexpr Releases kPoolsClassNames = after(kLlvm20);

struct ClassTables {
  /// The fields of an entry of one of the shared arrays. Those of latencies have only two.
  using Entry = std::array<std::int64_t, 3>;
  struct Run {
    std::int64_t start = 0;
    std::int64_t length = 0;
  };
  /// An `llvm::MCSchedClassDesc`.
  struct Row {
    std::int64_t micro_ops = 0;
    bool begins_group = false;
    bool ends_group = false;
    bool retires_out_of_order = false;
    Run uses = {};
    Run latencies = {};
    Run advances = {};
  };
  struct Model {
    const ProcessorModel* model;
    /// By class.
    std::vector<Row> rows = {};
  };
  struct Name {
    std::string_view text;
    std::size_t offset;
  };

  std::vector<Entry> uses;
  std::vector<Entry> latencies;
  std::vector<Entry> advances;
  /// Only those that have costs.
  std::vector<Model> models;
  /// By class.
  std::vector<Name> names;
  StringPool name_pool;
};

ClassTables plan_class_tables(const Target& target);
void print_class_tables(const ClassTables& tables, std::string_view target, Release release,
                        const FlagValues& flags, CodeWriter& out);

/// Enough of a class's name for a comment. One made by an `InstRW` may list thousands of
/// instructions.
std::string class_label(std::string_view name);

}  // namespace tablewright
