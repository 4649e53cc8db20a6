// Whether an X86 snippet can run on the host, and the values with which it can for thousands of
// rounds.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "latency/host/harness.h"
#include "latency/snippet.h"
#include "latency/target_table.h"

namespace tablewright {

class Target;

namespace x86 {
class RequiredFeatures;
}

/// Knows which snippets are not worth running on a host.
class Obstacles {
 public:
  /// The host's features go by their `Name`.
  Obstacles(const Target& target, std::span<const std::string> host_features);

  /// For a host that has AMX, but whose kernel withholds it.
  void bar_tiles() {
    rules_.push_back(
        {"TCMM* TCVTROW* TDP* TILE* TMMUL*", "the kernel does not let this process use AMX"});
  }

  /// The reason to skip it, if there is one.
  std::optional<std::string> find(const Snippet& snippet) const;

 private:
  struct Rule {
    NameList instructions;
    std::string_view reason;
  };

  const x86::RequiredFeatures& required_;
  /// By `Feature::id`.
  std::vector<bool> is_on_host_;
  std::vector<Rule> rules_;
};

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

constexpr unsigned kCyclesOfDelay = 2;

struct Setup {
  /// The likeliest first. A description does not say what an instruction computes, so only a run
  /// shows which one serves.
  std::vector<MachineState> states;
  std::optional<FedAddress> fed_address = {};
  /// As in a `Trial`.
  unsigned copies = kUsualCopies;
  /// Code that adds `kCyclesOfDelay` or more to the chain, and changes no value. May be empty.
  std::vector<std::uint8_t> delay = {};
};

Setup setup_for(const Snippet& snippet);

}  // namespace tablewright
