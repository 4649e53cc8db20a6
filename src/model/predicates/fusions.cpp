#include "model/predicates/fusions.h"

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using Member = Fusion::Member;

/// Reads one `FusionPredicate`. Its `Target` says which classes it may be of.
class ConditionReader {
 public:
  ConditionReader(const Target& target, const Record& record) : target_(target), record_(record) {}

  void add_to(std::vector<Fusion::Condition>& conditions) const {
    const Record& subject = record_.get_record("Target");
    if (subject.name() == "first_fusion_target") {
      conditions.push_back(about_first());
    } else if (subject.name() == "second_fusion_target") {
      conditions.push_back(about_second());
    } else if (subject.name() != "both_fusion_target") {
      fail(subject.error("unknown-fusion-target",
                         "a fusion tests its first instruction, its second or both, and '{}' is "
                         "none of these",
                         subject.name()));
    } else if (is_a("BothFusionPredicateWithMCInstPredicate")) {
      conditions.push_back(holds(Member::kFirst));
      conditions.push_back(holds(Member::kSecond));
    } else {
      conditions.push_back(about_pair());
    }
  }

 private:
  bool is_a(std::string_view name) const {
    return record_.is_a(target_.records().find_class(name));
  }

  Fusion::Condition about_first() const {
    if (is_a("WildcardPred")) return Fusion::Wildcard{record_.get_bit("ReturnValue")};
    if (is_a("OneUsePred")) return Fusion::OneUse{};
    if (is_a("FirstInstHasSameReg")) return same_register(Member::kFirst);
    if (is_a("FusionPredicateWithMCInstPredicate")) return holds(Member::kFirst);
    reject("its first instruction");
  }

  Fusion::Condition about_second() const {
    if (is_a("FusionPredicateWithMCInstPredicate")) return holds(Member::kSecond);
    // The second name is that of LLVM 20 and before.
    if (is_a("SecondInstHasSameReg") || is_a("SameReg")) return same_register(Member::kSecond);
    reject("its second instruction");
  }

  Fusion::Condition about_pair() const {
    if (is_a("FusionPredicateWithCode")) return Fusion::Code{record_.get_string("Predicate")};
    if (!is_a("TieReg")) reject("both its instructions");
    return Fusion::Tie{read_slot(record_, "FirstOpIdx"), read_slot(record_, "SecondOpIdx")};
  }

  Fusion::Condition holds(Member member) const {
    const auto& predicates = target_.part<InstrPredicates>();
    return Fusion::Holds{member, &predicates.of(record_.get_record("Predicate"))};
  }

  Fusion::Condition same_register(Member member) const {
    return Fusion::SameRegister{member, read_slot(record_, "FirstOpIdx"),
                                read_slot(record_, "SecondOpIdx")};
  }

  [[noreturn]] void reject(std::string_view subject) const {
    fail(record_.error("unknown-fusion-predicate",
                       "'{}' is not a test that a fusion can make of {}", record_.name(), subject));
  }

  const Target& target_;
  const Record& record_;
};

}  // namespace

Fusions::Fusions(const Target& target) {
  const RecordSet& records = target.records();
  for (const Record* record : records.derived_from(records.find_class("Fusion"))) {
    Fusion fusion{record, record->name(), record->get_bit("IsCommutable")};
    for (const Record* condition : record->get_records("Predicates")) {
      ConditionReader(target, *condition).add_to(fusion.conditions);
    }
    all_.push_back(std::move(fusion));
  }
}

}  // namespace tablewright
