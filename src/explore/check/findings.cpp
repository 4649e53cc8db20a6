#include "explore/check/findings.h"

#include <fmt/format.h>

#include "model/hardware_modes.h"

namespace tablewright {

std::string EncodingFacts::Subject::title() const {
  std::string name = fmt::format("'{}'", instruction->name);
  if (source == instruction->record) return name;
  return fmt::format("{} (as '{}')", name, source->name());
}

std::tuple<unsigned, unsigned, unsigned> EncodingFacts::rank() const {
  const Subject& first = subjects.front();
  return {first.source->id, first.instruction->opcode, mode != nullptr ? mode->id : 0};
}

Finding warning_at(const Record& record, Finding::Kind kind, std::string_view message) {
  return {.kind = kind,
          .diagnostic = record.with_expansions(warning(record.where, name_of(kind), "{}", message)),
          .subject = record.anonymous ? "this one" : fmt::format("'{}'", record.name())};
}

Finding warning_at(EncodingFacts facts, Finding::Kind kind, std::string_view message) {
  std::vector<std::string> setting;
  // A collision's message names both namespaces.
  if (!facts.decoder_namespace.empty() && kind != Finding::Kind::kCollision) {
    setting.push_back(fmt::format("in namespace '{}'", facts.decoder_namespace));
  }
  if (facts.mode != nullptr) setting.push_back(fmt::format("in mode '{}'", facts.mode->name));
  if (!facts.features.empty()) {
    setting.push_back(fmt::format("with +{}", fmt::join(facts.features, ",+")));
  }
  Finding finding = warning_at(*facts.subjects.front().source, kind, message);
  if (!setting.empty())
    finding.diagnostic.message += fmt::format(" ({})", fmt::join(setting, ", "));
  finding.subject = facts.subjects.front().title();
  finding.facts = std::move(facts);
  return finding;
}

}  // namespace tablewright
