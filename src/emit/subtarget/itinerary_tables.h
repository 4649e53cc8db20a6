// Itineraries as LLVM reads them: a row for each class, which points into arrays of stages and of
// operand cycles that all models share.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "base/release.h"
#include "model/scheduling/instruction_classes.h"
#include "model/scheduling/itineraries.h"

namespace tablewright {

class CodeWriter;
class Target;

struct ItineraryTables {
  /// An itinerary whose stages, or operands, are in the shared array from `start` on.
  struct Placed {
    const ItinerarySet* set;
    const Itinerary* itinerary;
    std::size_t start;
  };
  struct Row {
    const Itinerary* itinerary = nullptr;
    std::size_t first_stage = 0;
    std::size_t first_operand = 0;
  };
  struct Table {
    const ItinerarySet* set;
    /// By class.
    std::vector<Row> rows = {};
  };

  std::span<const InstructionClass> classes;
  std::span<const ItinerarySet> sets;
  std::vector<Placed> stages = {};
  std::vector<Placed> operands = {};
  /// Empty if no model has itineraries.
  std::vector<Table> tables = {};
};

ItineraryTables plan_itinerary_tables(const Target& target);
void print_itinerary_tables(const ItineraryTables& tables, std::string_view target, Release release,
                            CodeWriter& out);

}  // namespace tablewright
