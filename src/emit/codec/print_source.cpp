// NAME.c: the tables and the cases of each switch.
#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <utility>

#include "emit/codec/c_text.h"
#include "emit/codec/plan.h"

namespace tablewright::codec {
namespace {

std::string c_string(std::string_view text) { return string_literal(text, Language::kC); }

/// One member of each item, as the initializer of an array.
template <typename Item, typename Number>
std::string braced(const std::vector<Item>& items, Number Item::* member) {
  std::vector<std::string> texts;
  for (const Item& item : items) {
    texts.push_back(item.*member < 64 ? std::to_string(item.*member)
                                      : fmt::format("{:#x}", item.*member));
  }
  return fmt::format("{{{}}}", fmt::join(texts, ", "));
}

/// Texts with their terminators, in rows, since C99 promises no literal of over 4,095 bytes.
class TextRows {
 public:
  explicit TextRows(std::size_t longest) : row_size_(std::max<std::size_t>(longest + 2, 128)) {}

  std::size_t place_of(const std::string& text) {
    const auto [entry, is_new] = places_.try_emplace(text);
    if (!is_new) return entry->second;
    // The literal has a terminator of its own.
    if (rows_.back().size() + text.size() + 2 > row_size_) rows_.emplace_back();
    entry->second = (rows_.size() - 1) * row_size_ + rows_.back().size();
    rows_.back().append(text).push_back('\0');
    return entry->second;
  }

  std::size_t row_size() const { return row_size_; }
  const std::vector<std::string>& rows() const { return rows_; }

 private:
  std::size_t row_size_;
  std::vector<std::string> rows_ = {""};
  std::map<std::string, std::size_t> places_;
};

class SourcePrinter {
 public:
  explicit SourcePrinter(const Plan& plan) : plan_(plan), tables_(plan.operands), slots_(plan) {}

  std::string print() && {
    slots_.set("header", plan_.name + ".h");
    set_rows();
    set_search();
    set_layouts();
    set_readers();
    set_packers();
    set_names();
    set_cells();
    set_triples();
    set_printers();
    set_effects();
    set_registers();
    slots_.set("key_type", are_keys_short_ ? "uint16_t" : are_keys_wide_ ? "int64_t" : "int32_t");
    return slots_.fill(source_template());
  }

 private:
  /// Makes the slot a function's body.
  void set_result(std::string_view slot, Formula formula, std::string_view before,
                  std::string_view after) {
    CodeWriter out(1);
    out.line("return {}{}{};", before, Expressions(plan_, out).value(formula, "value"), after);
    slots_.set(slot, out);
  }

  std::string key(std::int64_t value) {
    are_keys_short_ &= std::in_range<std::uint16_t>(value);
    are_keys_wide_ |= !std::in_range<std::int32_t>(value);
    return signed_literal(value);
  }

  void set_rows() {
    CodeWriter out(1);
    for (const Row& row : plan_.rows) {
      const PlannedOpcode& opcode = plan_.opcodes[row.opcode];
      out.line("{{{:#x}, {}, {}}},{}{}", row.bits, row.layout, row.types,
               row.opcode != 0 ? "  // " : "", comment_text(opcode.name));
    }
    slots_.set("rows", out);
    slots_.set_each("other_opcodes", std::span(plan_.rows).subspan(plan_.opcodes.size()),
                    std::mem_fn(&Row::opcode));
    slots_.set("start_type", plan_.start_size <= 4 ? "uint32_t" : "uint64_t");
    const auto spell = [](const OperandType& it) {
      return fmt::format("{{{}, {}, {}}}", static_cast<unsigned>(it.kind),
                         (it.is_read ? 1 : 0) | (it.is_written ? 2 : 0), it.detail);
    };
    std::vector<OperandType> types = plan_.types;
    types.resize(types.size() + plan_.most_operands);
    slots_.set_each("types", types, spell);
  }

