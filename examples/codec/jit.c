// Compiles a formula of x, in reverse Polish notation, to RISC-V code, and runs that:
//
//     tablewright codec llvm/lib/Target/RISCV/RISCV.td --mattr=+64bit,+m --name rv
//     riscv64-linux-gnu-gcc -O2 -static -I. examples/codec/jit.c rv.c -o jit
//     qemu-riscv64 ./jit 'x x * 100000 +' 3 12
//
// It shows the code, and then the formula's value for each further argument.
#define _DEFAULT_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "rv.h"

// x is in a0, which is x10. The formula's stack is a1 to a7.
enum { kRoom = 4096, kStackBottom = 11, kStackSize = 7 };

typedef struct Jit {
  uint8_t* code;
  size_t size;
  unsigned depth;
} Jit;

static void stop(const char* why) {
  fprintf(stderr, "jit: %s\n", why);
  exit(1);
}

static int64_t number_in(const char* word) {
  char* end = NULL;
  errno = 0;
  const int64_t number = strtoll(word, &end, 0);
  if (end == word || *end != '\0' || errno != 0) stop("a number of 64 bits is wanted");
  return number;
}

// False, with nothing written, if an operand does not fit.
static bool emit(Jit* jit, rv_code made) {
  if (jit->size + made.length > kRoom) stop("the formula is too long");
  jit->size += rv_store(made, jit->code + jit->size);
  return made.length != 0;
}

static rv_GPR push(Jit* jit) {
  if (jit->depth == kStackSize) stop("the formula is too deep");
  return rv_GPR_of(kStackBottom + jit->depth++);
}

static rv_GPR pop(Jit* jit) {
  if (jit->depth == 0) stop("an operand is missing");
  return rv_GPR_of(kStackBottom + --jit->depth);
}

// The encoder knows what fits, so this only has to try.
static void load_constant(Jit* jit, rv_GPR to, int64_t value) {
  if (emit(jit, rv_encode_ADDI(to, rv_X0, value))) return;
  const int64_t low = ((value & 0xfff) ^ 0x800) - 0x800;
  load_constant(jit, to, (value >> 12) + (low < 0));
  emit(jit, rv_encode_SLLI(to, to, 12));
  if (low != 0) emit(jit, rv_encode_ADDI(to, to, low));
}

static void compile_word(Jit* jit, const char* word) {
  if (strcmp(word, "x") == 0) {
    emit(jit, rv_encode_ADDI(push(jit), rv_X10, 0));
  } else if (word[1] == '\0' && strchr("+-*", *word) != NULL) {
    const rv_GPR right = pop(jit);
    const rv_GPR left = pop(jit);
    const rv_GPR result = push(jit);
    emit(jit, *word == '+'   ? rv_encode_ADD(result, left, right)
              : *word == '-' ? rv_encode_SUB(result, left, right)
                             : rv_encode_MUL(result, left, right));
  } else {
    load_constant(jit, push(jit), number_in(word));
  }
}

static void compile(Jit* jit, char* formula) {
  for (char* word = strtok(formula, " "); word != NULL; word = strtok(NULL, " ")) {
    compile_word(jit, word);
  }
  emit(jit, rv_encode_ADDI(rv_X10, pop(jit), 0));
  emit(jit, rv_encode_JALR(rv_X0, rv_X1, 0));
  if (jit->depth != 0) stop("an operator is missing");
}

static void show(const Jit* jit) {
  rv_instruction instruction;
  for (size_t at = 0; rv_decode(jit->code + at, jit->size - at, &instruction) != 0;
       at += instruction.length) {
    char text[rv_TEXT_SIZE];
    rv_format(&instruction, text, sizeof text);
    printf("    %s\n", text);
  }
}

int main(int argc, char** argv) {
  if (argc < 2) stop("usage: jit FORMULA [X...]");
  Jit jit = {mmap(NULL, kRoom, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), 0, 0};
  if (jit.code == MAP_FAILED) stop("there is no memory");
  compile(&jit, argv[1]);
  show(&jit);

  if (mprotect(jit.code, kRoom, PROT_READ | PROT_EXEC) != 0) stop("the code may not run");
  __builtin___clear_cache((char*)jit.code, (char*)jit.code + jit.size);
  long long (*function)(long long) = NULL;
  memcpy(&function, &jit.code, sizeof function);  // ISO C has no cast from data to a function.
  for (int i = 2; i < argc; ++i) printf("f(%s) = %lld\n", argv[i], function(number_in(argv[i])));
  return 0;
}
