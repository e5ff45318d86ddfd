#include "analysis/infinite_check.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "analysis/infinite_combos.hpp"
#include "bake/space_baker.hpp"

namespace riposte::compiler {

struct SearchMemory {
  struct Answer {
    std::vector<std::pair<LoopIdentity, Finding>> loops;
    bool is_unfinished = false;
  };
  struct OfMoveset {
    const Document* document;
    Index parent;
    std::size_t as_victim;                 // a hash
    std::shared_ptr<const Answer> answer;  // null where it is not played
  };

  Documents documents;                 // the pointers here and in the answers lead into these
  std::vector<const Document*> rules;  // each file that is baked, but for the movesets
  std::vector<bool> traits;            // what any one move can turn on for the whole project
  std::vector<OfMoveset> movesets;
};

namespace {

// A hash of each move's text, with that of each definition that it overrides.
class MoveHashes {
 public:
  explicit MoveHashes(const Project& project) : project_(project) {}

  std::size_t of(Index moveset, Index slot) {
    std::vector<const Move*> unknown;
    std::size_t hash = 0;
    while (moveset != no_index && slot < project_.movesets[moveset].moves.size()) {
      const Move* move = project_.movesets[moveset].moves[slot];
      if (const auto known = hashes_.find(move); known != hashes_.end()) {
        hash = known->second;
        break;
      }
      unknown.push_back(move);
      moveset = project_.movesets[move->owner].parent;
    }
    for (const Move* move : std::views::reverse(unknown)) {
      hashes_[move] = hash = std::hash<std::string>()(
          fmt::format("{} {} {} {}", hash, move->owner, move->name, move->source.json().dump()));
    }
    return hash;
  }

 private:
  const Project& project_;
  std::unordered_map<const Move*, std::size_t> hashes_;
};

std::vector<bool> traits_of(const Project& project, const Roster& roster) {
  bool has_paths = false;
  bool has_projectiles = false;
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) {
    for (const Hit& hit : move.hits) {
      has_paths = has_paths || !hit.path.empty();
      has_projectiles = has_projectiles || hit.projectile != nullptr;
    }
  });
  return {roster.first_stage() == Stage::fixed,
          roster.has_direct_holds(),
          roster.damage_counts(),
          has_paths,
          has_projectiles,
          has_lunges(project)};
}

// All of a moveset that another's search can read: what a fighter plays with no input, and the moves into which a
// press could take it from there.
class VictimText {
 public:
  VictimText(const Project& project, Index moveset, MoveHashes& hashes)
      : hashes_(hashes), index_(moveset), moveset_(project.movesets[moveset]) {}

  std::string write() {
    text_ = std::string(moveset_.name) + '\n';
    for (const Branch& branch : moveset_.entry) {
      if (is_automatic(branch)) add_branch(branch);
    }
    text_ += std::to_string(moveset_.reactions.owner) + '\n';
    for (const Reaction& reaction : moveset_.reactions) {
      text_ += std::to_string(reaction.tag) + std::string(reaction.link.written) + '\n';
      play(reaction.link.target);
    }
    if (played_.empty()) return text_;
    text_ += std::to_string(moveset_.anywhere.owner) + '\n';
    for (const Branch& branch : moveset_.anywhere) add_branch(branch);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way
    for (std::size_t done = 0; done < played_.size(); ++done) follow(*moveset_.moves[played_[done]]);
    return text_;
  }

 private:
  void follow(const Move& move) {
    play(move.next.target);
    play(move.land.target);
    for (const Branch& branch : move.branches) add_branch(branch);
    if (move.approach == nullptr) return;
    for (const Link& link : move.approach->links) play(link.target);
  }

  void add_branch(const Branch& branch) {
    text_ += branch.source.json().dump();
    is_automatic(branch) ? play(branch.link.target) : add_move(branch.link.target);
  }

  void play(Index slot) {
    if (slot == no_index || !is_played_.insert(slot).second) return;
    played_.push_back(slot);
    add_move(slot);
  }

  void add_move(Index slot) {
    if (slot != no_index) text_ += std::to_string(hashes_.of(index_, slot)) + '\n';
  }

  MoveHashes& hashes_;
  Index index_;
  const Moveset& moveset_;
  std::vector<Index> played_;
  std::set<Index> is_played_;
  std::string text_;
};

// With each earlier answer that still holds.
SearchMemory recall(const Project& project, const Roster& roster, const SearchMemory* earlier) {
  SearchMemory now{.documents = project.documents, .rules = {}, .traits = traits_of(project, roster), .movesets = {}};
  for (const auto& document : project.documents) {
    if (document->kind != Kind::moveset && document->kind != Kind::layout && !is_test(document->kind))
      now.rules.push_back(document.get());
  }
  bool holds = earlier != nullptr && earlier->rules == now.rules && earlier->traits == now.traits &&
               earlier->movesets.size() == project.movesets.size();
  now.movesets.resize(project.movesets.size());
  std::vector<bool> is_unchanged(project.movesets.size());
  MoveHashes hashes(project);
  for (const Index index : project.parents_first) {
    const Moveset& moveset = project.movesets[index];
    const SearchMemory::OfMoveset* before = holds ? &earlier->movesets[index] : nullptr;
    is_unchanged[index] = before != nullptr && before->document == moveset.document &&
                          before->parent == moveset.parent &&
                          (moveset.parent == no_index || is_unchanged[moveset.parent]);
    if (is_unchanged[index]) {
      now.movesets[index] = *before;
      continue;
    }
    const std::size_t as_victim = std::hash<std::string>()(VictimText(project, index, hashes).write());
    now.movesets[index] = {
        .document = moveset.document, .parent = moveset.parent, .as_victim = as_victim, .answer = nullptr};
    holds = before != nullptr && before->as_victim == as_victim;
  }
  if (holds) return now;
  for (SearchMemory::OfMoveset& each : now.movesets) each.answer = nullptr;
  return now;
}

}  // namespace

InfiniteCheck check_infinites(const Project& project, const SearchMemory* earlier) {
  const Roster roster(project);
  const auto memory = std::make_shared<SearchMemory>(recall(project, roster, earlier));
  const std::vector<Index> played = played_movesets(project, roster);
  InfiniteCheck check{.findings = {}, .searched = played, .unfinished = {}, .tables = {}, .memory = memory};
  std::erase_if(check.searched, [&](Index index) { return memory->movesets[index].answer != nullptr; });

  const bool are_all_held = std::ranges::all_of(played, [&](Index index) { return roster.has_weapon_for(index); });
  TablesOnDemand tables(project, are_all_held ? SpareWeapon::none : SpareWeapon::added);
  const std::vector<Infinites> found = find_infinites_in_each(project, roster, tables, check.searched, 1);
  check.tables = tables.take_own_bytes();
  for (std::size_t each = 0; each < found.size(); ++each) {
    SearchMemory::Answer answer{.loops = {}, .is_unfinished = !found[each].unfinished.empty()};
    for (const Loop& loop : found[each].loops)
      answer.loops.emplace_back(identity_of(project, loop), finding_of(project, loop));
    memory->movesets[check.searched[each]].answer = std::make_shared<const SearchMemory::Answer>(std::move(answer));
  }

  std::set<LoopIdentity> seen;
  for (const Index index : played) {
    const SearchMemory::Answer& answer = *memory->movesets[index].answer;
    for (const auto& [identity, finding] : answer.loops) {
      if (seen.insert(identity).second) check.findings.push_back(finding);
    }
    if (answer.is_unfinished) check.unfinished.push_back(index);
  }
  return check;
}

}  // namespace riposte::compiler
