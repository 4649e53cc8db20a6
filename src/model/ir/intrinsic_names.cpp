#include "model/ir/intrinsic_names.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr std::string_view kRecordStart = "int_";
constexpr std::string_view kNameStart = "llvm.";

/// LLVM 19 has names that could be instances, such as "llvm.amdgcn.flat.atomic.fadd.v2bf16".
constexpr Releases kNamesDifferFromInstances = after(kLlvm19);

using Names = std::span<const IntrinsicName>;

/// The part of `name` from `start` to the next dot.
std::string_view word_at(std::string_view name, std::size_t start) {
  return name.substr(start, name.find('.', start) - start);
}

/// Whether `name` is `stem`, a dot and perhaps more.
bool extends(std::string_view name, std::string_view stem) {
  return name.starts_with(stem) && name.substr(stem.size()).starts_with('.');
}

/// Whether LLVM could append `word` to the name of an overloaded intrinsic, to stand for a type.
bool could_be_type(std::string_view word) {
  constexpr auto kPlainTypes = std::to_array<std::string_view>(
      {"bf16", "f16", "f32", "f64", "f80", "f128", "ppcf128", "x86amx", "isVoid", "Metadata"});
  const auto has_count_after = [&](std::string_view start) {
    return word.starts_with(start) && word.size() > start.size() &&
           absl::ascii_isdigit(word[start.size()]);
  };
  const bool is_aggregate = has_count_after("a") || has_count_after("v") ||
                            has_count_after("nxv") || word.find('_') != std::string_view::npos;
  const bool is_integer_or_pointer = (has_count_after("i") || has_count_after("p")) &&
                                     std::ranges::all_of(word.substr(1), absl::ascii_isdigit);
  return is_aggregate || is_integer_or_pointer || std::ranges::count(kPlainTypes, word) > 0;
}

void report_repeats(Names names, Diagnostics& diagnostics) {
  for (std::size_t i = 1; i < names.size(); ++i) {
    const IntrinsicName& earlier = names[i - 1];
    if (names[i].text != earlier.text) continue;
    diagnostics.report(names[i]
                           .record
                           ->error("repeated-intrinsic-name", "'{}' and '{}' are both called '{}'",
                                   names[i].record->name(), earlier.record->name(), earlier.text)
                           .note(earlier.record->where, "the other is defined here"));
  }
}

/// LLVM looks for a name only in the family that its second word names.
void report_strays(const IntrinsicNumbers& numbers, Diagnostics& diagnostics) {
  const auto targets = numbers.families().subspan(1);
  for (const IntrinsicName& name : numbers.members(numbers.families().front())) {
    const std::string_view word = word_at(name.text, kNameStart.size());
    if (std::ranges::count(targets, word, &IntrinsicNumbers::Family::prefix) == 0) continue;
    diagnostics.report(name.record->error(
        "missing-target-prefix",
        "LLVM would look for '{}' among the intrinsics of '{}'; set its TargetPrefix or rename it",
        name.text, word));
  }
}

/// "llvm.f.i32" would hide the instance for `i32` of an overloaded "llvm.f". As in the reference,
/// the name that ends one stem's extensions is never a stem itself; ir/intrinsic_enums.td pins it.
void report_hidden_instances(Names family, Diagnostics& diagnostics) {
  for (auto next = family.begin(); next != family.end(); ++next) {
    const IntrinsicName& stem = *next;
    if (!stem.record->get_record("TypeInfo").get_bit("isOverloaded")) continue;
    for (++next; next != family.end() && extends(next->text, stem.text); ++next) {
      const std::string_view word = word_at(next->text, stem.text.size() + 1);
      if (!could_be_type(word)) continue;
      diagnostics.report(next->record
                             ->error("ambiguous-intrinsic-name",
                                     "'{}' reads as the overloaded '{}' for the type '{}'",
                                     next->text, stem.text, word)
                             .note(stem.record->where, "'{}' is defined here", stem.text));
    }
    if (next == family.end()) return;
  }
}

