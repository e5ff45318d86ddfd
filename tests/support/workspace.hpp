// A temporary folder in which a test runs programs.
#pragma once

#include <filesystem>
#include <string>

#include "support/content.hpp"

namespace riposte::testing {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

class Workspace {
 public:
  explicit Workspace(const Files& files = {});
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  void write(const Files& files) const;
  [[nodiscard]] std::string read(const std::string& file) const;
  [[nodiscard]] std::filesystem::path path(const std::string& file = "") const { return root_ / "work" / file; }

  // A shell command, with the build's programs on the path and $SOURCE naming the repository.
  [[nodiscard]] Outcome run(const std::string& command) const;
  // Its standard output. Throws, with all that it printed, where it fails.
  std::string succeed(const std::string& command) const;  // NOLINT(modernize-use-nodiscard): success may be enough

 private:
  std::filesystem::path root_;
};

}  // namespace riposte::testing
