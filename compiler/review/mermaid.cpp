#include <fmt/format.h>

#include "review/layout.hpp"

namespace riposte::compiler {
namespace {

// Mermaid refuses a text of more characters or edges. A text has no more characters than bytes.
constexpr std::size_t max_mermaid_bytes = 50'000;
constexpr std::size_t max_mermaid_edges = 500;

// What the boxes and edges of a part may take. The rest is for the legend and the styles.
constexpr std::size_t part_bytes = 45'000;
// An escape makes a byte at most eleven, so with lines this short any one edge fits in a part.
constexpr std::size_t max_label_bytes = 256;

constexpr std::string_view later_part_comment = "%% Riposte continues a diagram here.";

// Mermaid acts on these even where they are written as codes, so an empty element breaks each up. They are its
// command for the layout, an icon, a formula, a line end, and the two marks that it puts round its own codes.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> reserved_texts{
    {{"direction", "d<b></b>irection"},
     {"#58;fa", "#58;<b></b>fa"},
     {"#36;#36;", "#36;<b></b>#36;"},
     {"#92;n", "#92;<b></b>n"},
     {"ﬂ°", "ﬂ<b></b>°"},
     {"¶ß", "¶<b></b>ß"}}};

// Mermaid reads Markdown, HTML, icons and formulas inside a quoted label, so nearly all punctuation becomes a code.
std::string mermaid_label(std::string_view whole) {
  const std::string text = printable(shortened(whole, max_label_bytes));
  constexpr std::string_view special = "!\"#$%&'()*-:;<=>@[\\]^_`{|}~";
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto is_word = [&](std::size_t place) {
      return place < text.size() && special.find(text[place]) == std::string_view::npos && text[place] >= '0';
    };
    // An underscore inside a word means nothing, but "+ " and "1. " start lists.
    const bool is_special = special.find(text[at]) != std::string_view::npos &&
                            (text[at] != '_' || at == 0 || !is_word(at - 1) || !is_word(at + 1));
    const bool starts_list = (at == 0 && text[at] == '+') || (text[at] == '.' && !is_word(at + 1));
    escaped += is_special || starts_list ? fmt::format("#{};", int{text[at]}) : std::string(1, text[at]);
  }
  for (const auto& [reserved, code] : reserved_texts) {
    for (std::size_t at = escaped.find(reserved); at != std::string::npos; at = escaped.find(reserved, at))
      escaped.replace(at, reserved.size(), code);
  }
  return escaped;
}

std::string lines_text(std::span<const std::string> lines) {
  std::string text;
  for (const std::string& line : lines) text += "<br/>" + mermaid_label(line);
  return text;
}

// What stands below a node's title.
std::vector<std::string> box_lines(const DiagramNode& node) {
  std::vector<std::string> lines;
  if (node.phases)
    lines.push_back(fmt::format("<br/>{} / {} / {}", node.phases->startup, node.phases->active, node.phases->recovery));
  for (const std::string& line : node.lines) lines.push_back("<br/>" + mermaid_label(line));
  if (node.mark != Mark::none) lines.push_back(fmt::format("<br/><b>{}</b>", word_of(node.mark)));
  for (const std::string& line : node.changes) lines.push_back("<br/>" + mermaid_label(line));
  return lines;
}

std::string node_text(std::size_t index, const DiagramNode& node, std::string_view lines) {
  using Role = DiagramNode::Role;
  if (node.role == Role::idle && lines.empty()) return fmt::format("  n{}((\"idle\"))\n", index);
  if (node.role == Role::anywhere && lines.empty()) return fmt::format("  n{}{{{{\"any move\"}}}}:::anywhere\n", index);
  std::string text = fmt::format("  n{}(\"<b>{}</b>{}\"){}\n", index, mermaid_label(node.title), lines,
                                 node.role == Role::inherited_move ? ":::inherited" : "");
  if (node.mark != Mark::none)
    text += fmt::format("  style n{} fill:{},stroke:{},color:#000\n", index, tint_of(node.mark), colour_of(node.mark));
  return text;
}

std::string_view arrow_of(const DiagramEdge& edge) {
  if (edge.is_loop) return "-.->";
  return edge.role == DiagramEdge::Role::anywhere ? "==>" : "-->";
}

std::string arrow_text(const DiagramEdge& edge) {
  return fmt::format("  n{} {}|\"<b>{}{}</b>{}\"| n{}\n", edge.from, arrow_of(edge), edge.is_loop ? "loop, " : "",
                     mermaid_label(edge.trigger), lines_text(edge.guards), edge.to);
}

std::string listed_text(const Diagram& diagram, const DiagramEdge& edge) {
  std::string text = fmt::format("<br/>{}{} → <b>{}</b>", edge.is_loop ? "loop, " : "", mermaid_label(edge.trigger),
                                 mermaid_label(diagram.nodes[edge.to].title));
  for (const std::string& guard : edge.guards) text += ", " + mermaid_label(guard);
  return text;
}

// A node as one part shows it. A node with more lines and edges than fit in a part has a box in several.
struct MermaidBox {
  std::size_t node;
  std::string lines = {};
  std::vector<const DiagramEdge*> edges = {};
};

