// What X86's tables depend on and its description does not state. A fact holds in every
// release unless it says otherwise. Everything else about folds and replacements is derived. A
// renaming counts only where the description has an instruction of the new name.
#pragma once

#include <array>
#include <string_view>

#include "base/release.h"
#include "model/x86/relatives.h"

namespace tablewright::x86::facts {

// clang-format off

/// Instructions on registers whose twins on memory cannot take their place.
constexpr auto kNeverFolded = std::to_array<std::string_view>({
    // In memory, a bit's number may reach past the operand.
    "BT??rr", "BT???rr",
    // Memory is touched only in part, or only under a condition.
    "V*COMPRESS*", "V*BLENDM*kz", "CFCMOV*", "CMPXCHG*",
    // From memory, the immediate does not choose the source's element.
    "*INSERTPS*",
    // The operand is there only to give the instruction its length.
    "NOOP*", "UD1*",
    // They manage segments and virtual machines.
    "ARPL*", "LAR*", "LSL*", "LLDT*", "LMSW*", "LTR*", "VERR*", "VERW*", "VMREAD*", "VMWRITE*",
    // Long ways to write a simpler instruction.
    "PUSH??rmr", "POP??rmr", "MOV?X16rr16",
    // Unfolding must have one answer, and a move in `kOtherFolds` has these twins.
    "MMX_MOVQ64rr*",
});

struct OtherFold {
  Renaming names;
  bool can_unfold = true;
  bool can_fold = true;
};

/// Folds into an instruction that is encoded differently. The stars of a move are the V and the Z
/// of its versions with VEX and EVEX.
constexpr auto kOtherFolds = std::to_array<OtherFold>({
    // A move between register files becomes a store of its source,
    {{"*MOVSS2DI*rr", "*MOVSS*mr"}},
    {{"*MOVSDto64*rr", "*MOVSD*mr"}, false},
    {{"*MOVPQIto64*rr", "*MOVPQI2QI*mr"}, false},
    {{"*MOVDI2SS*rr", "MOV32mr"}, false},
    {{"*MOV64toSD*rr", "MOV64mr"}, false},
    {{"MMX_MOVD64grr", "MMX_MOVD64mr"}},
    {{"MMX_MOVD64from64rr", "MMX_MOVQ64mr"}},
    // or a load of its destination.
    {{"*MOVDI2SS*rr", "*MOVSS*rm_alt"}},
    {{"*MOV64toSD*rr", "*MOVSD*rm_alt"}, false},
    {{"*MOV64toPQI*rr", "*MOVQI2PQI*rm"}, false},
    {{"MMX_MOVD64to64rr", "MMX_MOVQ64rm"}},
    // A move into half of a vector becomes a load of that half.
    {{"*MOVSDrr", "*MOVLPDrm"}, false},
    {{"*MOVSDZrr", "*MOVLPDZ128rm"}, false},
    {{"*MOVLHPSrr", "*MOVHPSrm"}, false},
    {{"*MOVLHPSZrr", "*MOVHPSZ128rm"}, false},
    // These have their register in the opcode, or no encoding at all.
    {{"PUSH*r", "PUSH*rmm"}},
    {{"TAILJMPr*", "TAILJMPm*"}},
    {.names = {"TCRETURNri*", "TCRETURNmi*"}, .can_fold = false},
});

/// Without its mask, it would load elements that the instruction never reads.
constexpr auto kNeverUnfolded = std::to_array<std::string_view>({"*EXPAND*"});
/// Memory must be aligned to the whole vector, whatever the encoding.
constexpr auto kAligned = std::to_array<std::string_view>({"*MOVAP*", "*MOVDQA*", "*MOVNTP*", "*MOVNTDQ*"});
/// The SSE instructions that take a vector from any address.
constexpr auto kUnaligned = std::to_array<std::string_view>({"*MOVUP*", "*MOVDQU*", "*PCMP?STR*"});

/// An element of the result may come from another place of the source, which a load under the same
/// mask would have skipped.
constexpr auto kMovesElements = std::to_array<std::string_view>({
    // They choose or rotate,
    "VPERM?Z*", "VPERMP?Z*", "VPERM?2*", "VPERMIL*rik*", "VSHUF*", "VPSHUFD*", "VPSHUF?W*", "V*ALIGN*",
    // spread or gather,
    "V*BROADCAST*", "VMOV*DUP*", "V*EXPAND*", "VINSERT*X*", "V*UNPCK*", "VPACK*",
    // or compute from neighbours.
    "V*PSADBW*", "VGF2P8AFFINE*", "VPCONFLICT*", "VPMULTISHIFT*",
});

/// What VEX calls the instructions that EVEX renamed. The first that matches decides.
constexpr auto kVexMnemonics = std::to_array<Renaming>({
    // The size of an element matters only under a mask.
    {"VMOVDQA*", "VMOVDQA"}, {"VMOVDQU*", "VMOVDQU"},
    {"VPANDN?", "VPANDN"}, {"VPAND?", "VPAND"}, {"VPOR?", "VPOR"}, {"VPXOR?", "VPXOR"},
    {"VBROADCASTF32X2", "VBROADCASTSD"}, {"VBROADCASTI32X2", "VPBROADCASTQ"},
    // The back end rewrites or checks the immediate of these.
    {"VRNDSCALE*", "VROUND*"}, {"VSHUF*??X?", "VPERM2*128"},
    // One lane of 128 bits.
    {"*32X4", "*128"}, {"*64X2", "*128"},
});

struct OtherCompression {
  Renaming names;
  Releases releases = {};
};

/// Compressions that no mnemonic shows.
constexpr auto kOtherCompressions = std::to_array<OtherCompression>({
    // Within one lane, a shift by elements is a shift by bytes.
    {{"VALIGN?Z128*", "VPALIGNR*"}},
    // In memory there is no upper part to clear.
    {{"SETZUCCm", "SETCCm"}, after(kLlvm21)},
});

/// VEX has these, but the reference's table lacks them.
/// CheckoutX86.HasTheReferencesFoldsAndReplacements pins it.
constexpr auto kNeverCompressed = std::to_array<std::string_view>({"VBROADCAST?64X2Z256rm"});

/// The predicates of VEX encodings that are younger than their EVEX ones, so that a processor may
/// have only the longer.
constexpr auto kLateVexPredicates = std::to_array<std::string_view>({"HasAVXIFMA", "HasAVXNECONVERT", "HasAVXVNNI*"});

/// With two operands, a false condition clears the destination and does not leave it alone.
constexpr auto kNeedsNewDestination = std::to_array<std::string_view>({"CFCMOV*"});
/// Swapping bytes into another register has the two-operand form of another instruction.
constexpr Renaming kByteSwap{"MOVBE*rr", "BSWAP*r"};
/// With VEX, the mask of a blend is an operand and not XMM0.
constexpr Renaming kBlendByMask{"*BLENDV*0", "V*BLENDV*r"};

// clang-format on

}  // namespace tablewright::x86::facts
