#include "document/transaction.hpp"

#include "merge/merge.hpp"

namespace riposte::editor {

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the parser's limit on nesting
void Transaction::compare(const Json* before, const Json* after, std::vector<std::string>& keys,
                          std::vector<Patch>& patches) {
  const bool has_both = before != nullptr && after != nullptr;
  const bool are_objects = has_both && before->is_object() && after->is_object();
  // A file and its collections nearly always differ, and would be read once more to learn it.
  if (has_both && (!are_objects || keys.size() > 1) && are_identical(*before, *after)) return;
  if (!are_objects) {
    patches.push_back({.keys = keys, .sides = {compiler::optional_copy(before), compiler::optional_copy(after)}});
    return;
  }
  for (const Json* side : {before, after}) {
    for (const auto& [key, value] : side->get_ref<const Json::object_t&>()) {
      if (side == after && before->contains(key)) continue;
      keys.push_back(key);
      compare(member_of(before, key), member_of(after, key), keys, patches);
      keys.pop_back();
    }
  }
}

Transaction::Transaction(const Files& before, const Files& after) {
  for (const auto& [path, old] : before) {
    const File* now = file_at(after, path);
    if (now == nullptr || now->origin != old.origin) {
      swaps_.push_back({.path = path, .sides = {old, copy_of_file(after, path)}});
    } else if (now->root != old.root) {
      std::vector<std::string> keys;
      compare(old.root.get(), now->root.get(), keys, patches_[path]);
      if (patches_[path].empty()) patches_.erase(path);
    }
  }
  for (const auto& [path, now] : after) {
    if (!before.contains(path)) swaps_.push_back({.path = path, .sides = {std::nullopt, now}});
  }
}

std::set<std::string> Transaction::paths() const {
  std::set<std::string> all;
  for (const Swap& swap : swaps_) all.insert(swap.path);
  for (const auto& patched : patches_) all.insert(patched.first);
  return all;
}

void Transaction::apply(Files& files, bool forward) const {
  const std::size_t side = forward ? 1 : 0;
  for (const Swap& swap : swaps_) {
    files.erase(swap.path);
    if (const std::optional<File>& file = swap.sides.at(side)) files.emplace(swap.path, *file);
  }
  for (const auto& [path, patches] : patches_) {
    const auto root = std::make_shared<Json>(*files.at(path).root);
    for (const Patch& patch : patches) {
      Json* parent = nullptr;
      Json* node = root.get();
      for (const std::string& key : patch.keys) node = &(*(parent = node))[key];
      if (const std::optional<Json>& value = patch.sides.at(side)) {
        *node = *value;
      } else if (parent != nullptr) {
        parent->erase(patch.keys.back());
      }
    }
    files.at(path).root = root;
  }
}

}  // namespace riposte::editor
