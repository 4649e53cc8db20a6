#include "mc/machine.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCFixup.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/Host.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tablewright::mc {
namespace {

const llvm::Target& find_target(const llvm::Triple& triple) {
  llvm::InitializeAllTargetInfos();
  llvm::InitializeAllTargetMCs();
  std::string ignored;
  const llvm::Target* target = llvm::TargetRegistry::lookupTarget(triple, ignored);
  if (target == nullptr) throw std::runtime_error("LLVM has no target '" + triple.str() + "'");
  return *target;
}

template <typename Part>
std::unique_ptr<Part> own(Part* part) {
  if (part == nullptr) throw std::runtime_error("LLVM cannot both print and encode for the target");
  return std::unique_ptr<Part>(part);
}

/// A printer may write several statements, each on its own line.
std::string on_one_line(llvm::StringRef text, llvm::StringRef separator) {
  std::vector<std::string> statements;
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(line, words);
    if (!words.empty()) statements.push_back(llvm::join(words, " "));
  }
  return llvm::join(statements, separator.str() + " ");
}

}  // namespace

struct Machine::State {
  const llvm::MCSubtargetInfo& subtarget_for(const std::string& features) {
    std::unique_ptr<llvm::MCSubtargetInfo>& known = subtargets[features];
    if (known == nullptr) known = own(target.createMCSubtargetInfo(triple, processor, features));
    return *known;
  }

  llvm::MCOperand operand_for(const Operand& operand) const {
    if (!operand.is_register) return llvm::MCOperand::createImm(operand.immediate);
    if (operand.register_name.empty()) return llvm::MCOperand::createReg(llvm::MCRegister());
    const auto found = register_numbers.find(operand.register_name);
    if (found == register_numbers.end()) {
      throw std::runtime_error("LLVM has no register " + operand.register_name);
    }
    return llvm::MCOperand::createReg(found->second);
  }

  llvm::MCInst instruction_for(const Request& request) const {
    const auto found = opcodes.find(request.opcode);
    if (found == opcodes.end()) throw std::runtime_error("LLVM has no such opcode");
    const llvm::MCInstrDesc& described = instructions->get(found->second);
    const std::size_t wanted = described.getNumOperands();
    const std::size_t given = request.operands.size();
    if (given < wanted || (given > wanted && !described.isVariadic())) {
      throw std::runtime_error("in LLVM it has " + std::to_string(wanted) + " operands");
    }
    llvm::MCInst instruction;
    instruction.setOpcode(found->second);
    for (const Operand& operand : request.operands) instruction.addOperand(operand_for(operand));
    return instruction;
  }

  llvm::Triple triple;
  std::string processor;
  const llvm::Target& target = find_target(triple);
  llvm::MCTargetOptions options = {};
  std::unique_ptr<llvm::MCRegisterInfo> registers = own(target.createMCRegInfo(triple));
  std::unique_ptr<llvm::MCInstrInfo> instructions = own(target.createMCInstrInfo());
  std::unique_ptr<llvm::MCAsmInfo> syntax =
      own(target.createMCAsmInfo(*registers, triple, options));
  llvm::StringMap<std::unique_ptr<llvm::MCSubtargetInfo>> subtargets = {};
  llvm::MCContext context{triple, syntax.get(), registers.get(), &subtarget_for("")};
  std::unique_ptr<llvm::MCInstPrinter> printer =
      own(target.createMCInstPrinter(triple, 0, *syntax, *instructions, *registers));
  std::unique_ptr<llvm::MCCodeEmitter> encoder =
      own(target.createMCCodeEmitter(*instructions, context));
  llvm::StringMap<unsigned> opcodes = {};
  llvm::StringMap<unsigned> register_numbers = {};
  /// What the encoder last reported.
  std::string complaint = {};
};

Machine::Machine(const std::string& triple, const std::string& processor)
    : state_(new State{llvm::Triple(llvm::Triple::normalize(triple)), processor}) {
  State& state = *state_;
  for (unsigned opcode = 0; opcode < state.instructions->getNumOpcodes(); ++opcode) {
    state.opcodes[state.instructions->getName(opcode)] = opcode;
  }
  for (unsigned number = 1; number < state.registers->getNumRegs(); ++number) {
    state.register_numbers[state.registers->getName(number)] = number;
  }
  // Otherwise `c.add` is printed as `add`. AArch64 needs its aliases: without them, an index that
  // is not shifted is printed with a shift.
  if (state.triple.isRISCV()) state.printer->applyTargetSpecificCLOption("no-aliases");
  state.context.setDiagnosticHandler([&state](const llvm::SMDiagnostic& diagnostic, auto&&...) {
    state.complaint = diagnostic.getMessage();
  });
}

Machine::~Machine() = default;

std::string Machine::text(const Request& request) {
  const llvm::MCInst instruction = state_->instruction_for(request);
  // The generated printers take it for granted that they get nothing without a mnemonic.
  if (state_->printer->getMnemonic(instruction).second == 0) {
    throw std::runtime_error("it has no assembly text");
  }
  std::string text;
  llvm::raw_string_ostream stream(text);
  state_->printer->printInst(&instruction, 0, "", state_->subtarget_for(request.features), stream);
  text = on_one_line(text, state_->syntax->getSeparatorString());
  if (text.empty() || !std::ranges::all_of(text, llvm::isPrint)) {
    throw std::runtime_error("LLVM's printer gives no readable text");
  }
  return text;
}

std::vector<std::uint8_t> Machine::code(const Request& request) {
  const llvm::MCInst instruction = state_->instruction_for(request);
  llvm::SmallVector<char> bytes;
  llvm::SmallVector<llvm::MCFixup> fixups;
  if (!state_->instructions->get(instruction.getOpcode()).isPseudo()) {
    state_->encoder->encodeInstruction(instruction, bytes, fixups,
                                       state_->subtarget_for(request.features));
  }
  if (!state_->complaint.empty()) throw std::runtime_error(std::exchange(state_->complaint, ""));
  if (bytes.empty()) throw std::runtime_error("it has no machine code");
  if (!fixups.empty()) throw std::runtime_error("its machine code needs a relocation");
  return {bytes.begin(), bytes.end()};
}

void on_fatal_error(void (*handler)(void* context, const char* reason, bool), void* context) {
  llvm::install_fatal_error_handler(handler, context);
}

std::string host_processor() { return llvm::sys::getHostCPUName().str(); }

std::vector<std::string> host_features() {
  std::vector<std::string> names;
  for (const auto& [name, is_enabled] : llvm::sys::getHostCPUFeatures()) {
    if (is_enabled) names.push_back(name.str());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace tablewright::mc
