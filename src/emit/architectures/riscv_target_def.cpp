// The tables of LLVM's target parser for RISC-V. The plan is `riscv::Definitions`.
#include <algorithm>

#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "model/architectures/riscv.h"
#include "model/target.h"

namespace tablewright {
namespace riscv {
namespace {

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

void print_cores(const Definitions& definitions, CodeWriter& out) {
  std::vector<std::string> calls;
  for (const Core& it : definitions.cores) {
    calls.push_back(fmt::format("{}, {{{}}}, {{{}}}, {:d}, {:d}, {:#010x}, {:#018x}, {:#018x}",
                                it.enumerator, string_literal(it.name), string_literal(it.isa),
                                it.has_unaligned_scalars, it.has_unaligned_vectors, it.vendor,
                                it.architecture, it.implementation));
  }
  write_macro_list(out, "PROC",
                   "ENUM, NAME, DEFAULT_MARCH, FAST_SCALAR_UNALIGN, FAST_VECTOR_UNALIGN, "
                   "MVENDORID, MARCHID, MIMPID",
                   calls);
  calls.clear();
  for (const Core& it : definitions.tunings) {
    calls.push_back(fmt::format("{}, {}", it.enumerator, string_literal(it.name)));
  }
  write_macro_list(out, "TUNE_PROC", "ENUM, NAME", calls);
}

void print_bits(std::span<const ExtensionBit> bits, CodeWriter& out) {
  const Section section(out, "GET_RISCVExtensionBitmaskTable_IMPL", Section::Undef::kNever);
  out.comment("An extension, and its group and bit in __riscv_feature_bits.");
  write_array(out, "static const RISCVExtensionBitmask ExtensionBitmask[]", bits,
              [](const ExtensionBit& it) {
                return fmt::format("{{{}, {}, {}ULL}}", string_literal(it.name), it.group,
                                   it.position);
              });
}

Output generate(const Job& job) {
  const auto& definitions = job.target.part<Definitions>();
  CodeWriter out;
  write_banner(out, "What the target parser knows of RISC-V's extensions and processors.");
  print_extensions(definitions.extensions, out);
  print_implications(definitions.extensions, out);
  print_profiles(definitions.profiles, out);
  print_cores(definitions, out);
  print_bits(definitions.bits, out);
  return {out.take()};
}

}  // namespace
}  // namespace riscv

extern const Action kGenRiscvTargetDef{.name = "gen-riscv-target-def",
                                       .help = "Generate the target parser's tables for RISC-V",
                                       .run = riscv::generate};

}  // namespace tablewright
