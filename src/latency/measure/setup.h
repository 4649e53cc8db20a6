// The values with which an X86 snippet can run for thousands of rounds.
#pragma once

#include <optional>
#include <vector>

#include "latency/measure/harness.h"
#include "latency/snippet.h"

namespace tablewright {

/// The base or index of a load, when the chain runs through it. The other is a multiple of a line.
struct FedAddress {
  /// A `GeneralRegister`.
  std::size_t place;
  /// 0 if the description does not say.
  unsigned loaded_bytes;

  /// Such a load takes several cycles more.
  bool straddles_lines(const FinalState& state) const {
    return state.general[place] % kCacheLineBytes + loaded_bytes > kCacheLineBytes;
  }
};

struct Setup {
  /// The likeliest first. A description does not say what an instruction computes, so only a run
  /// shows which one serves.
  std::vector<MachineState> states;
  std::optional<FedAddress> fed_address = {};
  /// As in a `Trial`.
  unsigned copies = kUsualCopies;
  /// An instruction that adds a cycle or more to the chain and changes no value. May be empty.
  std::vector<std::uint8_t> delay = {};
};

Setup setup_for(const Snippet& snippet);

}  // namespace tablewright
