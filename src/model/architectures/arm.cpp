#include "model/architectures/arm.h"

#include <algorithm>
#include <map>

#include "base/names.h"
#include "base/text.h"
#include "model/subtarget/features.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::arm {
namespace {

// Three facts that LLVM's description does not state.

/// RCPC3 needs RCPC by way of a feature that is no extension.
constexpr std::pair kIndirectDependency{"AEK_RCPC", "AEK_RCPC3"};
/// A name that only the back end takes.
constexpr std::string_view kHiddenCore = "apple-latest";
/// The core "generic" lists no architecture, and counts as this one.
constexpr std::string_view kGenericArchitecture = "HasV8_0aOps";

using Records = std::vector<const Record*>;

ExtensionId id_of(const Record& extension) {
  return upper_case(extension.get_string("ArchExtKindSpelling"));
}

class DefinitionReader {
 public:
  DefinitionReader(const Target& target, Definitions& result)
      : records_(target.records()),
        version_(target.widths().architecture_version),
        priority_(target.widths().version_priority),
        features_(target.part<Features>()),
        result_(result) {}

  void read() {
    read_extensions();
    read_version_features();
    for (const Record* it : architectures_) faults_.attempt([&] { add_architecture(*it); });
    const Records cores = records_.derived_from("ProcessorModel");
    read_aliases(cores);
    for (const Record* it : cores) faults_.attempt([&] { add_core(*it); });
    faults_.fail_on_errors();
  }

 private:
  void read_extensions() {
    Records sorted = records_.derived_from("Extension");
    std::ranges::stable_sort(sorted, {}, [](const Record* it) { return it->get_string("Name"); });
    for (const Record* it : sorted) {
      result_.extensions.push_back({id_of(*it), it->get_string("Name"),
                                    it->get_string("UserVisibleName"),
                                    it->get_string("UserVisibleAlias"),
                                    it->get_string("ArchFeatureName"), it->get_string("Desc")});
      for (const Record* implied : it->get_records("Implies")) {
        if (!implied->get_optional_string("ArchExtKindSpelling")) continue;
        result_.dependencies.emplace_back(id_of(*implied), id_of(*it));
      }
    }
    result_.dependencies.emplace_back(kIndirectDependency);
  }

  void read_version_features() {
    std::map<std::string_view, ExtensionId> by_name;
    for (const Extension& it : result_.extensions) {
      by_name[it.name.empty() ? it.feature : it.name] = it.id;
    }
    for (const Record* it : records_.derived_from(records_.find_class("FMVExtension"))) {
      const std::string_view name = it->get_string("Name");
      if (const auto features = it->get_optional_string("BackendFeatures")) {
        result_.version_features.push_back({name, it->get_string("Bit"),
                                            std::to_string(priority_.read(*it, "Priority")),
                                            std::nullopt, *features});
        continue;
      }
      VersionFeature feature{name, it->get_string("FeatureBit"),
                             std::string(it->get_string("PriorityBit"))};
      const auto found = by_name.find(it->get_string("BackendFeature"));
      if (found != by_name.end()) feature.extension = found->second;
      result_.version_features.push_back(std::move(feature));
    }
  }

  void add_architecture(const Record& record) {
    const std::string_view profile = record.get_string("Profile");
    if (profile != "a" && profile != "r") {
      fail(record.error("bad-profile", R"(the 'Profile' of '{}' is "{}", and not "a" or "r")",
                        record.name(), profile));
    }
    Architecture added{version_.read(record, "Major"), version_.read(record, "Minor"),
                       profile.front(), record.get_string("Name")};
    for (const Record* it : record.get_records("DefaultExts"))
      added.extensions.push_back(id_of(*it));
    result_.architectures.push_back(std::move(added));
  }

  void read_aliases(const Records& cores) {
    std::vector<std::string_view> core_names;
    std::map<std::string_view, const Record*> owners;
    for (const Record* core : cores) {
      owners.emplace(core_names.emplace_back(core->get_string("Name")), core);
    }
    for (const Record* alias : records_.derived_from("ProcessorAlias")) {
      const auto [name, core] =
          result_.aliases.emplace_back(alias->get_string("Name"), alias->get_string("Alias"));
      if (std::ranges::count(core_names, core) == 0) {
        faults_.report(alias->error("unknown-processor", "no processor is named \"{}\"{}", core,
                                    suggestion(core, core_names)));
      } else if (const auto [owner, is_new] = owners.emplace(name, alias); !is_new) {
        faults_.report(alias->error("duplicate-name", "the name \"{}\" is taken", name)
                           .note(owner->second->where, "this one has it"));
      }
    }
  }

  std::size_t architecture_of(const Record& core) const {
    Records listed = core.get_string("Name") == "generic"
                         ? Records{records_.find_record(kGenericArchitecture)}
                         : core.get_records("Features");
    std::erase_if(listed, [&](const Record* it) { return !it || !it->is_a(architecture_class_); });
    if (listed.size() != 1) {
      fail(core.error("not-one-architecture",
                      "a processor has one feature of class 'Architecture64', but \"{}\" has {}",
                      core.get_string("Name"), listed.size()));
    }
    return std::ranges::find(architectures_, listed.front()) - architectures_.begin();
  }

  /// An extension that an architecture implies cannot be off, so it must be among the defaults.
  void check_defaults(const Record& architecture) const {
    const Feature* root = features_.find(architecture);
    if (root == nullptr) return;
    const Class* selectable = records_.find_class("ExtensionWithMArch");
    const Records defaults = architecture.get_records("DefaultExts");
    for (const Feature& it : features_.all()) {
      if (!root->closure.test(it.id) || !it.record->is_a(selectable)) continue;
      if (std::ranges::count(defaults, it.record) > 0) continue;
      fail(architecture.error("missing-default-extension",
                              "'{}' implies '{}', so its 'DefaultExts' must list that too",
                              architecture.name(), it.record->name()));
    }
  }

  void add_core(const Record& record) {
    const std::string_view name = record.get_string("Name");
    if (name == kHiddenCore) return;
    Core core{name, architecture_of(record)};
    if (!is_checked_[core.architecture]) {
      is_checked_[core.architecture] = true;
      check_defaults(*architectures_[core.architecture]);
    }
    for (const Record* feature : record.get_records("Features")) {
      if (!feature->is_a(extension_class_)) continue;
      if (std::ranges::count(core.extensions, id_of(*feature)) > 0) {
        fail(record.error("repeated-feature", "processor \"{}\" lists '{}' more than once", name,
                          feature->name()));
      }
      core.extensions.push_back(id_of(*feature));
    }
    result_.cores.push_back(std::move(core));
  }

  const RecordSet& records_;
  const FieldWidth& version_;
  const FieldWidth& priority_;
  const Features& features_;
  Definitions& result_;
  const Class* extension_class_ = records_.find_class("Extension");
  const Class* architecture_class_ = records_.find_class("Architecture64");
  Records architectures_ = records_.derived_from(architecture_class_);
  std::vector<bool> is_checked_ = std::vector<bool>(architectures_.size());
  Diagnostics faults_;
};

}  // namespace

Definitions::Definitions(const Target& target)
    : is_64_bit(target.records().find_class("Architecture64") != nullptr) {
  for (const Record* feature : target.records().derived_from("SubtargetFeature")) {
    const std::string_view member = feature->get_string("FieldName");
    if (member == "ARMProcFamily") families.push_back(feature->get_string("Value"));
    if (member == "ARMArch") architecture_levels.push_back(feature->get_string("Value"));
  }
  if (is_64_bit) DefinitionReader(target, *this).read();
}

}  // namespace tablewright::arm
