// Prints all that a library named `isa` says of each argument, which is code in hex, at 0x10006:
//
//     text | operands | traits and target | registers read -> written
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "isa.h"

static void print_registers(const isa_register* registers, size_t count) {
  for (size_t i = 0; i < count; ++i) printf(" %s", isa_register_name(registers[i]));
}

static void describe(const isa_instruction* it) {
  static const char* const kTraits[] = {"branch", "call", "return", "if", "load", "store"};
  const uint64_t address = 0x10006;
  char text[isa_TEXT_SIZE];
  isa_register registers[isa_MAX_REGISTERS];
  uint64_t target = 0;
  isa_format(it, text, sizeof text);
  printf("%s |", text);
  for (size_t i = 0; i < it->operand_count; ++i) {
    printf(" %s%" PRId64, it->types[i].kind == isa_REGISTER ? "r" : "", it->operands[i]);
    if (isa_name_of(it, i) != NULL) printf("=%s", isa_name_of(it, i));
    if (it->types[i].kind == isa_DISTANCE) printf("@%" PRIx64, isa_address_of(it, i, address));
  }
  printf(" |");
  for (unsigned i = 0; i < 6; ++i) {
    if (isa_traits(it) >> i & 1) printf(" %s", kTraits[i]);
  }
  if (isa_branch_target(it, address, &target)) printf(" %" PRIx64, target);
  printf(" |");
  print_registers(registers, isa_registers_read(it, registers));
  printf(" ->");
  print_registers(registers, isa_registers_written(it, registers));
}

int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) {
    uint8_t code[16];
    size_t size = 0;
    isa_instruction instruction;
    while (2 * size < strlen(argv[i]) && sscanf(argv[i] + 2 * size, "%2hhx", &code[size]) == 1) ++size;
    if (isa_decode(code, size, &instruction) != 0) {
      describe(&instruction);
    } else {
      printf("unknown, %zu bytes", isa_length(code, size));
    }
    puts("");
  }
  return 0;
}
