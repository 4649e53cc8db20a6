// An instruction lists a `SchedWrite` for each operand that it defines and a `SchedRead` for each
// that it uses. Each is a name to which a model attaches costs, a sequence of other writes, or a
// choice among lists that predicates make.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string_view>
#include <vector>

namespace tablewright {

class Processors;
class Target;
struct ProcessorModel;
struct ReadWrite;
struct Record;

using ReadWriteList = std::vector<const ReadWrite*>;

/// A `SchedVar`: what a variant stands for when a predicate is the first to hold.
struct VariantCase {
  const Record* predicate;
  ReadWriteList selected;
};

/// A `SchedAlias`.
struct ReadWriteAlias {
  const Record* record;
  /// Null for all models.
  const ProcessorModel* model;
  const ReadWrite* meaning;
};

struct ReadWrite {
  /// Null for a sequence that choosing variants gave rise to.
  const Record* record;
  std::string_view name;
  bool is_read;
  /// From 1 in natural order of name, for writes and reads apart. 0 if it has no record.
  unsigned id = 0;
  /// Null if it belongs to no one model.
  const ProcessorModel* model = nullptr;
  /// Whether it is a `SchedWriteRes` or a `SchedReadAdvance`.
  bool has_own_cost = false;

  bool is_sequence = false;
  ReadWriteList sequence = {};
  unsigned repeat = 1;

  bool is_variant = false;
  /// Whether a case's list is for as many operands, and not a sequence for one.
  bool is_variadic = false;
  std::vector<VariantCase> cases = {};

  std::vector<ReadWriteAlias> aliases = {};
};

/// What an instruction's operands are said to be, in their order.
struct OperandLists {
  ReadWriteList writes;
  ReadWriteList reads;
  /// The `InstRW` or `ItinRW` that says so, and its model. Null if there is none.
  const Record* rule = nullptr;
  const ProcessorModel* model = nullptr;
};

/// A part of `Target`: the reads and writes that instructions, rules and aliases lead to.
class ReadWrites {
 public:
  explicit ReadWrites(const Target& target);
  ReadWrites(const ReadWrites&) = delete;
  ReadWrites& operator=(const ReadWrites&) = delete;

  /// In natural order of name.
  std::span<const ReadWrite> all() const { return all_; }
  /// Null if nothing leads to it.
  const ReadWrite* find(const Record& record) const;

  /// Of an `InstructionClass`, by its index.
  const OperandLists& lists_of_class(unsigned index) const { return *by_class_[index]; }
  /// Of an `InstRW` or `ItinRW`.
  const OperandLists& lists_of_rule(const Record& rule) const;
  /// Those of the `ItinRW`s.
  std::span<const OperandLists* const> itinerary_rules() const { return itinerary_rules_; }

 private:
  void describe(ReadWrite& entry, const Processors& processors) const;
  void add_alias(const Record& alias, const Processors& processors, std::vector<bool>& is_meaning);
  OperandLists& add_lists(std::span<const Record* const> records);

  std::vector<ReadWrite> all_;
  std::deque<OperandLists> lists_;
  /// By `Record::index`: one more than its place in `all_` or, for a rule, in `lists_`.
  std::vector<unsigned> places_;
  std::vector<const OperandLists*> by_class_;
  std::vector<const OperandLists*> itinerary_rules_;
};

/// Appends `entry` with every sequence in it spelt out. Given a model, it also replaces whatever
/// has an alias there. Throws a `Failure` if the result is too long.
void append_steps(const ReadWrite& entry, const ProcessorModel* model, ReadWriteList& steps);

/// Where an alias that names no model holds: on all, or on that of what it stands for.
enum class GeneralAlias : std::uint8_t { kEverywhere, kWithItsMeaning };

/// What its alias on that model stands for. Null if it has none, and a `Failure` if it has two.
const ReadWrite* meaning_on(const ReadWrite& entry, const ProcessorModel& model,
                            GeneralAlias general);

}  // namespace tablewright
