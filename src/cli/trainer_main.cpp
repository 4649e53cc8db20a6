// Reads a description, so that a front end that was built to count its branches writes a profile.

#include <cstdio>

#include "eval/load.h"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  // The compiler takes code that runs only a few times for cold.
  constexpr int kRounds = 50;
  for (int round = 0; round < kRounds; ++round) {
    tablewright::Diagnostics diagnostics;
    tablewright::load({.path = argv[1]}, diagnostics);
    for (const auto& problem : diagnostics.all()) std::puts(problem.message.c_str());
    if (!diagnostics.all().empty()) return 1;
  }
}
