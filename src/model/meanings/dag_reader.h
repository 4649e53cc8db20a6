// From the dags of a file of meanings to formulas and phrases. docs/encodings/meanings.md lists the
// operators. Each function throws a `Failure` at the field that holds a bad dag.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "model/meanings/phrase.h"
#include "model/meanings/side_file.h"
#include "model/subtarget/feature_choice.h"

namespace tablewright::meanings {

/// What a `$name` stands for.
struct Variable {
  /// For a register, its `HWEncoding`.
  Formula number;
  /// Its `RegisterNumber`, as a constant or a look-up. Nothing for a plain number.
  std::optional<Formula> reg = {};
  /// Null, or the names of its values.
  const NameTable* names = nullptr;
  /// Without this it prints as its name, or else in decimal.
  std::optional<Phrase> text = {};
};

struct Variables {
  using Named = std::vector<std::pair<std::string_view, Variable>>;

  Named own = {};
  /// Null, or those that `own` hides.
  const Variables* outer = nullptr;
  /// Null, or a record of the description whose fields are variables too.
  const Record* row = nullptr;

  /// Null if there is none. It does not look in `row`.
  const Variable* find(std::string_view name) const;
};

class DagReader {
 public:
  DagReader(const Target& target, FeatureChoice features, Formulas& formulas);

  const Target& target() const { return target_; }
  const FeatureChoice& features() const { return features_; }
  Formulas& formulas() const { return formulas_; }

  Formula number(const Stated& stated, const Variables& variables);
  Phrase text(const Stated& stated, const Variables& variables);
  Phrase text_of(const Variable& variable);

  /// `reg` is as in a `Variable`.
  Variable register_variable(Formula reg);
  /// Of a record of class `NameTable`.
  const NameTable& names_in(const Record& table);
  /// By `RegisterNumber`, as the target prints them.
  const NameTable& register_names() { return register_names(side_file_.setting("RegisterNames")); }

 private:
  class Reading;

  const NameTable& register_names(std::string_view index);
  std::vector<NameTable::Entry> names_from_records(const Record& table);

  const Target& target_;
  const SideFile& side_file_;
  FeatureChoice features_;
  Formulas& formulas_;
  std::map<const Record*, NameTable> tables_;
  std::map<std::string_view, NameTable> register_names_;
};

}  // namespace tablewright::meanings