  void set_search() {
    slots_.set_each("tree", plan_.tree.nodes, [](const SearchTree::Node& it) {
      const unsigned mask = (1U << it.width) - 1;
      return fmt::format("{:#x}", mask != 0 ? 1U << 31 | it.next << 14 | mask << 6 | it.lsb
                                            : it.rest << 16 | it.next);
    });
    slots_.set_each("lists", plan_.tree.lists, std::identity());
    set_result("root", plan_.tree.root, plan_.name + "_tree[", "]");
    set_result("usual_length", plan_.unknown_size, "", "");
    slots_.set("is_size_in_start", plan_.is_size_in_start ? "true" : "false");
    std::vector<std::string> bytes;
    for (unsigned i = 0; i < plan_.start_size; ++i) {
      const unsigned place = plan_.is_big_endian ? plan_.start_size - 1 - i : i;
      bytes.push_back(fmt::format("(uint64_t)code[{}] << {}", i, 8 * place));
    }
    slots_.set("whole_start", fmt::to_string(fmt::join(bytes, " |\n      ")));
  }

  void set_layouts() {
    using Field = Shortcut::Field;
    using Move = Shortcut::Scattered::Move;
    const Shortcuts& shortcuts = plan_.shortcuts;
    CodeWriter out(1);
    for (std::size_t i = 0; i < plan_.layouts.size(); ++i) {
      const Layout& layout = plan_.layouts[i];
      auto [doubts, fields, scattered] = shortcuts.by_layout[i];
      // No word has a bit outside the mask.
      doubts.resize(Shortcut::kDoubts, {0, 1});
      fields.resize(shortcuts.field_count);
      scattered.moves.resize(shortcuts.move_count);
      out.line("{{{:#x}, {}, {}, {}, {}, {},", layout.mask, layout.size, layout.values.size(),
               layout.packer, braced(doubts, &BitPattern::mask), braced(doubts, &BitPattern::bits));
      out.line(" {}, {}, {},", braced(fields, &Field::mask), braced(fields, &Field::ones),
               braced(scattered.moves, &Move::mask));
      out.line(" {}, {}, {}, {}, {}}},", braced(fields, &Field::shift),
               braced(scattered.moves, &Move::left), scattered.shift, scattered.bias,
               scattered.place);
    }
    slots_.set("layouts", out);
    if (shortcuts.size) {
      set_result("quick_length", *shortcuts.size, "(size_t)", "");
    } else {
      slots_.set("quick_length", "  return layout->length;");
    }
    slots_.set("doubt_count", Shortcut::kDoubts);
    slots_.set("field_count", shortcuts.field_count);
    slots_.set("move_count", shortcuts.move_count);
  }

  /// For the layouts that have doubts. Those that differ only in their masks share a case.
  void set_readers() {
    std::map<std::pair<Formula, std::vector<Formula>>, std::vector<std::size_t>> cases;
    for (std::size_t i = 1; i < plan_.layouts.size(); ++i) {
      const Layout& layout = plan_.layouts[i];
      if (!plan_.shortcuts.by_layout[i].doubts.empty())
        cases[{layout.accepts, layout.values}].push_back(i);
    }
    CodeWriter out(2);
    for (const auto& [formulas, numbers] : cases) {
      const auto& [accepts, values] = formulas;
      Expressions expressions(plan_, out);
      out.open("case {}:", fmt::join(numbers, ": case "));
      for (std::size_t i = 0; i < values.size(); ++i) {
        out.line("values[{}] = (int64_t){};", i, expressions.value(values[i]));
      }
      out.line("return {};", accepts == Formula::kOne ? "true" : expressions.test(accepts));
      out.close();
    }
    slots_.set("readers", out);
  }

  void set_packers() {
    CodeWriter out(2);
    for (std::size_t i = 1; i < plan_.packers.size(); ++i) {
      std::string arguments = "word";
      for (std::size_t place = 0; place < plan_.packers[i].operands.size(); ++place) {
        arguments += fmt::format(", (uint64_t)operands[{}]", place);
      }
      out.line("case {1}: return {0}_pack{1}({2});", plan_.name, i, arguments);
    }
    slots_.set("packer_cases", out);
  }

