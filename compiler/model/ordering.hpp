// Pairs of values of which one must not pass the other.
#pragma once

#include <fmt/format.h>

#include "model/findings.hpp"
#include "source/value.hpp"

namespace riposte::compiler {

// Reports, at whichever of the two is written, where `lower` is above `upper`, or equals it and may not.
inline void check_order(const Value& lower, const Value& upper, bool may_equal, std::string_view consequence,
                        Findings& findings) {
  if (!lower.is_valid() || !upper.is_valid() || lower.number() < upper.number() ||
      (may_equal && lower.number() == upper.number()))
    return;
  findings.add(Code::impossible_range, (lower.is_given() ? lower : upper).place(),
               fmt::format(R"("{}" is {}, and "{}" is {}, so {})", lower.key(), lower.number(), upper.key(),
                           upper.number(), consequence),
               fmt::format(R"(make "{}" {} "{}")", lower.key(), may_equal ? "at most" : "less than", upper.key()));
}

}  // namespace riposte::compiler
