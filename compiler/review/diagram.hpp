// What a moveset's diagram says, apart from how a format draws it. Its text is plain, and each writer escapes it.
#pragma once

#include "model/frame_advantage.hpp"
#include "model/project.hpp"

namespace riposte::compiler {

struct DiagramNode {
  enum class Role : uint8_t { move, inherited_move, idle, anywhere };

  Role role;
  std::string title;
  std::optional<Phases> phases = {};
  std::vector<std::string> lines = {};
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
};

inline constexpr std::string_view neutral_colour = "#475569";

Diagram diagram_of(const Project& project, Index moveset);

std::string dot_text(const Diagram& diagram);
std::string mermaid_text(const Diagram& diagram);

}  // namespace riposte::compiler
