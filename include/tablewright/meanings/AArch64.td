// What AArch64's operands mean.

include "tablewright/Meanings.td"

def : Machine {
  let DefaultProcessor = "generic";
  let Namespaces = ["", "Fallback"];
}

// Most of AArch64's scaling happens in its printer, so an MCInst holds little more than the bits.
defvar Immediate = (text "#", $value);

include "tablewright/meanings/AArch64/Numbers.td"
include "tablewright/meanings/AArch64/Registers.td"
include "tablewright/meanings/AArch64/System.td"
include "tablewright/meanings/AArch64/Instructions.td"
include "tablewright/meanings/AArch64/Behaviour.td"
