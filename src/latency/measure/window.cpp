#include "latency/measure/window.h"

#include "latency/measure/host.h"

#if TABLEWRIGHT_RUNS_SNIPPETS

#include <cstddef>

namespace tablewright {
namespace {

/// All exceptions masked, and denormals flushed to zero on the way in and out, since the microcode
/// that handles them takes a hundred cycles and more.
constexpr std::uint32_t kMxcsr = 0x9fc0;

}  // namespace

void append_loop(std::vector<std::uint8_t>& code, std::span<const std::uint8_t> round,
                 unsigned copies) {
  const auto append = [&](std::initializer_list<std::uint8_t> bytes) {
    code.insert(code.end(), bytes);
  };
  const std::size_t top = code.size();
  for (unsigned copy = 0; copy < copies; ++copy)
    code.insert(code.end(), round.begin(), round.end());
  // `dec` and `jnz` would cut a chain that runs through the flags.
  append({0x4c, 0x87, 0xf1});        // xchg %r14, %rcx
  append({0x48, 0x8d, 0x49, 0xff});  // lea -1(%rcx), %rcx
  append({0xe3, 0x08});              // jrcxz done
  append({0x4c, 0x87, 0xf1});        // xchg %r14, %rcx
  append({0xe9});                    // jmp top
  const std::uint32_t back = top - (code.size() + sizeof(std::uint32_t));
  for (unsigned shift = 0; shift < 32; shift += 8) code.push_back(back >> shift);
  append({0x4c, 0x87, 0xf1});  // done: xchg %r14, %rcx
  append({0x41, 0xff, 0x27});  // jmp *(%r15)
}

Window::Window(const MachineState& state) {
  frame_.mxcsr = kMxcsr;
  frame_.has_avx = __builtin_cpu_supports("avx");
  frame_.state = state;
  frame_.vector.fill(state.vector);
}

std::uint64_t Window::time(const std::uint8_t* loop, std::uint64_t iterations) {
  frame_.loop = loop;
  frame_.iterations = iterations;
  enter(&frame_);
  return frame_.end - frame_.start;
}

// As a call, it may change the masks and the x87 stack, which the list of clobbers leaves out.
[[gnu::noinline]] void Window::enter(Frame* frame) {
  asm volatile(
      R"(
      lea -128(%%rsp), %%rsp  # Past the red zone.
      .irp r, rbx, rbp, r12, r13, r14, r15
        push %%\r
      .endr
      pushf
      mov %%rdi, %%r15
      mov %%rsp, %c[saved_stack](%%r15)
      lea 9f(%%rip), %%rax
      mov %%rax, (%%r15)
      stmxcsr %c[saved_mxcsr](%%r15)
      ldmxcsr %c[mxcsr](%%r15)

      mov %c[files](%%r15), %%eax
      lea %c[vector](%%r15), %%rsi
      .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
        movaps (%%rsi), %%xmm\n
      .endr
      test %[ymm], %%eax
      jz 1f
      .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
        vmovaps (%%rsi), %%ymm\n
      .endr
   1: test %[evex], %%eax
      jz 1f
      .irp n, 16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
        vmovaps (%%rsi), %%ymm\n
      .endr
      .irp n, 0,1,2,3,4,5,6,7
        kxnorq %%k0, %%k0, %%k\n
      .endr
   1: test %[zmm], %%eax
      jz 1f
      .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
        vmovaps (%%rsi), %%zmm\n
      .endr
   1: test %[x87], %%eax
      jz 1f
      .rept 8
        fldl %c[x87_value](%%r15)
      .endr
   1: test %[mmx], %%eax
      jz 1f
      .irp n, 0,1,2,3,4,5,6,7
        movq (%%rsi), %%mm\n
      .endr

   1: mfence
      lfence
      rdtsc
      mov %%eax, %c[start](%%r15)
      mov %%edx, %c[start] + 4(%%r15)
      lea %c[general](%%r15), %%r14
      .irp r, rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13
        mov (%%r14), %%\r
        add $8, %%r14
      .endr
      mov %c[iterations](%%r15), %%r14
      lfence
      jmp *%c[loop](%%r15)
   9: lea %c[final_general](%%r15), %%r14
      .irp r, rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13
        mov %%\r, (%%r14)
        add $8, %%r14
      .endr
      lfence
      rdtsc
      mov %%eax, %c[end](%%r15)
      mov %%edx, %c[end] + 4(%%r15)

      mov %c[saved_stack](%%r15), %%rsp
      popf
      fnstsw %c[x87_status](%%r15)
      fninit
      ldmxcsr %c[saved_mxcsr](%%r15)
      cmpb $0, %c[has_avx](%%r15)
      je 1f
      vzeroupper
   1: .irp r, r15, r14, r13, r12, rbp, rbx
        pop %%\r
      .endr
      lea 128(%%rsp), %%rsp
      )"
      : "+D"(frame)
      : [loop] "i"(offsetof(Frame, loop)), [iterations] "i"(offsetof(Frame, iterations)),
        [saved_stack] "i"(offsetof(Frame, saved_stack)), [start] "i"(offsetof(Frame, start)),
        [end] "i"(offsetof(Frame, end)), [mxcsr] "i"(offsetof(Frame, mxcsr)),
        [saved_mxcsr] "i"(offsetof(Frame, saved_mxcsr)),
        [x87_status] "i"(offsetof(Frame, final_state.x87_status)),
        [final_general] "i"(offsetof(Frame, final_state.general)),
        [has_avx] "i"(offsetof(Frame, has_avx)), [general] "i"(offsetof(Frame, state.general)),
        [files] "i"(offsetof(Frame, state.files)), [x87_value] "i"(offsetof(Frame, state.x87)),
        [vector] "i"(offsetof(Frame, vector)), [ymm] "i"(kYmmFile), [zmm] "i"(kZmmFile),
        [evex] "i"(kEvexFile), [mmx] "i"(kMmxFile), [x87] "i"(kX87File)
      : "rax", "rcx", "rdx", "rsi", "r8", "r9", "r10", "r11", "xmm0", "xmm1", "xmm2", "xmm3",
        "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14",
        "xmm15", "cc", "memory");
}

}  // namespace tablewright

#endif
