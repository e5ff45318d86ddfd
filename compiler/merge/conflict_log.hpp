// Where a merge is in its document, and the conflicts that it has met.
#pragma once

#include "merge/merge.hpp"

namespace riposte::compiler {

// One value in the three versions. Null is absent.
struct Versions {
  const Json* base = nullptr;
  const Json* ours = nullptr;
  const Json* theirs = nullptr;

  [[nodiscard]] const Json* of(MergeSide side) const { return side == MergeSide::ours ? ours : theirs; }
};

class ConflictLog {
 public:
  struct Step {
    enum class Into : uint8_t { field, entry, item };
    Into into;
    std::string key;
    std::string label = {};  // what an entry or item is called after its list's name
  };

  explicit ConflictLog(const MergeOptions& options) : options_(options) {}

  // Notes a conflict at `path`, and gives the side whose value is to be used.
  MergeSide add(const Versions& values);
  // The same, for something about what stands at `path`, such as its name.
  MergeSide add(const Versions& values, std::string_view aspect);

  std::vector<Step> path;
  std::vector<Conflict> conflicts;

 private:
  const MergeOptions& options_;
};

}  // namespace riposte::compiler