class MermaidWriter {
 public:
  explicit MermaidWriter(const Diagram& diagram)
      : diagram_(diagram), leaving_(edges_by_source(diagram)), homes_(diagram.nodes.size()) {}

  std::vector<std::string> write() {
    deal(SIZE_MAX, SIZE_MAX);
    if (std::string whole = part_text(0); whole.size() <= max_mermaid_bytes && arrows_ <= max_mermaid_edges)
      return {std::move(whole)};
    deal(part_bytes, max_mermaid_edges);
    std::vector<std::string> texts(parts_.size());
    for (std::size_t part = 0; part < texts.size(); ++part) texts[part] = part_text(part);
    return texts;
  }

 private:
  // It is not yet known whether the edge will be an arrow, so this is the more that either form takes.
  [[nodiscard]] std::size_t bytes_of(const DiagramEdge& edge) const {
    constexpr std::size_t part_number_or_style = 18;
    return std::max(edge.is_listed ? 0 : arrow_text(edge).size(), listed_text(diagram_, edge).size()) +
           part_number_or_style;
  }

  // Fills one part after another.
  void deal(std::size_t max_bytes, std::size_t max_arrows) {
    parts_.assign(1, {});
    bytes_ = arrows_ = 0;
    for (const std::size_t node : reading_order(diagram_)) {
      const std::vector<std::string> lines = box_lines(diagram_.nodes[node]);
      const std::size_t frame = node_text(node, diagram_.nodes[node], "continued from an earlier part").size();
      const auto make_room = [&](std::size_t bytes, std::size_t arrows) {
        const bool is_full = bytes_ + bytes > max_bytes || arrows_ + arrows > max_arrows;
        if (!is_full || parts_.back().empty()) return false;
        parts_.emplace_back();
        bytes_ = arrows_ = 0;
        return true;
      };
      const auto add = [&](std::size_t bytes, std::size_t arrows) -> MermaidBox& {
        if (make_room(bytes, arrows)) {
          parts_.back().push_back({.node = node, .lines = "<br/>continued"});
          bytes_ += frame;
        }
        bytes_ += bytes;
        arrows_ += arrows;
        return parts_.back().back();
      };
      std::size_t whole = frame;
      for (const std::string& line : lines) whole += line.size();
      for (const std::size_t edge : leaving_[node]) whole += bytes_of(diagram_.edges[edge]);
      make_room(whole, leaving_[node].size());
      homes_[node] = parts_.size() - 1;
      parts_.back().push_back({.node = node});
      bytes_ += frame;
      for (const std::string& line : lines) add(line.size(), 0).lines += line;
      for (const std::size_t index : leaving_[node]) {
        const DiagramEdge& edge = diagram_.edges[index];
        add(bytes_of(edge), edge.is_listed ? 0 : 1).edges.push_back(&edge);
      }
    }
  }

  [[nodiscard]] std::string part_text(std::size_t part) const {
    std::string boxes;
    std::string arrows;
    std::map<std::string_view, std::vector<std::size_t>> by_colour;
    std::size_t count = 0;
    bool has_lists = false;
    for (const MermaidBox& box : parts_[part]) {
      std::string lines = box.lines;
      for (const DiagramEdge* edge : box.edges) {
        const std::size_t home = homes_[edge->to];
        if (home == part && !edge->is_listed) {
          arrows += arrow_text(*edge);
          by_colour[edge->colour].push_back(count++);
          continue;
        }
        lines += listed_text(diagram_, *edge) + (home == part ? "" : fmt::format(", in part {}", home + 1));
        has_lists = true;
      }
      boxes += node_text(box.node, diagram_.nodes[box.node], lines);
    }
    for (const auto& [colour, edges] : by_colour)
      arrows += fmt::format("  linkStyle {} stroke:{}\n", fmt::join(edges, ","), colour);
    return fmt::format(
        "flowchart LR\n{}  legend[\"<b>{}</b>{}<br/>Legend. Frames are startup / active / recovery.<br/>Thin edge, a "
        "branch. Dotted, "
        "a loop. Thick, from any move.<br/>Dashed box, inherited.{}\"]\n{}{}"
        "  classDef inherited stroke-dasharray:4 3\n  classDef anywhere fill:#e2e8f0,stroke:#334155,color:#000\n",
        part == 0 ? "" : fmt::format("  {}\n", later_part_comment), mermaid_label(diagram_.title),
        parts_.size() == 1 ? "" : fmt::format("<br/>Part {} of {}", part + 1, parts_.size()),
        has_lists ? " A box lists the branches that have no arrow." : "", boxes, arrows);
  }

  const Diagram& diagram_;
  std::vector<std::vector<std::size_t>> leaving_;
  std::vector<std::size_t> homes_;  // the part that has each node's first box
  std::vector<std::vector<MermaidBox>> parts_;
  std::size_t bytes_ = 0;  // of the last part, as is the next
  std::size_t arrows_ = 0;
};

}  // namespace

std::vector<std::string> mermaid_parts(const Diagram& diagram) { return MermaidWriter(diagram).write(); }

bool is_later_mermaid_part(std::string_view text) { return text.find(later_part_comment) != std::string_view::npos; }

}  // namespace riposte::compiler
