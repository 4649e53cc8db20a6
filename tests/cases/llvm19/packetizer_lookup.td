// Models without itineraries come between, so a processor ID is no position in the tables.
// ARGS: -gen-dfa-packetizer
// SHOW: GetResourceIndex(
// DIFFERS: the reference reads past the end of its table.
include "../codegen/inputs/two_pipes.td"

def : Processor<"wide", Wide, []>;

// EXPECTED
// out: int ToyGetResourceIndex(unsigned ProcID) {
// out:   static const unsigned ToyProcIdToProcResourceIdxTable[][2] = {
// out:     {1, 1},
// out:     {4, 2},
// out:   };
// out:   auto It = llvm::lower_bound(ToyProcIdToProcResourceIdxTable, ProcID,
// out:       [](const unsigned LHS[], unsigned Val) { return LHS[0] < Val; });
// out:   assert(*It[0] == ProcID);
// out:   return (*It)[1];
// out: }
// out:   unsigned Index = ToyGetResourceIndex(IID->SchedModel.ProcID);
// out:   unsigned ProcResIdxStart = ToyProcResourceIndexStart[Index];
// out:   unsigned ProcResIdxNum = ToyProcResourceIndexStart[Index + 1] - ProcResIdxStart;
// out:   return new DFAPacketizer(IID, A, {&ToyResourceIndices[ProcResIdxStart], ProcResIdxNum});
// out: }
