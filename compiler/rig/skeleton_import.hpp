// A skeleton's file from a rig. What the designer has added to an earlier one stays.
#pragma once

#include <nlohmann/json.hpp>

#include "model/project.hpp"
#include "rig/rig.hpp"

namespace riposte::compiler {

struct SkeletonImport {
  Json root;
  std::string report;  // lines: what it holds, and each clip that was retimed or removed, with the moves that play it
};

// `source` is the rig's file, and `path` the skeleton's, which need not exist yet.
// Throws UsageError where an earlier file of that name cannot be rewritten whole.
SkeletonImport import_skeleton(const Project& project, const std::string& name, const Rig& rig,
                               const std::filesystem::path& source, const std::filesystem::path& path);

// Null where there is none.
const Document* skeleton_document(const Project& project, std::string_view name);

}  // namespace riposte::compiler
