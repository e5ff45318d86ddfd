#include "graph/graph_model.hpp"

#include <nlohmann/json.hpp>

#include "analysis/frame_advantage.hpp"
#include "document/inheritance.hpp"
#include "review/captions.hpp"
#include "widgets/labels.hpp"

namespace riposte::editor {
namespace {

using compiler::Index;
using compiler::no_index;

constexpr double numbers_height = 38;
constexpr double guards_height = 13;

Severity worst_of(const std::vector<const Diagnostic*>& problems) {
  Severity worst = Severity::off;
  for (const Diagnostic* each : problems) worst = std::max(worst, each->severity);
  return worst;
}

QString numbers_of(const compiler::Move& move) {
  if (move.hits.empty()) return QString("%1 frames").arg(move.length);
  qulonglong damage = 0;
  for (const compiler::Hit& hit : move.hits) damage += hit.damage;
  const compiler::Phases phases = compiler::phases_of(move.hits.items, move.length);
  return QString("%1 damage  ·  %2 / %3 / %4 frames")
      .arg(damage)
      .arg(phases.startup)
      .arg(phases.active)
      .arg(phases.recovery);
}

class GraphBuilder {
 public:
  explicit GraphBuilder(GraphModel& model)
      : model_(model), project_(model.compiled->project()), moveset_(*model.moveset) {}

  void build() {
    add_list("Entry", "entry", moveset_.entry);
    add_list("Anywhere", "anywhere", moveset_.anywhere);
    for (Index slot = 0; slot < moveset_.moves.size(); ++slot)
      add_move(*moveset_.moves[slot], moveset_.move_names[slot]);
  }

 private:
  [[nodiscard]] bool is_own(Index owner) const { return owner == no_index || &project_.movesets[owner] == &moveset_; }

  void add_list(const char* title, const char* key, const compiler::List<compiler::Branch>& list) {
    GraphNode node{.address = Address{model_.file} / key, .title = title};
    node.is_inherited = !is_own(list.owner);
    if (node.is_inherited) node.heritage = "from " + qt(project_.movesets[list.owner].name);
    add_branches(node, node.address, list);
    finish(std::move(node));
  }

  void add_move(const compiler::Move& move, std::string_view name) {
    GraphNode node{
        .address = move_address(model_.file, name), .title = qt(name), .move = &move, .numbers = numbers_of(move)};
    node.is_inherited = !is_own(move.owner);
    if (!is_own(move.introduced_in))
      node.heritage = node.is_inherited ? "from " + qt(project_.movesets[move.owner].name) : "override";
    add_branches(node, node.address / "branches", move.branches);
    if (!move.next.written.empty())
      add_row(node, {.address = node.address / "next", .role = GraphRow::Role::next, .label = "when it ends"},
              move.next);
    if (move.approach != nullptr) {
      const auto& [free, locked] = move.approach->links;
      const Address approach = node.address / "approach";
      add_row(node,
              {.address = approach / "move",
               .role = GraphRow::Role::approach,
               .label = "if far, first " + qt(free.written)},
              free);
      if (move.approach->source["locked_move"].is_given())
        add_row(node,
                {.address = approach / "locked_move",
                 .role = GraphRow::Role::approach,
                 .label = "locked on, " + qt(locked.written)},
                locked);
    }
    finish(std::move(node));
  }

  void add_branches(GraphNode& node, const Address& list, const compiler::List<compiler::Branch>& branches) {
    for (const compiler::Branch& branch : branches) {
      GraphRow row{.address = list / node.rows.size(), .label = "(faulty)"};
      if (branch.is_valid) {
        row.label = qt(compiler::trigger_caption(project_, branch.trigger));
        QStringList guards;
        for (const std::string& each : compiler::guard_captions(project_, branch, node.move)) guards << qt(each);
        row.guards = guards.join(" · ");
      }
      if (branch.trigger.inputs != 0)
        row.colour = colour::series(static_cast<std::size_t>(std::countr_zero(branch.trigger.inputs)));
      add_row(node, std::move(row), branch.link);
    }
  }

  void add_row(GraphNode& node, GraphRow row, const compiler::Link& link) const {
    if (!row.colour.isValid()) row.colour = colour::dim;
    row.target = link.target == no_index ? -1 : GraphModel::first_move + static_cast<int>(link.target);
    row.target_name =
        link.target == no_index && !link.is_unknown ? "idle" : qt(link.written) + (link.is_unknown ? "?" : "");
    row.is_loop = link.is_loop && row.role != GraphRow::Role::approach;
    row.severity = worst_of(problems_of(model_, row.address));
    row.top = node.rows.empty() ? node.rows_top() : node.rows.back().top + node.rows.back().height;
    row.height = row_height + (row.guards.isEmpty() ? 0 : guards_height);
    node.rows.push_back(std::move(row));
  }

