// The tables of LLVM's target parser for ARM and AArch64. The plan is `arm::Definitions`.
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <deque>

#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/tables/string_map_order.h"
#include "emit/tables/string_tables.h"
#include "model/architectures/arm.h"
#include "model/target.h"

namespace tablewright {
namespace arm {
namespace {

constexpr auto kUndefLast = Section::Undef::kLast;

/// The tables hold no pointers: a string is an offset into one table, and an architecture is a
/// position in another.
constexpr Releases kWithoutPointers = after(kLlvm22);

/// The arguments of an `FMVInfo`, after its name.
constexpr ByRelease<std::string (*)(const VersionFeature&)> kVersionFeatureArguments{
    {kLlvm19,
     [](const VersionFeature& it) {
       return fmt::format("{}, {}, {}", it.bit, string_literal(it.features), it.priority);
     }},
    {kLlvm21,
     [](const VersionFeature& it) {
       return fmt::format("{}, {}, {}", it.bit, it.priority, it.extension.value_or("std::nullopt"));
     }},
    {kNewestLlvm, [](const VersionFeature& it) {
       return fmt::format("{}, {}, {}", it.extension ? it.bit : "std::nullopt", it.priority,
                          it.extension.value_or("std::nullopt"));
     }}};

/// Spells the strings in the tables, as literals or as offsets.
class Strings {
 public:
  explicit Strings(Release release) : is_pooled_(kWithoutPointers.has(release)) {}

  /// With commas between them.
  std::string spell(std::initializer_list<std::string_view> texts) {
    std::vector<std::string> spelled;
    for (const std::string_view text : texts) {
      spelled.push_back(is_pooled_ ? std::to_string(pool_.add(kept_.emplace_back(text)))
                                   : string_literal(text));
    }
    return fmt::to_string(fmt::join(spelled, ", "));
  }

  bool is_pooled() const { return is_pooled_; }
  const StringPool& pool() const { return pool_; }

