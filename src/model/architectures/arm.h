// What LLVM's target parser knows of ARM and AArch64: families, extensions, architectures and
// processors.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tablewright {
class Target;
}

namespace tablewright::arm {

/// Such as "AEK_SVE".
using ExtensionId = std::string;

struct Extension {
  ExtensionId id;
  /// For `-mattr`.
  std::string_view feature;
  /// For `-march`. Either may be empty.
  std::string_view name;
  std::string_view alias;
  /// In Arm's manual, such as "FEAT_SVE".
  std::string_view manual_name;
  std::string_view description;
};

/// What a version of a function can ask for, under function multiversioning.
struct VersionFeature {
  std::string_view name;
  /// An enumerator, which means nothing without an `extension`.
  std::string_view bit;
  /// An enumerator or a number.
  std::string priority;
  std::optional<ExtensionId> extension = {};
  /// LLVM 19 has features in place of an extension, as in "+sve,+sve2".
  std::string_view features = {};
};

struct Architecture {
  std::int64_t major;
  std::int64_t minor;
  /// 'a' or 'r'.
  char profile;
  std::string_view feature;
  std::vector<ExtensionId> extensions;
};

struct Core {
  std::string_view name;
  /// A position in `Definitions::architectures`.
  std::size_t architecture;
  /// Those that it lists.
  std::vector<ExtensionId> extensions;
};

/// A part of `Target`. Its lists are in natural order of their records' names.
struct Definitions {
  explicit Definitions(const Target& target);

  /// What features set the subtarget's `ARMProcFamily` and `ARMArch` to, with repeats.
  std::vector<std::string_view> families;
  std::vector<std::string_view> architecture_levels;

  /// The rest is empty for 32-bit ARM.
  bool is_64_bit;
  /// In bytewise order of `feature`.
  std::vector<Extension> extensions;
  /// An extension, and then one that needs it.
  std::vector<std::pair<ExtensionId, ExtensionId>> dependencies;
  std::vector<VersionFeature> version_features;
  std::vector<Architecture> architectures;
  std::vector<Core> cores;
  /// A name, and then the core that it stands for.
  std::vector<std::pair<std::string_view, std::string_view>> aliases;
};

}  // namespace tablewright::arm
