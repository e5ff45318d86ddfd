#include "merge/find_renames.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace riposte::compiler {
namespace {

// Past this many pairs, only renames with no other edit are found. The rest count as a removal and an addition, which
// loses nothing.
constexpr std::size_t max_compared_pairs = 250'000;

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

// From 0 to 1.
double likeness(const NameUses& left, const NameUses& right) {
  std::vector<uint64_t> shared;
  std::ranges::set_intersection(left.traits, right.traits, std::back_inserter(shared));
  return 2.0 * static_cast<double>(shared.size()) / static_cast<double>(left.traits.size() + right.traits.size());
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

  std::map<UsedName, UsedName> run() {
    pair_equals();
    pair_nearest();
    return std::move(renames_);
  }

 private:
  void add(const UsedName& from, const UsedName& to) {
    renames_.emplace(from, to);
    old_names_.erase(from);
    new_names_.erase(to);
  }

  void pair_equals() {
    std::map<std::pair<std::string_view, std::vector<uint64_t>>, std::array<std::vector<UsedName>, 2>> groups;
    for (const UsedName& name : old_names_) groups[{name.kind, before_.at(name).traits}][0].push_back(name);
    for (const UsedName& name : new_names_) groups[{name.kind, after_.at(name).traits}][1].push_back(name);
    for (const auto& [traits, group] : groups) {
      const auto& [from, to] = group;
      if (from.size() != 1 || to.size() != 1) continue;
      // A name that is still in use has been renamed only if the references to it have followed.
      const bool is_reused = after_.contains(from[0]) || before_.contains(to[0]);
      if (!is_reused || before_.at(from[0]).references > 0) add(from[0], to[0]);
    }
  }

  // Two names pair where each is more like the other than like any third.
  void pair_nearest() {
    std::erase_if(old_names_, [&](const UsedName& name) { return after_.contains(name); });
    std::erase_if(new_names_, [&](const UsedName& name) { return before_.contains(name); });
    if (old_names_.size() * new_names_.size() > max_compared_pairs) return;
    struct Nearest {
      double likeness = 0;
      const UsedName* name = nullptr;

      void consider(double value, const UsedName& other) {
        if (value >= likeness) *this = {value, value > likeness ? &other : nullptr};
      }
    };
    std::map<const UsedName*, Nearest> nearest;
    for (const UsedName& from : old_names_) {
      for (const UsedName& to : new_names_) {
        const double value = from.kind == to.kind ? likeness(before_.at(from), after_.at(to)) : 0;
        nearest[&from].consider(value, to);
        nearest[&to].consider(value, from);
      }
    }
    for (const UsedName& from : old_names_) {
      const Nearest to = nearest[&from];
      // Half is what references alone share once each of their records has been edited.
      const bool is_alike = before_.at(from).entry == nullptr ? to.likeness >= 0.5 : to.likeness > 0.5;
      if (to.name != nullptr && is_alike && nearest[to.name].name == &from) renames_.emplace(from, *to.name);
    }
  }

  const NameIndex& before_;
  const NameIndex& after_;
  std::set<UsedName> old_names_;
  std::set<UsedName> new_names_;
  std::map<UsedName, UsedName> renames_;
};

}  // namespace

std::vector<LikelyRename> find_renames(const IndexedDocument& base, const IndexedDocument& side, const Json& other,
                                       const Shape& shape) {
  const std::set<UsedName> changed = changed_names(base.names, side.names);
  if (changed.size() < 2) return {};
  const NameIndex before = index_names(base.root, shape, changed);
  const NameIndex after = index_names(side.root, shape, changed);
  const std::map<UsedName, UsedName> pairs = RenameFinder(before, after, changed).run();
  if (pairs.empty()) return {};
  const NameIndex others = index_names(other, shape, changed);
  std::vector<LikelyRename> renames;
  for (const auto& [from, to] : pairs) {
    const auto theirs = others.find(from);
    renames.push_back({.old_name = from,
                       .new_name = after.at(to).spelling,
                       .affects_other = theirs == others.end() || theirs->second.traits != before.at(from).traits});
  }
  return renames;
}

}  // namespace riposte::compiler
