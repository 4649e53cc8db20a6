#include "model/combines/pattern.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "model/combines/complaints.h"
#include "model/instructions/instruction.h"

namespace tablewright::combines {
namespace {

/// "FmNsz" for "MachineInstr::FmNsz".
std::string_view unqualified(std::string_view name) { return name.substr(name.rfind(':') + 1); }

std::vector<std::string> texts_of(const MachineFlags& flags) {
  std::vector<std::string> texts;
  for (const std::string_view name : flags.copied) texts.push_back(fmt::format("${}", name));
  for (const std::string_view flag : flags.set) texts.emplace_back(unqualified(flag));
  for (const std::string_view flag : flags.unset) {
    texts.push_back(fmt::format("(not {})", unqualified(flag)));
  }
  return texts;
}

std::string on_one_line(std::string_view code) {
  std::string line;
  for (const char character : code) {
    const bool is_space = static_cast<unsigned char>(character) <= ' ';
    if (!is_space || !line.ends_with(' ')) line += is_space ? ' ' : character;
  }
  return line;
}

}  // namespace

Snippet read_snippet(std::string_view code, const Record& owner, Diagnostics& diagnostics) {
  Snippet snippet{trimmed(code), {{}}};
  for (std::string_view rest = snippet.source; !rest.empty();) {
    std::string& text = snippet.pieces.back().text;
    std::size_t used = 1;
    if (rest.starts_with("\\$") || rest.starts_with("\\\\")) {
      text += rest[1];
      used = 2;
    } else if (rest.starts_with("${")) {
      const std::size_t end = std::min(rest.find('}'), rest.size());
      const std::string_view variable = rest.substr(2, end - 2);
      if (variable.empty()) refuse(owner, "unknown-variable", "'${{}}' in C++ code needs a name");
      if (end == rest.size()) {
        diagnostics.report(
            caution(owner, "unclosed-variable", "'${{{}' lacks its closing brace", variable));
      }
      snippet.pieces.back().variable = variable;
      snippet.pieces.emplace_back();
      used = std::min(end + 1, rest.size());
    } else {
      if (rest.front() == '$') {
        diagnostics.report(
            caution(owner, "stray-dollar",
                    R"(a lone '$' stays in the C++ code; write '${{name}}' or '\$')"));
      }
      text += rest.front();
    }
    rest.remove_prefix(used);
  }
  return snippet;
}

std::string OperandType::text() const {
  switch (kind) {
    case Kind::kValueType:
      return std::string(value_type->name());
    case Kind::kTypeOf:
      return fmt::format("GITypeOf<\"${}\">", source);
    case Kind::kPack:
      return fmt::format("GIVariadic<{}, {}>", least, most);
    case Kind::kNone:
      break;
  }
  return {};
}

std::string PatternOperand::text() const {
  std::string head = type.text();
  if (value) head = type.is_known() ? fmt::format("({} {})", head, *value) : std::to_string(*value);
  return is_named() ? fmt::format("{}{}${}", head, head.empty() ? "" : ":", name) : head;
}

bool Pattern::is_variadic() const {
  return instruction != nullptr && intrinsic == nullptr && instruction->operands->is_variadic;
}

std::string Pattern::text() const {
  const std::string label = is_anonymous ? "" : ":$" + name;
  if (kind == Kind::kCode) return fmt::format("[{{ {} }}]{}", on_one_line(code.source), label);
  std::vector<std::string> arguments;
  arguments.reserve(opcodes.size() + operands.size() + 1);
  for (const Instruction* opcode : opcodes) arguments.emplace_back(opcode->name);
  for (const PatternOperand& operand : operands) arguments.push_back(operand.text());
  if (const std::vector<std::string> texts = texts_of(flags); !texts.empty()) {
    arguments.push_back(fmt::format("(MIFlags {})", fmt::join(texts, ", ")));
  }
  return fmt::format("({}{}{}){}", op->name(), arguments.empty() ? "" : " ",
                     fmt::join(arguments, ", "), label);
}

void refuse_copied_flags(const Pattern& pattern, const Record& owner) {
  if (pattern.flags.copied.empty()) return;
  refuse(owner, "misplaced-flags", "{} names the flags of '${}', which only 'apply' can do",
         pattern.text(), pattern.flags.copied.front());
}

PatternList::PatternList(std::vector<Pattern> patterns, const Record& owner)
    : patterns_(std::move(patterns)) {
  for (std::size_t i = 0; i < patterns_.size(); ++i) {
    for (const PatternOperand& operand : patterns_[i].operands) {
      if (!operand.is_named()) continue;
      const auto [entry, is_new] = producers_.try_emplace(operand.name);
      if (is_new) operand_names_.push_back(operand.name);
      if (!operand.is_output) continue;
      if (const std::optional<std::size_t> earlier = std::exchange(entry->second, i)) {
        refuse(owner, "operand-defined-twice", "'${}' is an output of {} and again of {}",
               operand.name, patterns_[*earlier].text(), patterns_[i].text());
      }
    }
  }
}

const Pattern* PatternList::find(std::string_view name) const {
  const auto found = std::ranges::find(patterns_, name, &Pattern::name);
  return found != patterns_.end() ? &*found : nullptr;
}

const Pattern* PatternList::producer_of(std::string_view operand) const {
  const auto found = producers_.find(operand);
  if (found == producers_.end()) return nullptr;
  const std::optional<std::size_t> position = found->second;
  return position ? &patterns_[*position] : nullptr;
}

std::optional<unsigned> Fragment::find_parameter(std::string_view name) const {
  const auto found = std::ranges::find(parameters, name, &Parameter::name);
  if (found == parameters.end()) return std::nullopt;
  return found - parameters.begin();
}

}  // namespace tablewright::combines
