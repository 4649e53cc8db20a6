#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/node_hash_map.h>

#include <string_view>
#include <vector>

#include "eval/context.h"
#include "syntax/tree.h"

namespace tablewright {

/// What a name stands for, and where that was said.
template <typename Meaning>
struct Declared {
  Meaning meaning;
  Location where;
};

/// One level of names. They are searched in the order of the members.
struct Scope {
  absl::flat_hash_map<Symbol, Declared<Value>> defvars = {};
  Name iterator_name = {};
  Value iterator = {};
  /// Whether the iterator is an operator's, and not a `foreach` statement's.
  bool in_operator = false;
  /// For its fields. One that it only inherits is hidden by the variable of a loop around it.
  const Draft* record = nullptr;
  /// For its template arguments and `NAME`.
  Signature* signature = nullptr;
};

/// What each name means at the statement being evaluated. Each look-up goes into the `NameIndex`.
class Scopes {
 public:
  /// Keeps a scope open while it lives.
  class Open {
   public:
    Open(Scopes& scopes, Scope scope) : stack_(scopes.stack_) {
      stack_.push_back(std::move(scope));
    }
    Open(const Open&) = delete;
    Open& operator=(const Open&) = delete;
    ~Open() { stack_.pop_back(); }

   private:
    std::vector<Scope>& stack_;
  };

  explicit Scopes(Context& context)
      : context_(context), name_(context.store.symbols.intern("NAME")) {}

  /// Each gives no value for an unknown name. Globals are records, defsets and top-level defvars.
  Value find_local(Name name);
  Value find_global(Name name) const;
  /// The scope for the variable of `!foreach` or its like, in `record`.
  Scope operator_scope(Name name, const Type& type, const Draft& record);

  bool is_defvar_here(Symbol name) const {
    return !stack_.empty() && stack_.back().defvars.contains(name);
  }
  void check_not_reserved(Name name) const;
  /// Fails if a `defvar` cannot take this name here.
  void check_free_for_defvar(Name name, const Draft* record) const;
  void check_free_for_global(Name name) const;
  void add_defvar(Name name, Value value);
  void add_global(Name name, Value value);

  // These fail, with a suggestion, if there is no such thing.
  ClassDefinition& get_class(Name name) const;
  const Multiclass& get_multiclass(Name name) const;
  const Type& get_type(const TypeSyntax& syntax) const;
  [[noreturn]] void reject_unknown_value(Name name) const;

  absl::node_hash_map<Symbol, Multiclass> multiclasses;
  absl::flat_hash_map<Symbol, Declared<const Type*>> type_aliases;
  /// The one whose body is being evaluated, if any.
  Multiclass* current_multiclass = nullptr;

 private:
  Value find_in(Scope& scope, Name name);
  const Scope* loop_named(Symbol name) const;
  Value use_variable(Name name, Declared<Value> variable) const;
  void index_field(Name name, const Draft& record, std::uint32_t slot) const;

  Context& context_;
  Symbol name_;
  std::vector<Scope> stack_;
  absl::flat_hash_map<Symbol, Declared<Value>> globals_;
};

}  // namespace tablewright
