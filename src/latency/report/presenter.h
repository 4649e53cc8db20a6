// All that `measure` and `report` have in common: their options for the model and the outputs.
#pragma once

#include <span>

#include "command/command.h"
#include "latency/results/results.h"
#include "latency/snippets/generator.h"

namespace tablewright {

struct Processor;

inline constexpr Flag kResultsFormatFlag{.name = "format",
                                         .help = "table, csv, json, yaml or yaml-latency",
                                         .default_value = "table",
                                         .choices = "table, csv, json, yaml, yaml-latency"};
inline constexpr Flag kModelledCpuFlag{.name = "cpu",
                                       .help = "Compare each result with this processor's model"};
inline constexpr Flag kHtmlFlag{.name = "html",
                                .help =
                                    "Also write a page that compares the results with the model of "
                                    "--cpu, or else of their host"};
inline constexpr Flag kPatchFlag{
    .name = "patch", .help = "Also write a diff, for 'git apply', that corrects that model"};
inline constexpr Flag kListSkippedFlag{
    .name = "list-skipped",
    .help = "Name the opcodes behind each count of those that have no figure",
    .kind = Flag::kSwitch};

class Presenter {
 public:
  /// Looks only at where the results are from. Throws a `Failure` for a bad option, so make it
  /// before a sweep.
  Presenter(const Query& query, const Results& results);

  /// Null if there is to be no model.
  const Processor* processor() const { return processor_; }

  /// Shows the opcodes `shown`, or all if there are none. A patch is for the query's. `other`, to
  /// compare with, may be null.
  Answer present(const Results& results, std::span<const std::string> shown,
                 std::span<const OpcodeSnippets> refused, const Results* other) const;

 private:
  const Query& query_;
  std::string_view format_;
  const Processor* processor_ = nullptr;
};

}  // namespace tablewright
