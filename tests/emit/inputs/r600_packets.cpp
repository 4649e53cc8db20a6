// For each of R600's two models, prints how many instructions of a class fit one packet: of AnyALU,
// VecALU and TransALU, and then of AnyALU beside one of NullALU.
#include <llvm/CodeGen/DFAPacketizer.h>
#include <llvm/MC/MCInstrDesc.h>
#include <llvm/MC/MCInstrItineraries.h>

#include <cstdio>

using namespace llvm;

#define GET_INSTRINFO_SCHED_ENUM
#include "instructions.inc"

namespace llvm {
struct R600GenSubtargetInfo {
  DFAPacketizer* createDFAPacketizer(const InstrItineraryData*) const;
};
}  // namespace llvm
#include "packets.inc"

/// Fills a packet with each class in turn, and counts those of the last.
unsigned fill(unsigned Model, std::initializer_list<unsigned> Classes) {
  InstrItineraryData Data;
  Data.SchedModel.ProcID = Model;
  DFAPacketizer* Packet = R600GenSubtargetInfo().createDFAPacketizer(&Data);
  unsigned Count = 0;
  for (const unsigned Class : Classes) {
    MCInstrDesc Desc{};
    Desc.SchedClass = Class;
    for (Count = 0; Packet->canReserveResources(&Desc); ++Count) Packet->reserveResources(&Desc);
  }
  return Count;
}

int main() {
  using namespace R600::Sched;
  for (const unsigned Model : {1, 2}) {
    std::printf("%u %u %u %u\n", fill(Model, {AnyALU}), fill(Model, {VecALU}),
                fill(Model, {TransALU}), fill(Model, {NullALU, AnyALU}));
  }
}
