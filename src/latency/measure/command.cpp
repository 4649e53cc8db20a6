// `tablewright measure`: runs a sweep, and prints it.
#include "command/command.h"

#include <fmt/format.h>

#include "latency/measure/report.h"
#include "latency/measure/sweep.h"
#include "latency/snippets/generator.h"

namespace tablewright {
namespace {

constexpr Flag kFormat{.name = "format",
                       .help = "table, csv, yaml or json",
                       .default_value = "table",
                       .choices = "table, csv, yaml, json"};

std::string print(const Sweep& sweep, std::string_view format) {
  if (format == "csv") return print_measurement_csv(sweep);
  if (format == "yaml") return print_measurement_yaml(sweep);
  return format == "json" ? print_measurement_json(sweep) : print_measurement_table(sweep);
}

Answer run(const Query& query) {
  const std::string_view format = query.flags.text(kFormat);
  const auto show_progress = [&](std::size_t done, std::size_t total) {
    query.show_progress(fmt::format("Ran {} of {} snippets; Ctrl-C keeps them", done, total));
  };
  Report report(query);
  SweepResult result = run_sweep(query.target, choose_opcodes(query.target, query.arguments),
                                 {snippet_options(query.target, query.flags), show_progress});
  query.show_progress("");
  report.add_model(result.sweep);
  return {.text = print(result.sweep, format),
          .is_negative = result.sweep.was_interrupted,
          .remarks = print_sweep_summary(result),
          .page = report.page(result.sweep)};
}

}  // namespace

extern const Command kMeasureCommand{
    .name = "measure",
    .help = "Run X86's snippets on this machine, and give their latencies in cycles",
    .run = run,
    .flags = {&kSeedFlag, &kForbidFlag, &kAllPathsFlag, &kFormat, &kModelledCpuFlag, &kHtmlFlag},
    .arguments = {.name = "OPCODE...",
                  .help = "Instructions, by name; without any, all of them",
                  .most = kAnyCount},
    .page_flag = &kHtmlFlag};

}  // namespace tablewright
