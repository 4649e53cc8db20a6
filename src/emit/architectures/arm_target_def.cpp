// The tables of LLVM's target parser for ARM and AArch64. The plan is `arm::Definitions`.
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/tables/string_map_order.h"
#include "model/architectures/arm.h"
#include "model/target.h"

namespace tablewright {
namespace arm {
namespace {

constexpr auto kUndefLast = Section::Undef::kLast;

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

void print_extensions(const Definitions& definitions, CodeWriter& out) {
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
    out.line("{{{}, {}, AArch64::{}, {}, {}, {}, {}}},", string_literal(it.name),
             it.alias.empty() ? "{}" : string_literal(it.alias), it.id,
             string_literal(it.manual_name), string_literal(it.description),
             string_literal(fmt::format("+{}", it.feature)),
             string_literal(fmt::format("-{}", it.feature)));
  }
  out.close("};");
}

void print_version_features(std::span<const VersionFeature> features, CodeWriter& out) {
  const Section section(out, "EMIT_FMV_INFO", kUndefLast);
  out.open("const std::vector<{0}::FMVInfo> &{0}::getFMVInfo()", "llvm::AArch64");
  out.line("static std::vector<FMVInfo> I;");
  out.line("if (I.size()) return I;");
  out.line("I.reserve({});", features.size());
  for (const VersionFeature& it : features) {
    out.line("I.emplace_back({}, {}, {}, {});", string_literal(it.name),
             it.extension ? it.bit : "std::nullopt", it.priority,
             it.extension.value_or("std::nullopt"));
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

void print_architectures(std::span<const Architecture> architectures, CodeWriter& out) {
  const Section section(out, "EMIT_ARCHITECTURES", kUndefLast);
  for (const Architecture& it : architectures) {
    out.open("inline constexpr ArchInfo {} =", object_of(it));
    out.line("VersionTuple{{{}, {}}}, {}Profile, \"armv{}-{}\", {},", it.major, it.minor,
             absl::ascii_toupper(it.profile), version_of(it, '.'), it.profile,
             string_literal(fmt::format("+{}", it.feature)));
    out.open("(AArch64::ExtensionBitset(");
    print_extension_set(it.extensions, out);
    out.close("}))");
    out.close("};");
  }
  write_array(out,
              fmt::format("static constexpr std::array<const ArchInfo *, {}> ArchInfos",
                          architectures.size()),
              architectures, [](const Architecture& it) { return "&" + object_of(it); });
}

void print_cores(const Definitions& definitions, CodeWriter& out) {
  {
    const Section section(out, "EMIT_CPU_ALIAS", kUndefLast);
    write_array(
        out, "inline constexpr Alias CpuAliases[]", definitions.aliases, [](const auto& it) {
          return fmt::format("{{{}, {}}}", string_literal(it.first), string_literal(it.second));
        });
  }
  const Section section(out, "EMIT_CPU_INFO", kUndefLast);
  out.open("inline constexpr CpuInfo CpuInfos[] =");
  for (const Core& it : definitions.cores) {
    out.open("{{{}, {}, AArch64::ExtensionBitset(", string_literal(it.name),
             object_of(definitions.architectures[it.architecture]));
    print_extension_set(it.extensions, out);
    out.close("})},");
  }
  out.close("};");
}

Output generate(const Job& job) {
  const auto& definitions = job.target.part<Definitions>();
  CodeWriter out;
  write_banner(out, "What the target parser knows of Arm's processors.");
  write_macro_list(out, "ARM_PROCESSOR_FAMILY", "ENUM", in_string_map_order(definitions.families));
  write_macro_list(out, "ARM_ARCHITECTURE", "ENUM",
                   in_string_map_order(definitions.architecture_levels));
  if (definitions.is_64_bit) {
    print_extensions(definitions, out);
    print_version_features(definitions.version_features, out);
    print_dependencies(definitions, out);
    print_architectures(definitions.architectures, out);
    print_cores(definitions, out);
  }
  return {out.take()};
}

}  // namespace
}  // namespace arm

extern const Action kGenArmTargetDef{
    .name = "gen-arm-target-def",
    .help = "Generate the target parser's tables for ARM or AArch64",
    .run = arm::generate};

}  // namespace tablewright
