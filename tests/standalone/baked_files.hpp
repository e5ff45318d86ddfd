// The tables that the build bakes, for the test programs that link the runtime alone.
#pragma once

#include <fstream>
#include <iterator>
#include <string>
#include <vector>

namespace riposte::testing {

inline std::vector<char> baked_file(const std::string& name) {
  std::ifstream file(RIPOSTE_BINARY_DIR "/" + name + ".rpb", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace riposte::testing
