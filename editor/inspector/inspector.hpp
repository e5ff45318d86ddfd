// A form for whatever is selected, made from the schemas.
#pragma once

#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

#include "inspector/field_row.hpp"

namespace riposte::editor {

class Inspector : public QWidget {
 public:
  explicit Inspector(ProjectDocument& document);
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;
  ~Inspector() override;

  [[nodiscard]] QSize sizeHint() const override { return {330, 400}; }

 private:
  // Of the selection, those of one kind with the first.
  [[nodiscard]] std::vector<Address> subjects() const;
  void refresh_soon();
  void refresh();
  void rebuild(const std::vector<Address>& addresses);
  void refresh_heading();
  void refresh_heritage();
  void reveal_field();

  ProjectDocument& document_;
  CustomShapes custom_;
  Folds folds_;
  std::vector<Address> shown_;
  std::optional<Address> revealed_;
  bool takes_keyboard_ = false;
  std::shared_ptr<void> busy_;
  QTimer soon_;
  ElidedLabel* kind_ = new ElidedLabel("", colour::dim);
  ElidedLabel* name_ = new ElidedLabel;
  QLabel* remark_;
  QPushButton* heritage_ = new QPushButton;
  QScrollArea* scroll_ = new QScrollArea;
  QVBoxLayout* form_;
  FieldRow* root_ = nullptr;
  QPointer<QWidget> lit_;
};

}  // namespace riposte::editor
