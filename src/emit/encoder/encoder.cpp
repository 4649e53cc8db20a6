// The function that turns an `MCInst` into its instruction word.

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/encoder/plan.h"

namespace tablewright {
namespace {

Output generate_encoder(const Job& job) {
  const EncoderPlan plan = plan_encoder(job.target, chosen_release(job.flags));
  CodeWriter out;
  write_banner(out, fmt::format("The machine code encoder of {}.", plan.target_name));
  if (plan.encodings.are_variable_length()) {
    print_variable_length_encoder(plan, out);
  } else {
    print_fixed_length_encoder(plan, out);
  }
  return {out.take()};
}

}  // namespace

extern const Action kGenEmitter{.name = "gen-emitter",
                                .help = "Generate the encoder of machine code",
                                .run = generate_encoder,
                                .flags = {&kLlvmRelease}};

}  // namespace tablewright
