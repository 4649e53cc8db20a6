// The operators that look at records. They see only those that are finished, so a miss stays an
// expression, and is tried again in the last pass of the record that holds it.
#include <fmt/format.h>

#include <algorithm>

#include "base/name_trie.h"
#include "base/names.h"
#include "eval/convert.h"
#include "eval/fold.h"

namespace tablewright {
namespace {

Value handle_of(const Record& record) { return {Value::Tag::kRecord, record.index}; }

/// A record can name itself, but only in its last pass, when its parents are all known.
Value find_record(const Call& call, Value name) {
  if (const Value found = call.context.set.record_named(name.symbol())) return found;
  ++call.context.provisional_results;
  const Draft* current = call.site.record;
  if (!call.site.last_pass || current == nullptr || current->name != name) return {};
  if (call.context.named_too_early == nullptr) call.context.named_too_early = current;
  return current->self;
}

[[noreturn]] void reject_missing_record(const Call& call) {
  call.context.stop_if_record_is_broken(call[0].symbol());
  std::vector<std::string_view> names;
  for (const Record* record : call.context.set.records()) {
    if (record->lineage().type->is_a(call.type)) names.push_back(record->name());
  }
  const std::string_view name = call.store.text(call[0]);
  fail(Location::kNowhere, "unknown-record", "no record is called '{}' at this point{}", name,
       suggestion(name, names));
}

Value cast_to_record(const Call& call) {
  const Value record = find_record(call, call[0]);
  if (!record && call.site.last_pass) reject_missing_record(call);
  if (record && !call.store.type_of(record)->is_a(call.type)) {
    fail(Location::kNowhere, "type-mismatch", "!cast<{}> found {}", call.type.to_string(),
         call.context.describe(record));
  }
  return record;
}

Value cast(const Call& call) {
  const Value value = call[0];
  if (call.type.is(TypeKind::kRecord) && value.is_string()) return cast_to_record(call);
  if (call.type.is(TypeKind::kString)) {
    if (value.is_record()) return Value::string(call.store.record(value).symbol);
    if (const std::optional<std::int64_t> number = call.store.number_of(value)) {
      return call.store.make_string(fmt::format_int(*number).c_str());
    }
  }
  return convert(call.context, value, call.type);
}

Value is_a(const Call& call) {
  const Type& wanted = call.store.types[call[1].payload()];
  const Type* type = call.store.type_of(call[0]);
  if (type == nullptr) return {};
  if (type->converts_to(wanted)) return Value::small(1);
  // An expression of a base class may yet turn out to be a record of the derived one.
  const bool decided = !wanted.is(TypeKind::kRecord) || call[0].is_record() ||
                       (call.store.is_concrete(call[0]) && !wanted.converts_to(*type));
  return decided ? Value::small(0) : Value();
}

Value exists(const Call& call) {
  if (!call[0].is_string()) return {};
  const Value record = find_record(call, call[0]);
  if (!record) return call.site.last_pass ? Value::small(0) : Value();
  return Value::small(call.store.type_of(record)->is_a(call.store.types[call[1].payload()]) ? 1
                                                                                            : 0);
}

void prepare(RecordSearch& search, std::vector<const Record*> records) {
  if (records == search.records) return;
  std::vector<std::string_view> names;
  for (const Record* record : records) names.push_back(record->name());
  search = {std::move(records), NameTrie(names)};
}

/// Each query remembers how far it has looked, since loops ask the same one many times.
Value instances(const Call& call) {
  ++call.context.provisional_results;
  if (!call[0].is_string() || (call.site.record != nullptr && !call.site.last_pass)) return {};
  const Type& element = *call.type.element;
  InstanceQuery& query = call.context.instance_queries[{&element, call[0].symbol()}];
  const std::size_t old_count = query.found.size();
  if (auto unseen = call.context.set.records_of(element, query.records_seen);
      !unseen.empty() || query.records_seen == 0) {
    RecordSearch& search = call.context.searches[&element];
    prepare(search, std::move(unseen));
    for (const unsigned i : search.trie.containing(call.store.text(call[0]), Location::kNowhere)) {
      query.found.push_back(handle_of(*search.records[i]));
    }
  }
  query.records_seen = call.context.set.records().size();
  const auto name_of = [&](Value record) { return call.store.record(record).name(); };
  if (query.found.size() > old_count) std::ranges::sort(query.found, natural_less, name_of);
  return call.store.make_list(element, query.found);
}

const Type* type_in(Layout layout, Symbol name) {
  const std::uint32_t slot = layout.find(name);
  return slot < layout.size ? layout.fields()[slot].type : nullptr;
}

}  // namespace

Value fold_record_operator(const Call& call) {
  switch (call.op) {
    case Op::kCast:
      return cast(call);
    case Op::kIsA:
      return is_a(call);
    case Op::kExists:
      return exists(call);
    default:
      return instances(call);
  }
}

const Type* field_type(const Context& context, Value value, Symbol name) {
  if (value.is_record()) return type_in(context.store.record(value).layout(), name);
  const Type* type = context.store.type_of(value);
  if (type == nullptr) return nullptr;
  for (const Class* base : type->classes) {
    if (const Type* found = type_in(context.classes[base->index].body.layout, name)) return found;
  }
  return nullptr;
}

Value fold_waiting_field(Context& context, Site site, Value record, Symbol name, const Type& type) {
  if (site.record != nullptr && site.record->self == record) {
    fail(Location::kNowhere, "self-reference",
         "'{0}' cannot read '{0}.{1}' before it is finished; write '{1}' alone",
         context.brief(record), context.text(name));
  }
  const Type* exact = field_type(context, record, name);
  return context.store.make_node(ValueKind::kField, exact != nullptr ? *exact : type,
                                 std::array{record, Value::string(name)});
}

}  // namespace tablewright
