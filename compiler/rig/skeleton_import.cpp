#include "rig/skeleton_import.hpp"

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "io/files.hpp"
#include "io/platform.hpp"
#include "rig/clip_update.hpp"
#include "rig/clip_uses.hpp"
#include "rig/rig_file.hpp"

namespace riposte::compiler {
namespace {

namespace fs = std::filesystem;

bool has_content(const ScannedFile& file) { return file.has_figure || !file.clips.empty(); }

std::vector<fs::path> paths_of(std::span<const ScannedFile> files) {
  std::vector<fs::path> paths(files.size());
  std::ranges::transform(files, paths.begin(), &ScannedFile::path);
  return paths;
}

std::string files_text(std::span<const fs::path> paths) {
  const std::string first = printable(paths.front().generic_string());
  return paths.size() == 1 ? first : fmt::format("{} and {}", first, counted(paths.size() - 1, "other file"));
}

Json earlier_root(const Skeleton* skeleton) {
  if (skeleton == nullptr) return {{"format", 1}};
  const Document& earlier = *skeleton->source.place().document;
  const auto has_record = [](const Json& holder, const char* key) {
    return holder.is_object() && holder.value(key, Json::object()).is_object();
  };
  if (!earlier.is_rewritable || !has_record(*earlier.json(), "clips") || !has_record(*earlier.json(), "sockets") ||
      !std::ranges::all_of(earlier.json()->value("clips", Json::object()),
                           [&](const Json& clip) { return has_record(clip, "imported"); }))
    throw UsageError(fmt::format("{} has errors that an import would hide; mend it first", printable(earlier.path)));
  return *earlier.json();
}

std::string text_in(const Json& holder, const char* key) {
  const auto found = holder.find(key);
  return found != holder.end() && found->is_string() ? found->get<std::string>() : "";
}

class SkeletonImporter {
 public:
  SkeletonImporter(const Project& project, const SkeletonTarget& target)
      : force_(target.force),
        home_(fs::absolute(target.path).parent_path()),
        result_{earlier_root(skeleton_named(project, target.name))} {
    if (const Skeleton* skeleton = skeleton_named(project, target.name)) uses_ = clip_uses(project, *skeleton);
    // A file that cannot be read may play any clip.
    knows_uses_ =
        std::ranges::all_of(project.documents, [](const auto& document) { return document->root != nullptr; });
    result_.root.emplace("clips", Json::object());
    for (const auto& [key, clip] : clips().items()) {
      keys_.emplace(fold_case(key), key);
      if (const std::string source = text_in(clip, "source"); !source.empty()) owned_[resolved(source)].push_back(key);
    }
    for (const auto& [path, keys] : owned_) {
      for (const std::string& key : fs::exists(path) ? std::vector<std::string>() : keys) {
        const Json record = clips()[key].value("imported", Json::object());
        strays_.emplace(std::pair(text_in(record, "take"), path.filename().string()), key);
        strays_.emplace(std::pair(text_in(record, "take"), text_in(record, "digest")), key);
      }
    }
  }

