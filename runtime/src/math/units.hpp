// The fixed-point units that tables and state share.
#pragma once

#include <cstdint>

namespace riposte::format {

inline constexpr uint32_t scale_unit = 1000;
inline constexpr int32_t centimetre = 256;
inline constexpr int32_t degree = 65536;

}  // namespace riposte::format
