#pragma once

#include <map>

#include "bake/table_writer.hpp"
#include "model/moveset.hpp"

namespace riposte::compiler {

// Stores each distinct set of custom properties once. Set 0 is the empty one.
class PropertyBaker {
 public:
  explicit PropertyBaker(TableWriter& writer) : writer_(writer) { bake({}); }

  uint32_t bake(Properties properties);

 private:
  format::Property bake_property(const Property& property);

  TableWriter& writer_;
  // The loader wants each property's values apart from every other's, so whole sets are what is shared.
  std::map<std::vector<uint64_t>, uint32_t> sets_;
};

}  // namespace riposte::compiler
