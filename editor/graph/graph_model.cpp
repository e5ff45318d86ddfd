#include "graph/graph_model.hpp"

#include <nlohmann/json.hpp>

#include "analysis/frame_advantage.hpp"
#include "document/inheritance.hpp"
#include "model/rule_words.hpp"
#include "review/captions.hpp"
#include "widgets/labels.hpp"

namespace riposte::editor {
namespace {

using compiler::Index;
using compiler::no_index;

constexpr double numbers_height = 38;
constexpr double guards_height = 13;

QString numbers_of(const compiler::Move& move) {
  if (move.hits.empty()) return QString("%1 frames").arg(move.length);
  qulonglong damage = 0;
  for (const compiler::Hit* hit : move.all_hits()) damage += hit->damage;
  const compiler::Phases phases = compiler::phases_of(move.hits.items, move.length);
  return QString("%1 damage  ·  %2 / %3 / %4 frames")
      .arg(damage)
      .arg(phases.startup)
      .arg(phases.active)
      .arg(phases.recovery);
}

// What it can do to its victim.
std::vector<const compiler::Effect*> victim_effects(const compiler::Move& move) {
  std::vector<const compiler::Effect*> effects;
  const auto add = [&](const std::optional<compiler::Effect>& effect) {
    if (effect) effects.push_back(&*effect);
  };
  for (const compiler::Hit* hit : move.all_hits()) {
    if (hit->effects != nullptr) add(hit->effects->victim.front());
    for (const compiler::Case& rule : hit->own_cases) {
      if (rule.effects != nullptr) add(rule.effects->victim.front());
    }
  }
  if (move.throw_rules != nullptr) add(move.throw_rules->release_victim);
  return effects;
}

QStringList space_traits(const compiler::Move& move) {
  QStringList traits;
  if (move.throw_rules != nullptr)
    traits << (move.throw_rules->numbers.escape_inputs != 0 ? "throw, can be escaped" : "throw");
  for (const compiler::Hit* hit : move.all_hits()) {
    if (hit->projectile != nullptr) traits << qt(compiler::projectile_noun(*hit->projectile));
  }
  for (const compiler::Effect* effect : victim_effects(move)) {
    if (effect->push.along.up != 0) traits << (effect->push.along.up > 0 ? "launches" : "slams");
  }
  traits.removeDuplicates();
  return traits;
}

// Short ones share a line.
QStringList trait_lines(const QStringList& traits) {
  constexpr qsizetype line_length = 40;
  QStringList lines;
  for (const QString& trait : traits) {
    if (lines.isEmpty() || lines.back().size() + trait.size() + 3 > line_length) {
      lines << trait;
    } else {
      lines.back() += " · " + trait;
    }
  }
  return lines;
}

class GraphBuilder {
 public:
  explicit GraphBuilder(GraphModel& model)
      : model_(model), project_(model.compiled->project()), moveset_(*model.moveset) {}

  void build() {
    for (const compiler::Reaction& reaction : moveset_.reactions)
      roles_[reaction.link.target] << qt(project_.names.tags[reaction.tag]).remove("Combat.Reaction.");
    add_list("Entry", "entry", moveset_.entry);
    add_list("Anywhere", "anywhere", moveset_.anywhere);
    for (Index slot = 0; slot < moveset_.moves.size(); ++slot) add_move(*moveset_.moves[slot], slot);
  }

 private:
  [[nodiscard]] bool is_own(Index owner) const { return owner == no_index || &project_.movesets[owner] == &moveset_; }

  void add_list(const char* title, const char* key, const compiler::List<compiler::Branch>& list) {
    GraphNode node{.address = Address{model_.file} / key, .title = title};
    node.is_inherited = !is_own(list.owner);
    if (node.is_inherited) node.heritage = "from " + qt(project_.movesets[list.owner].name);
    if (!node.is_inherited && list.keeps_inherited && moveset_.parent != no_index)
      node.heritage = "adds to " + qt(project_.movesets[moveset_.parent].name);
    add_branches(node, node.address, list);
    finish(std::move(node));
  }

