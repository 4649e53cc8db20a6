// An assembler for Wren that goes all the way round: it parses each instruction, encodes it,
// decodes the bytes, and prints what it decoded. docs/building/README.md shows how to build it.
//
//     $ echo 'addi r1, r2, 0' | wren-as wren2
//     mov r1, r2                  # 10 21 00 00
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>

#include "decoder.h"
#include "encoder.h"
#include "parser.h"
#include "printer.h"

using namespace llvm;

namespace {

/// Receives each instruction from the parser.
class Listing : public MCStreamer {
 public:
  Listing(MCContext& context, const WrenMachine& machine)
      : MCStreamer(context),
        printer_(*context.getAsmInfo(), machine.instructions, machine.registers) {}

  void emitInstruction(const MCInst& parsed, const MCSubtargetInfo& subtarget) override {
    SmallVector<char> bytes;
    SmallVector<MCFixup> fixups;
    encoder_.encodeInstruction(parsed, bytes, fixups, subtarget);
    const std::optional<MCInst> decoded = decode_wren(bytes, subtarget);
    if (!decoded) return getContext().reportError(parsed.getLoc(), "its bytes do not decode");

    constexpr unsigned kTextWidth = 27;
    outs() << left_justify(text_of(*decoded, subtarget), kTextWidth) << " #";
    for (const uint8_t byte : bytes) outs() << ' ' << format_hex_no_prefix(byte, 2);
    outs() << '\n';
    outs().flush();  // So that errors appear in their place.
  }

  // A listing has neither data nor symbols.
  void emitBytes(StringRef) override {
    getContext().reportError(getStartTokLoc(), "only instructions can be listed");
  }
  bool emitSymbolAttribute(MCSymbol*, MCSymbolAttr) override { return false; }
  void emitCommonSymbol(MCSymbol*, uint64_t, Align) override {}

 private:
  std::string text_of(const MCInst& inst, const MCSubtargetInfo& subtarget) {
    std::string text;
    raw_string_ostream stream(text);
    printer_.printInst(&inst, 0, "", subtarget, stream);
    llvm::replace(text, '\t', ' ');
    return StringRef(text).ltrim().str();
  }

  WrenMCCodeEmitter encoder_;
  WrenInstPrinter printer_;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    errs() << "usage: wren-as PROCESSOR <FILE\n";
    return 1;
  }
  const WrenMachine machine(argv[1]);
  if (!machine.subtarget->isCPUStringValid(argv[1])) return 1;  // LLVM has said why.
  const ExitOnError or_exit("wren-as: ");
  SourceMgr sources;
  sources.AddNewSourceBuffer(or_exit(errorOrToExpected(MemoryBuffer::getSTDIN())), {});

  const MCAsmInfo syntax;
  const MCTargetOptions options;
  MCContext context(machine.triple, &syntax, &machine.registers, machine.subtarget.get(), &sources);
  MCObjectFileInfo sections;
  sections.initMCObjectFileInfo(context, false);
  context.setObjectFileInfo(&sections);

  Listing listing(context, machine);
  WrenAsmParser wren(machine, options);
  const std::unique_ptr<MCAsmParser> parser(createMCAsmParser(sources, context, listing, syntax));
  parser->setTargetParser(wren);
  return parser->Run(false) ? 1 : 0;
}