  void set_names() {
    std::size_t longest = 0;
    for (const NameList& list : tables_.name_lists) {
      for (const Named& it : list.names) longest = std::max(longest, it.name.size());
    }
    TextRows texts(longest);
    std::vector<std::size_t> starts{0};
    std::vector<std::string> keys;
    std::vector<std::size_t> places;
    for (const NameList& list : tables_.name_lists) {
      for (std::size_t i = 0; i < list.names.size(); ++i) {
        if (i > 0 && list.names[i - 1].value == list.names[i].value) continue;
        keys.push_back(key(list.names[i].value));
        places.push_back(texts.place_of(list.names[i].name));
      }
      starts.push_back(keys.size());
    }
    // A compiler cannot see that there is no list to ask for.
    if (tables_.name_lists.empty()) starts.push_back(0);
    slots_.set_each("name_starts", starts, std::identity());
    slots_.set_elements("name_keys", keys);
    slots_.set_each("name_places", places, std::identity());
    slots_.set_type("name_place_type", texts.rows().size() * texts.row_size());
    slots_.set("name_row_size", texts.row_size());
    slots_.set_each("name_texts", texts.rows(), c_string);
  }

  void set_cells() {
    const TextPlan& text = plan_.text;
    const auto spell = [](const std::string& it) {
      return fmt::format("{{{}, {}}}", c_string(it), it.size());
    };
    slots_.set_each("short_cells", text.short_cells, spell, spell(""));
    slots_.set_each("long_cells", text.long_cells, spell, spell(""));
    slots_.set_type("cell_type", std::max(text.short_cells.size(), text.long_cells.size()));
    slots_.set("short_size", kShortText + 1);
    slots_.set("long_size", kLongText + 1);
    slots_.set_each("cell_lists", text.cell_lists, std::identity());
    slots_.set_type("cell_list_type", text.cell_lists.size());
    slots_.set_each("texts", text.choices, [](const TextChoice& it) {
      return fmt::format("{{{}, {}, {}}}", it.printer, it.first_cell, it.other_cells);
    });
  }

  void set_triples() {
    slots_.set_each("triples", std::views::iota(0, 1000), [](int it) {
      return fmt::format("{:#x}", it / 100 | it / 10 % 10 << 8 | it % 10 << 4);
    });
  }

  void write_cell(const TextStep& step, const CellSource& source, Expressions& expressions,
                  CodeWriter& out) const {
    if (source.kind == CellSource::Kind::kLiteral) {
      return out.line("{}_PUT({});", plan_.name, c_string(source.literal));
    }
    std::string index = std::to_string(source.index);
    if (source.kind == CellSource::Kind::kColumn) {
      index = source.index == 0 ? "first" : fmt::format("others[{}]", source.index - 1);
    }
    if (step.value != Formula::kZero) index += " + " + expressions.value(step.value);
    out.line("at = {}_put_{}(at, {});", plan_.name, source.is_long ? "long" : "short", index);
  }

  void write_step(const TextStep& step, const CellSource*& source, Expressions& expressions,
                  CodeWriter& out) const {
    using enum TextStep::Kind;
    const std::string& name = plan_.name;
    const auto value = [&] { return expressions.value(step.value); };
    switch (step.kind) {
      case kCell:
        return write_cell(step, *source++, expressions, out);
      case kDecimal:
        if (step.detail <= 1) return out.line("at = {}_put_decimal(at, {});", name, value());
        return out.line("at = {}_put_padded(at, {}, {});", name, value(), step.detail);
      case kHex:
        return out.line("at = {}_put_hex(at, {}, {});", name, value(), step.detail);
      case kUnlessNamed:
        out.line("name = {}_name_in({}, {});", name, step.detail, value());
        out.line("if (name != NULL) at = {}_put_string(at, name);", name);
        return out.open("else");
      case kIf:
        return out.open("if ({})", expressions.test(step.value));
      case kElse:
        out.close("} else {");
        return out.indent();
      case kEnd:
        return out.close();
      case kReturn:
        return out.line("return {}_end(text, at);", name);
    }
  }

