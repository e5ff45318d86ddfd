// A field's line in the inspector, and below it those of its parts, which are made when it is opened.
#pragma once

#include <QBoxLayout>
#include <QToolButton>

#include "inspector/value_editors.hpp"
#include "widgets/labels.hpp"

namespace riposte::editor {

// Whether the designer left a kind of group open, so that the next selection looks the same.
using Folds = std::map<std::string, bool>;

class FieldRow : public QWidget {
 public:
  // At depth -1 it is a whole subject, and a group then has no line of its own.
  FieldRow(Field field, int depth, Folds& folds);

  // It keeps its widgets where it can, so that typing and tabbing are not disturbed.
  void refresh();
  // Opens what lies above that address, and gives the line of the nearest field.
  QWidget* reveal(const Address& address);

 protected:
  void contextMenuEvent(QContextMenuEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  void build_line();
  void refresh_line();
  void refresh_children();
  void set_open(bool is_open);
  void show_menu(QPoint place);
  [[nodiscard]] std::string fold_key() const;
  [[nodiscard]] bool has_menu_button() const;

  Field field_;
  int depth_;
  Folds& folds_;
  std::optional<Field::Form> form_;
  const Shape* shape_ = nullptr;
  bool is_open_ = false;
  std::size_t max_children_ = 100;
  QVBoxLayout* column_ = new QVBoxLayout(this);
  QWidget* line_ = nullptr;
  ElidedLabel* label_ = nullptr;
  ValueEditor editor_{};
  QToolButton* fold_ = nullptr;
  QToolButton* add_ = nullptr;
  QToolButton* reset_ = nullptr;
  QToolButton* rest_ = nullptr;
  std::vector<std::pair<std::string, FieldRow*>> children_;
};

// Safe from within one of its own handlers.
void retire(QWidget* widget);

}  // namespace riposte::editor
