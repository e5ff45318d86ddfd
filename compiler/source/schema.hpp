#pragma once

#include <vector>

#include "source/shape.hpp"

namespace riposte::compiler {

// A JSON Schema, ready to judge values. Threads may share one.
class Schema {
 public:
  explicit Schema(const nlohmann::ordered_json& schema) : shape_(read_shape(schema)) {}

  // The schemas of the schemas/ folder.
  static const Schema& of(Kind kind);

  [[nodiscard]] const Shape& shape() const { return shape_; }

  // Adds a finding for each mistake in `value`, which stands at `place`, and marks it in `flaws`.
  void check(Place place, const Node& value, Flaws& flaws, std::vector<Finding>& findings) const;

 private:
  Shape shape_;
};

// One of the schemas/ folder, with the definitions of common.schema.json among its own.
nlohmann::ordered_json whole_schema(Kind kind);

}  // namespace riposte::compiler
