// The tables of LLVM's target parser for RISC-V. The plan is `riscv::Definitions`.
#include <algorithm>

#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/tables/string_tables.h"
#include "model/architectures/riscv.h"
#include "model/target.h"

namespace tablewright {
namespace riscv {
namespace {

/// A processor has the values of the registers that identify it.
constexpr Releases kCoreIds = after(kLlvm19);
constexpr Releases kBitsByName = until(kLlvm20);
constexpr Releases kTuneFeatures = after(kLlvm22);
constexpr ByRelease<Section::Undef> kBitsUndef{{kLlvm22, Section::Undef::kNever},
                                               {kNewestLlvm, Section::Undef::kLast}};

std::string_view table_prefix(bool is_experimental) {
  return is_experimental ? "SupportedExperimental" : "Supported";
}

void print_extensions(std::span<const Extension> extensions, CodeWriter& out) {
  const Section section(out, "GET_SUPPORTED_EXTENSIONS");
  if (extensions.empty()) return;
  for (const bool is_experimental : {false, true}) {
    out.open("static const RISCVSupportedExtension {}Extensions[] =",
             table_prefix(is_experimental));
    for (const Extension& it : extensions) {
      if (it.is_experimental != is_experimental) continue;
      out.line("{{{}, {{{}, {}}}}},", string_literal(it.name), it.major, it.minor);
    }
    out.close("};");
  }
}

void print_implications(std::span<const Extension> extensions, CodeWriter& out) {
  const Section section(out, "GET_IMPLIED_EXTENSIONS");
  if (extensions.empty()) return;
  out.open("static constexpr ImpliedExtsEntry ImpliedExts[] =");
  for (const Extension& it : extensions) {
    write_items(out, it.implies, [&](std::string_view implied) {
      return fmt::format("{{{{{}}}, {}}}", string_literal(it.name), string_literal(implied));
    });
  }
  out.close("};");
}

void print_profiles(std::span<const Profile> profiles, CodeWriter& out) {
  const Section section(out, "GET_SUPPORTED_PROFILES");
  if (profiles.empty()) return;
  for (const bool is_experimental : {false, true}) {
    if (is_experimental && std::ranges::none_of(profiles, &Profile::is_experimental)) break;
    out.open("static constexpr RISCVProfile {}Profiles[] =", table_prefix(is_experimental));
    for (const Profile& it : profiles) {
      if (it.is_experimental != is_experimental) continue;
      out.line("{{{}, {}}},", string_literal(it.name), string_literal(it.isa));
    }
    out.close("};");
  }
}

void print_cores(const Definitions& definitions, Release release, CodeWriter& out) {
  std::string parameters = "ENUM, NAME, DEFAULT_MARCH, FAST_SCALAR_UNALIGN, FAST_VECTOR_UNALIGN";
  if (kCoreIds.has(release)) parameters += ", MVENDORID, MARCHID, MIMPID";
  std::vector<std::string> calls;
  for (const Core& it : definitions.cores) {
    calls.push_back(fmt::format("{}, {{{}}}, {{{}}}, {:d}, {:d}", it.enumerator,
                                string_literal(it.name), string_literal(it.isa),
                                it.has_unaligned_scalars, it.has_unaligned_vectors));
    if (!kCoreIds.has(release)) continue;
    calls.back() += fmt::format(", {:#010x}, {:#018x}, {:#018x}", it.vendor, it.architecture,
                                it.implementation);
  }
  write_macro_list(out, "PROC", parameters, calls);
  calls.clear();
  for (const Core& it : definitions.tunings) {
    calls.push_back(fmt::format("{}, {}", it.enumerator, string_literal(it.name)));
  }
  write_macro_list(out, "TUNE_PROC", "ENUM, NAME", calls);
}

void print_bits(std::vector<ExtensionBit> bits, Release release, CodeWriter& out) {
  if (kBitsByName.has(release)) std::ranges::stable_sort(bits, {}, &ExtensionBit::name);
  const Section section(out, "GET_RISCVExtensionBitmaskTable_IMPL", kBitsUndef[release]);
  out.comment("An extension, and its group and bit in __riscv_feature_bits.");
  write_array(out, "static const RISCVExtensionBitmask ExtensionBitmask[]", bits,
              [](const ExtensionBit& it) {
                return fmt::format("{{{}, {}, {}ULL}}", string_literal(it.name), it.group,
                                   it.position);
              });
}

void print_tune_features(const Definitions& definitions, const Job& job, CodeWriter& out) {
  const std::vector<TuneFeature>& features = definitions.tune_features;
  StringPool pool;
  for (const TuneFeature& it : features) {
    for (const std::string_view text : {it.name, it.on, it.off}) pool.add(text);
  }
  {
    const Section section(out, "GET_TUNE_FEATURES");
    pool.print(out, "TuneFeatureStrings", job.flags, job.target.release());
    out.comment("The words that turn a feature on and off, and its name.");
    write_array(out, "static constexpr RISCVTuneFeature TuneFeatures[]", features,
                [&](const TuneFeature& it) {
                  return fmt::format("{{{}, {}, {}}}", pool.add(it.on), pool.add(it.off),
                                     pool.add(it.name));
                });
    out.open("static constexpr RISCVImpliedTuneFeature ImpliedTuneFeatures[] =");
    for (const TuneFeature& it : features) {
      write_items(out, it.implies, [&](std::size_t implied) {
        return fmt::format("{{{}, {}}}", pool.add(it.name), pool.add(features[implied].name));
      });
    }
    out.close("};");
  }
  const Section section(out, "GET_CONFIGURABLE_TUNE_FEATURES");
  out.comment("A processor, and a word that it takes.");
  out.open("static constexpr RISCVConfigurableTuneFeatures ConfigurableTuneFeatures[] =");
  for (const auto& [core, feature] : definitions.tunable) {
    out.line("{{{{{0}}}, {1}}}, {{{{{0}}}, {2}}},", string_literal(core),
             pool.add(features[feature].on), pool.add(features[feature].off));
  }
  out.close("};");
}

Output generate(const Job& job) {
  const Release release = job.target.release();
  const auto& definitions = job.target.part<Definitions>();
  CodeWriter out;
  write_banner(out, "What the target parser knows of RISC-V's extensions and processors.");
  print_extensions(definitions.extensions, out);
  print_implications(definitions.extensions, out);
  print_profiles(definitions.profiles, out);
  print_cores(definitions, release, out);
  print_bits(definitions.bits, release, out);
  if (kTuneFeatures.has(release)) print_tune_features(definitions, job, out);
  return {out.take()};
}

}  // namespace
}  // namespace riscv

extern const Action kGenRiscvTargetDef{.name = "gen-riscv-target-def",
                                       .help = "Generate the target parser's tables for RISC-V",
                                       .run = riscv::generate};

}  // namespace tablewright
