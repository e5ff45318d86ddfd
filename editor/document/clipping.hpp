// Moves as text for the clipboard, and back. It is plain JSON, so it passes between editors.
#pragma once

#include <QPointF>

#include "document/draft.hpp"

namespace riposte::editor {

using PlacedMoves = std::vector<std::pair<Address, QPointF>>;

// Each move whole, with what it inherits. There must be one.
std::string clip_moves(const Files& files, const PlacedMoves& moves);

struct Pasted {
  PlacedMoves moves;        // the top left of them all is at the origin
  std::size_t dropped = 0;  // edges to moves that this moveset lacks
};

// A name that is taken gets a number, and the edges among the pasted moves follow it. Refuses any other text.
Pasted paste_moves(Draft& draft, const std::string& moveset, std::string text);

}  // namespace riposte::editor
