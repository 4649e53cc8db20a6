#include "latency/host/core.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/diagnostics.h"
#include "latency/host/sandbox.h"

#if TABLEWRIGHT_RUNS_SNIPPETS
#include <cpuid.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "base/text.h"
#endif

namespace tablewright {

std::string_view name_of(CoreKind kind) {
  if (kind == CoreKind::kOnly) return "";
  return kind == CoreKind::kPerformance ? "performance" : "efficiency";
}

CoreKind kind_of_core(const CoreIdentity& identity) {
  constexpr std::uint32_t kIntelHybrid = 1U << 15;
  constexpr std::uint32_t kIntelAtom = 0x20;
  constexpr std::uint32_t kAmdHeterogeneous = 1U << 30;
  constexpr std::uint32_t kAmdEfficiency = 1;
  const auto kind = [](bool is_small) {
    return is_small ? CoreKind::kEfficiency : CoreKind::kPerformance;
  };
  if ((identity.leaf_7_edx & kIntelHybrid) != 0) {
    return kind(identity.leaf_1a_eax >> 24 == kIntelAtom);
  }
  if ((identity.leaf_80000026_eax & kAmdHeterogeneous) != 0) {
    return kind(identity.leaf_80000026_ebx >> 28 == kAmdEfficiency);
  }
  return CoreKind::kOnly;
}

Core choose_core(std::span<const Core> cores, std::string_view wish) {
  if (wish.empty()) return std::ranges::min(cores, {}, &Core::kind);
  std::vector<std::string> offers;
  for (const Core& core : cores) {
    if (wish == name_of(core.kind) || wish == std::to_string(core.number)) return core;
    offers.push_back(core.kind == CoreKind::kOnly
                         ? std::to_string(core.number)
                         : fmt::format("{} ({})", core.number, name_of(core.kind)));
  }
  if (cores.front().kind == CoreKind::kOnly && (wish == "performance" || wish == "efficiency")) {
    fail(Location::kNowhere, "unknown-core",
         "--core is '{}', but this processor has one kind of core", wish);
  }
  fail(Location::kNowhere, "unknown-core", "--core is '{}', but this process may use only {}", wish,
       fmt::join(offers, ", "));
}

#if TABLEWRIGHT_RUNS_SNIPPETS

namespace {

/// EAX, EBX, ECX and EDX, or zeros if the processor lacks the leaf.
std::array<unsigned, 4> cpuid_leaf(unsigned leaf) {
  std::array<unsigned, 4> words{};
  auto& [eax, ebx, ecx, edx] = words;
  __get_cpuid_count(leaf, 0, &eax, &ebx, &ecx, &edx);
  return words;
}

bool stay_on(std::span<const unsigned> numbers) {
  cpu_set_t set{};
  for (const unsigned number : numbers) CPU_SET(number, &set);
  return sched_setaffinity(0, sizeof(set), &set) == 0;
}

[[noreturn]] void fail_to_pin() {
  fail(Location::kNowhere, "cannot-run-snippets", "cannot stay on one processor: {}",
       std::strerror(errno));
}

/// CPUID answers for the core that runs it, so this visits each.
std::vector<Core> cores_among(std::span<const unsigned> numbers) {
  std::vector<Core> cores;
  for (const unsigned number : numbers) {
    if (!stay_on({&number, 1})) fail_to_pin();
    const auto amd = cpuid_leaf(0x8000'0026);
    cores.push_back(
        {number, kind_of_core({cpuid_leaf(7)[3], cpuid_leaf(0x1a)[0], amd[0], amd[1]})});
  }
  stay_on(numbers);
  return cores;
}

}  // namespace

PinnedCore::PinnedCore(std::string_view wish) {
  cpu_set_t set{};
  if (sched_getaffinity(0, sizeof(set), &set) != 0) fail_to_pin();
  for (unsigned number = 0; number < CPU_SETSIZE; ++number) {
    if (CPU_ISSET(number, &set)) allowed_.push_back(number);
  }
  // The kernel put this thread where there was room.
  const unsigned present = sched_getcpu();
  std::ranges::stable_partition(allowed_, [&](unsigned it) { return it == present; });
  core_ = choose_core(cores_among(allowed_), wish);
  if (!stay_on({&core_.number, 1})) fail_to_pin();
}

PinnedCore::~PinnedCore() { stay_on(allowed_); }

bool ask_for_tiles() {
  // ARCH_REQ_XCOMP_PERM and XFEATURE_XTILEDATA, which headers before Linux 5.16 lack.
  constexpr int kRequestPermission = 0x1023;
  constexpr int kTileData = 18;
  return syscall(SYS_arch_prctl, kRequestPermission, kTileData) == 0;
}

std::string describe_host() {
  const std::array words{cpuid_leaf(0x8000'0002), cpuid_leaf(0x8000'0003), cpuid_leaf(0x8000'0004)};
  std::array<char, sizeof(words) + 1> brand{};
  std::memcpy(brand.data(), words.data(), sizeof(words));
  const bool has_hypervisor = cpuid_leaf(1)[2] >> 31 != 0;
  return fmt::format("{}{}", trimmed(brand.data()), has_hypervisor ? ", virtual machine" : "");
}

std::optional<double> load_average() {
  double load = 0;
  return getloadavg(&load, 1) == 1 ? std::optional(load) : std::nullopt;
}

#endif

}  // namespace tablewright
