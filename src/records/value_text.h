// Values and records in the language's own notation, exactly as the reference prints them.
#pragma once

#include <string>

#include "records/record.h"
#include "records/value_store.h"

namespace tablewright {

void append_value(std::string& out, const ValueStore& store, Value value);
/// Bit `index` of a `bits` value: `1`, `?` or `rd{2}`.
void append_bit(std::string& out, const ValueStore& store, const BitsView& bits, unsigned index);
/// `field bits<2> rd = { ?, ? }`
void append_declaration(std::string& out, const ValueStore& store, const Field& field, Value value);
/// A record's first line: its name, and its ancestors in a comment. `parameters` are a class's.
void append_heading(std::string& out, const Record& record, std::span<const Parameter> parameters);
/// The heading and the body.
void append_record(std::string& out, const Record& record,
                   std::span<const Parameter> parameters = {});

std::string value_text(const ValueStore& store, Value value);
/// Cut to a length that suits a message.
std::string brief_text(const ValueStore& store, Value value);

}  // namespace tablewright
