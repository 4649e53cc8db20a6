// Plover, with meanings for the operands that its own file leaves raw, and a second encoding of
// INC.
#pragma once

#include <string>

#include "meanings/plover.h"

namespace tablewright::test {

/// Gives the root's path. `more` goes into the description, and `more_meanings` beside it.
inline std::string write_whole_plover(const TempFolder& folder, const std::string& more = "",
                                      const std::string& more_meanings = "") {
  folder.write("PloverMeanings.td", "include \"" + plover_folder() + R"(/PloverMeanings.td"
def : Reads<["decodeSecret"], [Flip<5>, Scale<-3>]>;
def : Prints<["printSecretly"], (text "a text that no cell can hold ", (dec (mul $value, 33), 3))>;
def : InstructionDecoder<["decodeHidden"]>;
)" + more_meanings);
  return folder.write("Root.td", "include \"" + plover_folder() + "/Plover.td\"\n" + R"(
def LongIncrement : AdditionalEncoding<INC> {
  bits<4> a;
  bits<4> b;
  bits<32> Inst = { 0b0000000000000000, a, b, 0b10010000 };
  let Size = 4;
}
)" + more);
}

}  // namespace tablewright::test
