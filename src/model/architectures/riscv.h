// What LLVM's target parser knows of RISC-V: extensions, profiles and processors. No name here has
// the "experimental-" of its feature.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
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

/// A feature that `-mtune` can turn on and off.
struct TuneFeature {
  std::string_view name;
  /// The words for that.
  std::string_view on;
  std::string_view off;
  /// Positions in `Definitions::tune_features`.
  std::vector<std::size_t> implies = {};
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
  /// In natural order of their records' names.
  std::vector<TuneFeature> tune_features;
  /// A processor, and the position of one that it takes. By the processor's name, for a search.
  std::vector<std::pair<std::string_view, std::size_t>> tunable;
};

}  // namespace tablewright::riscv
