#include "model/patterns/sd_node.h"

#include "records/record.h"

namespace tablewright {

SdNode::SdNode(const Record& record)
    : opcode(record.get_string("Opcode")),
      properties(record),
      result_count(record.get_record("TypeProfile").get_int("NumResults")),
      operand_count(record.get_record("TypeProfile").get_int("NumOperands")) {}

}  // namespace tablewright
