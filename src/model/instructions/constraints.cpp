#include "model/instructions/constraints.h"

#include <algorithm>
#include <ranges>
#include <string_view>

#include "model/instructions/operands.h"
#include "records/provenance.h"
#include "records/record.h"

namespace tablewright {
namespace {

constexpr std::string_view kBlanks = " \t";

bool is_blank(char c) { return kBlanks.find(c) != std::string_view::npos; }

std::string_view skip_blanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(kBlanks), text.size()));
}

std::string_view first_word(std::string_view text) {
  return text.substr(0, text.find_first_of(kBlanks));
}

/// A slot, and how the constraint spells it.
struct Named {
  unsigned slot;
  std::string_view reference;
};

class Constrainer {
 public:
  Constrainer(const Record& instruction, OperandList& list)
      : instruction_(instruction), list_(list) {}

  /// As strict about blanks as the reference, so that a description stays valid for both
  /// (operands/fail_constraints.td).
  void apply(std::string_view text) {
    if (const std::string_view word = first_word(text); word == "@earlyclobber") {
      unconstrained(resolve(skip_blanks(text.substr(word.size())))).is_early_clobber = true;
      return;
    }
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos || equals == 0 || equals + 1 == text.size() ||
        !is_blank(text[equals - 1]) || !is_blank(text[equals + 1])) {
      fail(instruction_.error("malformed-constraint",
                              "constraint '{}' of '{}' must read '$a = $b' or '@earlyclobber $a', "
                              "with blanks just so",
                              text, instruction_.name()));
    }
    const Named left = resolve(first_word(skip_blanks(text)));
    const Named right = resolve(skip_blanks(text.substr(equals + 1)));
    if (left.slot < right.slot) {
      tie(left, right);
    } else {
      tie(right, left);
    }
  }

 private:
  Named resolve(std::string_view reference) const {
    return {list_.resolve(reference, OperandList::Whole::kRefused, instruction_), reference};
  }

  OperandSlot& unconstrained(Named named) {
    OperandSlot& slot = list_.slots[named.slot];
    if (slot.tied_to || slot.is_early_clobber) {
      fail(instruction_.error("several-constraints", "'{}' of '{}' may have only one constraint",
                              named.reference, instruction_.name()));
    }
    return slot;
  }

  void tie(Named output, Named input) {
    const bool first_is_output = list_.is_output(output.slot);
    if (first_is_output == list_.is_output(input.slot)) {
      fail(instruction_.error(
          "tie-direction", "a tie joins an output and an input, but '{}' and '{}' of '{}' are {}",
          output.reference, input.reference, instruction_.name(),
          first_is_output ? "both outputs" : "both inputs"));
    }
    OperandSlot& slot = unconstrained(input);
    const auto is_tied = [&](const OperandSlot& other) { return other.tied_to == output.slot; };
    if (std::ranges::any_of(list_.slots, is_tied)) {
      fail(instruction_.error("several-ties", "only one input of '{}' may be tied to '{}'",
                              instruction_.name(), output.reference));
    }
    slot.tied_to = output.slot;
  }

  const Record& instruction_;
  OperandList& list_;
};

}  // namespace

void apply_constraints(const Record& instruction, OperandList& operands) {
  const std::string_view constraints = instruction.get_string("Constraints");
  try {
    for (const auto text : std::views::split(constraints, ',')) {
      if (!text.empty()) Constrainer(instruction, operands).apply({text.begin(), text.end()});
    }
  } catch (Failure& failure) {
    failure.diagnostic.note(where_given(instruction, "Constraints"), "'Constraints' was set here");
    throw;
  }
}

}  // namespace tablewright
