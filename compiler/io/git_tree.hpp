// The folders and files of one commit, with those of its submodules. Each folder is listed when it is first needed.
#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace riposte::compiler {

struct GitRepository {
  std::filesystem::path top;           // of its working tree
  std::filesystem::path git_dir = {};  // given for a submodule, which may have no working tree

  // The one whose working tree holds `folder`. Throws UsageError where there is none.
  static GitRepository around(const std::filesystem::path& folder);

  // What git prints. Throws UsageError where it fails.
  [[nodiscard]] std::string run(std::vector<std::string> arguments, std::string_view input = {}) const;
  // What git prints, without its last line end, or nothing where it fails.
  [[nodiscard]] std::optional<std::string> ask(std::vector<std::string> arguments) const;
};

struct GitEntry {
  enum class Type : uint8_t { file, folder, link, submodule };

  Type type;
  std::string object;
  std::filesystem::path path = {};  // from the top of the outermost repository
  GitEntry* parent = nullptr;
  const GitRepository* repository = nullptr;  // that holds its object; null for a submodule until it is opened
  std::string target = {};                    // of a link
  std::map<std::string, GitEntry*> children = {};
  bool is_listed = false;

  [[nodiscard]] bool is_folder() const { return type == Type::folder || type == Type::submodule; }
};

class GitTree {
 public:
  // Where a path leads. With neither member, it leads nowhere in a checkout of the commit either.
  struct Destination {
    GitEntry* entry = nullptr;
    std::filesystem::path untracked = {};  // a place outside the repository, or one that git ignores
  };

  GitTree(GitRepository repository, std::string commit);

  // The path is absolute, or from the top. It follows links, and stops early at a submodule that is not fetched.
  Destination find(const std::filesystem::path& path);

  // Fills in a folder's children, and with `is_deep` theirs too. False for a submodule whose commit is not fetched.
  bool list(GitEntry& folder, bool is_deep);

  // The bytes of each file, or nothing for one of more than `max_bytes`.
  static std::vector<std::optional<std::string>> read(std::span<const GitEntry* const> files, std::size_t max_bytes);

 private:
  bool open_submodule(GitEntry& submodule);
  [[nodiscard]] Destination untracked(const std::filesystem::path& path_from_top) const;

  std::deque<GitRepository> repositories_;
  std::deque<GitEntry> entries_;  // the first is the top folder
};

}  // namespace riposte::compiler
