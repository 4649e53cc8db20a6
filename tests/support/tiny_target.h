#pragma once

#include <string>

#include "model/target.h"
#include "support/description.h"
#include "support/places.h"

namespace tablewright::test {

/// tests/cases/inputs/tiny.td, with `text` added.
struct TinyTarget {
  explicit TinyTarget(const std::string& text)
      : description("include \"tiny.td\"\n" + text, {project_root() + "/tests/cases/inputs"}),
        target(description.records()) {}

  Description description;
  Target target;
};

}  // namespace tablewright::test