  SkeletonImport import(std::span<const ScannedFile> files) {
    describe(files);
    for (const ScannedFile& file : files) take_clips(file);
    for (const ScannedFile& file : files) retire_clips(file);
    // A file that has the mesh and no clip is the best for both the mesh and the sockets.
    std::vector<const ScannedFile*> by_worth;
    for (const ScannedFile& file : files) by_worth.push_back(&file);
    std::ranges::stable_sort(
        by_worth, {}, [](const ScannedFile* file) { return std::pair(!file->has_figure, !file->clips.empty()); });
    take_figure(*by_worth.front(), files.size());
    for (const ScannedFile* file : by_worth) take_sockets(*file);
    if (clips().size() > 65'535) throw UsageError("the skeleton would pass the limit of 65,535 clips");
    result_.summary = fmt::format("{}, {} of them new", counted(updated_.size(), "clip"), added_);
    return std::move(result_);
  }

 private:
  Json& clips() { return result_.root["clips"]; }

  [[nodiscard]] fs::path resolved(std::string source) const {
    std::ranges::replace(source, '\\', '/');
    return real_path(home_ / source);
  }
  [[nodiscard]] std::string source_of(const ScannedFile& file) const {
    return real_path(file.path).lexically_proximate(real_path(home_)).generic_string();
  }

  // Files that give the same line share it.
  void describe(std::span<const ScannedFile> files) {
    std::map<std::string, std::vector<fs::path>> choices;
    std::map<std::string, std::vector<fs::path>> doubts;
    for (const ScannedFile& file : files) {
      if (has_content(file)) choices[file.choices].push_back(file.path);
      if (!has_content(file))
        doubts["there is no animation and no character's mesh, so nothing was taken"].push_back(file.path);
      for (const std::string& doubt : file.doubts) doubts[doubt].push_back(file.path);
    }
    for (const auto& [line, paths] : choices) result_.report.push_back(files_text(paths) + ": " + line);
    for (const auto& [line, paths] : doubts) result_.warnings.push_back(files_text(paths) + ": " + line);
  }

  std::string with_uses(const std::string& key, const std::string& what) {
    const std::set<std::string>& users = uses_[fold_case(key)];
    return printable(fmt::format("{} {}; ", quote(key), what) +
                     (users.empty() ? "no move plays it" : fmt::format("it affects {}", fmt::join(users, ", "))));
  }

  // The file of another import that the clip belongs to, if that file is still there.
  std::optional<std::string> other_owner(const std::string& key, const ScannedFile& file) {
    const Json& clip = clips()[key];
    const bool names_source = clip.contains("source");
    std::string source = text_in(names_source ? clip : result_.root, "source");
    if (updated_.contains(key)) return source;
    if (force_ || source.empty() || clip.contains("placeholder") || !fs::is_regular_file(resolved(source)) ||
        resolved(source) == resolved(source_of(file)))
      return std::nullopt;
    // Only the skeleton's own file can tell its clips from those that were typed in.
    if (!names_source && !figure_) figure_ = read_rig(resolved(source));
    return names_source || figure_->find_clip(key) != nullptr ? std::optional(source) : std::nullopt;
  }

  // By a take's name in lower case, so a clip that was renamed is still found.
  std::map<std::string, std::string> earlier_keys(const ScannedFile& file) {
    const std::vector<std::string>& owned = owned_[resolved(source_of(file))];
    if (owned.size() == 1 && file.clips.size() == 1 && file.clips.front().name != file.clips.front().take)
      return {{fold_case(file.clips.front().take), owned.front()}};
    std::map<std::string, std::string> keys;
    if (const std::string source = text_in(result_.root, "source");
        !source.empty() && resolved(source) == resolved(source_of(file))) {
      for (const auto& [key, clip] : clips().items()) {
        if (!clip.contains("source")) keys[fold_case(key)] = key;
      }
    }
    for (const std::string& key : owned) {
      const std::string take = text_in(clips()[key].value("imported", Json::object()), "take");
      keys[fold_case(take.empty() ? key : take)] = key;
    }
    return keys;
  }

  // Nothing, with a warning, where other files' clips have the names that it could take.
  std::optional<std::string> free_key(const ScannedFile& file, const ScannedClip& clip) {
    for (const std::string& sign : {file.path.filename().string(), clip.digest}) {
      if (const auto stray = strays_.find({clip.take, sign});
          stray != strays_.end() && !updated_.contains(stray->second))
        return stray->second;
    }
    std::vector<std::string> names{clip.name};
    if (file.clips.size() == 1) names.push_back(printable(file.path.stem().string()));
    std::string owner;
    for (const std::string& name : names) {
      if (const auto fault = name_fault(name, NameKind::clip))
        throw UsageError(fmt::format("{}: the clip name {} {}", files_text({&file.path, 1}), quote(name), *fault));
      const auto taken = keys_.find(fold_case(name));
      if (taken == keys_.end()) return name;
      const std::optional<std::string> other = other_owner(taken->second, file);
      if (!other) return taken->second;
      owner = *other;
    }
    result_.warnings.push_back(
        fmt::format("{}: {} was left out, since the skeleton has a clip of that name from {}; rename one, or replace "
                    "it with --force",
                    files_text({&file.path, 1}), quote(clip.name), quote(owner)));
    return std::nullopt;
  }

  void take_clips(const ScannedFile& file) {
    const std::map<std::string, std::string> earlier = earlier_keys(file);
    const std::string source = source_of(file);
    for (const ScannedClip& clip : file.clips) {
      const auto known = earlier.find(fold_case(clip.take));
      const std::optional<std::string> key =
          known != earlier.end() && !updated_.contains(known->second) ? known->second : free_key(file, clip);
      if (!key) continue;
      added_ += keys_.emplace(fold_case(*key), *key).second ? 1U : 0U;
      updated_.insert(*key);
      const ClipUpdate update = update_clip(*clips().emplace(*key, Json::object()).first, clip, source, force_);
      for (const std::string& change : update.changes) result_.report.push_back(with_uses(*key, change));
      for (const std::string& warning : update.warnings) result_.warnings.push_back(quote(*key) + " " + warning);
    }
  }

  void retire_clips(const ScannedFile& file) {
    for (const std::string& key : owned_[resolved(source_of(file))]) {
      if (updated_.contains(key)) continue;
      const std::string gone = "is no longer in " + files_text({&file.path, 1});
      if (!uses_[fold_case(key)].empty() || !knows_uses_) {
        result_.warnings.push_back(with_uses(key, gone + ", and is kept while it may be in use"));
      } else if (has_hand_work(clips()[key])) {
        result_.warnings.push_back(with_uses(key, gone + ", and is kept for what was set in it by hand"));
      } else {
        clips().erase(key);
        result_.report.push_back(with_uses(key, "was removed"));
      }
    }
  }

  // Any file may carry a copy of the mesh, so only one that is imported for its mesh alone replaces the skeleton's.
  void take_figure(const ScannedFile& file, std::size_t file_count) {
    const std::string before = text_in(result_.root, "source");
    const bool has_one = !before.empty() && fs::exists(resolved(before));
    if (!file.has_figure || (has_one && (!file.clips.empty() || file_count > 1)) || before == source_of(file)) return;
    for (Json& clip : clips()) {
      if (has_one && !clip.contains("placeholder") && !clip.contains("imported")) clip.emplace("source", before);
    }
    result_.root["source"] = source_of(file);
    result_.report.push_back("The mesh is that of " + files_text({&file.path, 1}));
  }

  void take_sockets(const ScannedFile& file) {
    for (const auto& [key, node] : {std::pair("main_hand", file.sockets[0]), {"off_hand", file.sockets[1]}}) {
      if (!node.empty()) result_.root["sockets"].emplace(key, node);
    }
  }

  bool force_;
  fs::path home_;
  SkeletonImport result_;
  ClipUses uses_;
  bool knows_uses_ = true;
  std::map<std::string, std::string> keys_;             // by their lower case
  std::map<fs::path, std::vector<std::string>> owned_;  // the keys that each file gave before this import
  // The keys whose file is gone, by their take with the file's name or the keys' digest: it may have moved or been
  // renamed.
  std::map<std::pair<std::string, std::string>, std::string> strays_;
  std::set<std::string> updated_;
  std::size_t added_ = 0;
  std::optional<Rig> figure_;
};

}  // namespace

const Skeleton* skeleton_named(const Project& project, std::string_view name) {
  const Index index = project.names.skeletons.find(name);
  return index == no_index ? nullptr : &project.skeletons[index];
}

SkeletonImport import_skeleton(const Project& project, const SkeletonTarget& target,
                               std::span<const ScannedFile> files) {
  if (const auto fault = name_fault(target.name, NameKind::skeleton))
    throw UsageError(fmt::format("the skeleton name {} {}", quote(target.name), *fault));
  if (std::ranges::none_of(files, has_content))
    throw UsageError(
        fmt::format("{}: there is no animation and no character's mesh to import", files_text(paths_of(files))));
  return SkeletonImporter(project, target).import(files);
}

}  // namespace riposte::compiler
