#include "records/value_text.h"

#include <fmt/format.h>

#include "records/dialects.h"

namespace tablewright {
namespace {

class Printer {
 public:
  /// Shared parts can make a text exponentially longer than its value, so `stop` ends it early.
  Printer(std::string& out, const ValueStore& store, std::size_t stop = std::string::npos)
      : out_(out), store_(store), stop_(stop) {}

  void value(Value it) {
    if (out_.size() > stop_) return;
    switch (store_.kind(it)) {
      case ValueKind::kNone:
      case ValueKind::kUnset:
        return put("?");
      case ValueKind::kBit:
        return put(it == Value::bit(true) ? "1" : "0");
      case ValueKind::kInt:
        return put(store_.int_of(it).value_or(0));
      case ValueKind::kString:
        return it.is_code() ? put("[{", store_.text(it), "}]") : put("\"", store_.text(it), "\"");
      case ValueKind::kRecord:
        return put(store_.record(it).name());
      case ValueKind::kBits:
        return bits(store_.bits(it));
      default:
        return node(store_.node(it));
    }
  }

  void bit(const BitsView& view, unsigned index) {
    if (view.is_known(index)) return out_.push_back(view.is_one(index) ? '1' : '0');
    const BitRun* run = view.run_at(index);
    if (run == nullptr) return out_.push_back('?');
    value(run->source);
    if (!run->whole) put("{", std::int64_t{run->from + index - run->at}, "}");
  }

 private:
  void put_one(std::string_view text) { out_ += text; }
  void put_one(Value it) { value(it); }
  void put_one(std::int64_t number) {
    const fmt::format_int digits(number);
    out_.append(digits.data(), digits.size());
  }
  template <typename... Parts>
  void put(const Parts&... parts) {
    (put_one(parts), ...);
  }

  template <typename PutItem>
  void separated(std::size_t count, PutItem put_item) {
    for (std::size_t i = 0; i < count; ++i) {
      if (i > 0) put(", ");
      put_item(i);
    }
  }

  void label(Value name) {
    if (name) put(":$", store_.text(name));
  }

  void bits(const BitsView& view) {
    put("{ ");
    separated(view.width(),
              [&](std::size_t i) { bit(view, view.width() - 1 - static_cast<unsigned>(i)); });
    put(" }");
  }

  void node(const Node& it) {
    switch (it.kind) {
      case ValueKind::kList:
        put("[");
        separated(it.size, [&](std::size_t i) { value(it[i]); });
        return put("]");
      case ValueKind::kDag:
        return dag(DagView(it));
      case ValueKind::kVariable:
        return put(store_.text(it[0]));
      case ValueKind::kBitOf:
        return put(it[0], "{", it[1], "}");
      case ValueKind::kField:
        return put(it[0], ".", store_.text(it[1]));
      case ValueKind::kInstance:
        return instance(InstanceView(it));
      case ValueKind::kAnonymousName:
        return put("anonymous_", it[0]);
      default:
        return operation(it);
    }
  }

  void dag(const DagView& it) {
    put("(", it.op());
    if (it.op_name()) put(dialect::kOperatorNameMark[store_.release], store_.text(it.op_name()));
    if (it.size() > 0) put(" ");
    separated(it.size(), [&](std::size_t i) {
      value(it.arguments()[i]);
      label(it.names()[i]);
    });
    put(")");
  }

  void instance(const InstanceView& it) {
    const Class& base = *store_.classes[it.class_index()];
    put(base.name(), "<");
    separated(it.arguments().size(), [&](std::size_t i) {
      const Value key = it.is_named(i)
                            ? Value::string(base.parameters[it.parameter(i)].qualified_name)
                            : Value::small(static_cast<std::int64_t>(i));
      put(key, ": ", it.arguments()[i]);
    });
    put(">");
  }

  void operation(const Node& it) {
    if (it.op == Op::kListElement || it.op == Op::kListSlice) return put(it[0], "[", it[1], "]");
    if (it.op == Op::kClosedRange) return put(it[0], "...", it[1]);
    put("!", name_of(it.op));
    const Type& type = store_.types[it.type];
    switch (it.op) {
      case Op::kIsA:
      case Op::kExists:
        return put("<", store_.types[it[1].payload()].to_string(), ">(", it[0], ")");
      case Op::kInstances:
        return put("<", type.element->to_string(), ">(", it[0], ")");
      case Op::kCond:
        put("(");
        separated(it.size / 2, [&](std::size_t i) { put(it[2 * i], ": ", it[2 * i + 1]); });
        return put(")");
      default:
        if (it.op == Op::kCast || it.op == Op::kGetDagArg) put("<", type.to_string(), ">");
        put("(");
        separated(it.size, [&](std::size_t i) { value(it[i]); });
        return put(")");
    }
  }

  std::string& out_;
  const ValueStore& store_;
  std::size_t stop_;
};

void append_fields(std::string& out, const Record& record, bool open_ended) {
  const std::span<const Field> fields = record.fields();
  for (std::size_t slot = 0; slot < fields.size(); ++slot) {
    if (fields[slot].open_ended != open_ended) continue;
    out += "  ";
    append_declaration(out, record.store(), fields[slot], record.values()[slot]);
    out += ";\n";
  }
}

}  // namespace

void append_value(std::string& out, const ValueStore& store, Value value) {
  Printer(out, store).value(value);
}

void append_bit(std::string& out, const ValueStore& store, const BitsView& bits, unsigned index) {
  Printer(out, store).bit(bits, index);
}

void append_declaration(std::string& out, const ValueStore& store, const Field& field,
                        Value value) {
  if (field.open_ended) out += "field ";
  out += value.is_code() ? "code" : field.type->to_string();
  out.append(" ").append(store.symbols[field.name]).append(" = ");
  append_value(out, store, value);
}

void append_heading(std::string& out, const Record& record, std::span<const Parameter> parameters) {
  out += record.name();
  for (const Parameter& parameter : parameters) {
    out += &parameter == parameters.data() ? "<" : ", ";
    append_declaration(out, record.store(), {parameter.qualified_name, false, parameter.type},
                       parameter.default_value);
  }
  out += parameters.empty() ? " {" : "> {";
  if (!record.parents().empty()) out += "\t//";
  for (const Class* base : record.superclasses()) out.append(" ").append(base->name());
  out += '\n';
}

void append_record(std::string& out, const Record& record, std::span<const Parameter> parameters) {
  append_heading(out, record, parameters);
  append_fields(out, record, true);
  append_fields(out, record, false);
  out += "}\n";
}

std::string value_text(const ValueStore& store, Value value) {
  std::string text;
  append_value(text, store, value);
  return text;
}

std::string brief_text(const ValueStore& store, Value value) {
  constexpr std::size_t kLongest = 160;
  std::string text;
  Printer(text, store, kLongest).value(value);
  if (text.size() <= kLongest) return text;
  std::size_t end = kLongest;
  while ((text[end] & 0xC0) == 0x80 && end > 0) --end;  // Keep UTF-8 characters whole.
  return text.substr(0, end) + "...";
}

}  // namespace tablewright
