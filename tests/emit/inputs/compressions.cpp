// Looks each opcode up as X86's back end does, and prints it beside the one that it compresses to.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <iterator>

#include "opcodes.inc"

struct X86Subtarget {
  bool hasAVXIFMA() const, hasAVXNECONVERT() const, hasAVXVNNI() const, hasAVXVNNIINT16() const,
      hasAVXVNNIINT8() const;
};

#define GET_X86_COMPRESS_EVEX_TABLE
#include "mapping.inc"

int main() {
  const auto* const End = std::end(X86CompressEVEXTable);
  for (unsigned Opcode = 0; Opcode < X86::INSTRUCTION_LIST_END; ++Opcode) {
    const auto* Entry = std::lower_bound(X86CompressEVEXTable, End, Opcode);
    if (Entry != End && Entry->OldOpc == Opcode) std::printf("%u %u\n", Opcode, Entry->NewOpc);
  }
}
