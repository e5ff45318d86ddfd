#include "merge/find_renames.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "merge/child_tags.hpp"

namespace riposte::compiler {
namespace {

// Where a name stays in use, only content tells a rename from an edit. That takes this much likeness, in this many
// values.
constexpr double min_close_likeness = 0.8;
constexpr std::size_t min_telling_values = 4;

struct Successor {
  UsedName name;
  bool is_certain;
};

// The names that came, went, or name something else now.
std::set<UsedName> changed_names(const NameIndex& before, const NameIndex& after) {
  std::set<UsedName> names;
  for (const auto& [name, uses] : before) {
    const auto now = after.find(name);
    const Json* entry = now == after.end() ? nullptr : now->second.entry;
    if (now == after.end() || (uses.entry != nullptr && entry != nullptr && *uses.entry != *entry)) names.insert(name);
  }
  for (const auto& [name, uses] : after) {
    if (!before.contains(name)) names.insert(name);
  }
  return names;
}

class RenameFinder {
 public:
  RenameFinder(const NameIndex& before, const NameIndex& after, const std::set<UsedName>& changed)
      : before_(before), after_(after) {
    for (const UsedName& name : changed) {
      const bool was_there = before.contains(name);
      const bool is_there = after.contains(name);
      if (was_there && is_there && before.at(name).traits == after.at(name).traits) continue;
      if (was_there) old_names_.insert(name);
      if (is_there) new_names_.insert(name);
    }
  }

  std::map<UsedName, Successor> run() {
    pair_equals();
    pair_reused();
    pair_nearest();
    doubt_taken_names();
    return std::move(renames_);
  }

 private:
  struct NamePair {
    UsedName from;
    UsedName to;
    double likeness;
  };

  void add(const UsedName& from, const UsedName& to, bool is_certain = true) {
    renames_.emplace(from, Successor{to, is_certain});
    old_names_.erase(from);
    new_names_.erase(to);
  }

  [[nodiscard]] std::vector<NamePair> nearest_by(Traits NameUses::* traits) const {
    const std::vector<UsedName> from(old_names_.begin(), old_names_.end());
    const std::vector<UsedName> to(new_names_.begin(), new_names_.end());
    const auto measure = [&](std::size_t old, std::size_t now) {
      return from[old].kind == to[now].kind ? likeness(before_.at(from[old]).*traits, after_.at(to[now]).*traits) : 0;
    };
    std::vector<NamePair> pairs;
    for (const NearestPair& pair : nearest_pairs(from.size(), to.size(), measure))
      pairs.push_back({from[pair.from], to[pair.to], pair.likeness});
    return pairs;
  }

  [[nodiscard]] bool is_reused(const UsedName& from, const UsedName& to) const {
    return after_.contains(from) || before_.contains(to);
  }

  void pair_equals() {
    std::map<std::pair<std::string_view, Traits>, std::array<std::vector<UsedName>, 2>> groups;
    for (const UsedName& name : old_names_) groups[{name.kind, before_.at(name).traits}][0].push_back(name);
    for (const UsedName& name : new_names_) groups[{name.kind, after_.at(name).traits}][1].push_back(name);
    for (const auto& [traits, group] : groups) {
      const auto& [from, to] = group;
      if (from.size() != 1 || to.size() != 1) continue;
      // A name that is still in use has been renamed only if the references to it have followed.
      if (!is_reused(from[0], to[0]) || before_.at(from[0]).references > 0) add(from[0], to[0]);
    }
  }

  // Whether what has the name now could be an edit of what had it.
  [[nodiscard]] bool may_be_edited(const UsedName& name) const {
    return old_names_.contains(name) && new_names_.contains(name) &&
           likeness(before_.at(name).content, after_.at(name).content) > 0.5;
  }

  [[nodiscard]] bool has_only_grown(const UsedName& name) const {
    return old_names_.contains(name) && new_names_.contains(name) &&
           std::ranges::includes(after_.at(name).content, before_.at(name).content);
  }

  [[nodiscard]] bool is_worth_noting(const NamePair& pair) const {
    if (pair.from == pair.to || !is_reused(pair.from, pair.to) || before_.at(pair.from).entry == nullptr) return false;
    if (has_only_grown(pair.from) || has_only_grown(pair.to)) return false;
    return pair.likeness >= min_close_likeness ||
           (pair.likeness > 0.5 && !may_be_edited(pair.from) && !may_be_edited(pair.to));
  }

  // A move that is put into a chain takes the name of the one that it pushes along, and the references to that name.
  void pair_reused() {
    std::vector<NamePair> pairs = nearest_by(&NameUses::content);
    std::erase_if(pairs, [&](const NamePair& pair) { return !is_worth_noting(pair); });
    std::vector<bool> is_certain;
    for (const NamePair& pair : pairs) {
      // The moves of one chain are often alike, but edits hardly pass their values along it.
      const bool is_shifted = std::ranges::any_of(
          pairs, [&](const NamePair& other) { return (other.from == pair.to) != (other.to == pair.from); });
      is_certain.push_back(pair.likeness >= min_close_likeness &&
                           before_.at(pair.from).content.size() >= min_telling_values &&
                           (is_shifted || (!may_be_edited(pair.from) && !may_be_edited(pair.to))));
    }
    for (std::size_t each = 0; each < pairs.size(); ++each) add(pairs[each].from, pairs[each].to, is_certain[each]);
  }

  void pair_nearest() {
    std::erase_if(old_names_, [&](const UsedName& name) { return after_.contains(name); });
    std::erase_if(new_names_, [&](const UsedName& name) { return before_.contains(name); });
    for (const NamePair& pair : nearest_by(&NameUses::traits)) {
      // Half is what references alone share once each of their records has been edited.
      if (before_.at(pair.from).entry == nullptr ? pair.likeness >= 0.5 : pair.likeness > 0.5) add(pair.from, pair.to);
    }
  }

  // A thing can surely have another's name only where that one has surely left it.
  void doubt_taken_names() {
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      for (auto& [from, to] : renames_) {
        const auto holder = before_.find(to.name);
        const auto next = renames_.find(to.name);
        if (!to.is_certain || holder == before_.end() || holder->second.entry == nullptr ||
            (next != renames_.end() && next->second.is_certain))
          continue;
        to.is_certain = false;
        has_changed = true;
      }
    }
  }

  const NameIndex& before_;
  const NameIndex& after_;
  std::set<UsedName> old_names_;
  std::set<UsedName> new_names_;
  std::map<UsedName, Successor> renames_;
};

}  // namespace

std::vector<LikelyRename> find_renames(const IndexedDocument& base, const IndexedDocument& side, const Json& other,
                                       const Shape& shape) {
  const std::set<UsedName> changed = changed_names(base.names, side.names);
  if (changed.size() < 2) return {};
  const NameIndex before = index_names(base.root, shape, changed);
  const NameIndex after = index_names(side.root, shape, changed);
  const std::map<UsedName, Successor> pairs = RenameFinder(before, after, changed).run();
  if (pairs.empty()) return {};
  const NameIndex others = index_names(other, shape, changed);
  std::vector<LikelyRename> renames;
  for (const auto& [from, to] : pairs) {
    const auto theirs = others.find(from);
    renames.push_back({.old_name = from,
                       .new_name = after.at(to.name).spelling,
                       .affects_other = theirs == others.end() || theirs->second.traits != before.at(from).traits ||
                                        !new_child_tags(from, before, others).empty(),
                       .is_certain = to.is_certain});
  }
  return renames;
}

}  // namespace riposte::compiler
