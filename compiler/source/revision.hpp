// A project as git has it, read without touching the checkout.
#pragma once

#include "source/project_files.hpp"

namespace riposte::compiler {

// A submodule that is not fetched, or a link to nothing on this machine. Either may stand for content.
struct UnreadFolder {
  std::string path;     // relative to the project
  std::string version;  // the submodule's commit, or the link's target
  std::string message;  // what is missing, and how to get it
};

struct Revision {
  std::vector<SourceFile> files;  // the baked ones; none where it had no project there
  std::vector<UnreadFolder> unread;
};

// The project at `folder` as a checkout of `revision` would have it, with its submodules and links.
// Throws UsageError where git does not know the revision, or where a link leads to content that git does not track.
Revision read_revision(const std::filesystem::path& folder, const std::string& revision);

}  // namespace riposte::compiler
