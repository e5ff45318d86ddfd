#include <fmt/format.h>

#include "review/diagram.hpp"

namespace riposte::compiler {
namespace {

constexpr std::string_view startup_colour = "#bbf7d0";
constexpr std::string_view active_colour = "#f87171";
constexpr std::string_view recovery_colour = "#bfdbfe";
constexpr std::string_view table_start = R"(<table border="0" cellborder="0" cellspacing="0" cellpadding="1">)";

// Graphviz expands \N and its like even in an HTML label, and refuses a run of more than 16 KiB.
std::string label_text(std::string_view text) {
  std::string escaped;
  for (const char letter : escape_markup(printable(shortened(text, 1000)))) {
    if (letter == '\\') escaped += letter;
    escaped += letter == ']' ? "&#93;" : std::string(1, letter);
  }
  return escaped;
}

std::string row(std::string_view markup) { return fmt::format("<tr><td>{}</td></tr>", markup); }

std::string phase_cell(std::string_view colour, uint32_t width, std::string_view text) {
  return fmt::format(R"(<td bgcolor="{}" width="{}"><font point-size="10">{}</font></td>)", colour, width, text);
}

// A bar of the three phases, as near to scale as their values allow.
std::string phases_markup(const Phases& phases) {
  constexpr uint32_t bar_width = 110;
  const uint32_t length = phases.startup + phases.active + phases.recovery;
  const auto cell = [&](std::string_view colour, uint32_t frames) {
    return phase_cell(colour, std::max(16U, frames * bar_width / length), std::to_string(frames));
  };
  return fmt::format("{}<tr>{}{}{}</tr></table>", table_start, cell(startup_colour, phases.startup),
                     cell(active_colour, phases.active), cell(recovery_colour, phases.recovery));
}

std::string listed_edge_row(const Diagram& diagram, const DiagramEdge& edge) {
  const std::string guards = edge.guards.empty() ? "" : fmt::format(" ({})", fmt::join(edge.guards, ", "));
  return fmt::format(R"(<tr><td align="left"><font point-size="10" color="{}">{}{} → {}{}</font></td></tr>)",
                     edge.colour, edge.is_loop ? "loop: " : "", label_text(edge.trigger),
                     label_text(diagram.nodes[edge.to].title), label_text(guards));
}

std::string node_attributes(const DiagramNode& node, std::string_view listed_rows) {
  using Role = DiagramNode::Role;
  if (node.role == Role::idle && listed_rows.empty())
    return R"(label="idle", shape=circle, style=filled, fillcolor="#334155", fontcolor=white, fontsize=10, margin=0.02, width=0.4)";
  if (node.role == Role::anywhere && listed_rows.empty())
    return R"(label="any move", shape=hexagon, style=filled, fillcolor="#e2e8f0")";
  std::string rows = row(fmt::format(R"(<font point-size="13"><b>{}</b></font>)", label_text(node.title)));
  if (node.phases) rows += row(phases_markup(*node.phases));
  for (const std::string& line : node.lines)
    rows += row(fmt::format(R"(<font point-size="10">{}</font>)", label_text(line)));
  if (node.mark != Mark::none) {
    for (const std::string& line : node.changes.empty() ? std::vector{std::string(word_of(node.mark))} : node.changes)
      rows += row(
          fmt::format(R"(<font point-size="10" color="{}"><b>{}</b></font>)", colour_of(node.mark), label_text(line)));
    return fmt::format(R"(label=<{}{}{}</table>>, color="{}", fillcolor="{}", penwidth=2)", table_start, rows,
                       listed_rows, colour_of(node.mark), tint_of(node.mark));
  }
  return fmt::format(
      "label=<{}{}{}</table>>{}", table_start, rows, listed_rows,
      node.role == Role::inherited_move ? R"(, style="rounded,filled,dashed", fillcolor="#f1f5f9")" : "");
}

std::string edge_attributes(const DiagramEdge& edge) {
  std::string rows = row(fmt::format("<b>{}{}</b>", edge.is_loop ? "loop: " : "", label_text(edge.trigger)));
  for (const std::string& guard : edge.guards)
    rows += row(fmt::format(R"(<font point-size="9" color="#334155">{}</font>)", label_text(guard)));
  std::string_view style;
  if (edge.role == DiagramEdge::Role::next) style = ", arrowhead=empty";
  if (edge.role == DiagramEdge::Role::anywhere) style = ", style=dotted, penwidth=2";
  return fmt::format(R"(label=<{0}{1}</table>>, color="{2}", fontcolor="{2}"{3}{4})", table_start, rows, edge.colour,
                     style, edge.is_loop ? R"(, style=dashed, constraint=false)" : "");
}

// Graphviz's own packing drops edge labels, so unseen nodes and edges hold the columns apart.
std::string columns_text(std::span<const DiagramColumn> columns) {
  std::string text = columns.empty() ? "" : "  node [style=invis, shape=point];\n  edge [style=invis];\n";
  for (std::size_t index = 0; index < columns.size(); ++index) {
    text += fmt::format("  {{ rank=same; top{} -> n{} }}\n", index, fmt::join(columns[index].heads, " -> n"));
    if (index > 0)
      text +=
          fmt::format("  top{} -> top{} [minlen={}, weight=100];\n", index - 1, index, columns[index - 1].depth + 1);
  }
  return text;
}

std::string legend_markup(const Diagram& diagram) {
  std::string inputs;
  for (const auto& [name, colour] : diagram.input_colours)
    inputs += fmt::format(R"(<td><font color="{}"><b>{}</b></font></td>)", colour, label_text(name));
  for (const Mark mark : {Mark::added, Mark::removed, Mark::changed}) {
    if (diagram.shows_changes)
      inputs += fmt::format(R"(<td><font color="{}"><b>{}</b></font></td>)", colour_of(mark), word_of(mark));
  }
  const std::string phases = phase_cell(startup_colour, 60, "startup") + phase_cell(active_colour, 50, "active") +
                             phase_cell(recovery_colour, 60, "recovery");
  const auto line = [](std::string_view cells) {
    return fmt::format(
        R"(<tr><td align="left"><table border="0" cellborder="0" cellspacing="0" cellpadding="3" fixedsize="false"><tr>{}</tr></table></td></tr>)",
        cells);
  };
  return fmt::format(
      R"({}<tr><td align="left"><font point-size="20"><b>{}</b></font></td></tr>{}{}</table>)", table_start,
      label_text(diagram.title),
      line(fmt::format(
          R"(<td><b>Legend</b></td>{}<td>frames, which add up to the length.</td><td>{}:</td>{}<td><font color="{}"><b>{}</b></font></td>)",
          phases, diagram.shows_changes ? "Colours" : "Edges by input", inputs, neutral_colour,
          diagram.shows_changes ? "the same" : "chord or none")),
      line(fmt::format("<td align=\"left\">Solid edge: a branch. Dashed: a loop. Dotted: from any move (anywhere). "
                       "Hollow arrow: next. Dashed box: inherited.{}</td>",
                       std::ranges::any_of(diagram.edges, &DiagramEdge::is_listed)
                           ? " Arrows show the shortest way to each move, and its box lists its other branches."
                           : "")));
}

}  // namespace

std::string dot_text(const Diagram& diagram) {
  std::string text = fmt::format(
      "digraph moveset {{\n  graph [rankdir=LR, fontname=\"Helvetica\", fontsize=11, labelloc=t, labeljust=l, pad=0.3, "
      "nodesep=0.25, ranksep=0.3, label=<{}>];\n",
      legend_markup(diagram));
  text +=
      R"(  node [fontname="Helvetica", fontsize=11, shape=box, style="rounded,filled", fillcolor=white, color="#334155", margin="0.1,0.05"];)"
      "\n";
  text += R"(  edge [fontname="Helvetica", fontsize=10, penwidth=1.3, arrowsize=0.8];)"
          "\n";
  std::vector<std::string> listed_rows(diagram.nodes.size());
  std::string arrows;
  for (const DiagramEdge& edge : diagram.edges) {
    if (edge.is_listed) {
      listed_rows[edge.from] += listed_edge_row(diagram, edge);
    } else {
      arrows += fmt::format("  n{} -> n{} [{}];\n", edge.from, edge.to, edge_attributes(edge));
    }
  }
  for (std::size_t index = 0; index < diagram.nodes.size(); ++index)
    text += fmt::format("  n{} [{}];\n", index, node_attributes(diagram.nodes[index], listed_rows[index]));
  return text + arrows + columns_text(diagram.columns) + "}\n";
}

}  // namespace riposte::compiler
