#include "latency/measure/harness.h"

#include "latency/measure/host.h"

#if TABLEWRIGHT_RUNS_SNIPPETS

#include <algorithm>
#include <array>

#include "latency/measure/mapping.h"
#include "latency/measure/window.h"

namespace tablewright {
namespace {

/// For the long loop, about two microseconds: long against the counter's step, which is some 30
/// ticks on AMD, and short against the time between interrupts.
constexpr std::uint64_t kWindowTicks = 6000;
constexpr std::uint64_t kMostRounds = 6144;
constexpr std::uint64_t kWindowsInGroup = 16;
/// A slow instruction gets fewer windows, so that a group lasts about this long at most.
constexpr std::uint64_t kGroupTicks = 500'000;

/// Room on each side for the longest run of pushes or string instructions.
constexpr std::size_t kScratchBytes = 2 * kMostRounds * 16;

/// Not an add of an immediate, which recent Intel cores carry out while renaming.
constexpr std::array<std::uint8_t, 3> kAdd{0x48, 0x01, 0xd8};  // add %rbx, %rax

struct Loops {
  /// Offsets into the code.
  std::size_t short_loop;
  std::size_t long_loop;
  unsigned short_copies;
  unsigned long_copies;
};

Loops append_loops(std::vector<std::uint8_t>& code, const Trial& trial) {
  const auto append = [&](unsigned copies) {
    const std::size_t start = (code.size() / kCacheLineBytes + 1) * kCacheLineBytes;
    code.resize(start);
    append_loop(code, trial.code, copies);
    return start;
  };
  const unsigned long_copies = trial.copies * kLongLoopFactor;
  return {append(trial.copies), append(long_copies), trial.copies, long_copies};
}

/// The two loops of one chain, with as many iterations as fill a window.
class Chain {
 public:
  Chain(const std::uint8_t* code, Loops loops, const MachineState& state)
      : window_(state),
        short_(code + loops.short_loop),
        long_(code + loops.long_loop),
        extra_copies_(loops.long_copies - loops.short_copies) {
    LeastTicks pilot;
    for (int run = 0; run < 4; ++run) sample(pilot);
    const std::uint64_t extra = std::max(pilot.long_loop, pilot.short_loop + 1) - pilot.short_loop;
    const std::uint64_t iteration = extra * loops.long_copies / extra_copies_;
    iterations_ =
        std::clamp<std::uint64_t>(kWindowTicks / iteration, 1, kMostRounds / loops.long_copies);
    windows_ = std::clamp<std::uint64_t>(kGroupTicks / iteration, 2, kWindowsInGroup);
  }

  void sample(LeastTicks& least) {
    least.short_loop = std::min(least.short_loop, window_.time(short_, iterations_));
    least.long_loop = std::min(least.long_loop, window_.time(long_, iterations_));
  }

  std::uint64_t extra_rounds() const { return iterations_ * extra_copies_; }
  std::uint64_t windows_in_group() const { return windows_; }
  const FinalState& final_state() const { return window_.final_state(); }

 private:
  Window window_;
  const std::uint8_t* short_;
  const std::uint8_t* long_;
  unsigned extra_copies_;
  std::uint64_t iterations_ = 1;
  std::uint64_t windows_ = 0;
};

TrialResult sample_in_turn(Chain& snippet, Chain& adds) {
  Samples samples{.extra_rounds = snippet.extra_rounds(), .extra_adds = adds.extra_rounds()};
  const auto fill = [&](SampleGroup& group) {
    for (std::uint64_t window = 0; window < snippet.windows_in_group(); ++window) {
      adds.sample(group.adds);
      snippet.sample(group.snippet);
    }
  };
  // Wide vector units take some tens of microseconds to wake.
  SampleGroup warm_up;
  fill(warm_up);
  std::ranges::for_each(samples.groups, fill);
  return {.samples = samples, .final_state = snippet.final_state()};
}

}  // namespace

std::vector<TrialResult> run_trials(std::span<const Trial> trials, const SandboxLimits& limits) {
  if (trials.empty()) return {};
  std::vector<std::uint8_t> bytes;
  const Loops add_loops = append_loops(bytes, {kAdd});
  std::vector<Loops> loops;
  for (const Trial& trial : trials) loops.push_back(append_loops(bytes, trial));
  Mapping code(bytes.size(), Mapping::Sharing::kPrivate);
  std::ranges::copy(bytes, code.as<std::uint8_t>());
  code.make_executable();

  const Mapping scratch(kScratchBytes, Mapping::Sharing::kPrivate,
                        kScratchAddress - kScratchBytes / 2);
  const Mapping shared(trials.size() * sizeof(TrialResult), Mapping::Sharing::kWithChildren);
  const auto job = [&](std::size_t index) {
    const MachineState& state = trials[index].state;
    std::fill_n(scratch.as<Pattern>(), kScratchBytes / sizeof(Pattern), state.memory);
    Chain snippet(code.as<std::uint8_t>(), loops[index], state);
    Chain adds(code.as<std::uint8_t>(), add_loops, {});
    shared.as<TrialResult>()[index] = sample_in_turn(snippet, adds);
  };

  std::vector<TrialResult> results;
  for (const Ending ending : run_in_sandbox(trials.size(), job, limits)) {
    results.push_back(shared.as<TrialResult>()[results.size()]);
    results.back().ending = ending;
  }
  return results;
}

}  // namespace tablewright

#endif
