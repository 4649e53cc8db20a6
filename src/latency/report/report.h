// `--cpu` and `--html`: the parts of `tablewright measure` that set a model beside the results.
#pragma once

#include <optional>
#include <string>

#include "explore/command.h"
#include "latency/report/latency_model.h"

namespace tablewright {

struct Sweep;

inline constexpr Flag kModelledCpuFlag{
    "cpu", Flag::Kind::kText, "",
    "Put the latency that this processor's model gives beside each result"};
inline constexpr Flag kHtmlFlag{
    "html", Flag::Kind::kText, "",
    "Also write a page that compares the results with the model of --cpu, or else of this host"};

/// Does nothing unless the query has one of the flags.
class Report {
 public:
  /// Throws a `Failure` for an unknown processor or a file that cannot be written, so make it
  /// before the sweep.
  explicit Report(const Query& query);

  void add_model(Sweep& sweep);
  /// A failure goes into `answer`, whose results are worth keeping without the page.
  void write_page(const Sweep& sweep, Answer& answer) const;

 private:
  const RecordSet& records_;
  /// Empty for no page.
  std::string page_path_;
  std::optional<LatencyModel> model_;
};

}  // namespace tablewright
