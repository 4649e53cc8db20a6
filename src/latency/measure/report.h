// `--cpu` and `--html`: the parts of `tablewright measure` that set a model beside the results.
#pragma once

#include <optional>
#include <string>

#include "command/command.h"
#include "latency/measure/latency_model.h"

namespace tablewright {

struct Sweep;

inline constexpr Flag kModelledCpuFlag{
    .name = "cpu", .help = "Put the latency that this processor's model gives beside each result"};
inline constexpr Flag kHtmlFlag{.name = "html",
                                .help =
                                    "Also write a page that compares the results with the model of "
                                    "--cpu, or else of this host"};

/// Does nothing unless the query has one of the flags.
class Report {
 public:
  /// Throws a `Failure` for an unknown processor, so make it before the sweep.
  explicit Report(const Query& query);

  void add_model(Sweep& sweep);
  /// Empty unless the query asks for one.
  std::string page(const Sweep& sweep) const;

 private:
  const RecordSet& records_;
  bool wants_page_;
  std::optional<LatencyModel> model_;
};

}  // namespace tablewright
