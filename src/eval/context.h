// The state of one evaluation, which every part of the evaluator is handed.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/container/inlined_vector.h>

#include <cstddef>
#include <deque>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/name_trie.h"
#include "eval/draft.h"
#include "eval/memos.h"
#include "eval/shapes.h"
#include "records/record_set.h"
#include "syntax/tree.h"

namespace tablewright {

class Guard;

using Values = std::span<const Value>;
using ValueBuffer = absl::InlinedVector<Value, 14>;

/// Abandons a statement without a word, because an earlier error is its cause.
struct FollowOnError : std::exception {};

/// Bounds the work of one statement. A few lines that double at each level can ask for years of it,
/// without any one value passing its own limit.
class Budget {
 public:
  /// A step is a round of a loop, an element that an operator visits, or `kBytesPerStep` of result.
  static constexpr std::size_t kSteps = std::size_t{1} << 25;
  static constexpr std::size_t kBytesPerStep = 32;
  /// Records, assertions and dumps that loops, multiclasses and `Class<...>` values make.
  static constexpr std::size_t kCopies = std::size_t{1} << 21;

  void start_statement() { steps_ = copies_ = 0; }
  void spend_steps(std::size_t count) {
    steps_ += count;
    if (steps_ > kSteps) refuse("takes more than {} steps", kSteps);
  }
  void spend_bytes(std::size_t count) { spend_steps(count / kBytesPerStep); }
  void spend_copy() {
    if (stop.stop_requested()) throw FollowOnError();
    if (++copies_ > kCopies) refuse("makes more than {} records, assertions or dumps", kCopies);
  }

  /// Ends the run. Going on to look for other errors could cost as much again for each.
  void exhaust() { exhausted_ = true; }
  bool is_exhausted() const { return exhausted_ || stop.stop_requested(); }

  std::stop_token stop;

 private:
  [[noreturn]] void refuse(fmt::format_string<std::size_t&> excess, std::size_t limit) {
    exhaust();
    fail(Location::kNowhere, "too-much-work", "this statement {}", fmt::format(excess, limit));
  }

  std::size_t steps_ = 0;
  std::size_t copies_ = 0;
  bool exhausted_ = false;
};

/// An open `defset`, which collects the records finished inside it.
struct Collector {
  Location where;
  const Type* element;
  std::vector<Value> members;
};

/// The answer to an `!instances`, as of the first `records_seen` records.
struct InstanceQuery {
  std::size_t records_seen = 0;
  std::vector<Value> found;
};

/// Records whose names are ready to be matched. Queries tend to come in series, over the same ones.
struct RecordSearch {
  std::vector<const Record*> records;
  NameTrie trie{std::span<const std::string_view>()};
};

class Context {
 public:
  Context(RecordSet& result, const SourceFiles& texts, Diagnostics& sink)
      : set(result),
        sources(texts),
        store(result.store),
        types(store.types),
        diagnostics(sink),
        shapes(result) {}

  Draft new_draft(Value name, Location where);
  Value new_anonymous_name();
  Value anonymous_text(std::uint32_t number) {
    return Value::string(store.symbols.anonymous(number));
  }
  /// The next such text that is no record's name.
  Value unused_anonymous_text();

  // A field, an operator's variable and a loop's are three variables, even if they share a name.
  Value field_variable(Symbol name, const Type& type) {
    return plain_variable(name, type, kRecordBinder);
  }
  /// Operators may not nest under one name, so theirs cannot capture one another.
  Value operator_variable(Symbol name, const Type& type) {
    return plain_variable(name, type, kOperatorBinder);
  }
  Value loop_variable(Symbol name, const Type& type);
  /// The variable for a loop that comes to lie in `open_loops`: a new one if any of them has this.
  /// Otherwise loops share theirs, so that equal values in their bodies are one node.
  Value apart_from_open_loops(Value variable);
  /// Position 0 is `NAME`.
  Value template_variable(const Signature& owner, std::size_t position, Symbol qualified_name,
                          const Type& type);

