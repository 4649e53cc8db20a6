// ARGS: -gen-callingconv
include "../inputs/tiny.td"

def Shadows : CCAssignToRegWithShadow<[A0, A1], [A1]>;
def Float : CCPromoteToUpperBitsInType<f64>;
def Misspelt : CCAssignToRegTuple<["A00"]>;
def Nothing : CCAction;
def Unasked : CCPredicateAction<Nothing>;
def NoChoice : CCAssignToReg<[]>;
def Negative : CCAssignToStack<-4, 4>;
def Word : ValueTypeByHwMode<[Narrow, Wide], [i32, i64]>;
def ByMode : CCBitConvertToType<Word>;
def Loop : CCIf<"true", !cast<CCAction>("Loop")>;
def CC : CallingConv<[Shadows, Float, Misspelt, Nothing, Unasked, NoChoice, Negative, ByMode, Loop]>;

// EXPECTED
// err: fail_conventions.td:4:5: error: each register needs one shadow, but 'RegList' has 2 and 'ShadowRegList' 1 [shadow-count]
// err: def Shadows : CCAssignToRegWithShadow<[A0, A1], [A1]>;
// err:     ^
// err: fail_conventions.td:5:5: error: only an integer type has upper bits to move a value into, and 'f64' is floating-point [float-in-upper-bits]
// err: def Float : CCPromoteToUpperBitsInType<f64>;
// err:     ^
// err: fail_conventions.td:6:5: error: no register or tuple is named 'A00'; did you mean 'A0'? [unknown-register]
// err: def Misspelt : CCAssignToRegTuple<["A00"]>;
// err:     ^
// err: fail_conventions.td:7:5: error: 'Nothing' does not say what to do with a value; derive it from a class such as 'CCAssignToReg' or 'CCCustom' [unknown-passing-action]
// err: def Nothing : CCAction;
// err:     ^
// err: fail_conventions.td:8:5: error: the condition 'Unasked' is neither a 'CCIf' nor a 'CCIfType' [unknown-passing-action]
// err: def Unasked : CCPredicateAction<Nothing>;
// err:     ^
// err: fail_conventions.td:9:5: error: there is no register to choose from [no-registers]
// err: def NoChoice : CCAssignToReg<[]>;
// err:     ^
// err: fail_conventions.td:10:5: error: the Size of 'Negative' is -4, but LLVM's stack slot holds only 0 to 2147483647 [bad-stack-slot]
// err: def Negative : CCAssignToStack<-4, 4>;
// err:     ^
// err: fail_conventions.td:10:16: note: 'Size' gets its value here
// err: def Negative : CCAssignToStack<-4, 4>;
// err:                ^
// err: fail_conventions.td:12:5: error: 'Word' depends on the hardware mode, which a calling convention cannot see [type-by-mode]
// err: def ByMode : CCBitConvertToType<Word>;
// err:     ^
// err: fail_conventions.td:13:5: error: the conditions of 'Loop' contain themselves, or nest more than 1000 deep [endless-conditions]
// err: def Loop : CCIf<"true", !cast<CCAction>("Loop")>;
// err:     ^
