// Holds the generated lane routines of lanes.td to what its registers say. Prints each fault, and
// then how many cases it tried.
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/TargetFrameLowering.h>
#include <llvm/CodeGen/TargetRegisterInfo.h>
#include <llvm/CodeGen/TargetSubtargetInfo.h>

#include <cstdio>

#define GET_REGINFO_ENUM
#define GET_REGINFO_MC_DESC
#define GET_REGINFO_HEADER
#include "LanesGenRegisterInfo.inc"

class llvm::LanesFrameLowering : public TargetFrameLowering {};

#define GET_REGINFO_TARGET_DESC
#include "LanesGenRegisterInfo.inc"

namespace {

using namespace llvm;

struct Info : LanesGenRegisterInfo {
  Info() : LanesGenRegisterInfo(Lanes::C0) {}
  const MCPhysReg* getCalleeSavedRegs(const MachineFunction*) const override { return nullptr; }
  BitVector getReservedRegs(const MachineFunction&) const override { return {}; }
  Register getFrameRegister(const MachineFunction&) const override { return {}; }
  bool eliminateFrameIndex(MachineBasicBlock::iterator, int, unsigned,
                           RegScavenger*) const override {
    return false;
  }
};

/// `inner` are lanes of the sub-register at `index`, and `outer` the same bits' lanes in the whole.
void check(const Info& info, unsigned index, LaneBitmask inner, LaneBitmask outer) {
  const char* name = info.getSubRegIndexName(index);
  if (info.composeSubRegIndexLaneMask(index, inner) != outer) std::printf("into %s\n", name);
  const LaneBitmask back = info.reverseComposeSubRegIndexLaneMask(index, outer);
  if ((back & inner) != inner) std::printf("out of %s\n", name);
  const LaneBitmask elsewhere = ~info.getSubRegIndexLaneMask(index);
  if (info.reverseComposeSubRegIndexLaneMask(index, elsewhere).any()) {
    std::printf("beside %s\n", name);
  }
}

}  // namespace

int main() {
  const Info info;
  unsigned cases = 0;
  for (unsigned whole = 1; whole < info.getNumRegs(); ++whole) {
    for (MCSubRegIndexIterator part(whole, &info); part.isValid(); ++part) {
      const unsigned index = part.getSubRegIndex();
      if (info.subregs(part.getSubReg()).empty()) {
        check(info, index, LaneBitmask::getLane(0), info.getSubRegIndexLaneMask(index));
        ++cases;
      }
      for (MCSubRegIndexIterator inner(part.getSubReg(), &info); inner.isValid(); ++inner) {
        check(info, index, info.getSubRegIndexLaneMask(inner.getSubRegIndex()),
              info.getSubRegIndexLaneMask(info.getSubRegIndex(whole, inner.getSubReg())));
        ++cases;
      }
    }
  }
  std::printf("%u cases\n", cases);
}
