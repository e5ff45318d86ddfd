// For the test programs that link the runtime alone.
#pragma once

#include <fstream>
#include <iterator>
#include <string>
#include <vector>

namespace riposte::testing {

inline std::vector<char> bytes_of_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// Tables that the build has baked.
inline std::vector<char> baked_file(const std::string& name) {
  return bytes_of_file(RIPOSTE_BINARY_DIR "/" + name + ".rpb");
}

}  // namespace riposte::testing
