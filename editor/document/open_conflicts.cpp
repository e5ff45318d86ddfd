#include "document/open_conflicts.hpp"

namespace riposte::editor {

void OpenConflicts::add(std::vector<FileMerge> merges) {
  bool has_changed = false;
  for (FileMerge& each : merges) {
    const auto merge = std::make_shared<const FileMerge>(std::move(each));
    const std::string& path = merge->inputs().path;
    for (Conflict& conflict : list_) {
      if (conflict.path == merge->inputs().old_path) conflict.path = path;
    }
    const auto is_outdated = [&](const Conflict& conflict) {
      return !conflict.merge->is_by_field() && conflict.path == path;
    };
    has_changed = std::erase_if(list_, is_outdated) > 0 || !merge->questions().empty() || has_changed;
    for (std::size_t number = 0; number < merge->questions().size(); ++number) list_.push_back({merge, number, path});
  }
  if (has_changed) Q_EMIT changed();
}

const FileMerge* OpenConflicts::merge_of(const std::string& path) const {
  const auto found = std::ranges::find(list_, path, &Conflict::path);
  return found == list_.end() ? nullptr : found->merge.get();
}

void OpenConflicts::answer(std::size_t count, compiler::MergeSide side) {
  std::vector<std::pair<Conflict, std::set<std::size_t>>> answered;
  for (; count > 0 && !list_.empty(); --count, list_.pop_front()) {
    if (answered.empty() || answered.back().first.merge != list_.front().merge) answered.push_back({list_.front(), {}});
    answered.back().second.insert(list_.front().number);
  }
  if (side == compiler::MergeSide::theirs) {
    document_.edit("Take theirs", [&](Draft& draft) {
      for (const auto& [first, numbers] : answered) first.merge->take_theirs(draft, first.path, numbers);
    });
  }
  Q_EMIT changed();
}

}  // namespace riposte::editor
