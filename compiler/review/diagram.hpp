// What a moveset's diagram says, apart from how a format draws it. Its text is plain, and each writer escapes it.
#pragma once

#include "analysis/frame_advantage.hpp"
#include "model/project.hpp"

namespace riposte::compiler {

inline constexpr std::string_view neutral_colour = "#475569";

// In a diagram of changes. The word stands beside the colour, so that colour never stands alone.
enum class Mark : uint8_t { none, added, removed, changed };
constexpr std::string_view word_of(Mark mark) {
  return std::array<std::string_view, 4>{"", "new", "lost", "changed"}.at(static_cast<std::size_t>(mark));
}
constexpr std::string_view colour_of(Mark mark) {
  return std::array<std::string_view, 4>{neutral_colour, "#047857", "#b91c1c", "#b45309"}.at(
      static_cast<std::size_t>(mark));
}
constexpr std::string_view tint_of(Mark mark) {
  return std::array<std::string_view, 4>{"#ffffff", "#dcfce7", "#fee2e2", "#fef3c7"}.at(static_cast<std::size_t>(mark));
}

struct DiagramNode {
  enum class Role : uint8_t { move, inherited_move, idle, anywhere };

  Role role;
  std::string title;
  std::optional<Phases> phases = {};
  std::vector<std::string> lines = {};
  Mark mark = Mark::none;
  std::vector<std::string> changes = {};
};

struct DiagramEdge {
  enum class Role : uint8_t { branch, next, anywhere };

  std::size_t from;
  std::size_t to;
  Role role;
  bool is_loop;
  std::string_view colour;
  std::string trigger;
  std::vector<std::string> guards = {};
  Mark mark = Mark::none;
  bool is_listed = false;  // as a line in the box that it leaves, in place of an arrow
};

struct DiagramColumn {
  std::vector<std::size_t> heads;  // the nodes that start its chains, from the top
  std::size_t depth = 0;           // edges in its longest chain
};

struct Diagram {
  std::string title;
  std::vector<DiagramNode> nodes;  // the moves come first, by slot
  std::vector<DiagramEdge> edges;
  std::vector<std::pair<std::string, std::string_view>> input_colours;  // of the inputs that are used
  // In a large moveset each chain has an idle node of its own, and the chains stand in columns like a move list.
  std::vector<DiagramColumn> columns;
  bool shows_changes = false;
};

Diagram diagram_of(const Project& project, Index moveset);

std::string dot_text(const Diagram& diagram);
// One text, or as many as it takes for each to be within Mermaid's limits.
std::vector<std::string> mermaid_parts(const Diagram& diagram);

// Whether the text is a second or later one of those.
bool is_later_mermaid_part(std::string_view text);

}  // namespace riposte::compiler
