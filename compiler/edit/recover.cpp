#include "edit/recover.hpp"

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "io/files.hpp"
#include "merge/merge_texts.hpp"

namespace riposte::compiler {
namespace {

namespace fs = std::filesystem;

using FileText = std::optional<std::string>;  // nothing for a file that is absent

// One file of the change: where it is now, and its text in either outcome.
struct FileState {
  const FileChange* planned;
  std::string path;
  FileText text;
  FileText finished = {};
  FileText undone = {};
  std::string obstacle = {};  // to finishing
};

[[noreturn]] void refuse_repair(const fs::path& folder, std::string_view why) {
  throw UsageError(fmt::format("a change to the project {} was cut short, and cannot be finished or undone yet: {}",
                               quote(folder.string()), why));
}

// A checkout brings a renamed file back, and leaves the new one beside it.
FileState find_file(const fs::path& folder, const FileChange& file, Change& removals) {
  FileState state{.planned = &file, .path = file.path, .text = read_file_if_present(folder / file.path)};
  if (file.new_path.empty() || file.new_path == file.path) return state;
  const FileText moved = read_file_if_present(folder / file.new_path);
  if (!moved) return state;
  if (!state.text || fs::equivalent(folder / file.path, folder / file.new_path))
    return {.planned = &file, .path = file.new_path, .text = moved};
  if (moved != file.text)
    refuse_repair(folder, fmt::format("it renames {} to {}, and both exist. Remove one", printable(file.path),
                                      printable(file.new_path)));
  removals.push_back({.path = file.new_path, .new_path = "", .text = "", .old_text = moved});
  return state;
}

void work_out_outcomes(const fs::path& folder, FileState& state) {
  const FileText& before = state.planned->old_text;
  const FileText after = state.planned->new_path.empty() ? FileText() : FileText(state.planned->text);
  state.finished = after;
  state.undone = before;
  if (state.text == before || state.text == after) return;
  state.undone = state.text;
  if (!state.text || !after) {
    state.obstacle = fmt::format("{} has been {} since", printable(state.path), state.text ? "edited" : "removed");
    return;
  }
  const Kind kind = content_kind(state.path).value_or(Kind::project);
  const auto forward = merge_texts({before.value_or(""), *state.text, *after}, kind);
  const auto backward = merge_texts({*after, *state.text, before.value_or(*after)}, kind);
  if (!forward || !backward)
    refuse_repair(folder, fmt::format("{} has been edited since, and does not parse. Mend it, or restore it",
                                      printable(state.path)));
  state.finished = forward->text;
  state.undone = backward->text;
  if (!forward->conflicts.empty())
    state.obstacle =
        fmt::format("{} has been edited since, at {}", printable(state.path), forward->conflicts.front().place);
}

void add_step(Change& change, const FileState& state, const std::string& path, const FileText& text) {
  if (text == state.text && (!text || path == state.path)) return;
  change.push_back({.path = state.text ? state.path : path,
                    .new_path = text ? path : "",
                    .text = text.value_or(""),
                    .old_text = state.text});
}

}  // namespace

Repair plan_repair(const fs::path& folder, const Change& interrupted) {
  Repair repair;
  std::vector<FileState> states;
  std::vector<std::string> paths;
  Change undoing;
  for (const FileChange& file : interrupted) {
    FileState& state = states.emplace_back(find_file(folder, file, repair.change));
    work_out_outcomes(folder, state);
    add_step(undoing, state, file.path, state.undone);
    paths.push_back(printable(file.path));
  }
  const auto blocked = std::ranges::find_if(states, [](const FileState& state) { return !state.obstacle.empty(); });
  repair.report = fmt::format("A change to {} was cut short. ", listed(paths, "and"));
  if (undoing.empty()) {
    // It never began, or someone has restored the files.
    repair.report += "None of it was in the files, so it has been dropped.";
  } else if (blocked != states.end()) {
    repair.change.insert(repair.change.end(), undoing.begin(), undoing.end());
    repair.report += fmt::format("It has been undone, because {}.", blocked->obstacle);
  } else {
    for (const FileState& state : states) add_step(repair.change, state, state.planned->new_path, state.finished);
    repair.report += "It has now been finished.";
  }
  return repair;
}

}  // namespace riposte::compiler
