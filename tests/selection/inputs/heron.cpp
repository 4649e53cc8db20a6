// heron select MIR     runs GlobalISel's selector on the last of some instructions
// heron combine MIR    runs the combiner on it
// heron dag TREE       runs SelectionDAG's selector on a tree
//
// The first two print the instructions that then stand where the last one stood.
#include <llvm/CodeGen/MIRParser/MIRParser.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/CodeGenCoverage.h>

#include "dag_isel.h"
#include "global_isel.h"

using namespace llvm;

namespace {

void print(const MachineInstr& instruction, const HeronSubtarget& subtarget) {
  outs() << subtarget.instructions.getName(instruction.getOpcode());
  for (const MachineOperand& operand : instruction.explicit_operands()) {
    if (operand.isReg()) outs() << ' ' << printReg(operand.getReg());
    if (operand.isImm()) outs() << ' ' << operand.getImm();
  }
  outs() << '\n';
}

void rewrite_last(StringRef mode, MachineFunction& function, const HeronSubtarget& subtarget) {
  MachineBasicBlock& block = function.front();
  const auto before = std::prev(block.end(), 2);
  if (mode == "select") {
    selector::HeronInstructionSelector selector(subtarget);
    CodeGenCoverage coverage;
    selector.setupMF(function, nullptr);
    selector.selectImpl(block.back(), coverage);
  } else {
    combiner::HeronCombiner(function, subtarget).tryCombineAll(block.back());
  }
  for (const MachineInstr& it : make_range(std::next(before), block.end())) print(it, subtarget);
}

}  // namespace

int main(int /*count*/, char** arguments) {
  const StringRef mode = arguments[1];
  std::string text = "name: f\nbody: |\n bb.0:\n";
  for (const StringRef line : split(mode == "dag" ? "" : arguments[2], ';')) {
    text += "  " + line.trim().str() + "\n";
  }

  const Target target{};
  HeronMachine machine(target);
  LLVMContext context;
  const auto parser = createMIRParser(MemoryBuffer::getMemBuffer(text), context);
  const std::unique_ptr<Module> module = parser->parseIRModule();
  module->setDataLayout(machine.createDataLayout());
  MachineModuleInfo functions(&machine);
  if (parser->parseMachineFunctions(*module, functions)) return 1;
  MachineFunction& function = *functions.getMachineFunction(*module->getFunction("f"));

  if (mode == "dag") {
    HeronDagSelector(machine, function, functions).select(arguments[2]);
  } else {
    rewrite_last(mode, function, machine.subtarget);
  }
}
