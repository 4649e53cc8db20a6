// The logical processor that a sweep runs on, and what results record about the host.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

enum class CoreKind : std::uint8_t {
  /// The processor has only one kind.
  kOnly,
  kPerformance,
  kEfficiency,
};

/// Empty for `kOnly`.
std::string_view name_of(CoreKind kind);

/// The words of CPUID that tell a core's kind. One is 0 if the processor lacks its leaf.
struct CoreIdentity {
  std::uint32_t leaf_7_edx = 0;
  std::uint32_t leaf_1a_eax = 0;
  std::uint32_t leaf_80000026_eax = 0;
  std::uint32_t leaf_80000026_ebx = 0;
};
CoreKind kind_of_core(const CoreIdentity& identity);

struct Core {
  /// As Linux and `taskset` count them.
  unsigned number;
  CoreKind kind;
};

/// `wish` is a number, the name of a kind, or empty for the fastest kind. Of those that suit, the
/// first is taken. Throws a `Failure` if none does.
Core choose_core(std::span<const Core> cores, std::string_view wish);

/// While it lives, this thread and the processes that it starts stay on one core. It and the
/// functions below exist only where snippets run.
class PinnedCore {
 public:
  /// As for `choose_core`, among those that the thread may use, the present one first.
  explicit PinnedCore(std::string_view wish);
  PinnedCore(const PinnedCore&) = delete;
  PinnedCore& operator=(const PinnedCore&) = delete;
  ~PinnedCore();

  const Core& core() const { return core_; }

 private:
  std::vector<unsigned> allowed_;
  Core core_{};
};

/// Linux lets a process use AMX's tiles only once it has asked. False if it refuses.
bool ask_for_tiles();

/// The processor's own name for itself, and whether a hypervisor runs it. It names no machine.
std::string describe_host();

/// Over the last minute.
std::optional<double> load_average();

}  // namespace tablewright
