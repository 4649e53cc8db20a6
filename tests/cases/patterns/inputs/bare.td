// The classes that a selector asks for, without LLVM's own definitions of them.
include "llvm/CodeGen/ValueTypes.td"

class Instruction;
class OperandWithDefaultOps;
class PatFrags;
class Register;
class RegisterClass;
class SDNode;
class SubRegIndex;

class Pattern<dag source, dag result> {
  dag PatternToMatch = source;
  list<dag> ResultInstrs = [result];
  list<int> Predicates = [];
  int AddedComplexity = 0;
  bit GISelShouldIgnore = false;
}

class InstrInfo { bit guessInstructionProperties = true; }
class Target { InstrInfo InstructionSet = InstrInfo<>; }
def Bare : Target;
