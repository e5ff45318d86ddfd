// Weapons by skeletons. A weapon, or one of its dual-wield rows, opens into the clip of each move.
#pragma once

#include <QTreeWidget>

#include "document/project_document.hpp"

namespace riposte::editor {

class AnimationGrid : public QTreeWidget {
 public:
  explicit AnimationGrid(ProjectDocument& document);

  void refresh();
  // Opens a weapon or a row, and selects the cell of an animation in it.
  void show_address(const Address& address);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Row {
    Address address;  // of the weapon, or of its dual-wield row
    QString title;
    const compiler::Grip* grip;
  };

  void fill(QTreeWidgetItem& item, const Row& row);
  // `depths` tells which moves can be reached.
  void fill_column(QTreeWidgetItem& item, const Row& row, const compiler::Moveset& moveset,
                   const std::vector<compiler::Index>& depths, compiler::Index skeleton);
  void fill_cell(QTreeWidgetItem& item, int column, const Address& address, const compiler::Animation* animation,
                 bool is_needed) const;
  // Of a move's animation, or of a whole map for a weapon's own cell.
  [[nodiscard]] Address address_at(const QTreeWidgetItem& item, int column) const;
  void choose_clip(const QTreeWidgetItem& item, int column);
  void offer_skeleton(const QTreeWidgetItem& item, int column);

  ProjectDocument& document_;
  std::shared_ptr<const Compiled> compiled_;
  std::vector<Row> rows_;
  std::set<std::string> open_;
};

}  // namespace riposte::editor
