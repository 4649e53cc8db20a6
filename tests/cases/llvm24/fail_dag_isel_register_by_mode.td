// ARGS: -gen-dag-isel
// DIFFERS: the reference matches any register of the class.
include "inputs/native_words.td"

class RegisterByHwMode<list<HwMode> modes, list<Register> choices>
    : HwModeSelect<modes, !size(choices)>, RegisterOperand<Word> {
  list<Register> Objects = choices;
}
def Null : RegisterByHwMode<[DefaultMode, Wide], [X0, X1]>;
def MOVE : Unary;
def : Pat<(add Word:$a, Null), (MOVE $a)>;
