// -gen-register-info writes four files, and a main one that includes whichever its reader asks for.
#include <algorithm>

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/register_info/files.h"
#include "emit/register_info/plan.h"

namespace tablewright {
namespace {

constexpr Flag kDebug{
    .name = "register-info-debug",
    .help = "Describe each class, sub-register index and register on standard error",
    .kind = Flag::kSwitch};

Output generate_register_info(const Job& job) {
  const RegisterInfoPlan plan(job.target);

  Output output;
  CodeWriter main;
  write_banner(main, fmt::format("The registers of {}.", plan.target_name));
  const auto add_file = [&](std::string_view macro, const char* suffix, std::string_view contents,
                            auto print) {
    const Section section(main, macro);
    main.line("#include \"{}{}\"", job.output_stem, suffix);
    CodeWriter out;
    write_banner(out, fmt::format("The registers of {}: {}.", plan.target_name, contents));
    print(plan, out);
    output.extras.push_back({suffix, out.take()});
  };
  add_file("GET_REGINFO_ENUM", register_files::kEnums, "their numbers", print_register_enums);
  add_file(
      "GET_REGINFO_MC_DESC", register_files::kMcDesc, "tables for the MC layer",
      [&](const RegisterInfoPlan&, CodeWriter& out) { print_mc_registers(plan, job.flags, out); });
  add_file("GET_REGINFO_HEADER", register_files::kHeader, "declarations for the code generator",
           print_register_info_header);
  add_file("GET_REGINFO_TARGET_DESC", register_files::kTargetDesc, "tables for the code generator",
           print_target_registers);
  // Without -o they follow the main text, in order of name.
  std::ranges::sort(output.extras, {}, &Output::Extra::suffix);
  output.text = main.take();
  if (job.flags.is_on(kDebug)) output.remarks = describe_registers(plan);
  return output;
}

}  // namespace

extern const Action kGenRegisterInfo{
    .name = "gen-register-info",
    .help = "Generate the tables of registers and register classes",
    .run = generate_register_info,
    .flags = {&kDebug},
    .extra_suffixes = register_files::kAll};

}  // namespace tablewright
