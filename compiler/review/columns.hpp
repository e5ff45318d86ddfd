#pragma once

#include "review/diagram.hpp"

namespace riposte::compiler {

// Deals the chains into columns of about equal height, longest chains first. Chains that share a move stay together.
std::vector<DiagramColumn> columns_of(const Diagram& diagram);

}  // namespace riposte::compiler
