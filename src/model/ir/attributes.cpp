#include "model/ir/attributes.h"

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// LLVM makes a string of a keyword with `#`, so it stands unquoted as the argument of a macro.
bool can_stand_unquoted(std::string_view keyword) {
  return keyword.find_first_of(",()\"'\\\n\r") == std::string_view::npos &&
         keyword.find("//") == std::string_view::npos &&
         keyword.find("/*") == std::string_view::npos;
}

IrAttribute read_attribute(const Record& record) {
  const std::string_view keyword = record.get_string("AttrString");
  if (!can_stand_unquoted(keyword)) {
    fail(record.error("bad-attribute-keyword",
                      "the keyword of '{}' is passed to a macro, so it can have no comma, "
                      "parenthesis, quote, backslash, comment or line break",
                      record.name()));
  }
  return {record.name(), keyword};
}

/// The one class of attributes that may have a property. Empty if any may.
std::string_view class_needed_by(std::string_view property) {
  if (property == "IntersectAnd") return "EnumAttr";
  return property == "IntersectMin" ? "IntAttr" : "";
}

IrAttribute read_numbered(const Record& record, std::string_view class_name) {
  IrAttribute attribute = read_attribute(record);
  for (const Record* property : record.get_records("Properties")) {
    const std::string_view needed = class_needed_by(property->name());
    if (!needed.empty() && needed != class_name) {
      fail(record.error("bad-attribute-property", "'{}' is of class {}, but '{}' is only for {}",
                        record.name(), class_name, property->name(), needed));
    }
    attribute.properties.push_back(property->name());
  }
  return attribute;
}

}  // namespace

IrAttributes::IrAttributes(const Target& target) {
  const RecordSet& records = target.records();
  Diagnostics diagnostics;
  for (const std::string_view name :
       {"EnumAttr", "TypeAttr", "IntAttr", "ConstantRangeAttr", "ConstantRangeListAttr"}) {
    numbered.push_back({name});
    for (const Record* record : records.derived_from(name)) {
      diagnostics.attempt([&] { numbered.back().members.push_back(read_numbered(*record, name)); });
    }
  }
  for (const Record* record : records.derived_from("StrBoolAttr")) {
    diagnostics.attempt([&] { switches.push_back(read_attribute(*record)); });
  }
  for (const Record* record : records.derived_from("ComplexStrAttr")) {
    diagnostics.attempt([&] { texts.push_back(read_attribute(*record)); });
  }
  diagnostics.fail_on_errors();
  for (const Record* rule : records.derived_from("CompatRule")) {
    inlining_tests.push_back({rule->get_string("CompatFunc"), rule->get_string("AttrName")});
  }
  for (const Record* rule : records.derived_from("MergeRule")) {
    mergers.push_back(rule->get_string("MergeFunc"));
  }
}

}  // namespace tablewright
