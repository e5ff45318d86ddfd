// The difference that one command made, as before and after subtrees over any number of files.
#pragma once

#include <set>

#include <nlohmann/json.hpp>

#include "document/files.hpp"

namespace riposte::editor {

class Transaction {
 public:
  Transaction(const Files& before, const Files& after);

  [[nodiscard]] bool is_empty() const { return swaps_.empty() && patches_.empty(); }
  [[nodiscard]] std::set<std::string> paths() const;
  // The files must be as they were on the other side of it.
  void apply(Files& files, bool forward) const;

 private:
  // Each pair is before and after; nothing stands for absence.
  struct Swap {
    std::string path;
    std::array<std::optional<File>, 2> sides;
  };
  struct Patch {
    std::vector<std::string> keys;
    std::array<std::optional<Json>, 2> sides;
  };

  static void compare(const Json* before, const Json* after, std::vector<std::string>& keys,
                      std::vector<Patch>& patches);

  std::vector<Swap> swaps_;
  std::map<std::string, std::vector<Patch>> patches_;
};

}  // namespace riposte::editor
