// Guards that nothing can satisfy, whatever move they are in.
#pragma once

#include "model/project.hpp"

namespace riposte::compiler {

// Why a branch can never be taken.
struct Fault {
  std::string_view key;  // of the branch's field at fault
  std::string reason;
  std::string hint;
  Code code = Code::impossible_branch;
};

std::optional<Fault> contradiction(const Project& project, const Guard& guard);

}  // namespace riposte::compiler
