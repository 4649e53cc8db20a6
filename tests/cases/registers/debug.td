// ARGS: -gen-register-info -register-info-debug -I $ROOT/tests/cases/registers/inputs
// EXPECT: reference
include "bank.td"

def lo : Index<16>;
def L : Reg;
def R : Whole<[lo], [L]>;
def Regs : Class<i32, (add R)>;

// EXPECTED
// err: RegisterClass Regs:
// err: 	SpillSize: { Default:32 }
// err: 	SpillAlignment: { Default:32 }
// err: 	NumRegs: 1
// err: 	LaneMask: 0000000000000001
// err: 	HasDisjunctSubRegs: 0
// err: 	CoveredBySubRegs: 1
// err: 	Allocatable: 1
// err: 	AllocationPriority: 0
// err: 	BaseClassOrder: None
// err: 	Regs: R
// err: 	SubClasses: Regs
// err: 	SuperClasses:
// err: SubRegIndex lo:
// err: 	LaneMask: 0000000000000001
// err: 	AllSuperRegsCovered: 1
// err: 	Offset: { Default:0 }
// err: 	Size: { Default:16 }
// err: Register L:
// err: 	CostPerUse: 0 
// err: 	CoveredBySubregs: 0
// err: 	HasDisjunctSubRegs: 0
// err: 	RegUnit 0
// err: Register R:
// err: 	CostPerUse: 0 
// err: 	CoveredBySubregs: 1
// err: 	HasDisjunctSubRegs: 0
// err: 	SubReg lo = L
// err: 	RegUnit 0
