#include "model/architectures/riscv.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::riscv {
namespace {

std::string_view name_of(const Record& feature) {
  constexpr std::string_view kMark = "experimental-";
  const std::string_view name = feature.get_string("Name");
  return name.substr(name.starts_with(kMark) ? kMark.size() : 0);
}

Extension read_version(const Record& extension, const Target& target) {
  const FieldWidth& width = target.widths().extension_version;
  return {name_of(extension), width.read(extension, "MajorVersion"),
          width.read(extension, "MinorVersion")};
}

bool is_extension(const Record& feature, const Target& target) {
  return feature.is_a(target.records().find_class("RISCVExtension"));
}

/// An extension's place in an ISA string: single letters, then names in z, in s and in x. The
/// letters have an order of their own, which the second letter of a name in z follows too.
auto isa_rank(std::string_view name) {
  constexpr std::string_view kLetters = "iemafdqlcbkjtpvnh";
  constexpr std::string_view kFamilies = "zsx";
  const std::size_t family = name.empty() ? std::string_view::npos : kFamilies.find(name.front());
  const bool is_letter = name.size() == 1 && family == std::string_view::npos;
  const bool is_ranked = is_letter || (name.size() > 1 && name.front() == 'z');
  return std::tuple(!is_letter, family, is_ranked ? kLetters.find(name[is_letter ? 0 : 1]) : 0,
                    name);
}

/// Of the features that `owner` lists in a field. What they imply is left out.
std::string isa_string(const Record& owner, std::string_view field, const Target& target) {
  std::map<decltype(isa_rank("")), std::string> parts;
  std::vector<std::string_view> widths;
  for (const Record* feature : owner.get_records(field)) {
    const std::string_view name = name_of(*feature);
    if (is_extension(*feature, target)) {
      const Extension it = read_version(*feature, target);
      parts[isa_rank(name)] = fmt::format("{}{}p{}", name, it.major, it.minor);
    } else if ((name == "32bit" || name == "64bit") && std::ranges::count(widths, name) == 0) {
      widths.push_back(name);
    }
  }
  if (widths.size() != 1) {
    fail(owner.error("unknown-xlen", R"('{}' must list one of the features "32bit" and "64bit")",
                     owner.name()));
  }
  return fmt::format("rv{}{}", widths.front().substr(0, 2),
                     fmt::join(std::views::values(parts), "_"));
}

Extension read_extension(const Record& record, const Target& target) {
  Extension extension = read_version(record, target);
  extension.is_experimental = record.get_bit("Experimental");
  for (const Record* implied : record.get_records("Implies")) {
    if (is_extension(*implied, target)) extension.implies.push_back(name_of(*implied));
  }
  return extension;
}

Core read_core(const Record& record, const Target& target) {
  Core core{record.name(), record.get_string("Name"),
            std::string(record.get_string("DefaultMarch"))};
  if (core.isa.empty()) core.isa = isa_string(record, "Features", target);
  for (const Record* feature : record.get_records("Features")) {
    const std::string_view name = feature->get_string("Name");
    core.has_unaligned_scalars |= name == "unaligned-scalar-mem";
    core.has_unaligned_vectors |= name == "unaligned-vector-mem";
  }
  if (!record.find("MVendorID").exists()) return core;
  core.vendor = target.widths().vendor_id.read(record, "MVendorID");
  core.architecture = record.get_int("MArchID");
  core.implementation = record.get_int("MImpID");
  return core;
}

void read_tune_features(const RecordSet& records, Definitions& result) {
  const std::vector<const Record*> all =
      records.derived_from(records.find_class("RISCVTuneFeature"));
  const auto listed_in = [&](const Record& owner, std::string_view field) {
    std::vector<std::size_t> positions;
    for (const Record* feature : owner.get_records(field)) {
      positions.push_back(std::ranges::find(all, feature) - all.begin());
      if (positions.back() < all.size()) continue;
      fail(owner.error("not-a-tune-feature",
                       "'{}' has '{}' in '{}', but that is no RISCVTuneFeature", owner.name(),
                       feature->name(), field));
    }
    return positions;
  };

  std::map<std::string_view, const Record*> owners;
  for (const Record* record : all) {
    const TuneFeature& added = result.tune_features.emplace_back(
        TuneFeature{record->get_string("Name"), record->get_string("PositiveDirectiveName"),
                    record->get_string("NegativeDirectiveName"), listed_in(*record, "Implies")});
    for (const std::string_view word : {added.on, added.off}) {
      const auto [owner, is_new] = owners.try_emplace(word, record);
      if (is_new) continue;
      fail(record->error("duplicate-name", "the tuning directive \"{}\" is taken", word)
               .note(owner->second->where, "'{}' has it", owner->second->name()));
    }
  }
  constexpr std::string_view kTaken = "ConfigurableTuneFeatures";
  for (const Record* core : records.derived_from(records.find_class("ProcessorModel"))) {
    if (!core->find(kTaken).exists()) continue;
    for (const std::size_t feature : listed_in(*core, kTaken)) {
      result.tunable.emplace_back(core->get_string("Name"), feature);
    }
  }
  std::ranges::stable_sort(result.tunable, {}, [](const auto& it) { return it.first; });
}

}  // namespace

Definitions::Definitions(const Target& target) {
  const RecordSet& records = target.records();
  Diagnostics faults;
  const auto for_each = [&](std::string_view class_name, const auto& read) {
    for (const Record* record : records.derived_from(records.find_class(class_name))) {
      faults.attempt([&] { read(*record); });
    }
  };

  for_each("RISCVExtension",
           [&](const Record& it) { extensions.push_back(read_extension(it, target)); });
  // Profiles and processors would repeat these errors.
  faults.fail_on_errors();
  std::ranges::stable_sort(extensions, {}, &Extension::name);
  for_each("RISCVProfile", [&](const Record& it) {
    profiles.push_back(
        {name_of(it), it.get_bit("Experimental"), isa_string(it, "Implies", target)});
  });
  for_each("RISCVProcessorModel",
           [&](const Record& it) { cores.push_back(read_core(it, target)); });
  for_each("RISCVTuneProcessorModel",
           [&](const Record& it) { tunings.push_back({it.name(), it.get_string("Name")}); });

  std::map<std::pair<unsigned, unsigned>, const Record*> owners;
  for_each("RISCVExtensionBitmask", [&](const Record& it) {
    const auto [owner, is_new] =
        owners.try_emplace({target.widths().extension_group.read(it, "GroupID"),
                            target.widths().extension_bit.read(it, "BitPos")},
                           &it);
    if (is_new) return;
    fail(it.error("duplicate-extension-bit", "bit {} of group {} is taken", owner->first.second,
                  owner->first.first)
             .note(owner->second->where, "'{}' has it", owner->second->name()));
  });
  faults.attempt([&] { read_tune_features(records, *this); });
  faults.fail_on_errors();
  for (const auto& [place, owner] : owners)
    bits.push_back({name_of(*owner), place.first, place.second});
}

}  // namespace tablewright::riscv
