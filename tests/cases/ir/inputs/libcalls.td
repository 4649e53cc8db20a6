// Runtime libraries, without the classes that only some releases have.
def add;
class Condition<code test = ""> {
  code Cond = test;
  dag CondDag = ?;
}
def Always : Condition;
def isBare : Condition<"TT.isBare()">;
def isSoft : Condition<"TT.isSoft()">;
class Convention<code name = ""> { code CallingConv = name; }
def Fast : Convention<"CallingConv::Fast">;
def Cold : Convention<"CallingConv::Cold">;

class RuntimeLibcall { string Name = NAME; }
class RuntimeLibcallImpl<RuntimeLibcall operation, string symbol, bit is_default = false> {
  RuntimeLibcall Provides = operation;
  string LibCallFuncName = symbol;
  bit IsDefault = is_default;
}
class LibcallImpls<dag members, Convention convention, Condition condition = Always> {
  dag MemberList = members;
  Convention CallingConv = convention;
  Condition AvailabilityPredicate = condition;
}
class Terms<RuntimeLibcallImpl routine, Convention convention, Condition condition = Always>
    : LibcallImpls<(add routine), convention, condition>;
class SystemRuntimeLibrary<Condition condition, dag members> {
  Condition TriplePred = condition;
  Convention DefaultLibcallCallingConv = Convention<>;
  LibcallImpls MemberList = LibcallImpls<members, ?>;
}

def DIV : RuntimeLibcall;
def MUL : RuntimeLibcall;
def divide : RuntimeLibcallImpl<DIV, "div">;
def divide_soft : RuntimeLibcallImpl<DIV, "__div", true>;
def multiply : RuntimeLibcallImpl<MUL, "__mul">;
