#include "records/value_ref.h"

#include "records/record.h"
#include "records/value_store.h"
#include "records/value_text.h"

namespace tablewright {

ValueKind ValueRef::kind() const { return store_->kind(value_); }
const Type* ValueRef::type() const { return store_->type_of(value_); }
bool ValueRef::is_complete() const { return store_->is_complete(value_); }
std::optional<std::int64_t> ValueRef::as_int() const { return store_->int_of(value_); }
std::optional<std::int64_t> ValueRef::as_number() const { return store_->number_of(value_); }
std::string ValueRef::to_string() const { return value_text(*store_, value_); }

std::optional<bool> ValueRef::as_bit() const {
  if (!value_.is_bit()) return std::nullopt;
  return value_ == Value::bit(true);
}

std::optional<std::string_view> ValueRef::as_string() const {
  if (!value_.is_string()) return std::nullopt;
  return store_->text(value_);
}

std::optional<BitsView> ValueRef::as_bits() const {
  if (kind() != ValueKind::kBits) return std::nullopt;
  return store_->bits(value_);
}

std::optional<std::vector<ValueRef>> ValueRef::as_list() const {
  const Node* list = store_->node_if(ValueKind::kList, value_);
  if (list == nullptr) return std::nullopt;
  std::vector<ValueRef> elements;
  elements.reserve(list->size);
  for (const Value element : list->operands()) elements.push_back(sibling(element));
  return elements;
}

std::optional<Dag> ValueRef::as_dag() const {
  const Node* dag = store_->node_if(ValueKind::kDag, value_);
  if (dag == nullptr) return std::nullopt;
  return Dag(*this, DagView(*dag));
}

const Record* ValueRef::as_record() const {
  return value_.is_record() ? &store_->record(value_) : nullptr;
}

bool Dag::has_op(std::string_view record_name) const {
  const Record* record = op().as_record();
  return record != nullptr && record->name() == record_name;
}

}  // namespace tablewright
