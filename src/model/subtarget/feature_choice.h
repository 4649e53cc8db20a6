// What a user has said of a machine's features. That may be all of them, a few that a hardware mode
// settles, or none, so a feature is present, absent or open.
#pragma once

#include <optional>
#include <string_view>

#include "model/subtarget/features.h"

namespace tablewright {

struct HardwareMode;

class FeatureChoice {
 public:
  /// `all` is every feature of the machine, if that is known. `mode` may be null.
  explicit FeatureChoice(const Target& target, const std::optional<FeatureSet>& all = {},
                         const HardwareMode* mode = nullptr);

  /// Whether the user gave all the features.
  bool is_complete() const { return is_complete_; }
  /// The mode that was given, or that the features turn on. Null if it is open.
  const HardwareMode* mode() const { return mode_; }

  /// By `Name`. Both are false for a feature that is open. The target lacks one that it has no
  /// record of.
  bool has(std::string_view name) const;
  bool lacks(std::string_view name) const;
  bool lacks(const Feature& feature) const { return absent_.test(feature.id); }
  /// False only if what is known rules it out.
  bool allows(const Requirement& requirement) const;
  /// The same for the `Predicates` of a record.
  bool allows(const Record& record) const { return allows(features_->requirement_of(record)); }

  /// A copy in which that feature, if it is open, is settled.
  FeatureChoice assuming(std::string_view name, bool is_present) const;

 private:
  bool can_be(const FeatureCondition& condition, bool wanted) const;
  void settle(const FeatureCondition& condition, bool wanted);
  void settle_by_mode(const Target& target);
  void find_mode(const Target& target);

  const Features* features_;
  bool is_complete_;
  const HardwareMode* mode_;
  FeatureSet present_;
  FeatureSet absent_;
};

}  // namespace tablewright
