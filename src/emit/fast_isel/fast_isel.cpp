// -gen-fast-isel: the instruction selector for unoptimised builds.
#include "command/action.h"
#include "emit/fast_isel/plan.h"

namespace tablewright {
namespace {

Output generate(const Job& job) {
  return {fast_isel::print_selector(fast_isel::make_plan(job.target, job.diagnostics))};
}

}  // namespace

extern const Action kGenFastIsel{
    .name = "gen-fast-isel", .help = "The instruction selector for FastISel", .run = generate};

}  // namespace tablewright
