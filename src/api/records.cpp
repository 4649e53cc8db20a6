#include "api/loaded.h"
#include "base/system/threads.h"

namespace tablewright::api {

using detail::Access;

Value::Kind Value::kind() const {
  switch (Access::unwrap(*this).kind()) {
    case ValueKind::kNone:
      return Kind::kMissing;
    case ValueKind::kUnset:
      return Kind::kUnset;
    case ValueKind::kBit:
      return Kind::kBit;
    case ValueKind::kBits:
      return Kind::kBits;
    case ValueKind::kInt:
      return Kind::kInt;
    case ValueKind::kString:
      return Kind::kString;
    case ValueKind::kList:
      return Kind::kList;
    case ValueKind::kDag:
      return Kind::kDag;
    case ValueKind::kRecord:
      return Kind::kRecord;
    default:
      return Kind::kExpression;
  }
}

std::optional<std::int64_t> Value::as_int() const { return Access::unwrap(*this).as_number(); }

std::optional<std::string_view> Value::as_string() const {
  return Access::unwrap(*this).as_string();
}

std::optional<std::vector<std::optional<bool>>> Value::as_bits() const {
  const std::optional<BitsView> view = Access::unwrap(*this).as_bits();
  if (!view) return std::nullopt;
  std::vector<std::optional<bool>> bits(view->width());
  for (unsigned i = 0; i < view->width(); ++i) {
    if (view->is_known(i)) bits[i] = view->is_one(i);
  }
  return bits;
}

std::optional<std::vector<Value>> Value::as_list() const {
  const std::optional<std::vector<ValueRef>> list = Access::unwrap(*this).as_list();
  if (!list) return std::nullopt;
  std::vector<Value> items;
  items.reserve(list->size());
  for (const ValueRef item : *list) items.push_back(Access::wrap(owner_, item));
  return items;
}

std::optional<Dag> Value::as_dag() const {
  const std::optional<tablewright::Dag> view = Access::unwrap(*this).as_dag();
  if (!view) return std::nullopt;
  Dag dag{Access::wrap(owner_, view->op()), {}};
  for (std::size_t i = 0; i < view->size(); ++i) {
    dag.arguments.push_back({Access::wrap(owner_, view->argument(i)), view->name(i)});
  }
  return dag;
}

std::optional<Record> Value::as_record() const {
  const tablewright::Record* record = Access::unwrap(*this).as_record();
  if (record == nullptr) return std::nullopt;
  return Access::wrap(owner_, record);
}

std::string Value::text() const {
  const ValueRef value = Access::unwrap(*this);
  if (!value.exists()) return "";
  // Changing stacks takes system calls, and only a value that nests needs it.
  const bool nests = value.kind() > ValueKind::kRecord || value.kind() == ValueKind::kBits ||
                     value.kind() == ValueKind::kList || value.kind() == ValueKind::kDag;
  if (!nests) return value.to_string();
  std::string text;
  run_on_large_stack([&] { text = value.to_string(); });
  return text;
}

std::string_view Record::name() const { return Access::unwrap(*this).name(); }

Place Record::place() const {
  return detail::place_of(Access::unwrap(*this).where, owner_->set->sources);
}

bool Record::is_a(std::string_view class_name) const {
  return Access::unwrap(*this).is_a(owner_->set->find_class(class_name));
}

std::vector<std::string_view> Record::parents() const {
  std::vector<std::string_view> names;
  for (const Class* parent : Access::unwrap(*this).parents()) names.push_back(parent->name());
  return names;
}

std::vector<Field> Record::fields() const {
  const tablewright::Record& record = Access::unwrap(*this);
  std::vector<Field> all;
  all.reserve(record.fields().size());
  for (const tablewright::Field& field : record.fields()) {
    all.push_back({owner_->set->store.symbols[field.name], field.type->to_string(),
                   Access::wrap(owner_, record.at(all.size()))});
  }
  return all;
}

Value Record::value(std::string_view field) const {
  return Access::wrap(owner_, Access::unwrap(*this).find(field));
}

}  // namespace tablewright::api
