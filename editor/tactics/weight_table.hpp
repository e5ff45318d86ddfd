// Sliders, each with the probability that comes of it.
#pragma once

#include <QGridLayout>
#include <QSlider>

#include "document/project_document.hpp"
#include "widgets/labels.hpp"

namespace riposte::editor {

struct WeightRow {
  Address address;  // of the weight
  QString title;
  double share;
  QColor colour;
  std::optional<Address> tokens = {};
  QString detail = {};
};

class WeightTable : public QWidget {
 public:
  explicit WeightTable(ProjectDocument& document);
  void show_rows(const std::vector<WeightRow>& rows);

 private:
  class ShareBar;
  class TokenPips;
  struct Line {
    Address address;
    ElidedLabel* title;
    QSlider* slider;
    QLabel* number;
    ShareBar* bar;
    TokenPips* pips;
    ElidedLabel* detail;
  };

  void add_line(const WeightRow& row);

  ProjectDocument& document_;
  QGridLayout* grid_ = new QGridLayout(this);
  std::vector<Line> lines_;
  int gesture_ = 0;
};

// The value there, or the schema's default.
double number_at(const Files& files, const Address& address);

}  // namespace riposte::editor
