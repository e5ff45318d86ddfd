// The combo graph, with its toolbar, menus and keys.
#pragma once

#include <QLineEdit>
#include <QMenu>

#include "graph/graph_canvas.hpp"
#include "widgets/file_page.hpp"

namespace riposte::editor {

class GraphPage : public FilePage {
 public:
  explicit GraphPage(ProjectDocument& document);

  // For the menu bar. The canvas has the same menu.
  [[nodiscard]] QMenu* menu() const { return menu_; }

 protected:
  void refresh() override;

 private:
  QAction* add(QMenu* menu, const QString& text, const QKeySequence& keys, const std::function<void()>& action,
               std::string_view picture = {});
  void add_editing();
  void add_arranging();
  void add_viewing();
  void add_search();
  void go_to_match(bool is_next);
  void enable_actions();

  GraphCanvas* canvas_;
  QMenu* menu_ = new QMenu("&Graph", this);
  QLineEdit* search_ = new QLineEdit;
  QAction* chain_ = nullptr;
  QAction* override_ = nullptr;
  QAction* revert_ = nullptr;
  QList<QAction*> for_one_move_;
  std::size_t match_ = 0;
};

}  // namespace riposte::editor
