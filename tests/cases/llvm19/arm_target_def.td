// ARGS: -gen-arm-target-def -I $ROOT/tests/cases/architectures
// EXPECT: reference
include "inputs/aarch64.td"

def HasV8_0aOps : Architecture64<8, 0, "a", [], []>;
def Simd : FMVExtension<"simd", ""> {
  string Bit = "BIT_simd";
  string BackendFeatures = "+float,+arrays";
  int Priority = 150;
}
def Generic : ProcessorModel<"generic", [Float]>;

// EXPECTED
