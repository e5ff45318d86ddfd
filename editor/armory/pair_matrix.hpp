// Main hand by off hand: what each two weapons fight with.
#pragma once

#include <QTableWidget>

#include "document/project_document.hpp"

namespace riposte::editor {

class PairMatrix : public QTableWidget {
 public:
  explicit PairMatrix(ProjectDocument& document);
  void refresh();

 protected:
  void contextMenuEvent(QContextMenuEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  enum class Pairing : uint8_t { paired, swapped, incompatible, unknown };
  struct Cell {
    Pairing pairing = Pairing::unknown;
    Address own_row = {};  // where the main weapon's row is, or would be
    Address used_row = {};
    QString moveset = {};
  };

  [[nodiscard]] Cell cell_at(int main, int off) const;
  void fill_cell(int main, int off);
  void open(int main, int off);
  void choose_moveset(int main, int off);

  ProjectDocument& document_;
  std::shared_ptr<const Compiled> compiled_;
  std::vector<std::string> paths_;  // of the weapons
};

}  // namespace riposte::editor
