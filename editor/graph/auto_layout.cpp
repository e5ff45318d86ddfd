#include "graph/auto_layout.hpp"

#include <QProcess>
#include <QTimer>
#include <numeric>
#include <set>

#include <fmt/format.h>

namespace riposte::editor {
namespace {

constexpr double rank_gap = 72;
constexpr double node_gap = 22;
constexpr double entry_label_room = 170;
constexpr double points_an_inch = 72;
// Past this, dot needs many seconds to untangle every edge, so it is given each move's first alone.
constexpr std::size_t max_edges_to_untangle = 400;

std::vector<std::size_t> chains_of(const LayoutTask& task) {
  std::vector<std::size_t> leaders(task.sizes.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::size_t index) {
    while (leaders[index] != index) index = leaders[index] = leaders[leaders[index]];
    return index;
  };
  for (const auto& [from, to] : task.edges) {
    const std::size_t left = leader_of(from);
    const std::size_t right = leader_of(to);
    leaders[std::max(left, right)] = std::min(left, right);
  }
  for (std::size_t index = 0; index < leaders.size(); ++index) leaders[index] = leader_of(index);
  return leaders;
}

// Stacks the chains in columns, to about the shape of a screen.
Places packed(const LayoutTask& task, Places places) {
  const std::vector<std::size_t> chains = chains_of(task);
  std::map<std::size_t, QRectF> boxes;
  for (std::size_t index = 0; index < places.size(); ++index)
    boxes[chains[index]] |= QRectF(places[index], task.sizes[index]);
  const double gap = task.names_entries ? entry_label_room : rank_gap;
  double area = 0;
  double column_height = 0;
  for (const auto& [chain, box] : boxes) {
    area += (box.width() + gap) * (box.height() + node_gap);
    column_height = std::max(column_height, box.height());
  }
  column_height = std::max(column_height, std::sqrt(area * 0.75));
  std::vector<std::pair<std::size_t, QRectF>> order(boxes.begin(), boxes.end());
  // Chains of one length share a column, after the first, which has Entry.
  if (!order.empty())
    std::ranges::stable_sort(std::span(order).subspan(1), std::greater(),
                             [](const auto& each) { return std::lround(each.second.width() / 50); });
  std::map<std::size_t, QPointF> shifts;
  QPointF corner;
  double right = 0;
  for (const auto& [chain, box] : order) {
    const bool is_after_entry = task.names_entries && shifts.size() == 1;
    if (corner.y() > 0 && (is_after_entry || corner.y() + box.height() > column_height))
      corner = {right + (is_after_entry ? 1.8 * gap : gap), 0};
    shifts[chain] = corner - box.topLeft();
    right = std::max(right, corner.x() + box.width());
    corner.ry() += box.height() + node_gap;
  }
  for (std::size_t index = 0; index < places.size(); ++index)
    places[index] = (places[index] + shifts[chains[index]]).toPoint();
  return places;
}

// Each node's first edge in, breadth first from those that have none.
std::vector<std::vector<std::size_t>> tree_of(const LayoutTask& task, std::vector<std::size_t>& roots) {
  std::vector<std::vector<std::size_t>> targets(task.sizes.size());
  std::vector<bool> has_source(task.sizes.size());
  for (const auto& [from, to] : task.edges) {
    targets[from].push_back(to);
    has_source[to] = true;
  }
  std::vector<std::size_t> starts(task.sizes.size());
  std::iota(starts.begin(), starts.end(), 0);
  std::ranges::stable_partition(starts, [&](std::size_t index) { return !has_source[index]; });
  std::vector<std::vector<std::size_t>> children(task.sizes.size());
  std::vector<bool> is_seen(task.sizes.size());
  for (const std::size_t start : starts) {
    if (is_seen[start]) continue;
    is_seen[start] = true;
    roots.push_back(start);
    std::vector<std::size_t> queue{start};
    for (std::size_t done = 0; done < queue.size(); ++done) {
      for (const std::size_t target : targets[queue[done]]) {
        if (is_seen[target]) continue;
        is_seen[target] = true;
        children[queue[done]].push_back(target);
        queue.push_back(target);
      }
    }
  }
  return children;
}

std::string dot_for(const LayoutTask& task) {
  std::string dot = fmt::format(
      "digraph {{ rankdir=LR; splines=none; nslimit=4; ranksep={}; nodesep={}; node [shape=box, fixedsize=true, "
      "label=\"\"];\n",
      rank_gap / points_an_inch, node_gap / points_an_inch);
  for (std::size_t index = 0; index < task.sizes.size(); ++index)
    dot += fmt::format("{} [width={}, height={}];\n", index, task.sizes[index].width() / points_an_inch,
                       task.sizes[index].height() / points_an_inch);
  // A node stays beside the first that leads to it, so that the edge does not pass behind another.
  std::set<std::size_t> reached;
  for (const auto& [from, to] : task.edges) {
    const int pull = from == GraphModel::entry ? 100 : 8;
    dot += fmt::format("{} -> {} [weight={}];\n", from, to, reached.insert(to).second ? pull : 1);
  }
  return dot + "}\n";
}

std::optional<Places> read_places(const LayoutTask& task, const QByteArray& plain) {
  Places places;
  for (const QByteArray& line : plain.split('\n')) {
    const QList<QByteArray> words = line.split(' ');
    if (words.size() < 4 || words[0] != "node" || places.size() == task.sizes.size()) continue;
    const QSizeF size = task.sizes[places.size()];
    places.emplace_back((words[2].toDouble() * points_an_inch) - (size.width() / 2),
                        (-words[3].toDouble() * points_an_inch) - (size.height() / 2));
  }
  return places.size() == task.sizes.size() ? std::optional(packed(task, std::move(places))) : std::nullopt;
}

}  // namespace

LayoutTask::LayoutTask(const GraphModel& model, const std::vector<int>& nodes)
    : names_entries(model.has_many_entries()) {
  std::map<int, std::size_t> indices;
  for (const int node : nodes) {
    indices.emplace(node, sizes.size());
    sizes.push_back(model.node(node).box.size());
  }
  for (const int node : nodes) {
    if (node == GraphModel::entry && names_entries) continue;
    for (const GraphRow& row : model.node(node).rows) {
      if (row.continues_chain() && row.target != node && indices.contains(row.target))
        edges.emplace_back(indices[node], indices[row.target]);
    }
  }
  if (edges.size() <= max_edges_to_untangle) return;
  std::vector<std::size_t> roots;
  const auto children = tree_of(*this, roots);
  edges.clear();
  for (std::size_t from = 0; from < children.size(); ++from) {
    for (const std::size_t to : children[from]) edges.emplace_back(from, to);
  }
}

Places rough_layout(const LayoutTask& task) {
  std::vector<std::size_t> roots;
  const auto children = tree_of(task, roots);
  Places places(task.sizes.size());
  std::vector<std::size_t> pending(roots.rbegin(), roots.rend());
  double top = 0;
  double bottom = 0;
  while (!pending.empty()) {
    const std::size_t index = pending.back();
    pending.pop_back();
    places[index].setY(top);
    bottom = std::max(bottom, top + task.sizes[index].height() + node_gap);
    if (children[index].empty()) top = bottom;
    for (const std::size_t child : children[index]) places[child].setX(places[index].x() + node_width + rank_gap);
    pending.insert(pending.end(), children[index].rbegin(), children[index].rend());
  }
  return packed(task, std::move(places));
}

void lay_out_with_dot(QObject* owner, const LayoutTask& task, const std::function<void(std::optional<Places>)>& done) {
  auto* dot = new QProcess(owner);
  const auto finish = [=] {
    dot->disconnect();
    dot->deleteLater();
    done(read_places(task, dot->readAllStandardOutput()));
  };
  QObject::connect(dot, &QProcess::finished, owner, finish);
  QObject::connect(
      dot, &QProcess::errorOccurred, owner,
      [=](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) finish();
      },
      Qt::QueuedConnection);
  QObject::connect(owner, &QObject::destroyed, dot, [dot] {
    dot->kill();
    dot->waitForFinished();
  });
  QTimer::singleShot(std::chrono::seconds(20), dot, &QProcess::kill);
  dot->start("dot", {"-Tplain"});
  if (dot->isOpen()) dot->write(QByteArray::fromStdString(dot_for(task)));
  dot->closeWriteChannel();
}

}  // namespace riposte::editor