  void write_printer(std::size_t number, CodeWriter& out) const {
    const Printer& printer = plan_.text.printers[number];
    out.line();
    out.comment(fmt::format("For {}, and those like it.",
                            plan_.opcodes[plan_.rows[printer.row].opcode].name));
    out.open("{0}_PRINTER({0}_print{1})", plan_.name, number);
    out.line("char *at = text;");
    if (std::ranges::count(printer.steps, TextStep::Kind::kUnlessNamed, &TextStep::kind) > 0) {
      out.line("const char *name;");
    }
    Expressions expressions(plan_, out);
    const CellSource* source = printer.sources.data();
    for (const TextStep& step : printer.steps) write_step(step, source, expressions, out);
    out.close();
  }

  void set_printers() {
    CodeWriter functions;
    CodeWriter cases(2);
    for (std::size_t i = 1; i < plan_.text.printers.size(); ++i) {
      write_printer(i, functions);
      cases.line("case {1}: return {0}_print{1}(first, text, word, others);", plan_.name, i);
    }
    slots_.set("printers", functions);
    slots_.set("printer_cases", cases);
  }

  void set_effects() {
    slots_.set_each("effects", plan_.effects, [&](const Effects& it) {
      return fmt::format("{{{}, {}, {}}}", plan_.formulas.constant_of(it.traits).value_or(0),
                         it.uses, it.defs);
    });
    slots_.set_type("effect_type", plan_.effects.size());
    slots_.set_each("effect_choices", plan_.rows, std::mem_fn(&Row::effects));
    CodeWriter out(2);
    for (std::size_t i = 0; i < plan_.effects.size(); ++i) {
      const Effects& effects = plan_.effects[i];
      if (plan_.formulas.constant_of(effects.traits) && effects.spared_uses == Formula::kZero &&
          effects.spared_defs == Formula::kZero) {
        continue;
      }
      Expressions expressions(plan_, out);
      out.open("case {}:", i);
      out.line("const {0}_code made = {0}_code_of(instruction);", plan_.name);
      out.line("{}_UNUSED const uint64_t word = made.word;", plan_.name);
      out.line("if (made.length == 0) break;");
      out.line("found.traits = (unsigned){};", expressions.value(effects.traits));
      out.line("found.spared_uses = {};", expressions.value(effects.spared_uses));
      out.line("found.spared_defs = {};", expressions.value(effects.spared_defs));
      out.line("break;");
      out.close();
    }
    slots_.set("effect_cases", out);
    const auto spell = [](const meanings::Origin& it) {
      return fmt::format("{{{}u, {}u}}", static_cast<std::uint64_t>(it.ahead), it.alignment);
    };
    slots_.set("address_mask", fmt::format("{:#x}u", plan_.address_mask));
    slots_.set_each("origins", tables_.origins, spell, "{0, 1}");
  }

  void set_registers() {
    slots_.set_type("register_type", tables_.registers.size());
    slots_.set_each("register_lists", tables_.register_lists, std::identity());
    std::vector<std::size_t> starts{0};
    std::vector<PlannedClass::Member> members;
    for (const PlannedClass& each : tables_.classes) {
      members.insert(members.end(), each.members.begin(), each.members.end());
      starts.push_back(members.size());
    }
    if (tables_.classes.empty()) starts.push_back(0);
    slots_.set_each("class_starts", starts, std::identity());
    slots_.set_each("class_keys", members, [&](const auto& it) { return key(it.number); });
    slots_.set_type("class_place_type", tables_.register_lists.size());
    slots_.set_each("class_places", members, std::mem_fn(&PlannedClass::Member::parts));
    std::size_t longest = 0;
    for (const PlannedRegister& it : tables_.registers) longest = std::max(longest, it.text.size());
    slots_.set("register_name_size", longest + 1);
    slots_.set_each("register_names", tables_.registers,
                    [](const PlannedRegister& it) { return c_string(it.text); });
  }

  const Plan& plan_;
  const OperandTables& tables_;
  Slots slots_;
  bool are_keys_short_ = true;
  bool are_keys_wide_ = false;
};

}  // namespace

std::string print_source(const Plan& plan) { return SourcePrinter(plan).print(); }

}  // namespace tablewright::codec
