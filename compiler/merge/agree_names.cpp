#include "merge/agree_names.hpp"

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "merge/child_tags.hpp"
#include "merge/find_renames.hpp"

namespace riposte::compiler {
namespace {

constexpr std::array both_sides{MergeSide::ours, MergeSide::theirs};

MergeSide opposite(MergeSide side) { return side == MergeSide::ours ? MergeSide::theirs : MergeSide::ours; }

std::string noun_for(std::string_view kind) {
  std::string noun(kind);
  std::ranges::replace(noun, '_', ' ');
  return noun;
}

// The scopes that have one name and lack another.
std::set<std::string> scopes_with(const Project& project, std::string_view kind, std::string_view name,
                                  std::string_view without) {
  std::set<std::string> found;
  const auto* const noun = std::ranges::find(name_kind_nouns, noun_for(kind));
  for (const Scope& scope : scopes_of(project, static_cast<NameKind>(noun - name_kind_nouns.begin()))) {
    if (scope.table->find(name) != no_index && scope.table->find(without) == no_index)
      found.insert(fold_case(scope.name));
  }
  return found;
}

class NameAgreement {
 public:
  NameAgreement(const Versions& roots, const Shape& shape, const MergeOptions& options, ConflictLog& log)
      : shape_(shape),
        options_(options),
        log_(log),
        base_{*roots.base, index_names(*roots.base, shape)},
        sides_{{{*roots.ours, index_names(*roots.ours, shape)}, {*roots.theirs, index_names(*roots.theirs, shape)}}},
        is_heir_(roots.base->contains("extends") && (*roots.base)["extends"].is_string()),
        result_{*roots.base, *roots.ours, *roots.theirs, {}, {}} {}

  AgreedNames run() {
    for (const MergeSide side : both_sides) gather_renames(side);
    // A rename that is dropped keeps its old name, which another may have wanted.
    for (std::size_t dropped = 1; dropped > 0;)
      dropped = std::erase_if(renames_, [&](const auto& each) { return would_clash(each.first, each.second); });
    apply_renames();
    for (const MergeSide side : both_sides) {
      std::ranges::move(carry_declared_tags(base_.root, document(side).root, result(opposite(side)), shape_),
                        std::back_inserter(result_.carried));
    }
    for (const MergeSide side : both_sides) settle_removals(side);
    settle_reused_names();
    return std::move(result_);
  }

 private:
  struct Rename {
    std::array<std::string, 2> names;  // on each side; empty where that side has not renamed it
    bool is_carried = false;

    [[nodiscard]] const std::string& agreed() const { return names[0].empty() ? names[1] : names[0]; }
  };

  static std::size_t number(MergeSide side) { return static_cast<std::size_t>(side); }
  [[nodiscard]] const IndexedDocument& document(MergeSide side) const { return sides_.at(number(side)); }
  Json& result(MergeSide side) { return side == MergeSide::ours ? result_.ours : result_.theirs; }

  void gather_renames(MergeSide side) {
    for (const LikelyRename& each : find_renames(base_, document(side), document(opposite(side)).root, shape_)) {
      note_reused_names(each);
      if (!each.is_certain) continue;
      // An heir's move may be its parent's.
      const bool is_declared_here = base_.names.at(each.old_name).entry != nullptr && !is_heir_;
      if (!is_declared_here && !(each.affects_other && is_renamed_in_project(each, side))) continue;
      Rename& rename = renames_[each.old_name];
      rename.names.at(number(side)) = each.new_name;
      rename.is_carried = each.affects_other && document(opposite(side)).names.contains(each.old_name);
    }
  }

  void note_reused_names(const LikelyRename& rename) {
    const NameUses& uses = base_.names.at(rename.old_name);
    if (uses.entry == nullptr) return;
    doubts_[rename.old_name] = "renamed to " + quote(rename.new_name);
    const UsedName taken{rename.old_name.kind, fold_case(rename.new_name)};
    if (base_.names.contains(taken)) doubts_.emplace(taken, "replaced with " + quote(uses.spelling));
  }

  // Merging by field could put an edit of one thing into another.
  void settle_reused_names() {
    std::erase_if(doubts_, [&](const auto& doubt) { return renames_.contains(doubt.first); });
    if (doubts_.empty()) return;
    const std::array<NameIndex, 3> versions{index_names(result_.base, shape_), index_names(result_.ours, shape_),
                                            index_names(result_.theirs, shape_)};
    for (const auto& [name, doubt] : doubts_) {
      const auto lacks_it = [&](const NameIndex& names) {
        return !names.contains(name) || names.at(name).entry == nullptr;
      };
      if (std::ranges::any_of(versions, lacks_it)) continue;
      const Versions values{versions[0].at(name).entry, versions[1].at(name).entry, versions[2].at(name).entry};
      if (*values.base == *values.ours || *values.base == *values.theirs || *values.ours == *values.theirs) continue;
      const MergeSide winner = add_conflict(noun_for(name.kind) + " " + quote(versions[0].at(name).spelling), values,
                                            "which one side edited and the other may have " + doubt);
      const NameUses& lost = versions.at(1 + number(opposite(winner))).at(name);
      result(opposite(winner))[lost.collection][lost.spelling] = *values.of(winner);
    }
  }

