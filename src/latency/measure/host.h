#pragma once

// Snippets are x86-64 code, and their sandbox is Linux's. Elsewhere the code that runs them is left
// out, and `measure` says so.
#if defined(__x86_64__) && defined(__LP64__) && defined(__linux__)
#define TABLEWRIGHT_RUNS_SNIPPETS 1
#else
#define TABLEWRIGHT_RUNS_SNIPPETS 0
#endif
