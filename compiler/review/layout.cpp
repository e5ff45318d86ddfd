#include "review/layout.hpp"

#include <numeric>
#include <ranges>

#include "review/columns.hpp"

namespace riposte::compiler {
namespace {

using EdgeLists = std::vector<std::vector<std::size_t>>;

// Past any of these, a diagram has its edges listed.
constexpr std::size_t max_cross_link_ranks = 150;
constexpr std::size_t max_ranks = 40;
constexpr std::size_t max_edges_from_a_node = 60;

// The size of each tree in such a diagram.
constexpr std::size_t max_tree_depth = 4;
constexpr std::size_t max_arrows_from_a_node = 8;

// The nodes that no arrow leads to, and then the others.
std::vector<std::size_t> starts_first(const Diagram& diagram) {
  std::vector<bool> is_led_to(diagram.nodes.size());
  for (const DiagramEdge& edge : diagram.edges) {
    if (!edge.is_loop && !edge.is_listed) is_led_to[edge.to] = true;
  }
  std::vector<std::size_t> nodes(diagram.nodes.size());
  std::iota(nodes.begin(), nodes.end(), 0);
  std::ranges::stable_sort(nodes, {}, [&](std::size_t node) {
    return std::pair<bool, bool>(is_led_to[node], diagram.nodes[node].role != DiagramNode::Role::idle);
  });
  return nodes;
}

// How many edges the longest way to each node has. A diagram of changes may have cycles, since it holds old edges
// and new ones; a cycle is entered at its first node.
std::vector<std::size_t> ranks_of(const Diagram& diagram, const EdgeLists& leaving) {
  std::vector<std::size_t> waiting(diagram.nodes.size());
  for (const DiagramEdge& edge : diagram.edges) waiting[edge.to] += edge.is_loop ? 0 : 1;
  std::vector<std::size_t> ranks(diagram.nodes.size());
  std::vector<bool> is_done(diagram.nodes.size());
  for (const std::size_t start : starts_first(diagram)) {
    for (std::vector<std::size_t> ready{start}; !ready.empty();) {
      const std::size_t node = ready.back();
      ready.pop_back();
      if (is_done[node]) continue;
      is_done[node] = true;
      for (const std::size_t index : leaving[node]) {
        const DiagramEdge& edge = diagram.edges[index];
        if (edge.is_loop || is_done[edge.to]) continue;
        ranks[edge.to] = std::max(ranks[edge.to], ranks[node] + 1);
        if (--waiting[edge.to] == 0) ready.push_back(edge.to);
      }
    }
  }
  return ranks;
}

// A cross link is any edge but one of those that lead to a node from the rank before it.
bool is_hard_to_follow(const Diagram& diagram, const EdgeLists& leaving) {
  const std::vector<std::size_t> ranks = ranks_of(diagram, leaving);
  std::vector<bool> has_way(diagram.nodes.size());
  std::size_t crossed = 0;
  for (const DiagramEdge& edge : diagram.edges) {
    if (ranks[edge.to] == ranks[edge.from] + 1 && !has_way[edge.to]) {
      has_way[edge.to] = true;
    } else {
      const auto [low, high] = std::minmax(ranks[edge.from], ranks[edge.to]);
      crossed += std::max<std::size_t>(high - low, 1);
    }
  }
  return crossed > max_cross_link_ranks || std::ranges::any_of(ranks, [](auto rank) { return rank > max_ranks; }) ||
         std::ranges::any_of(leaving, [](const auto& edges) { return edges.size() > max_edges_from_a_node; });
}

// Searches breadth first, so each move hangs from a move that is fewest presses from idle.
class TreeBuilder {
 public:
  TreeBuilder(Diagram& diagram, const EdgeLists& leaving)
      : diagram_(diagram), leaving_(leaving), depths_(diagram.nodes.size()) {}

  void list_other_edges() {
    for (const std::size_t start : starts_first(diagram_)) {
      // The idle nodes come first, and set out together.
      if (diagram_.nodes[start].role != DiagramNode::Role::idle) search();
      if (!depths_[start]) reach(start, 0);
    }
    search();
  }

 private:
  void reach(std::size_t node, std::size_t depth) {
    depths_[node] = depth;
    queue_.push_back(node);
  }

  void search() {
    for (; !queue_.empty(); queue_.pop_front()) {
      const std::size_t depth = depths_[queue_.front()].value_or(0);
      std::size_t arrows = 0;
      for (const std::size_t index : leaving_[queue_.front()]) {
        DiagramEdge& edge = diagram_.edges[index];
        edge.is_listed = true;
        if (edge.is_loop || depths_[edge.to]) continue;
        // An idle node at an edge's end belongs to that edge alone, and would say nothing without it.
        edge.is_listed = diagram_.nodes[edge.to].role != DiagramNode::Role::idle &&
                         (depth >= max_tree_depth || ++arrows > max_arrows_from_a_node);
        reach(edge.to, edge.is_listed ? 0 : depth + 1);
      }
    }
  }

  Diagram& diagram_;
  const EdgeLists& leaving_;
  std::vector<std::optional<std::size_t>> depths_;  // in its tree, of each node that has been reached
  std::deque<std::size_t> queue_;
};

}  // namespace

EdgeLists edges_by_source(const Diagram& diagram) {
  EdgeLists leaving(diagram.nodes.size());
  for (std::size_t index = 0; index < diagram.edges.size(); ++index)
    leaving[diagram.edges[index].from].push_back(index);
  return leaving;
}

Diagram laid_out(Diagram diagram) {
  const EdgeLists leaving = edges_by_source(diagram);
  if (!is_hard_to_follow(diagram, leaving)) return diagram;
  TreeBuilder(diagram, leaving).list_other_edges();
  diagram.columns = columns_of(diagram);
  return diagram;
}

std::vector<std::size_t> reading_order(const Diagram& diagram) {
  const EdgeLists leaving = edges_by_source(diagram);
  std::vector<std::size_t> order;
  std::vector<bool> is_taken(diagram.nodes.size());
  for (const std::size_t start : starts_first(diagram)) {
    for (std::vector<std::size_t> pending{start}; !pending.empty();) {
      const std::size_t node = pending.back();
      pending.pop_back();
      if (is_taken[node]) continue;
      is_taken[node] = true;
      order.push_back(node);
      for (const std::size_t index : std::views::reverse(leaving[node])) {
        if (!diagram.edges[index].is_listed) pending.push_back(diagram.edges[index].to);
      }
    }
  }
  return order;
}

}  // namespace riposte::compiler
