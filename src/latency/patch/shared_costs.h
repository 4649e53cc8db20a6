// Decides which of a model's writes and read advances get other numbers.
//
// A record changes only if none of its users objects. One objects if the new number would disagree
// with its rows, if it must be left alone, or if it could have been measured and was not. One that
// has only bounds has no say, but those may not outnumber the ones that have.
#pragma once

#include <map>
#include <vector>

#include "latency/judging/comparison.h"

namespace tablewright {

/// By opcode: whether the patch is to correct it. The others only have a say.
using PatchScope = std::vector<bool>;

class SharedCosts {
 public:
  SharedCosts(const Target& target, Comparison& comparison, const PatchScope& scope);

  const FigureChanges& wanted() const { return wanted_; }
  /// The present numbers of every record that has a user.
  const FigureChanges& present() const { return present_; }
  /// Whether no user of the record objects to what `changes` do to it.
  bool is_welcome(const Record& record, const FigureChanges& changes) const;
  /// Those that have a say in the writes of the instructions in scope that disagree, and are not
  /// among the results. They come in no order, and some twice.
  std::vector<const Instruction*> missing_witnesses() const;

 private:
  struct User {
    const Instruction* instruction;
    const Timing* timing;
    /// Null if it did not run.
    const Needs* needs;
  };

  bool objects(const User& user, const FigureChanges& changes) const;
  bool is_corrected(const User& user) const;
  template <typename HasSay>
  bool has_majority(const Record& record, HasSay has_say) const;
  void settle_write(const Record& record);
  void settle_advance(const Record& record);

  Comparison& comparison_;
  const PatchScope& scope_;
  const ProcessorModel& model_;
  /// In order of opcode. The order of the records follows addresses, so it must not show.
  std::map<const Record*, std::vector<User>> users_;
  FigureChanges present_;
  FigureChanges wanted_;
};

}  // namespace tablewright
