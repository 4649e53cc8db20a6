#pragma once

#include <absl/container/flat_hash_set.h>

#include <vector>

#include "eval/binder.h"
#include "eval/context.h"
#include "eval/scopes.h"
#include "syntax/tree.h"

namespace tablewright {

/// Carries out statements, in order. After an error it goes on with the next statement, and keeps
/// quiet about any that fails only for lack of what the first would have defined.
class Interpreter {
 public:
  Interpreter(Context& context, bool warn_on_unused_arguments)
      : context_(context), scopes_(context), warn_on_unused_arguments_(warn_on_unused_arguments) {}

  /// `record` is the one whose body holds the statement, if any. False after an error.
  bool run(const Statement& statement, Draft* record = nullptr);

 private:
  bool run_all(Statements statements, Draft* record = nullptr);
  void dispatch(const Statement& statement, Draft* record);
  void report_once(Diagnostic problem);
  /// Gives up on a statement: its syntax errors are still reported, and its names are excused.
  void abandon(const Statement& statement);
  void report_syntax_errors(const Statement& statement);
  void mark_broken(const Statement& statement);
  Binder binder(const Draft* record = nullptr) { return {context_, scopes_, record}; }

  // Records and their fields: interpreter_definitions.cpp.
  void define_record(const DefSyntax& syntax, Location where);
  void define_records(const DefmSyntax& syntax);
  Value record_name(const Expr* syntax);
  Value prefixed(Value name);
  void apply_enclosing_lets(Draft& draft);
  Let bind_let(const Assignment& syntax, const Draft* record);
  void declare_field(const Declaration& syntax, Draft& record);
  void run_let(const Assignment& syntax, Draft& record);

  // Classes and multiclasses, in the same file.
  void define_class(const ClassSyntax& syntax, Location where);
  ClassDefinition& open_class(Name name);
  void fill_class(ClassDefinition& definition, const ClassSyntax& syntax);
  void add_ancestors(ClassDefinition& derived, const ClassDefinition& parent);
  void define_multiclass(const MulticlassSyntax& syntax, Location where);
  Signature new_signature(Symbol name, std::string_view separator);
  void add_parameter(Signature& signature, const Declaration& syntax, const Draft* record);
  void warn_of_unused(const Signature& signature);
  void expand_multiclass(const Expr& parent, Value name, Step::Kind kind,
                         std::vector<Entry>& output);

  // The other statements.
  void run_let(const LetSyntax& syntax);
  void run_foreach(const ForeachSyntax& syntax, Location where);
  void run_if(const IfSyntax& syntax, Location where);
  void run_loop(Loop loop, Scope scope, Statements body);
  void run_assert(const AssertSyntax& syntax, Draft* record);
  void run_dump(const DumpSyntax& syntax, Location where, Draft* record);
  void define_variable(const DefvarSyntax& syntax, const Draft* record);
  void define_set(const DefsetSyntax& syntax, Location where);
  void define_type(const DeftypeSyntax& syntax);
  void require_top_level(std::string_view what, Location where, bool allowed_in_loop) const;

  /// Hands an entry to the loop or multiclass that is being defined, or else carries it out.
  void add(Entry&& entry);
  bool is_held_back() const {
    return scopes_.current_multiclass != nullptr || !context_.open_loops.empty();
  }

  Context& context_;
  Scopes scopes_;
  bool warn_on_unused_arguments_;
  /// The enclosing `let`s, outermost first, and the chain of their steps.
  std::vector<Let> lets_;
  const Step* steps_of_lets_ = nullptr;
  /// How many of them are in the `NameIndex`. The first record that one reaches shows its field.
  std::size_t indexed_lets_ = 0;
  std::uint32_t template_count_ = 0;
  /// Statements that an error has ended, at any depth.
  std::size_t abandoned_count_ = 0;
  /// One `let` or one line of a multiclass can fail for a thousand records. It is reported once.
  absl::flat_hash_set<Location> reported_;
};

}  // namespace tablewright