std::vector<IntrinsicName> read_names(std::span<const Record* const> intrinsics) {
  std::vector<IntrinsicName> names;
  names.reserve(intrinsics.size());
  Diagnostics diagnostics;
  for (const Record* record : intrinsics) diagnostics.attempt([&] { names.emplace_back(*record); });
  diagnostics.fail_on_errors();
  return names;
}

/// Every selector needs these, so the records are sorted by their own names only to report errors.
std::vector<IntrinsicName> read_names(const RecordSet& records) {
  const Class* base = records.find_class("Intrinsic");
  std::vector<IntrinsicName> names;
  const auto read_unsorted = [&] { names = read_names(records.records_of(*base)); };
  if (base != nullptr && Diagnostics().attempt(read_unsorted)) return names;
  return read_names(records.derived_from("Intrinsic"));
}

/// A merge sort, since the order of definition has long ascending runs.
std::vector<IntrinsicName> sorted_names(std::vector<IntrinsicName> names) {
  std::vector<IntrinsicName*> order;
  order.reserve(names.size());
  for (IntrinsicName& name : names) order.push_back(&name);
  std::ranges::stable_sort(order, [](const auto* a, const auto* b) { return *a < *b; });
  std::vector<IntrinsicName> sorted;
  sorted.reserve(names.size());
  for (IntrinsicName* name : order) sorted.push_back(std::move(*name));
  return sorted;
}

}  // namespace

IntrinsicName::IntrinsicName(const Record& intrinsic) : record(&intrinsic) {
  const std::string_view own = intrinsic.name();
  if (!own.starts_with(kRecordStart)) {
    fail(intrinsic.error("bad-intrinsic-name", "'{}' is an intrinsic, so it must start with '{}'",
                         own, kRecordStart));
  }
  enumerator = own.substr(kRecordStart.size());
  prefix = intrinsic.get_string("TargetPrefix");
  text.reserve(kNameStart.size() + enumerator.size());
  text.append(kNameStart).append(enumerator);
  std::ranges::replace(text, '_', '.');

  const std::string_view written = intrinsic.get_string("LLVMName");
  is_spelled_needlessly = written == text;
  if (!written.empty()) text = written;
  if (!text.starts_with(kNameStart) ||
      (!prefix.empty() && !extends(std::string_view(text).substr(kNameStart.size()), prefix))) {
    fail(intrinsic.error("bad-intrinsic-name",
                         "'{}' is called '{}', which must start with '{}{}{}'", own, text,
                         kNameStart, prefix, prefix.empty() ? "" : "."));
  }
  if (prefix.find('.') != std::string_view::npos) {
    fail(intrinsic.error("bad-intrinsic-name",
                         "the TargetPrefix of '{}' must be one word, but is '{}'", own, prefix));
  }
}

bool IntrinsicName::operator<(const IntrinsicName& other) const {
  if (prefix.empty() != other.prefix.empty()) return prefix.empty();
  const int order = text.compare(other.text);
  return order != 0 ? order < 0 : record->id < other.record->id;
}

IntrinsicNumbers::IntrinsicNumbers(const Target& target)
    : numbers_(target.records().record_limit()) {
  names_ = sorted_names(read_names(target.records()));
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (names_[i].prefix != families_.back().prefix) families_.push_back({names_[i].prefix, i});
    ++families_.back().size;
    numbers_[names_[i].record->index] = i + 1;
  }

  Diagnostics diagnostics;
  report_repeats(names_, diagnostics);
  report_strays(*this, diagnostics);
  if (kNamesDifferFromInstances.has(target.release())) {
    for (const Family& family : families_) report_hidden_instances(members(family), diagnostics);
  }
  diagnostics.fail_on_errors();
}

unsigned IntrinsicNumbers::number_of(const Record& record) const { return numbers_[record.index]; }

}  // namespace tablewright