  std::string_view text(Symbol symbol) const { return store.symbols[symbol]; }
  /// For messages: a value in short, a value with its type, and a draft's name.
  std::string brief(Value value) const;
  std::string describe(Value value) const;
  std::string name_of(const Draft& draft) const;

  /// The reference places some errors at the token after the fault. We keep to its line, and point
  /// at the fault itself if that is on the same one.
  Location blame(Location fault, Location reference) const;

  /// Notes that an error has left `name`, or any name that starts with it, undefined.
  void mark_broken(Symbol name, bool is_prefix);
  /// Throws `FollowOnError` if an earlier error explains trouble with `name`.
  void stop_if_broken(Symbol name) const {
    if (!broken_.empty() && broken_.contains(name)) throw FollowOnError();
  }
  /// Notes that some text could not be read, which may have defined any name.
  void mark_gap() { has_gap_ = true; }
  /// Throws `FollowOnError` if so. For a name that was not found.
  void stop_if_after_gap() const {
    if (has_gap_) throw FollowOnError();
  }
  /// Both of those, for a value that was not found, which may be a record whose name is put
  /// together.
  void stop_if_record_is_broken(Symbol name) const;

  void mention(const Mention& it) const {
    if (set.name_index == nullptr) [[likely]]
      return;
    // Copying it whole would stall until its parts are stored.
    set.name_index->mentions.emplace_back(it.kind, it.name, it.where, it.declared, it.history,
                                          it.value);
  }
  void declaration(Mention::Kind kind, Name name, Value value = {}) const {
    mention({.kind = kind,
             .name = name.symbol,
             .where = name.where,
             .declared = name.where,
             .value = value});
  }
  Mention field_mention(Name name, const Step* history) const {
    return {.kind = Mention::Kind::kField,
            .name = name.symbol,
            .where = name.where,
            .history = store.offset_of(history)};
  }

  RecordSet& set;
  const SourceFiles& sources;
  ValueStore& store;
  TypeTable& types;
  Diagnostics& diagnostics;
  Shapes shapes;
  /// By `Class::index`.
  std::deque<ClassDefinition> classes;
  std::vector<Collector> collectors;
  /// The `foreach` and `if` statements whose bodies are being read, outermost first.
  std::vector<Loop*> open_loops;
  /// By an unnamed `defm`'s number: the one that it goes by this time, if not by its own.
  absl::flat_hash_map<std::uint32_t, std::uint32_t> renumbered;
  /// By class and pattern.
  absl::flat_hash_map<std::pair<const Type*, Symbol>, InstanceQuery> instance_queries;
  /// By class.
  absl::flat_hash_map<const Type*, RecordSearch> searches;
  BodyMemo body_memo;
  FormulaMemo formula_memo;
  /// A record that has named itself and is still in its last pass, so that reading one of its
  /// fields may give another answer later.
  const Draft* named_too_early = nullptr;

  /// Numbers the substitutions, for `Node::memo_pass`.
  std::uint32_t last_pass_id = 0;
  /// Counts results that another try could change, such as a record that was not found. Whatever
  /// was computed while this moved must not be memoised.
  std::uint32_t provisional_results = 0;
  std::size_t depth = 0;
  /// The `Class<...>` values that are being instantiated, outermost first.
  std::vector<Value> open_instances;
  /// The innermost, or null if what is being evaluated is sure to be used.
  const Guard* guard = nullptr;
  std::vector<Diagnostic> postponed;
  Budget budget;

 private:
  static constexpr std::uint32_t kRecordBinder = 0;
  static constexpr std::uint32_t kOperatorBinder = 1;
  static constexpr std::uint32_t kLoopBinder = 2;

  Value plain_variable(Symbol name, const Type& type, std::uint32_t binder);

  std::uint32_t last_binder_ = kLoopBinder;
  absl::flat_hash_set<Symbol> broken_;
  std::vector<Symbol> broken_prefixes_;
  bool has_gap_ = false;
};

/// Adds one link to the chain of notes that says how evaluation came to an error.
void add_context(Diagnostic& diagnostic, Location where, std::string message);

}  // namespace tablewright
