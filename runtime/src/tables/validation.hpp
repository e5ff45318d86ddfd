#pragma once

#include "view.hpp"

namespace riposte::format {

// Whether every offset, index and enum in the records is in range. The sections must already lie inside the file.
bool records_are_valid(View view);

}  // namespace riposte::format
