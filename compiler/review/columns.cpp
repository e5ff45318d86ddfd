#include "review/columns.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace riposte::compiler {
namespace {

struct Chain {
  DiagramColumn column;
  std::size_t rows = 0;
};

// The lowest-numbered node of those that edges join to each node.
std::vector<std::size_t> joined_groups(const Diagram& diagram) {
  std::vector<std::size_t> groups(diagram.nodes.size());
  std::iota(groups.begin(), groups.end(), 0);
  const auto root = [&](std::size_t node) {
    while (groups[node] != node) node = groups[node] = groups[groups[node]];
    return node;
  };
  for (const DiagramEdge& edge : diagram.edges) {
    if (edge.is_listed) continue;
    const std::size_t from = root(edge.from);
    const std::size_t to = root(edge.to);
    groups[std::max(from, to)] = std::min(from, to);
  }
  for (std::size_t node = 0; node < groups.size(); ++node) groups[node] = root(node);
  return groups;
}

// Without its loops the graph has no cycle, so each node can be taken after all that lead to it.
std::vector<Chain> chains_of(const Diagram& diagram) {
  std::vector<std::vector<std::size_t>> followers(diagram.nodes.size());
  std::vector<std::size_t> leaders_left(diagram.nodes.size());
  for (const DiagramEdge& edge : diagram.edges) {
    if (edge.is_loop || edge.is_listed) continue;
    followers[edge.from].push_back(edge.to);
    ++leaders_left[edge.to];
  }
  std::vector<std::size_t> queue;
  for (std::size_t node = 0; node < leaders_left.size(); ++node) {
    if (leaders_left[node] == 0) queue.push_back(node);
  }
  const std::vector<std::size_t> groups = joined_groups(diagram);
  std::vector<Chain> chains(groups.size());
  std::vector<std::size_t> depths(groups.size());
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const std::size_t node = queue[done];
    Chain& chain = chains[groups[node]];
    if (depths[node] == 0) chain.column.heads.push_back(node);
    if (followers[node].empty()) ++chain.rows;
    chain.column.depth = std::max(chain.column.depth, depths[node]);
    for (const std::size_t next : followers[node]) {
      depths[next] = std::max(depths[next], depths[node] + 1);
      if (--leaders_left[next] == 0) queue.push_back(next);
    }
  }
  std::erase_if(chains, [](const Chain& chain) { return chain.rows == 0; });
  return chains;
}

}  // namespace

std::vector<DiagramColumn> columns_of(const Diagram& diagram) {
  std::vector<Chain> chains = chains_of(diagram);
  std::ranges::stable_sort(chains, std::greater(), [](const Chain& chain) { return chain.column.depth; });
  std::size_t area = 0;
  for (const Chain& chain : chains) area += chain.rows * (chain.column.depth + 1);
  // A move with its edge is about three times as wide as it is tall, so this gives a page a little wider than tall.
  const auto max_rows = static_cast<std::size_t>(std::sqrt(2.0 * static_cast<double>(area)));

  std::vector<DiagramColumn> columns;
  std::size_t rows = 0;
  for (const Chain& chain : chains) {
    if (columns.empty() || rows + chain.rows > max_rows) {
      columns.push_back({.heads = {}, .depth = chain.column.depth});
      rows = 0;
    }
    columns.back().heads.insert(columns.back().heads.end(), chain.column.heads.begin(), chain.column.heads.end());
    rows += chain.rows;
  }
  return columns;
}

}  // namespace riposte::compiler
