#include "model/assembly/word_aliases.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

std::vector<const AssemblerPredicates::Entry*> requirements(const Target& target,
                                                            const Record& alias) {
  auto required = target.part<AssemblerPredicates>().required_by(alias);
  for (const Record* predicate : alias.get_records("Predicates")) {
    if (std::ranges::count(required, predicate, &AssemblerPredicates::Entry::record) > 0) continue;
    fail(alias.error("not-an-assembler-predicate",
                     "an assembler cannot test '{}', which is no AssemblerPredicate",
                     predicate->name()));
  }
  return required;
}

MnemonicRenaming combine(const Target& target, const std::string& from,
                         const std::vector<const Record*>& aliases) {
  MnemonicRenaming renaming{from};
  const Record* fallback = nullptr;
  for (const Record* alias : aliases) {
    const std::string_view to = alias->get_string("ToMnemonic");
    if (auto required = requirements(target, *alias); !required.empty()) {
      if (to == from) fail(alias->error("idle-alias", "this alias turns '{}' into itself", from));
      renaming.choices.push_back({std::move(required), lower_case(to)});
      continue;
    }
    if (fallback != nullptr && fallback->get_string("ToMnemonic") != to) {
      fail(fallback
               ->error("conflicting-aliases",
                       "'{}' stands for both '{}' and '{}', and no predicate tells which", from,
                       fallback->get_string("ToMnemonic"), to)
               .note(alias->where, "this is the other alias"));
    }
    fallback = alias;
  }
  if (fallback != nullptr) {
    renaming.choices.push_back({{}, lower_case(fallback->get_string("ToMnemonic"))});
  }
  return renaming;
}

}  // namespace

std::vector<TokenAlias> read_token_aliases(const Target& target) {
  std::vector<TokenAlias> aliases;
  for (const Record* record : target.records().derived_from("TokenAlias")) {
    const TokenAlias alias{record, record->get_string("FromToken"), record->get_string("ToToken")};
    if (alias.from == alias.to) {
      fail(record->error("idle-alias", "this alias turns '{}' into itself", alias.from));
    }
    aliases.push_back(alias);
  }
  return aliases;
}

bool has_mnemonic_aliases(const Target& target) {
  return !target.records().derived_from("MnemonicAlias").empty();
}

std::vector<MnemonicRenaming> read_mnemonic_renamings(const Target& target,
                                                      std::string_view variant_name) {
  std::map<std::string, std::vector<const Record*>> by_mnemonic;
  for (const Record* alias : target.records().derived_from("MnemonicAlias")) {
    if (alias->get_string("AsmVariantName") != variant_name) continue;
    by_mnemonic[lower_case(alias->get_string("FromMnemonic"))].push_back(alias);
  }
  std::vector<MnemonicRenaming> renamings;
  renamings.reserve(by_mnemonic.size());
  for (const auto& [from, aliases] : by_mnemonic) {
    renamings.push_back(combine(target, from, aliases));
  }
  return renamings;
}

}  // namespace tablewright
