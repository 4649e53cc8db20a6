#include "latency/host/harness.h"

#if TABLEWRIGHT_RUNS_SNIPPETS

#include <algorithm>
#include <cstddef>

namespace tablewright {
namespace {

/// For the long loop, about two microseconds: long against the counter's step, which is some 30
/// ticks on AMD, and short against the time between interrupts.
constexpr std::uint64_t kWindowTicks = 6000;
constexpr std::uint64_t kMostRounds = 6144;
/// A slow instruction gets fewer samples, so that its long loops last about this long in all.
constexpr std::uint64_t kRunTicks = 1'000'000;
constexpr std::uint64_t kFewestSamples = 5;

/// Room on each side for the longest run of pushes or string instructions.
constexpr std::size_t kScratchBytes = 2 * kMostRounds * 16;

/// Not an add of an immediate, which recent Intel cores carry out while renaming.
constexpr std::array<std::uint8_t, 3> kAdd{0x48, 0x01, 0xd8};  // add %rbx, %rax

/// Of the blocks that show the state of the core.
constexpr unsigned kCopiesInProbe = 256;
constexpr unsigned kRoundsOfProbe = 48;

/// NOPs of four bytes: shorter ones overfill a line of the cache of decoded instructions.
constexpr std::array<std::uint8_t, 4> kNop{0x0f, 0x1f, 0x40, 0x00};
constexpr std::array<std::uint8_t, 2> kPlainLoad{0x8b, 0x1e};    // mov (%rsi), %ebx
constexpr std::array<std::uint8_t, 2> kWorkingLoad{0x3b, 0x1e};  // cmp (%rsi), %ebx

/// What `ldtilecfg` reads: palette 1, with eight tiles of 16 rows of 64 bytes.
struct alignas(64) TileShapes {
  std::uint8_t palette = 1;
  std::array<std::uint8_t, 15> reserved{};
  std::array<std::uint16_t, 16> row_bytes{64, 64, 64, 64, 64, 64, 64, 64};
  std::array<std::uint8_t, 16> rows{16, 16, 16, 16, 16, 16, 16, 16};
};
static_assert(sizeof(TileShapes) == 64);
constexpr TileShapes kTileShapes;

/// All exceptions masked, and denormals flushed to zero on the way in and out, since the microcode
/// that handles them takes a hundred cycles and more.
constexpr std::uint32_t kMxcsr = 0x9fc0;

/// Appends a loop around `copies` of `round`, which must leave R14 and R15 alone, and gives its
/// offset.
std::size_t append_loop(std::vector<std::uint8_t>& code, std::span<const std::uint8_t> round,
                        unsigned copies) {
  const auto append = [&](std::initializer_list<std::uint8_t> bytes) {
    code.insert(code.end(), bytes);
  };
  const std::size_t top = (code.size() / kCacheLineBytes + 1) * kCacheLineBytes;
  code.resize(top);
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
  return top;
}

/// One timed run of a loop of machine code, from a known state of the registers.
class Window {
 public:
  explicit Window(const MachineState& state) {
    frame_.mxcsr = kMxcsr;
    frame_.has_avx = __builtin_cpu_supports("avx");
    frame_.state = state;
    frame_.vector.fill(state.vector);
  }

  /// The ticks of the time-stamp counter that a loop from `append_loop` takes.
  std::uint32_t time(const std::uint8_t* loop, std::uint64_t iterations) {
    frame_.loop = loop;
    frame_.iterations = iterations;
    const bool has_tiles = (frame_.state.files & kTileFile) != 0;
    if (has_tiles) asm volatile("ldtilecfg %0" : : "m"(kTileShapes));
    enter(&frame_);
    if (has_tiles) asm volatile("tilerelease");
    return std::min<std::uint64_t>(frame_.end - frame_.start, UINT32_MAX);
  }

  /// Of the last run.
  const FinalState& final_state() const { return frame_.final_state; }

 private:
  /// R15 points here while the loop runs, since all else is the snippet's.
  struct Frame {
    /// Where the loop jumps when it is done.
    const void* resume;
    const std::uint8_t* loop;
    std::uint64_t iterations;
    std::uint64_t saved_stack;
    std::uint64_t start;
    std::uint64_t end;
    std::uint32_t mxcsr;
    std::uint32_t saved_mxcsr;
    bool has_avx;
    MachineState state;
    FinalState final_state;
    alignas(64) std::array<Pattern, 4> vector;
  };

  /// Loads the state, runs the loop between two readings of the counter, and puts all back.
  static void enter(Frame* frame);

