// ARGS: -gen-dag-isel
// DIFFERS: the reference matches any register of the class.
include "inputs/native_words.td"

class RegisterByHwMode<list<HwMode> modes, list<Register> choices>
    : HwModeSelect<modes, !size(choices)>, RegisterOperand<Word> {
  list<Register> Objects = choices;
}
def Null : RegisterByHwMode<[DefaultMode, Wide], [X0, X1]>;
def SUM : Binary;
def : Pat<(add Word:$a, Null:$zero), (SUM $a, $zero)>;

// EXPECTED
// err: fail_dag_isel_register_by_mode.td:11:1: error: 'Null' is nothing that a selector can look for [cannot-match]
// err: def : Pat<(add Word:$a, Null:$zero), (SUM $a, $zero)>;
// err: ^
