#include "latency/report/report.h"

#include "command/lookup.h"
#include "latency/mc_client.h"
#include "latency/measure/measurement.h"
#include "latency/report/page.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

const Processor& host_processor(const Target& target) {
  const std::string name = McClient().host().name;
  if (const Processor* found = target.part<Processors>().find(name)) return *found;
  fail(Location::kNowhere, "unknown-processor",
       "the description lacks this host's processor, '{}'; choose another with --cpu", name);
}

}  // namespace

Report::Report(const Query& query)
    : records_(query.records), wants_page_(query.flags.has(kHtmlFlag)) {
  if (query.flags.has(kModelledCpuFlag)) {
    model_.emplace(query.target, find_processor(query.target, query.flags.text(kModelledCpuFlag)));
  } else if (wants_page_) {
    model_.emplace(query.target, host_processor(query.target));
  }
}

void Report::add_model(Sweep& sweep) {
  if (!model_) return;
  sweep.modelled_cpu = model_->processor().name;
  for (Measurement& it : sweep.measurements) it.modelled = model_->of(it.snippet);
}

std::string Report::page(const Sweep& sweep) const {
  return wants_page_ ? page_text(sweep, records_.sources) : "";
}

}  // namespace tablewright
