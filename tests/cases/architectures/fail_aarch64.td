// ARGS: -gen-arm-target-def
include "inputs/aarch64.td"

def Bad : Architecture64<8, 1, "m", [], []>;
def Lacking : Architecture64<8, 2, "a", [Vector], [Vector]>;
def Plain : Architecture64<8, 3, "a", [], []>;
def Alias1 : ProcessorAlias<"fresh", "twise">;
def Alias2 : ProcessorAlias<"none", "twice">;
def Core1 : ProcessorModel<"none", [Float]>;
def Core2 : ProcessorModel<"lacking", [Lacking]>;
def Core3 : ProcessorModel<"twice", [Plain, Float, Float]>;

// EXPECTED
// err: fail_aarch64.td:4:5: error: the 'Profile' of 'Bad' is "m", and not "a" or "r" [bad-profile]
// err: def Bad : Architecture64<8, 1, "m", [], []>;
// err:     ^
// err: fail_aarch64.td:7:5: error: no processor is named "twise"; did you mean 'twice'? [unknown-processor]
// err: def Alias1 : ProcessorAlias<"fresh", "twise">;
// err:     ^
// err: fail_aarch64.td:8:5: error: the name "none" is taken [duplicate-name]
// err: def Alias2 : ProcessorAlias<"none", "twice">;
// err:     ^
// err: fail_aarch64.td:9:5: note: this one has it
// err: def Core1 : ProcessorModel<"none", [Float]>;
// err:     ^
// err: fail_aarch64.td:9:5: error: a processor has one feature of class 'Architecture64', but "none" has 0 [not-one-architecture]
// err: def Core1 : ProcessorModel<"none", [Float]>;
// err:     ^
// err: fail_aarch64.td:5:5: error: 'Lacking' implies 'Float', so its 'DefaultExts' must list that too [missing-default-extension]
// err: def Lacking : Architecture64<8, 2, "a", [Vector], [Vector]>;
// err:     ^
// err: fail_aarch64.td:11:5: error: processor "twice" lists 'Float' more than once [repeated-feature]
// err: def Core3 : ProcessorModel<"twice", [Plain, Float, Float]>;
// err:     ^
