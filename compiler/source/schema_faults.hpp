#pragma once

#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "diagnostics/speller.hpp"
#include "source/shape.hpp"

namespace riposte::compiler {

// Words the validator's verdict. The validator names every value on the way to a fault, several times over;
// this reports each mistake once, from the schema and the value.
class FaultExplainer {
 public:
  FaultExplainer(Place place, const Json& root, const Shape& shape, Flaws& flaws, std::vector<Finding>& findings)
      : place_(place), root_(root), shape_(shape), flaws_(flaws), findings_(findings) {}

  // `path` leads from the root to a value that the validator refused.
  void explain(std::span<const std::string_view> path);

  // Makes sure that a refusal never passes in silence.
  void finish();

 private:
  void explain_value(const Json& value, const Shape& shape, const std::string& subject);
  void explain_keys(const Json& object, const Shape& shape);
  void report(const Json& value, bool on_key, std::string message, std::string hint);

  Place place_;
  const Json& root_;
  const Shape& shape_;
  Flaws& flaws_;
  std::vector<Finding>& findings_;
  std::unordered_set<const Json*> explained_;
  Speller speller_;
};

}  // namespace riposte::compiler
