// Finds the projects that the two sides of a merge belong to.
#pragma once

#include "driver/compile.hpp"
#include "edit/merge_driver.hpp"
#include "merge/merge.hpp"

namespace riposte::compiler {

class MergeProjects {
 public:
  explicit MergeProjects(const MergeFiles& files) : files_(files) {}

  // Each is read when it is first asked for. Null where it cannot be found.
  const Project* of(MergeSide side);

 private:
  const MergeFiles& files_;
  std::map<MergeSide, std::optional<Compilation>> found_;
};

}  // namespace riposte::compiler
