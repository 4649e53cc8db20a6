// Aliases that replace one word of a statement, whatever the rest of it is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/subtarget/assembler_predicates.h"

namespace tablewright {

/// The token `from` is accepted wherever `to` is wanted.
struct TokenAlias {
  const Record* record;
  std::string_view from;
  std::string_view to;
};

/// In natural order of name.
std::vector<TokenAlias> read_token_aliases(const Target& target);

/// What the records of class `MnemonicAlias` make of one mnemonic. Mnemonics are in lower case.
struct MnemonicRenaming {
  struct Choice {
    /// Only the last choice may have none.
    std::vector<const AssemblerPredicates::Entry*> required;
    std::string to;
  };

  std::string from;
  /// The first whose predicates hold is taken.
  std::vector<Choice> choices = {};
};

bool has_mnemonic_aliases(const Target& target);
/// Those of the variant of that name alone, or for an empty name those that all variants share.
std::vector<MnemonicRenaming> read_mnemonic_renamings(const Target& target,
                                                      std::string_view variant_name);

}  // namespace tablewright
