#include "records/record.h"

#include "records/provenance.h"
#include "records/value_store.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

/// A class is listed once for each way that leads to it, so each diamond doubles the list.
constexpr std::size_t kMostSuperclasses = 65536;

void add_superclasses(const Record& record, const Record& heir,
                      std::vector<const Class*>& classes) {
  for (const Class* parent : record.parents()) {
    add_superclasses(*parent, heir, classes);
    if (classes.size() == kMostSuperclasses) {
      fail(heir.error("too-large", "'{}' has more than {} superclasses, counting each way to one",
                      heir.name(), kMostSuperclasses));
    }
    classes.push_back(parent);
  }
}

/// `found`, if the field was of the `wanted` kind.
template <typename Found>
Found expect(const Record& record, std::string_view field, std::string_view wanted, Found found) {
  if (found) return found;
  fail(record
           .error("wrong-field-type", "field '{}' of '{}' must be {}, but is {}", field,
                  record.name(), wanted, brief_text(record.store(), record.get(field).handle()))
           .note(where_given(record, field), "'{}' was set here", field));
}

template <typename Element, typename Read>
std::vector<Element> list_of(const Record& record, std::string_view field, std::string_view wanted,
                             Read read) {
  const Node* list = record.store().node_if(ValueKind::kList, record.get(field).handle());
  std::vector<Element> elements;
  elements.reserve(expect(record, field, wanted, list)->size);
  for (const Value element : list->operands()) {
    const auto found = expect(record, field, wanted, (ValueRef(record.store(), element).*read)());
    if constexpr (std::is_pointer_v<Element>) {
      elements.push_back(found);
    } else {
      elements.push_back(*found);
    }
  }
  return elements;
}

}  // namespace

std::vector<const Class*> Record::superclasses() const {
  std::vector<const Class*> classes;
  add_superclasses(*this, *this, classes);
  return classes;
}

ValueRef Record::find(std::string_view field) const { return find(store().symbols.find(field)); }

ValueRef Record::get(std::string_view field) const {
  const ValueRef value = find(field);
  if (!value.exists()) fail(error("missing-field", "'{}' needs a field named '{}'", name(), field));
  return value;
}

bool Record::get_bit(std::string_view field) const {
  return *expect(*this, field, "0 or 1", get(field).as_bit());
}

std::optional<bool> Record::get_optional_bit(std::string_view field) const {
  const ValueRef value = get(field);
  return value.is_unset() ? std::nullopt : expect(*this, field, "0, 1 or ?", value.as_bit());
}

std::int64_t Record::get_int(std::string_view field) const {
  return *expect(*this, field, "an integer", get(field).as_int());
}

std::string_view Record::get_string(std::string_view field) const {
  return *expect(*this, field, "a string", get(field).as_string());
}

std::optional<std::string_view> Record::get_optional_string(std::string_view field) const {
  const ValueRef value = find(field);
  if (!value.exists() || value.is_unset()) return std::nullopt;
  return expect(*this, field, "a string", value.as_string());
}

BitsView Record::get_bits(std::string_view field) const {
  return *expect(*this, field, "bits", get(field).as_bits());
}

Dag Record::get_dag(std::string_view field) const {
  return *expect(*this, field, "a dag", get(field).as_dag());
}

const Record& Record::get_record(std::string_view field) const {
  return *expect(*this, field, "a record", get(field).as_record());
}

const Record* Record::get_optional_record(std::string_view field) const {
  const ValueRef value = get(field);
  return value.is_unset() ? nullptr : expect(*this, field, "a record or ?", value.as_record());
}

std::vector<ValueRef> Record::get_list(std::string_view field) const {
  return *expect(*this, field, "a list", get(field).as_list());
}

std::vector<const Record*> Record::get_records(std::string_view field) const {
  return list_of<const Record*>(*this, field, "a list of records", &ValueRef::as_record);
}

std::vector<std::int64_t> Record::get_ints(std::string_view field) const {
  return list_of<std::int64_t>(*this, field, "a list of integers", &ValueRef::as_int);
}

std::vector<std::string_view> Record::get_strings(std::string_view field) const {
  return list_of<std::string_view>(*this, field, "a list of strings", &ValueRef::as_string);
}

Location Record::where_set(std::string_view field) const {
  const Step* step = last_assignment(store(), history(), store().symbols.find(field));
  return step != nullptr ? step->where : where;
}

Diagnostic Record::with_expansions(Diagnostic diagnostic) const {
  note_expansions(diagnostic, history(), store().symbols);
  return diagnostic;
}

}  // namespace tablewright
