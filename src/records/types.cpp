#include "records/types.h"

#include <fmt/core.h>

#include <algorithm>

#include "records/record.h"

namespace tablewright {
namespace {

/// Adds the nearest of `derived` and its ancestors that `other` also derives from.
void add_shared_classes(const Class& derived, const Type& other,
                        std::vector<const Class*>& shared) {
  if (other.derives_from(derived)) {
    shared.push_back(&derived);
    return;
  }
  for (const Class* parent : derived.parents()) add_shared_classes(*parent, other, shared);
}

}  // namespace

bool Type::derives_from(const Class& base) const {
  return std::ranges::any_of(classes, [&](const Class* own) { return own->is_or_extends(base); });
}

bool Type::is_a(const Type& other) const {
  if (this == &other) return true;
  if (kind != other.kind) return false;
  if (is(TypeKind::kList)) return element->is_a(*other.element);
  return is(TypeKind::kRecord) &&
         std::ranges::all_of(other.classes, [&](const Class* base) { return derives_from(*base); });
}

bool Type::converts_to(const Type& other) const {
  using enum TypeKind;
  switch (kind) {
    case kBit:
      return other.is(kBit) || other.is(kInt) || (other.is(kBits) && other.width == 1);
    case kBits:
      return this == &other || other.is(kInt) || (other.is(kBit) && width == 1);
    case kInt:
      return other.is(kBit) || other.is(kInt) || other.is(kBits);
    case kList:
      return other.is(kList) && element->converts_to(*other.element);
    default:
      return is_a(other);
  }
}

std::string Type::to_string() const {
  switch (kind) {
    case TypeKind::kBit:
      return "bit";
    case TypeKind::kInt:
      return "int";
    case TypeKind::kString:
      return "string";
    case TypeKind::kDag:
      return "dag";
    case TypeKind::kBits:
      return fmt::format("bits<{}>", width);
    case TypeKind::kList:
      return fmt::format("list<{}>", element->to_string());
    case TypeKind::kRecord:
      break;
  }
  std::string names;
  for (const Class* base : classes) names.append(names.empty() ? "" : ", ").append(base->name());
  return classes.size() == 1 ? names : "{" + names + "}";
}

TypeTable::TypeTable() {
  using enum TypeKind;
  for (const TypeKind kind : {kBit, kInt, kString, kDag, kRecord}) add(kind);
  records_[std::vector<const Class*>()] = &any_record();
  for (std::uint32_t width = 0; width <= Value::kSmallBitsWidth; ++width) bits(width);
}

Type& TypeTable::add(TypeKind kind) {
  Type& type = types_.emplace_back();
  type.kind = kind;
  type.id = static_cast<std::uint32_t>(by_id_.size());
  by_id_.push_back(&type);
  lists_.push_back(nullptr);
  return type;
}

const Type& TypeTable::bits(std::uint32_t width) {
  if (width >= bits_.size()) bits_.resize(width + 1);
  if (bits_[width] == nullptr) {
    Type& type = add(TypeKind::kBits);
    type.width = width;
    bits_[width] = &type;
  }
  return *bits_[width];
}

const Type& TypeTable::list(const Type& element) {
  if (lists_[element.id] == nullptr) {
    Type& type = add(TypeKind::kList);
    type.element = &element;
    lists_[element.id] = &type;
  }
  return *lists_[element.id];
}

const Type& TypeTable::record(std::vector<const Class*> classes) {
  std::ranges::sort(classes, {}, &Class::name);
  const Type*& known = records_[classes];
  if (known == nullptr) {
    Type& type = add(TypeKind::kRecord);
    type.classes = std::move(classes);
    known = &type;
  }
  return *known;
}

const Type* TypeTable::common(const Type& a, const Type& b) {
  if (&a == &b) return &a;
  if (a.is(TypeKind::kRecord) && b.is(TypeKind::kRecord)) {
    std::vector<const Class*> shared;
    for (const Class* own : a.classes) add_shared_classes(*own, b, shared);
    return &record(std::move(shared));
  }
  if (a.converts_to(b)) return &b;
  if (b.converts_to(a)) return &a;
  if (!a.is(TypeKind::kList) || !b.is(TypeKind::kList)) return nullptr;
  const Type* element = common(*a.element, *b.element);
  return element != nullptr ? &list(*element) : nullptr;
}

}  // namespace tablewright