  void finish(GraphNode node) {
    const double rows_end = node.rows.empty() ? node.rows_top() : node.rows.back().top + node.rows.back().height;
    node.box.setSize({node_width, rows_end + row_height});
    node.severity = worst_of(problems_of(model_, node.address));
    model_.nodes.push_back(std::move(node));
  }

  GraphModel& model_;
  const compiler::Project& project_;
  const compiler::Moveset& moveset_;
};

void spread(std::vector<int> pending, const std::vector<std::vector<int>>& neighbours, std::vector<bool>& reached) {
  std::vector<bool> seen(reached.size());
  while (!pending.empty()) {
    const auto index = static_cast<std::size_t>(pending.back());
    pending.pop_back();
    if (seen[index]) continue;
    seen[index] = reached[index] = true;
    pending.insert(pending.end(), neighbours[index].begin(), neighbours[index].end());
  }
}

}  // namespace

double GraphNode::rows_top() const { return header_height + (move == nullptr ? 2 : numbers_height); }
std::size_t GraphNode::branch_count() const {
  return static_cast<std::size_t>(std::ranges::count(rows, GraphRow::Role::branch, &GraphRow::role));
}
QRectF GraphNode::foot() const { return {box.left(), box.bottom() - row_height, box.width(), row_height}; }
QPointF GraphNode::inlet() const { return {box.left(), box.top() + (header_height / 2)}; }
QPointF GraphNode::outlet(const GraphRow& row) const { return {box.right(), box.top() + row.top + (row_height / 2)}; }

int GraphModel::node_at(const Address& address) const {
  if (address.file != file || moveset == nullptr) return -1;
  if (address.key(0) == "entry" || address.key(0) == "anywhere") return address.key(0) == "entry" ? entry : anywhere;
  const Index slot = address.key(0) == "moves" ? moveset->move_names.find(address.key(1)) : no_index;
  return slot == no_index ? -1 : first_move + static_cast<int>(slot);
}

QRectF GraphModel::bounds() const {
  QRectF all;
  for (const GraphNode& each : nodes) all |= each.is_hidden ? QRectF() : each.box;
  for (const GraphComment& each : comments) all |= each.box;
  return all;
}

std::vector<bool> GraphModel::chain_through(const std::vector<int>& middles) const {
  std::vector<std::vector<int>> after(nodes.size());
  std::vector<std::vector<int>> before(nodes.size());
  for (int index = has_many_entries() ? anywhere : entry; index < size(); ++index) {
    for (const GraphRow& row : node(index).rows) {
      if (!row.continues_chain()) continue;
      after[static_cast<std::size_t>(index)].push_back(row.target);
      before[static_cast<std::size_t>(row.target)].push_back(index);
    }
  }
  std::vector<bool> reached(nodes.size());
  spread(middles, after, reached);
  spread(middles, before, reached);
  return reached;
}

GraphModel graph_of(std::shared_ptr<const Compiled> compiled, const std::string& file) {
  const compiler::Moveset* moveset = compiled->moveset(file);
  GraphModel model{.compiled = std::move(compiled), .file = file, .moveset = moveset, .nodes = {}, .comments = {}};
  if (moveset != nullptr && moveset->document->root) GraphBuilder(model).build();
  if (model.nodes.empty()) model.moveset = nullptr;
  return model;
}

std::vector<const Diagnostic*> problems_of(const GraphModel& model, const Address& part) {
  std::vector<const Diagnostic*> problems = model.compiled->problems_in(part);
  for (const compiler::Moveset* each = model.moveset;
       each->parent != no_index && !model.compiled->compilation.diagnostics.empty();) {
    each = &model.compiled->project().movesets[each->parent];
    // What this moveset replaces is not its fault.
    std::ranges::copy_if(model.compiled->problems_in(part.in(each->document->path)), std::back_inserter(problems),
                         [&](const Diagnostic* problem) {
                           const std::optional<Address> field =
                               heritable_part(model.compiled->files, address_of(*problem));
                           return !field || own_value(model.compiled->files, field->in(model.file)) == nullptr;
                         });
  }
  return problems;
}

}  // namespace riposte::editor
