#include "document/renamed_files.hpp"

#include "merge/likeness.hpp"
#include "model/names.hpp"

namespace riposte::editor {
namespace {

// The two fields that every file has say nothing of which file it is.
compiler::Traits traits_of_file(const File& file) {
  if (!file.root || !file.root->is_object()) return {};
  Json content = *file.root;
  content.erase("$schema");
  content.erase("format");
  const Json values = content.flatten();
  compiler::Traits traits;
  for (const auto& [pointer, value] : values.get_ref<const Json::object_t&>())
    traits.push_back(std::hash<std::string>()(pointer + '=' + value.dump()));
  std::ranges::sort(traits);
  return traits;
}

}  // namespace

std::map<std::string, std::string> find_renamed_files(const Files& gone, const Files& arrived) {
  if (gone.empty()) return {};
  const std::vector<std::pair<std::string, File>> before(gone.begin(), gone.end());
  const std::vector<std::pair<std::string, File>> after(arrived.begin(), arrived.end());
  std::map<const File*, compiler::Traits> traits;
  for (const auto* files : {&before, &after}) {
    for (const auto& [path, file] : *files) traits[&file] = traits_of_file(file);
  }
  const auto measure = [&](std::size_t from, std::size_t to) {
    const File& old = before[from].second;
    const File& now = after[to].second;
    if (old.kind != now.kind) return 0.0;
    // A name belongs to one file, in whatever folder, so it outweighs any content.
    return compiler::names_match(old.name, now.name) ? 2.0 : compiler::likeness(traits[&old], traits[&now]);
  };
  std::map<std::string, std::string> paths;
  for (const compiler::NearestPair& pair : compiler::nearest_pairs(before.size(), after.size(), measure)) {
    if (pair.likeness > 0.5) paths.emplace(before[pair.from].first, after[pair.to].first);
  }
  return paths;
}

}  // namespace riposte::editor
