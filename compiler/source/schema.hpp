#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "source/shape.hpp"

namespace valijson {
class Schema;
}

namespace riposte::compiler {

// A JSON Schema, ready to judge values. Threads may share one.
class Schema {
 public:
  explicit Schema(std::string_view text);

  // The schemas of the schemas/ folder.
  static const Schema& of(Kind kind);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] bool accepts(const Json& value) const;

  // Adds a finding for each mistake in `value`, which stands at `place`, and marks it in `flaws`.
  void check(Place place, const Json& value, Flaws& flaws, std::vector<Finding>& findings) const;

 private:
  Shape shape_;
  std::shared_ptr<valijson::Schema> validator_schema_;
};

}  // namespace riposte::compiler