 private:
  bool is_pooled_;
  std::deque<std::string> kept_;
  StringPool pool_;
};

/// "8" for 8.0, and otherwise both numbers.
std::string version_of(const Architecture& it, char separator) {
  return it.minor == 0 ? std::to_string(it.major)
                       : fmt::format("{}{}{}", it.major, separator, it.minor);
}

/// "ARMV8_1A"
std::string object_of(const Architecture& it) {
  return fmt::format("ARMV{}{}", version_of(it, '_'), absl::ascii_toupper(it.profile));
}

void print_extension_set(std::span<const ExtensionId> extensions, CodeWriter& out) {
  write_items(out, extensions, [](const ExtensionId& id) { return "AArch64::" + id; });
}

void print_extensions(const Definitions& definitions, Strings& strings, CodeWriter& out) {
  {
    const Section section(out, "EMIT_ARCHEXTKIND_ENUM", kUndefLast);
    out.open("enum ArchExtKind : unsigned");
    write_items(out, definitions.extensions, &Extension::id);
    out.line("AEK_NUM_EXTENSIONS");
    out.close("};");
  }
  const Section section(out, "EMIT_EXTENSIONS", kUndefLast);
  out.comment(
      "Name and alias for -march, enumerator, Arm's name, description, and -mattr's names.");
  out.open("inline constexpr ExtensionInfo Extensions[] =");
  for (const Extension& it : definitions.extensions) {
    const std::string names = it.alias.empty() && !strings.is_pooled()
                                  ? strings.spell({it.name}) + ", {}"
                                  : strings.spell({it.name, it.alias});
    out.line("{{{}, AArch64::{}, {}}},", names, it.id,
             strings.spell({it.manual_name, it.description, fmt::format("+{}", it.feature),
                            fmt::format("-{}", it.feature)}));
  }
  out.close("};");
}

void print_version_features(std::span<const VersionFeature> features, Release release,
                            CodeWriter& out) {
  const Section section(out, "EMIT_FMV_INFO", kUndefLast);
  out.open("const std::vector<{0}::FMVInfo> &{0}::getFMVInfo()", "llvm::AArch64");
  out.line("static std::vector<FMVInfo> I;");
  out.line("if (I.size()) return I;");
  out.line("I.reserve({});", features.size());
  for (const VersionFeature& it : features) {
    out.line("I.emplace_back({}, {});", string_literal(it.name),
             kVersionFeatureArguments[release](it));
  }
  out.line("return I;");
  out.close();
}

void print_dependencies(const Definitions& definitions, CodeWriter& out) {
  const Section section(out, "EMIT_EXTENSION_DEPENDENCIES", kUndefLast);
  out.comment("An extension, and one that needs it.");
  write_array(out, "inline constexpr ExtensionDependency ExtensionDependencies[]",
              definitions.dependencies,
              [](const auto& it) { return fmt::format("{{{}, {}}}", it.first, it.second); });
}

void print_members(const Architecture& it, Strings& strings, CodeWriter& out) {
  out.line("VersionTuple{{{}, {}}}, {}Profile, {},", it.major, it.minor,
           absl::ascii_toupper(it.profile),
           strings.spell({fmt::format("armv{}-{}", version_of(it, '.'), it.profile),
                          fmt::format("+{}", it.feature)}));
  out.open("(AArch64::ExtensionBitset(");
  print_extension_set(it.extensions, out);
  out.close("}))");
}

/// An object for each, and an array of their addresses.
void print_architecture_objects(std::span<const Architecture> architectures, Strings& strings,
                                CodeWriter& out) {
  for (const Architecture& it : architectures) {
    out.open("inline constexpr ArchInfo {} =", object_of(it));
    print_members(it, strings, out);
    out.close("};");
  }
  write_array(out,
              fmt::format("static constexpr std::array<const ArchInfo *, {}> ArchInfos",
                          architectures.size()),
              architectures, [](const Architecture& it) { return "&" + object_of(it); });
}

/// An array of them, and a reference for each.
void print_architecture_array(std::span<const Architecture> architectures, Strings& strings,
                              CodeWriter& out) {
  out.open("inline constexpr std::array<ArchInfo, {}> ArchInfos = {{", architectures.size());
  for (const Architecture& it : architectures) {
    out.open();
    print_members(it, strings, out);
    out.close("},");
  }
  out.close("}};");
  for (std::size_t i = 0; i < architectures.size(); ++i) {
    out.line("static constexpr const ArchInfo &{} = ArchInfos[{}];", object_of(architectures[i]),
             i);
  }
}

void print_architectures(std::span<const Architecture> architectures, Strings& strings,
                         CodeWriter& out) {
  const Section section(out, "EMIT_ARCHITECTURES", kUndefLast);
  const auto print = strings.is_pooled() ? print_architecture_array : print_architecture_objects;
  print(architectures, strings, out);
}

void print_cores(const Definitions& definitions, Strings& strings, CodeWriter& out) {
  {
    const Section section(out, "EMIT_CPU_ALIAS", kUndefLast);
    write_array(out, "inline constexpr Alias CpuAliases[]", definitions.aliases,
                [&](const auto& it) { return '{' + strings.spell({it.first, it.second}) + '}'; });
  }
  const Section section(out, "EMIT_CPU_INFO", kUndefLast);
  out.open("inline constexpr CpuInfo CpuInfos[] =");
  for (const Core& it : definitions.cores) {
    out.open("{{{}, {}, AArch64::ExtensionBitset(", strings.spell({it.name}),
             strings.is_pooled() ? std::to_string(it.architecture)
                                 : object_of(definitions.architectures[it.architecture]));
    print_extension_set(it.extensions, out);
    out.close("})},");
  }
  out.close("};");
}

void print_64_bit_tables(const Definitions& definitions, const Job& job, CodeWriter& out) {
  const Release release = job.target.release();
  Strings strings(release);
  print_extensions(definitions, strings, out);
  print_version_features(definitions.version_features, release, out);
  print_dependencies(definitions, out);
  print_architectures(definitions.architectures, strings, out);
  print_cores(definitions, strings, out);
  if (!strings.is_pooled()) return;
  const Section section(out, "EMIT_STRTAB", kUndefLast);
  strings.pool().print(out, "StrTab", job.flags, release);
}

Output generate(const Job& job) {
  const auto& definitions = job.target.part<Definitions>();
  const Release release = job.target.release();
  CodeWriter out;
  write_banner(out, "What the target parser knows of Arm's processors.");
  write_macro_list(out, "ARM_PROCESSOR_FAMILY", "ENUM",
                   in_string_map_order(definitions.families, release));
  write_macro_list(out, "ARM_ARCHITECTURE", "ENUM",
                   in_string_map_order(definitions.architecture_levels, release));
  if (definitions.is_64_bit) print_64_bit_tables(definitions, job, out);
  return {out.take()};
}

}  // namespace
}  // namespace arm

extern const Action kGenArmTargetDef{
    .name = "gen-arm-target-def",
    .help = "Generate the target parser's tables for ARM or AArch64",
    .run = arm::generate};

}  // namespace tablewright
