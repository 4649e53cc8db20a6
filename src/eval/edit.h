// The changes that statements make to a draft. Each throws a `Failure` if it cannot be made.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "eval/context.h"
#include "eval/rewriter.h"

namespace tablewright {

using BitRanges = absl::InlinedVector<BitRange, 8>;

/// Template arguments as written: the positional ones, then the named ones.
struct Arguments {
  ValueBuffer values;
  /// For each of the named ones, its parameter's position.
  ValueBuffer named_positions;

  std::size_t parameter(std::size_t i) const {
    const std::size_t positional = values.size() - named_positions.size();
    return i < positional ? i : named_positions[i - positional].payload();
  }
};

/// A `let`, or the initialiser of a declaration.
struct Let {
  Step::Kind kind;
  Location where;
  Symbol field;
  Value value;
  /// As in `Step::bits`.
  BitRanges bits = {};
};

/// Fails at `where` if an argument is given twice, or a required one not at all.
void check_complete(const Context& context, const Signature& signature, const Arguments& arguments,
                    Location where);
Bindings bind_arguments(Context& context, const Signature& signature, const Arguments& arguments,
                        Value name);

/// Takes over the parent's fields, with its arguments and `NAME` put in.
void inherit(Context& context, Draft& draft, const ClassDefinition& parent,
             const Arguments& arguments, Value name, Location where);

/// Adds a field that is `?`. One that exists keeps its slot and its type, and loses its value.
void declare(Context& context, Draft& draft, const Field& field, Location where);

/// The caller adds it to the history.
void assign(Context& context, Draft& draft, const Let& let);
const Step* history_with(ValueStore& store, const Step* history, const Let& let);

/// The slot of a field that a `let` at `where` names.
std::uint32_t slot_for_let(const Context& context, const Draft& draft, Symbol field,
                           Location where);

/// One pass over a draft: its name, `row` (its values), its assertions and its dumps.
void rewrite_draft(Context& context, Draft& draft, std::span<Value> row, const Rewriter& rewrite);

/// Gives an error that has no place the draft's, with a note for each `defm` that led to it.
void place_at(const Context& context, const Draft& draft, Diagnostic& diagnostic);

void add_field_names(const Context& context, Layout layout, std::vector<std::string_view>& names);

}  // namespace tablewright
