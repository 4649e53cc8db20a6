// One timed run of a loop of machine code, from a known state of the registers.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "latency/measure/machine_state.h"

namespace tablewright {

/// Appends a loop around `copies` of `round`, which must leave R14 and R15 alone.
void append_loop(std::vector<std::uint8_t>& code, std::span<const std::uint8_t> round,
                 unsigned copies);

class Window {
 public:
  explicit Window(const MachineState& state);

  /// The ticks of the time-stamp counter that a loop from `append_loop` takes.
  std::uint64_t time(const std::uint8_t* loop, std::uint64_t iterations);
  /// Of the last run.
  const FinalState& final_state() const { return frame_.final_state; }

 private:
  /// R15 points here while the loop runs, since all else is the snippet's.
  struct Frame {
    /// Where the loop jumps when it is done.
    const void* resume;
    const std::uint8_t* loop;
    std::uint64_t iterations;
    std::uint64_t saved_stack;
    std::uint64_t start;
    std::uint64_t end;
    std::uint32_t mxcsr;
    std::uint32_t saved_mxcsr;
    bool has_avx;
    MachineState state;
    FinalState final_state;
    alignas(64) std::array<Pattern, 4> vector;
  };

  /// Loads the state, runs the loop between two readings of the counter, and puts all back.
  static void enter(Frame* frame);

  Frame frame_{};
};

}  // namespace tablewright
