// A new back end: a Markdown table of a target's instructions and the bits of each.
#include <tablewright/tablewright.h>

#include <iostream>

namespace tw = tablewright::api;

/// A digit for each fixed bit, and a field's last letter for each of its bits.
static std::string diagram(const tw::Encoding& encoding) {
  std::string bits(encoding.width, '?');
  for (unsigned i = 0; i < encoding.width; ++i) {
    const auto test = [i](const auto& words) { return (words[i / 64] >> i % 64 & 1) != 0; };
    if (test(encoding.fixed_mask)) bits[i] = test(encoding.fixed_bits) ? '1' : '0';
  }
  for (const tw::EncodedField& field : encoding.fields) {
    for (const tw::BitRun& run : field.runs) {
      bits.replace(run.at, run.width, run.width, field.name.back());
    }
  }
  return {bits.rbegin(), bits.rend()};
}

int main(int argc, char** argv) {
  if (argc < 2) {
    std::cerr << "usage: backend FILE.td [INCLUDE_FOLDER...]\n";
    return 1;
  }
  const auto description = tw::Description::from_file(argv[1], {{argv + 2, argv + argc}});
  const tw::Encodings encodings = description.encodings();
  for (const tw::Diagnostic& each : description.diagnostics()) std::cerr << each.text;
  for (const tw::Diagnostic& each : encodings.diagnostics) std::cerr << each.text;
  if (!description.ok() || !encodings.diagnostics.empty()) return 1;

  std::cout << "| Instruction | Assembly | Bits |\n|---|---|---|\n";
  for (const tw::Encoding& encoding : encodings.all) {
    const tw::Record& record = encoding.instruction;
    std::cout << "| " << record.name() << " | `"
              << record.value("AsmString").as_string().value_or("") << "` | `" << diagram(encoding)
              << "` |\n";
  }
}
