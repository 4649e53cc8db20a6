// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: SubClassMask[] =
// A, C and D are equal. C and D are each other's sub-classes, but B keeps A from being theirs.
include "bank.td"

foreach i = 0...3 in def R#i : Reg;
def A : Class<i32, (add R0, R1)>;
def B : Class<i32, (add R2, R3)>;
def C : Class<i32, (add R1, R0)>;
def D : Class<f32, (add R0, R1)>;

// EXPECTED
// out: static const uint32_t ASubClassMask[] = {
// out:   0x0000000d,
// out: };
// out: static const uint32_t BSubClassMask[] = {
// out:   0x00000002,
// out: };
// out: static const uint32_t CSubClassMask[] = {
// out:   0x0000000c,
// out: };
// out: static const uint32_t DSubClassMask[] = {
// out:   0x0000000c,
// out: };
