#include "records/name_index.h"

#include "records/record_set.h"

namespace tablewright {
namespace {

Location first_declaration(const ValueStore& store, const Step* history, Symbol field) {
  const Step* origin = nullptr;
  for (const Step* step = history; step != nullptr; step = step->previous()) {
    const bool inherits = step->kind == Step::Kind::kInherit;
    if (inherits ? step->parent(store).layout().has(field) : step->declares(field)) origin = step;
  }
  if (origin == nullptr) return Location::kNowhere;
  if (origin->kind == Step::Kind::kDeclare) return origin->where;
  return first_declaration(store, origin->parent(store).history(), field);
}

}  // namespace

Location declaration_of(const Mention& mention, const RecordSet& records) {
  const auto place_of = [](const Record* it) {
    return it != nullptr ? it->where : Location::kNowhere;
  };
  switch (mention.kind) {
    case Mention::Kind::kClass:
      return place_of(records.find_class(mention.name));
    case Mention::Kind::kRecord:
      return place_of(records.find_record(mention.name));
    case Mention::Kind::kField:
      if (mention.history == StoreOffset::kNone) return Location::kNowhere;
      return first_declaration(records.store, records.store.at<Step>(mention.history),
                               mention.name);
    default:
      return mention.declared;
  }
}

}  // namespace tablewright
