// A table is one struct: its rows, and then their strings. A row holds the distance from itself to
// each of its strings, so the table needs no relocation.
#include "emit/subtarget/key_tables.h"

#include "base/code_writer.h"
#include "emit/predicates/features.h"
#include "emit/subtarget/plan.h"
#include "emit/tables/string_tables.h"
#include "model/scheduling/processors.h"
#include "model/subtarget/subtarget_options.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// Where the strings of one table are.
struct KeyStorage {
  /// "Feature" or "SubType".
  std::string_view kind;
  /// The masks of features in a row, besides which it takes one word.
  std::size_t masks;
  StringPool pool = {};

  struct Row {
    const Record* record;
    /// Of its strings in the pool.
    std::vector<std::size_t> offsets;
  };
  std::vector<Row> rows = {};

  std::string name(std::string_view target) const {
    return fmt::format("{}{}KVStorage", target, kind);
  }
  /// The literal of the strings has a zero of its own.
  std::string declaration(std::string_view target) const {
    return fmt::format("llvm::Subtarget{}KVStorage<{}, {}> {}", kind, rows.size(), pool.size() + 1,
                       name(target));
  }

  void check(const FieldWidths& widths) const {
    const std::size_t row_size = 8 + masks * (widths.features.range.most + 1) / 8;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      for (const std::size_t offset : rows[i].offsets) {
        widths.key_offset.fit(row_size * (rows.size() - i) + offset, *rows[i].record,
                              "distance to the text");
      }
    }
  }

  /// `rest` gives the members of a row that follow its strings.
  template <typename Rest>
  void print(const SubtargetPlan& plan, CodeWriter& out, Rest rest) const {
    out.open("extern const {} =", declaration(plan.target));
    out.open();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      std::string distances;
      for (const std::size_t offset : rows[i].offsets) {
        distances +=
            fmt::format("sizeof(Subtarget{}KV) * {} + {}, ", kind, rows.size() - i, offset);
      }
      out.line("{{{}{}}},", distances, rest(i));
    }
    out.close("},");
    print_wrapped_literal(out, pool.text(), plan.release);
    out.close("};\n");
  }
};

KeyStorage storage_of(const FeatureOptions& features) {
  KeyStorage storage{"Feature", 1};
  for (const FeatureOption* it : features.named) {
    storage.rows.push_back(
        {it->feature->record,
         {storage.pool.add(it->feature->name), storage.pool.add(it->description)}});
  }
  return storage;
}

/// Its pool is also the list of the names of processors and aliases.
KeyStorage storage_of(const Processors& processors) {
  KeyStorage storage{"SubType", 2};
  for (const std::string_view name : processors.names()) storage.pool.add(name);
  for (const Processor& it : processors.all())
    storage.rows.push_back({it.record, {storage.pool.add(it.name)}});
  return storage;
}

void check_storage(const Target& target) {
  storage_of(target.part<FeatureOptions>()).check(target.widths());
  storage_of(target.part<Processors>()).check(target.widths());
}

void print_feature_storage(const SubtargetPlan& plan, CodeWriter& out) {
  if (plan.features.named.empty()) return;
  out.comment(
      "Sorted by name: a feature's name, description and number, and those that it implies.");
  storage_of(plan.features).print(plan, out, [&](std::size_t i) {
    const Feature& it = *plan.features.named[i]->feature;
    return fmt::format("{}::{}, {}", plan.target, it.record->name(),
                       feature_mask(it.implies, plan.release));
  });
}

void print_processor_storage(const SubtargetPlan& plan, CodeWriter& out) {
  out.comment("Sorted by name: a processor's name, features, tuning features and model.");
  storage_of(plan.processors).print(plan, out, [&](std::size_t i) {
    const Processor& it = plan.processors.all()[i];
    return fmt::format("{}, {}, {}", feature_mask(it.features, plan.release),
                       feature_mask(it.tune_features, plan.release), it.model->index);
  });
}

SharedTable shared_rows(const KeyStorage& storage, std::string_view type,
                        std::string_view parameter, std::string_view target) {
  const std::string rows = fmt::format("{}.{}s", storage.name(target), storage.kind);
  const bool is_empty = storage.rows.empty();
  return {type, parameter, storage.declaration(target), is_empty ? "{}" : rows,
          is_empty ? "{}" : "ArrayRef(" + rows + ")"};
}

std::vector<SharedTable> shared_storage(const SubtargetPlan& plan) {
  const std::string_view target = plan.target;
  const KeyStorage processors = storage_of(plan.processors);
  SharedTable features =
      shared_rows(storage_of(plan.features), "ArrayRef<SubtargetFeatureKV> ", "PF", target);
  if (plan.features.named.empty()) features.declaration.clear();
  const std::string models = fmt::format("{}SchedModels", target);
  // As in the reference, the array of names is declared, though nothing defines or uses it.
  return {{"StringTable ", "PN", fmt::format("llvm::StringRef {}Names[]", target),
           fmt::format("StringTable({}.Strings)", processors.name(target))},
          features,
          shared_rows(processors, "ArrayRef<SubtargetSubTypeKV> ", "PD", target),
          {"const MCSchedModel *", "PSM", "llvm::MCSchedModel " + models + "[]",
           processors.rows.empty() ? "nullptr" : models}};
}

constexpr KeyTableFormat kKeyStorage{print_feature_storage, print_processor_storage, shared_storage,
                                     check_storage};

}  // namespace

const KeyTableFormat& key_table_format(Release release) {
  static constexpr ByRelease<const KeyTableFormat*> kFormat{{kLlvm22, &kKeyArrays},
                                                            {kNewestLlvm, &kKeyStorage}};
  return *kFormat[release];
}

}  // namespace tablewright
