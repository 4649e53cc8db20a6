// What LLVM's target parser knows of RISC-V: extensions, profiles and processors. No name here has
// the "experimental-" of its feature.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {
class Target;
}

namespace tablewright::riscv {

struct Extension {
  std::string_view name;
  std::int64_t major;
  std::int64_t minor;
  bool is_experimental = false;
  /// The extensions that it implies directly.
  std::vector<std::string_view> implies = {};
};

struct Profile {
  std::string_view name;
  bool is_experimental;
  /// Such as "rv64i2p1_m2p0".
  std::string isa;
};

struct Core {
  std::string_view enumerator;
  std::string_view name;
  std::string isa = {};
  /// Whether unaligned accesses are fast.
  bool has_unaligned_scalars = false;
  bool has_unaligned_vectors = false;
  /// Its registers `mvendorid`, `marchid` and `mimpid`.
  std::uint32_t vendor = 0;
  std::uint64_t architecture = 0;
  std::uint64_t implementation = 0;
};

/// Where the runtime's `__riscv_feature_bits` shows an extension.
struct ExtensionBit {
  std::string_view name;
  unsigned group;
  unsigned position;
};

/// A part of `Target`.
struct Definitions {
  explicit Definitions(const Target& target);

  /// In bytewise order of name.
  std::vector<Extension> extensions;
  /// These three are in natural order of their records' names.
  std::vector<Profile> profiles;
  std::vector<Core> cores;
  /// Names that only `-mtune` takes.
  std::vector<Core> tunings;
  /// By group, then by position.
  std::vector<ExtensionBit> bits;
};

}  // namespace tablewright::riscv