  [[nodiscard]] QStringList traits_of(const compiler::Move& move, Index slot) const {
    QStringList traits;
    if (const auto roles = roles_.find(slot); roles != roles_.end())
      traits << "reaction to " + roles->second.join(", ");
    traits << space_traits(move);
    if (move.cooldown > 0) traits << "cooldown " + qt(compiler::counted(move.cooldown, "tick"));
    QStringList tags;
    for (const Index tag : move.tags) tags << qt(compiler::tag_text(project_, tag));
    if (!tags.isEmpty()) traits << "owns " + tags.join(", ");
    return trait_lines(traits);
  }

  void add_move(const compiler::Move& move, Index slot) {
    const std::string_view name = moveset_.move_names[slot];
    GraphNode node{
        .address = move_address(model_.file, name), .title = qt(name), .move = &move, .numbers = numbers_of(move)};
    node.traits = traits_of(move, slot);
    node.is_inherited = !is_own(move.owner);
    if (!is_own(move.introduced_in))
      node.heritage = node.is_inherited ? "from " + qt(project_.movesets[move.owner].name) : "override";
    add_branches(node, node.address / "branches", move.branches);
    add_sequels(node, move);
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

  static void add_sequels(GraphNode& node, const compiler::Move& move) {
    const bool lands = !move.land.written.empty();
    if (!move.next.written.empty())
      add_row(node,
              {.address = node.address / "next",
               .role = GraphRow::Role::sequel,
               .label = "when it ends",
               .guards = lands ? "never, since it lands" : ""},
              move.next);
    if (lands)
      add_row(node, {.address = node.address / "land", .role = GraphRow::Role::sequel, .label = "when it lands"},
              move.land);
  }

  void add_branches(GraphNode& node, const Address& list, const compiler::List<compiler::Branch>& branches) {
    for (const compiler::Branch& branch : branches) {
      GraphRow row{.address = list / node.rows.size(), .label = "(faulty)"};
      if (const compiler::Document* holder = branch.source.place().document; holder != moveset_.document)
        row.inherited_from = qt(holder->name);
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

  static void add_row(GraphNode& node, GraphRow row, const compiler::Link& link) {
    if (!row.colour.isValid()) row.colour = colour::dim;
    row.target = link.target == no_index ? -1 : GraphModel::first_move + static_cast<int>(link.target);
    row.target_name =
        link.target == no_index && !link.is_unknown ? "idle" : qt(link.written) + (link.is_unknown ? "?" : "");
    row.is_loop = link.is_loop && row.role != GraphRow::Role::approach;
    row.top = node.rows.empty() ? node.rows_top() : node.rows.back().top + node.rows.back().height;
    row.height = row_height + (row.guards.isEmpty() ? 0 : guards_height);
    node.rows.push_back(std::move(row));
  }

  void finish(GraphNode node) {
    const double rows_end = node.rows.empty() ? node.rows_top() : node.rows.back().top + node.rows.back().height;
    node.box.setSize({node_width, rows_end + row_height});
    node.severity = model_.compiled->worst_in(node.address);
    for (GraphRow& row : node.rows) {
      if (node.severity != Severity::off) row.severity = model_.compiled->worst_in(row.address);
    }
    model_.nodes.push_back(std::move(node));
  }

  GraphModel& model_;
  const compiler::Project& project_;
  const compiler::Moveset& moveset_;
  std::map<Index, QStringList> roles_;  // by slot, the reactions that a move plays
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

double GraphNode::rows_top() const {
  return header_height + (move == nullptr ? 2 : numbers_height) + (trait_height * static_cast<double>(traits.size()));
}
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
  if (moveset != nullptr && moveset->document->root != nullptr) GraphBuilder(model).build();
  if (model.nodes.empty()) model.moveset = nullptr;
  return model;
}

}  // namespace riposte::editor
