#include "latency/report/report.h"

#include <system_error>

#include "base/files.h"
#include "emit/lookup.h"
#include "latency/mc_client.h"
#include "latency/measure/measurement.h"
#include "latency/report/page.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

std::string cannot_write(std::string_view path, const std::system_error& cause) {
  return fmt::format("cannot write '{}': {}", path, cause.code().message());
}

void check_page_path(const std::string& path) {
  if (path.empty() || path == "-") {
    fail(Location::kNowhere, "usage", "--html needs the name of a file, not '{}'", path);
  }
  try {
    check_replaceable(path);
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "cannot-write", "{}", cannot_write(path, cause));
  }
}

const Processor& host_processor(const Target& target) {
  const std::string name = McClient().host().name;
  if (const Processor* found = target.part<Processors>().find(name)) return *found;
  fail(Location::kNowhere, "unknown-processor",
       "the description lacks this host's processor, '{}'; choose another with --cpu", name);
}

}  // namespace

Report::Report(const Query& query)
    : records_(query.records), page_path_(query.flags.text(kHtmlFlag)) {
  if (!query.flags.all(kHtmlFlag).empty()) check_page_path(page_path_);
  if (!query.flags.all(kModelledCpuFlag).empty()) {
    model_.emplace(query.target, find_processor(query.target, query.flags.text(kModelledCpuFlag)));
  } else if (!page_path_.empty()) {
    model_.emplace(query.target, host_processor(query.target));
  }
}

void Report::add_model(Sweep& sweep) {
  if (!model_) return;
  sweep.modelled_cpu = model_->processor().name;
  for (Measurement& it : sweep.measurements) it.modelled = model_->of(it.snippet);
}

void Report::write_page(const Sweep& sweep, Answer& answer) const {
  if (page_path_.empty()) return;
  try {
    replace_file(page_path_, page_text(sweep, records_.sources));
  } catch (const std::system_error& cause) {
    answer.remarks += fmt::format("error: {}\n", cannot_write(page_path_, cause));
    answer.is_negative = true;
  }
}

}  // namespace tablewright
