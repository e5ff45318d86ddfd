#pragma once

#include <string>
#include <vector>

#include "diagnostics/speller.hpp"
#include "source/shape.hpp"

namespace riposte::compiler {

// Reports each of a value's mistakes once, in the words of its schema.
class FaultExplainer {
 public:
  FaultExplainer(Place place, const Node& root, Flaws& flaws, std::vector<Finding>& findings)
      : place_(place), root_(root), flaws_(flaws), findings_(findings) {}

  // The root must not fit.
  void explain(const Shape& shape);

 private:
  void descend(const Node& value, const Shape& declared, const std::string& subject);
  void explain_value(const Node& value, const Shape& shape, const std::string& subject);
  void explain_keys(const Node& object, const Shape& shape);
  void report(const Node& value, bool on_key, std::string message, std::string hint);

  Place place_;
  const Node& root_;
  Flaws& flaws_;
  std::vector<Finding>& findings_;
  Speller speller_;
};

}  // namespace riposte::compiler
