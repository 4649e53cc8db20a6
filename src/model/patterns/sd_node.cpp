#include "model/patterns/sd_node.h"

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

std::uint32_t read_target_flags(const Record& node) {
  const BitsView flags = node.get_bits("TSFlags");
  if (!flags.all_known() || flags.width() > 32) {
    fail(node.error("node-flags", "the 'TSFlags' of '{}' must be up to 32 bits, each 0 or 1",
                    node.name()));
  }
  return flags.width() > 0 ? flags.ones_word(0) : 0;
}

}  // namespace

SdNode::SdNode(const Record& record)
    : opcode(record.get_string("Opcode")),
      properties(record),
      result_count(record.get_record("TypeProfile").get_int("NumResults")),
      operand_count(record.get_record("TypeProfile").get_int("NumOperands")) {}

SdNodes::SdNodes(const Target& target) {
  Diagnostics diagnostics;
  for (const Record* record : target.records().derived_from("SDNode")) {
    diagnostics.attempt([&] {
      TypedSdNode node{SdNode(*record),
                       record,
                       nullptr,
                       record->get_bit("IsStrictFP"),
                       read_target_flags(*record),
                       record->get_optional_string("SDClass").value_or("SDNode")};
      const Record& profile = record->get_record("TypeProfile");
      node.profile = &profiles_.try_emplace(&profile, target, profile).first->second;
      nodes_.push_back(node);
    });
  }
  diagnostics.fail_on_errors();
}

}  // namespace tablewright
