// Seventeen ELF relocations. Every mask, range, scale and PC offset is in the generated headers.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "aarch64_encodings.h"
#include "arm_encodings.h"
#include "riscv_encodings.h"

namespace fixups {

namespace aarch64 = aarch64_encodings;
namespace arm = arm_encodings;
namespace riscv = riscv_encodings;

struct Site {
  /// For Thumb, the halfword that comes first in memory is the high one.
  std::uint32_t word;
  std::uint64_t place;
  /// The symbol's address plus the addend.
  std::uint64_t target;
  bool target_is_thumb = false;

  constexpr std::int64_t address() const { return static_cast<std::int64_t>(target); }
};

/// Nothing if the target is out of reach or not aligned.
using Patched = std::optional<std::uint32_t>;

template <const auto& Field>
constexpr Patched relative(Site site) {
  return Field.encode(site.word, Field.distance(site.place, site.target));
}

/// ARM's addresses wrap around.
template <const auto& Field>
constexpr Patched relative32(Site site) {
  return Field.encode(site.word,
                      static_cast<std::int32_t>(Field.distance(site.place, site.target)));
}

/// What is left of an address once `adrp` has its page is what `add` can hold.
template <const auto& Field>
constexpr Patched within_page(Site site) {
  return Field.encode(site.word, aarch64::ADDXri::imm.wrap(site.address()));
}

constexpr Patched riscv_low(Site site) {
  return riscv::SW::imm12.encode(site.word, riscv::SW::imm12.wrap(site.address()));
}

/// The low part is signed, so the high part makes up for it. Assembly writes that as unsigned, but
/// on RV64, which this is for, `lui` extends its sign.
constexpr Patched riscv_high(Site site) {
  constexpr riscv::Field kLow = riscv::SW::imm12;
  constexpr riscv::Field kHigh = riscv::LUI::imm20;
  const auto rest = static_cast<std::int64_t>(site.target - kLow.wrap(site.address()));
  const std::int64_t high = rest / kLow.span();
  if (high < -kHigh.span() / 2 || high >= kHigh.span() / 2) return std::nullopt;
  return kHigh.encode(site.word, kHigh.wrap(high));
}

/// A call that changes between ARM and Thumb is a `blx`, whatever the object file has.
constexpr Patched arm_call(Site site) {
  site.word = site.target_is_thumb ? arm::BLXi::opcode : arm::BL::opcode;
  return site.target_is_thumb ? relative32<arm::BLXi::target>(site)
                              : relative32<arm::BL::func>(site);
}

constexpr Patched thumb_call(Site site) {
  site.word = site.target_is_thumb ? arm::tBL::opcode : arm::tBLXi::opcode;
  return site.target_is_thumb ? relative32<arm::tBL::func>(site)
                              : relative32<arm::tBLXi::func>(site);
}

/// A jump cannot change to ARM without a veneer.
constexpr Patched thumb_jump(Site site) {
  return site.target_is_thumb ? relative32<arm::t2B::target>(site) : std::nullopt;
}

/// A pointer to Thumb code is odd.
template <const auto& Field>
constexpr Patched low_half(Site site) {
  return Field.encode(site.word, Field.wrap(site.address() + (site.target_is_thumb ? 1 : 0)));
}

template <const auto& Field>
constexpr Patched high_half(Site site) {
  return Field.encode(site.word, static_cast<std::int64_t>(site.target / Field.span()));
}

struct Relocation {
  std::string_view name;
  Patched (*apply)(Site);
};

inline constexpr std::array kRelocations{
    Relocation{"R_AARCH64_CALL26", relative<aarch64::Branch::addr>},
    Relocation{"R_AARCH64_CONDBR19", relative<aarch64::Bcc::target>},
    Relocation{"R_AARCH64_ADR_PREL_PG_HI21", relative<aarch64::ADRP::label>},
    Relocation{"R_AARCH64_ADD_ABS_LO12_NC", within_page<aarch64::ADDXri::imm>},
    Relocation{"R_AARCH64_LDST64_ABS_LO12_NC", within_page<aarch64::LDRXui::offset>},
    Relocation{"R_RISCV_BRANCH", relative<riscv::BEQ::imm12>},
    Relocation{"R_RISCV_JAL", relative<riscv::JAL::imm20>},
    Relocation{"R_RISCV_HI20", riscv_high},
    Relocation{"R_RISCV_LO12_S", riscv_low},
    Relocation{"R_RISCV_RVC_JUMP", relative<riscv::C_J::offset>},
    Relocation{"R_ARM_CALL", arm_call},
    Relocation{"R_ARM_MOVW_ABS_NC", low_half<arm::MOVi16::imm>},
    Relocation{"R_ARM_MOVT_ABS", high_half<arm::MOVTi16::imm>},
    Relocation{"R_ARM_THM_CALL", thumb_call},
    Relocation{"R_ARM_THM_JUMP24", thumb_jump},
    Relocation{"R_ARM_THM_MOVW_ABS_NC", low_half<arm::t2MOVi16::imm>},
    Relocation{"R_ARM_THM_MOVT_ABS", high_half<arm::t2MOVTi16::imm>},
};

}  // namespace fixups
