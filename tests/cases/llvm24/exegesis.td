// A counter may be given by its numbers. These are declared here for LLVM 22's includes.
// ARGS: -gen-exegesis
// SHOW: PfmCountersInfo Tiny
// DIFFERS: the reference refuses a number whose top bit is set.
include "../inputs/tiny.td"

def Raw : PfmCounter<""> { int EventSelect = 0x8c1; int UMask = 0x80; }
def Core : ProcPfmCounters { let CycleCounter = PfmCounter<"ticks">; let UopsCounter = Raw; }
def : PfmCountersDefaultBinding<Core>;

// EXPECTED
// out: static const PfmCountersInfo TinyCore = {
// out:   TinyPfmCounterNames[0], -1, 0, // cycles
// out:   nullptr, 0x08c1, 0x80, // micro-operations
// out:   nullptr, 0, // by resource
// out:   nullptr, 0 // for validation
// out: };
