#include <fmt/format.h>

#include "review/diff.hpp"

namespace riposte::compiler {
namespace {

bool is_a_move(const DiagramNode& node) {
  return node.role == DiagramNode::Role::move || node.role == DiagramNode::Role::inherited_move;
}

Diagram diagram_or_none(const Project& project, std::string_view moveset) {
  const Index index = project.names.movesets.find(moveset);
  return index == no_index ? Diagram() : diagram_of(project, index);
}

// The new diagram of one moveset, with what it has lost put back and each change marked.
class Overlay {
 public:
  Overlay(Diagram before, Diagram after, std::span<const Difference* const> differences)
      : before_(std::move(before)), diagram_(std::move(after)) {
    for (std::size_t index = 0; index < diagram_.nodes.size(); ++index) {
      if (!is_a_move(diagram_.nodes[index])) continue;
      moves_[fold_case(diagram_.nodes[index].title)] = index;
      diagram_.nodes[index].mark = Mark::added;
    }
    for (const Difference* difference : differences) {
      if (difference->way == Difference::Way::renamed)
        moves_[fold_case(difference->before.get<std::string>())] = moves_.at(fold_case(difference->move));
    }
    match_nodes();
    for (const Difference* difference : differences) note(*difference);
    match_edges();
  }

  // Of a large one, only the changes and the ways to them.
  void add_to(Diagram& whole, std::string_view moveset) const {
    constexpr std::size_t max_nodes = 40;
    const std::vector<bool> is_kept =
        diagram_.nodes.size() > max_nodes ? near_changes() : std::vector(diagram_.nodes.size(), true);
    std::vector<std::size_t> places(diagram_.nodes.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
      places[index] = whole.nodes.size();
      if (!is_kept[index]) continue;
      DiagramNode& node = whole.nodes.emplace_back(diagram_.nodes[index]);
      if (!moveset.empty()) node.lines.insert(node.lines.begin(), fmt::format("in {}", moveset));
    }
    for (DiagramEdge edge : diagram_.edges) {
      if (!is_kept[edge.from] || !is_kept[edge.to]) continue;
      edge.from = places[edge.from];
      edge.to = places[edge.to];
      edge.colour = colour_of(edge.mark);
      if (edge.mark != Mark::none) edge.trigger = fmt::format("{}: {}", word_of(edge.mark), edge.trigger);
      whole.edges.push_back(std::move(edge));
    }
  }

 private:
  void match_nodes() {
    places_.assign(before_.nodes.size(), unplaced);
    for (std::size_t index = 0; index < before_.nodes.size(); ++index) {
      const DiagramNode& node = before_.nodes[index];
      if (!is_a_move(node)) continue;
      const auto [place, is_lost] = moves_.try_emplace(fold_case(node.title), diagram_.nodes.size());
      if (is_lost) diagram_.nodes.push_back(node);
      diagram_.nodes[place->second].mark = is_lost ? Mark::removed : Mark::none;
      places_[index] = place->second;
    }
  }

  void note(const Difference& difference) {
    const auto place = moves_.find(fold_case(difference.move));
    if (place == moves_.end() || (difference.topic == "route" && difference.field != "reachable")) return;
    DiagramNode& node = diagram_.nodes[place->second];
    if (node.mark == Mark::none) node.mark = Mark::changed;
    if (node.mark == Mark::changed) node.changes.push_back(difference.text);
  }

  // Idle and "any move" are known by their role alone.
  [[nodiscard]] std::string key_of(const DiagramEdge& edge, bool is_old) const {
    const auto end = [&](std::size_t index) {
      const DiagramNode& node = (is_old ? before_ : diagram_).nodes[index];
      return is_a_move(node) ? std::to_string(is_old ? places_[index] : index) : node.title;
    };
    return fmt::format("{} {} {}", end(edge.from), end(edge.to), fold_case(edge.trigger));
  }

  void match_edges() {
    std::multimap<std::string, const DiagramEdge*> old_edges;
    for (const DiagramEdge& edge : before_.edges) old_edges.emplace(key_of(edge, true), &edge);
    for (DiagramEdge& edge : diagram_.edges) {
      const auto [match, end] = old_edges.equal_range(key_of(edge, false));
      if (match == end) {
        edge.mark = Mark::added;
        continue;
      }
      if (const std::vector<std::string>& guards = match->second->guards;
          !std::ranges::equal(guards, edge.guards, names_match)) {
        edge.mark = Mark::changed;
        edge.guards.push_back(guards.empty() ? "was: always" : fmt::format("was: {}", fmt::join(guards, ", ")));
      }
      old_edges.erase(match);
    }
    for (const auto& [key, lost] : old_edges) {
      DiagramEdge& edge = diagram_.edges.emplace_back(*lost);
      edge.mark = Mark::removed;
      for (std::size_t* end : {&edge.from, &edge.to}) {
        if (places_[*end] == unplaced) {
          places_[*end] = diagram_.nodes.size();
          diagram_.nodes.push_back(before_.nodes[*end]);
        }
        *end = places_[*end];
      }
    }
  }

  [[nodiscard]] std::vector<bool> near_changes() const {
    std::vector<std::size_t> pending;
    std::vector<std::vector<std::size_t>> sources(diagram_.nodes.size());
    for (const DiagramEdge& edge : diagram_.edges) {
      if (!edge.is_loop) sources[edge.to].push_back(edge.from);
      if (edge.mark != Mark::none) pending.insert(pending.end(), {edge.from, edge.to});
    }
    for (std::size_t index = 0; index < diagram_.nodes.size(); ++index) {
      if (diagram_.nodes[index].mark != Mark::none) pending.push_back(index);
    }
    std::vector<bool> is_near(diagram_.nodes.size());
    while (!pending.empty()) {
      const std::size_t index = pending.back();
      pending.pop_back();
      if (!is_near[index]) pending.insert(pending.end(), sources[index].begin(), sources[index].end());
      is_near[index] = true;
    }
    return is_near;
  }

  static constexpr std::size_t unplaced = SIZE_MAX;

  Diagram before_;
  Diagram diagram_;
  std::unordered_map<std::string, std::size_t> moves_;  // by folded name, old or new
  std::vector<std::size_t> places_;                     // of the old nodes
};

}  // namespace

Diagram diff_diagram(const Project& before, const Project& after, std::span<const Difference> differences,
                     std::string_view moveset) {
  std::map<std::string, std::vector<const Difference*>> by_moveset;
  const Index chosen = after.names.movesets.find(moveset);
  if (!moveset.empty()) by_moveset.try_emplace(std::string(chosen == no_index ? moveset : after.movesets[chosen].name));
  for (const Difference& each : differences) {
    if (each.kind == Kind::moveset && moveset.empty()) by_moveset.try_emplace(each.name);
  }
  for (const Difference& each : differences) {
    const auto tell = [&](const std::string& name) {
      if (const auto drawn = by_moveset.find(name); each.kind == Kind::moveset && drawn != by_moveset.end())
        drawn->second.push_back(&each);
    };
    tell(each.name);
    std::ranges::for_each(each.heirs, tell);
  }
  Diagram whole;
  std::vector<std::string> names;
  for (const auto& [name, its_own] : by_moveset) {
    Overlay(diagram_or_none(before, name), diagram_or_none(after, name), its_own)
        .add_to(whole, by_moveset.size() > 1 ? name : "");
    names.push_back(name);
  }
  whole.title = names.empty() ? "No moveset changed" : "Changes in " + listed(names, "and");
  whole.shows_changes = true;
  return whole;
}

}  // namespace riposte::compiler
