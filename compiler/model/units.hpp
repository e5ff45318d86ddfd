// A designer's figures in the units of the tables. The schemas' bounds make them fit.
#pragma once

#include <cmath>

#include "source/value.hpp"
#include "tables/format.hpp"

namespace riposte::compiler {

inline int32_t in_units(const Value& figure, int32_t unit) {
  return static_cast<int32_t>(std::lround(figure.number() * unit));
}
inline int32_t length_of(const Value& centimetres) { return in_units(centimetres, format::centimetre); }
inline int32_t angle_of(const Value& degrees) { return in_units(degrees, format::degree); }
inline uint32_t scale_of(const Value& factor) { return static_cast<uint32_t>(in_units(factor, format::scale_unit)); }

}  // namespace riposte::compiler