  // Changing a file's only branch on Heavy to Special looks just like renaming Heavy.
  [[nodiscard]] bool is_renamed_in_project(const LikelyRename& rename, MergeSide side) const {
    const auto& [kind, old_name] = rename.old_name;
    const Project* own = options_.project_of(side);
    const Project* other = options_.project_of(opposite(side));
    const bool has_other = other != nullptr && document(opposite(side)).names.contains(rename.old_name);
    const std::set<std::string> before =
        has_other ? scopes_with(*other, kind, old_name, rename.new_name) : std::set<std::string>();
    if (has_other && before.empty()) return false;
    if (own != nullptr)
      return std::ranges::any_of(scopes_with(*own, kind, rename.new_name, old_name),
                                 [&](const std::string& scope) { return !has_other || before.contains(scope); });
    const NameUses& uses = base_.names.at(rename.old_name);
    // A cherry-pick shows only the other side's project. That lacks the new name, so this is no rebinding to an old
    // one.
    if (has_other && uses.keys + uses.references > 1) return true;
    // With the file alone to go by, a wrong guess would change the other side's new uses. Left alone, they are at worst
    // unknown names, which `validate` reports.
    const auto now = document(opposite(side)).names.find(rename.old_name);
    const bool has_more_uses = now != document(opposite(side)).names.end() &&
                               now->second.keys + now->second.references > uses.keys + uses.references;
    if (has_more_uses) return uses.entry != nullptr && uses.references > 0;
    return uses.keys > 0 || uses.references > 1;
  }

  // Whether a side has given one of the new names to another thing.
  [[nodiscard]] bool would_clash(const UsedName& old_name, const Rename& rename) const {
    return std::ranges::any_of(both_sides, [&](MergeSide side) {
      const std::string& own = rename.names.at(number(side));
      const std::string& given = rename.names.at(number(opposite(side)));
      const UsedName name{old_name.kind, fold_case(given)};
      if (given.empty() || names_match(own, given) || !document(side).names.contains(name)) return false;
      const auto further = renames_.find(name);
      return further == renames_.end() || !further->second.names.at(number(side)).empty();
    });
  }

  void add_new_names(const UsedName& old_name, const Rename& rename, MergeSide side, NewNames& names) const {
    const std::string& own = rename.names.at(number(side));
    names[own.empty() ? old_name : UsedName{old_name.kind, fold_case(own)}] = rename.agreed();
    if (!own.empty()) return;
    const NameIndex& used = document(side).names;
    for (const UsedName& child : new_child_tags(old_name, base_.names, used))
      names[child] = rename.agreed() + used.at(child).spelling.substr(old_name.folded.size());
  }

  void apply_renames() {
    NewNames in_base;
    std::array<NewNames, 2> in_sides;
    for (const auto& [old_name, rename] : renames_) {
      in_base[old_name] = rename.agreed();
      for (const MergeSide side : both_sides) add_new_names(old_name, rename, side, in_sides.at(number(side)));
      const std::string thing = noun_for(old_name.kind) + " " + quote(base_.names.at(old_name).spelling);
      if (!rename.names[1].empty() && rename.names[1] != rename.agreed()) {
        const Json names = {base_.names.at(old_name).spelling, rename.names[0], rename.names[1]};
        if (add_conflict(thing, {&names[0], &names[1], &names[2]}, "name") == MergeSide::theirs)
          result_.afterward[{old_name.kind, fold_case(rename.agreed())}] = rename.names[1];
      } else if (rename.is_carried) {
        result_.carried.push_back(fmt::format("{} to {}", thing, quote(rename.agreed())));
      }
    }
    rename_in(result_.base, shape_, in_base);
    for (const MergeSide side : both_sides) rename_in(result(side), shape_, in_sides.at(number(side)));
  }

  // The loser's version is made to agree, so that the rest of the merge sees no conflict there.
  void settle_removals(MergeSide side) {
    const NameIndex before = index_names(result_.base, shape_);
    const NameIndex own = index_names(result(side), shape_);
    const NameIndex other = index_names(result(opposite(side)), shape_);
    for (const auto& [name, uses] : before) {
      const auto kept = other.find(name);
      if (uses.entry == nullptr || own.contains(name) || kept == other.end() || kept->second.entry == nullptr ||
          kept->second.references <= uses.references || is_inherited(name))
        continue;
      const Json* entry = kept->second.entry;
      const Versions values{uses.entry, side == MergeSide::ours ? nullptr : entry,
                            side == MergeSide::ours ? entry : nullptr};
      if (add_conflict(noun_for(name.kind) + " " + quote(uses.spelling), values,
                       "which one side removed and the other now uses") == side) {
        result(opposite(side))[uses.collection].erase(kept->second.spelling);
      } else {
        result(side).update({{uses.collection, {{uses.spelling, *uses.entry}}}}, true);
      }
    }
  }

  // Removing an override leaves the move there.
  [[nodiscard]] bool is_inherited(const UsedName& move) const {
    if (!is_heir_) return false;
    const Project* project = options_.either_project();
    const Index parent =
        project == nullptr ? no_index : project->names.movesets.find(base_.root["extends"].get<std::string>());
    return parent == no_index || project->movesets[parent].move_names.find(move.folded) != no_index;
  }

  MergeSide add_conflict(const std::string& thing, const Versions& values, std::string_view aspect) {
    log_.path = {{ConflictLog::Step::Into::entry, "", thing}};
    const MergeSide winner = log_.add(values, aspect);
    log_.path.clear();
    return winner;
  }

  const Shape& shape_;
  const MergeOptions& options_;
  ConflictLog& log_;
  IndexedDocument base_;
  std::array<IndexedDocument, 2> sides_;
  bool is_heir_;
  std::map<UsedName, Rename> renames_;
  std::map<UsedName, std::string> doubts_;  // what may have happened to the thing that had each name
  AgreedNames result_;
};

}  // namespace

AgreedNames agree_names(const Versions& roots, const Shape& shape, const MergeOptions& options, ConflictLog& log) {
  return NameAgreement(roots, shape, options, log).run();
}

}  // namespace riposte::compiler
