// A pattern while it is being worked on. Drafts are mutable, belong to one thread, and last only
// until it starts on the next record. What is worth keeping goes into a `NodeStore`.
//
// The alternatives of a pattern share the nodes that they have in common, and so share their types:
// what one alternative says of an operand holds in the others too. alternatives.td pins that.
#pragma once

#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/arena.h"
#include "model/patterns/terms/limits.h"
#include "model/patterns/terms/term_table.h"
#include "model/patterns/terms/typed_node.h"
#include "records/record.h"

namespace tablewright {

struct TypeStep;

/// As `TypedNode`.
struct DraftNode {
  std::span<DraftNode*> operands() const { return {first_operand, operand_count}; }
  std::span<const TypeSet*> types() const { return {first_type, type_count}; }
  TermKind kind() const { return term->kind; }

  const TermFacts* term;
  DraftNode** first_operand;
  const TypeSet** first_type;
  std::uint16_t operand_count;
  std::uint16_t type_count;
  bool is_operator;
  /// When a type of it last changed, and when its rules were last applied, by `Narrowing`'s clock.
  std::uint32_t changed_at = 1;
  std::uint32_t applied_at = 0;
  std::string_view name = {};
  std::int64_t number = 0;
  const FragmentMarks* marks = &kNoMarks;
  /// The last narrowing of its types. Null unless they are being traced.
  const TypeStep* history = nullptr;
  /// The outermost use of a fragment that it has taken the place of, or null.
  const DraftNode* use = nullptr;
};

/// The alternatives of one pattern.
using DraftTrees = absl::InlinedVector<DraftNode*, 4>;

/// Makes the drafts of one record at a time, and reports what is wrong with them.
class Drafts {
 public:
  explicit Drafts(const TermTable& table) : terms(table) {}

  /// Frees all drafts.
  void start(const Record& owner) {
    arena.clear();
    owner_ = &owner;
    size_ = 0;
    depth_ = 0;
  }
  const Record& owner() const { return *owner_; }

  /// With unknown types, and with operands that the caller must fill in.
  DraftNode* make(const TermFacts& term, bool is_operator, std::size_t operand_count,
                  std::size_t type_count);
  DraftNode* make_leaf(const TermFacts& term) { return make(term, false, 0, 1); }
  /// One that shares its operands with the original.
  DraftNode* copy_root(const DraftNode& node);
  DraftNode* copy_tree(const DraftNode& node);

  /// Counts nodes toward `limits::kPatternNodes`.
  void count(std::size_t nodes) {
    size_ += nodes;
    if (size_ > limits::kPatternNodes) refuse_size("nodes", limits::kPatternNodes);
  }

  /// Counts one level toward `limits::kPatternDepth` while it lives.
  class Level {
   public:
    explicit Level(Drafts& drafts) : depth_(drafts.depth_) {
      if (++depth_ > limits::kPatternDepth) drafts.refuse_size("levels", limits::kPatternDepth);
    }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --depth_; }

   private:
    std::size_t& depth_;
  };

  /// An error at the owner. The message goes on from "in 'NAME', " or "in this pattern, ".
  Diagnostic error(std::string_view code, std::string_view message) const;
  template <typename... Args>
  [[noreturn, gnu::cold, gnu::noinline]] void refuse(std::string_view code,
                                                     fmt::format_string<Args...> text,
                                                     Args&&... args) const {
    Suggestion offered = suggestion_among(args...);
    Diagnostic problem = error(code, fmt::format(text, std::forward<Args>(args)...));
    problem.suggestion = std::move(offered);
    fail(std::move(problem));
  }
  [[noreturn]] void refuse_size(std::string_view what, std::size_t limit) const;

  const TermTable& terms;
  Arena arena;

 private:
  const Record* owner_ = nullptr;
  std::size_t size_ = 0;
  std::size_t depth_ = 0;
};

/// "GPR:$a" or "(add GPR:$a, (shl ...))", for messages.
std::string brief_text(const DraftNode& node);
/// The same with fragments as their user wrote them, and not as what they stand for.
std::string written_text(const DraftNode& node);

/// The nodes of some trees that have names, grouped by name in order of first appearance.
class NamedNodes {
 public:
  struct Group {
    std::string_view name;
    absl::InlinedVector<DraftNode*, 3> nodes;
  };

  NamedNodes(const Drafts& drafts, std::span<DraftNode* const> trees);

  std::span<const Group> groups() const { return groups_; }
  /// Null if there is none.
  const Group* find(std::string_view name) const;

 private:
  void add(const Drafts& drafts, DraftNode& node);

  absl::InlinedVector<Group, 12> groups_;
};

/// Names come from the symbol table, where equal texts are one.
inline bool is_same_name(std::string_view a, std::string_view b) { return a.data() == b.data(); }

}  // namespace tablewright
