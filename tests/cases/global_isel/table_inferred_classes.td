// Two inferred register classes count as one check, and only the first rule's is made.
// ARGS: -gen-global-isel
// SHOW: rules in
include "inputs/table_target.td"

let Namespace = "Toy" in {
  def low : SubRegIndex<32>;
  def high : SubRegIndex<32, 32>;
  def L : Register<"l"> { let SubRegs = [R0]; let SubRegIndices = [low]; }
  def H : Register<"h"> { let SubRegs = [R1]; let SubRegIndices = [high]; }
}
def Mixed : RegisterClass<"Toy", [v2i32], 64, (add L, H)>;

foreach half = [low, high] in
  def : Pat<(v2i32 (scalar_to_vector i32:$a)), (SUBREG_TO_REG (i32 0), Words:$a, half)>;

// EXPECTED
// out:   // 0 rules in 1 bytes. A number that starts a line is its offset.
// out:   constexpr static uint8_t MatchTable0[] = {
// out: GIM_Reject,
// out:   };
// out:   return MatchTable0;
// out: }
// out: #undef GIMT_Encode2
// out: #undef GIMT_Encode4
// out: #undef GIMT_Encode8