  Frame frame_{};
};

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
      .rept 6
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

struct Loops {
  /// Offsets into the code.
  std::size_t short_loop;
  std::size_t long_loop;
  unsigned short_copies;
  unsigned long_copies;
};

Loops append_loops(std::vector<std::uint8_t>& code, const Trial& trial) {
  const unsigned long_copies = trial.copies * kLongLoopFactor;
  return {append_loop(code, trial.code, trial.copies), append_loop(code, trial.code, long_copies),
          trial.copies, long_copies};
}

/// The two loops of one chain, with as many iterations as fill a window.
class Chain {
 public:
  Chain(const std::uint8_t* code, Loops loops, const MachineState& state)
      : window_(state),
        short_(code + loops.short_loop),
        long_(code + loops.long_loop),
        extra_copies_(loops.long_copies - loops.short_copies) {
    std::uint64_t least_short = UINT64_MAX;
    std::uint64_t least_long = UINT64_MAX;
    for (int run = 0; run < 4; ++run) {
      const LoopTicks pilot = time();
      least_short = std::min<std::uint64_t>(least_short, pilot.short_loop);
      least_long = std::min<std::uint64_t>(least_long, pilot.long_loop);
    }
    const std::uint64_t extra = std::max(least_long, least_short + 1) - least_short;
    ticks_of_iteration_ = extra * loops.long_copies / extra_copies_;
    iterations_ = std::clamp<std::uint64_t>(kWindowTicks / ticks_of_iteration_, 1,
                                            kMostRounds / loops.long_copies);
  }

  LoopTicks time() { return {window_.time(short_, iterations_), window_.time(long_, iterations_)}; }

  std::uint64_t extra_rounds() const { return iterations_ * extra_copies_; }
  std::uint64_t affordable_samples() const {
    return std::max(kRunTicks / ticks_of_iteration_, kFewestSamples);
  }
  const FinalState& final_state() const { return window_.final_state(); }

 private:
  Window window_;
  const std::uint8_t* short_;
  const std::uint8_t* long_;
  unsigned extra_copies_;
  std::uint64_t iterations_ = 1;
  std::uint64_t ticks_of_iteration_ = 1;
};

TrialResult sample_in_turn(Chain& snippet, Chain& adds, const std::uint8_t* nop_loop) {
  Samples samples{.extra_rounds = snippet.extra_rounds(),
                  .extra_adds = adds.extra_rounds(),
                  .nops = std::uint64_t{kCopiesInProbe} * kRoundsOfProbe};
  samples.count = std::min(snippet.affordable_samples(), samples.room.size());
  Window nops({});
  const auto take = [&](std::size_t count) {
    std::uint32_t before = nops.time(nop_loop, kRoundsOfProbe);
    for (Sample& sample : std::span(samples.room).first(count)) {
      sample = {before, adds.time(), snippet.time(), nops.time(nop_loop, kRoundsOfProbe)};
      before = sample.nops_after;
    }
  };
  take(samples.count / 3);  // Wide vector units take some tens of microseconds to wake.
  take(samples.count);
  return {.samples = samples, .final_state = snippet.final_state()};
}

std::uint32_t time_loads(const std::uint8_t* loop) {
  MachineState state;
  state.general[kRsi] = kScratchAddress;
  Window window(state);
  return std::min(window.time(loop, kRoundsOfProbe), window.time(loop, kRoundsOfProbe));
}

}  // namespace

std::vector<TrialResult> run_trials(std::span<const Trial> trials, const SandboxLimits& limits) {
  if (trials.empty()) return {};
  std::vector<std::uint8_t> bytes;
  const Loops add_loops = append_loops(bytes, {kAdd});
  const std::size_t nop_loop = append_loop(bytes, kNop, kCopiesInProbe);
  const std::size_t plain_loop = append_loop(bytes, kPlainLoad, kCopiesInProbe);
  const std::size_t working_loop = append_loop(bytes, kWorkingLoad, kCopiesInProbe);
  std::vector<Loops> loops;
  for (const Trial& trial : trials) loops.push_back(append_loops(bytes, trial));
  Mapping code(bytes.size(), Mapping::Sharing::kPrivate);
  std::ranges::copy(bytes, code.as<std::uint8_t>());
  code.make_executable();

  const Mapping scratch(kScratchBytes, Mapping::Sharing::kPrivate,
                        kScratchAddress - kScratchBytes / 2);
  const Mapping shared(trials.size() * sizeof(TrialResult), Mapping::Sharing::kWithChildren);
  const auto job = [&](std::size_t index) {
    const MachineState& state = trials[index].state;
    std::fill_n(scratch.as<Pattern>(), kScratchBytes / sizeof(Pattern), state.memory);
    Chain snippet(code.as<std::uint8_t>(), loops[index], state);
    Chain adds(code.as<std::uint8_t>(), add_loops, {});
    TrialResult& result = shared.as<TrialResult>()[index];
    result = sample_in_turn(snippet, adds, code.as<std::uint8_t>() + nop_loop);
    result.samples.plain_loads = time_loads(code.as<std::uint8_t>() + plain_loop);
    result.samples.working_loads = time_loads(code.as<std::uint8_t>() + working_loop);
  };

  std::vector<TrialResult> results;
  for (const Ending ending : run_in_sandbox(trials.size(), job, limits)) {
    results.push_back(shared.as<TrialResult>()[results.size()]);
    results.back().ending = ending;
  }
  return results;
}

}  // namespace tablewright

#endif
