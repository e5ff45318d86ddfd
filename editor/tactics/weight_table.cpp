#include "tactics/weight_table.hpp"

#include <QMouseEvent>
#include <QPainter>

#include <nlohmann/json.hpp>

namespace riposte::editor {
namespace {

// A chance moves by hundredths, and a weight by tenths.
double steps_a_unit(const Files& files, const Address& address) {
  return shape_at(files, address).number.max == 1 ? 100 : 10;
}

// A wheel over it scrolls the page, and changes nothing.
class WeightSlider : public QSlider {
 protected:
  void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

double number_at(const Files& files, const Address& address) {
  const Shape& shape = shape_at(files, address);
  return std::clamp(number_of(value_or_default(files, address)).value_or(0), shape.number.min.value_or(0),
                    shape.number.max.value_or(1e9));
}

class WeightTable::ShareBar : public QLabel {
 public:
  double share = 0;
  QColor colour;

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    const QRectF box = QRectF(rect()).adjusted(0, 2, 0, -2);
    painter.fillRect(box, colour::well);
    painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width() * share, box.height())), colour::faded(colour, 150));
    draw_text(painter, box.adjusted(4, 0, -4, 0), text(), colour::text, Qt::AlignRight);
  }
};

class WeightTable::TokenPips : public QWidget {
 public:
  TokenPips(ProjectDocument& document, Address address) : document_(document), address_(std::move(address)) {
    setObjectName("tokens " + qt(address_.key(-2)));
    setFixedSize((pips * pitch) + 40, 16);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tooltip(shape_at(document.files(), address_)));
  }

 protected:
  void mousePressEvent(QMouseEvent* event) override {
    if (const int pip = (event->pos().x() / pitch) + 1; pip <= pips) document_.set(address_, pip);
  }
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto tokens = static_cast<int>(number_at(document_.files(), address_));
    const Severity severity = document_.compiled()->worst_in(address_);
    const QColor full = severity == Severity::off ? colour::warning : colour::error;
    for (int pip = 0; pip < pips; ++pip) {
      painter.setPen(pip < tokens ? full : colour::dim);
      painter.setBrush(pip < tokens ? full : colour::well);
      painter.drawEllipse(QPointF((pip + 0.5) * pitch, 8), 4, 4);
    }
    draw_text(painter, QRectF((pips * pitch) + 2, 0, 38, 16), tokens > pips ? QString::number(tokens) : "cost",
              colour::dim);
  }

 private:
  static constexpr int pips = 5;
  static constexpr int pitch = 13;
  ProjectDocument& document_;
  Address address_;
};

WeightTable::WeightTable(ProjectDocument& document) : document_(document) {
  grid_->setContentsMargins(0, 0, 0, 0);
  grid_->setVerticalSpacing(3);
  grid_->setColumnStretch(1, 3);
  grid_->setColumnStretch(3, 2);
}

void WeightTable::add_line(const WeightRow& row) {
  const Line line{row.address,
                  new ElidedLabel,
                  new WeightSlider,
                  plain_label(""),
                  new ShareBar,
                  row.tokens ? new TokenPips(document_, *row.tokens) : nullptr,
                  row.tokens ? new ElidedLabel("", colour::dim) : nullptr};
  const int top = 2 * static_cast<int>(lines_.size());
  grid_->addWidget(line.title, top, 0);
  grid_->addWidget(line.slider, top, 1);
  grid_->addWidget(line.number, top, 2);
  grid_->addWidget(line.bar, top, 3);
  if (line.pips != nullptr) {
    grid_->addWidget(line.pips, top + 1, 0);
    grid_->addWidget(line.detail, top + 1, 1, 1, 3);
  }
  line.title->setFixedWidth(112);
  line.number->setFixedWidth(34);
  line.bar->setMinimumWidth(60);
  line.bar->setObjectName("share " + row.title);
  line.slider->setObjectName("weight " + row.title);
  line.slider->setOrientation(Qt::Horizontal);
  connect(line.slider, &QSlider::sliderPressed, this, [this] { gesture_ = document_.new_gesture(); });
  connect(line.slider, &QSlider::sliderReleased, this, [this] { gesture_ = 0; });
  connect(line.slider, &QSlider::valueChanged, this, [this, address = row.address](int steps) {
    document_.edit(
        "Set " + qt(shape_at(document_.files(), address).title),
        [&](Draft& draft) {
          draft.set(address, json_number(steps / steps_a_unit(draft.files(), address)));
          draft.focus = focus_on(draft.files(), address);
        },
        gesture_);
  });
  lines_.push_back(line);
}

void WeightTable::show_rows(const std::vector<WeightRow>& rows) {
  if (!std::ranges::equal(lines_, rows, {}, &Line::address, &WeightRow::address)) {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    lines_.clear();
    for (const WeightRow& row : rows) add_line(row);
  }
  const Files& files = document_.files();
  double largest = 0;
  for (const WeightRow& row : rows) largest = std::max(largest, number_at(files, row.address));
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const WeightRow& row = rows[index];
    const Line& line = lines_[index];
    const Address whole = row.tokens ? row.address.parent() : row.address;
    const double steps = steps_a_unit(files, row.address);
    const QSignalBlocker quiet(line.slider);
    if (gesture_ == 0)
      line.slider->setRange(0, steps == 100 ? 100 : static_cast<int>(std::max(10.0, std::ceil(largest)) * steps));
    line.slider->setValue(static_cast<int>(std::lround(number_at(files, row.address) * steps)));
    line.title->setText(row.title);
    line.title->setToolTip(tooltip(shape_at(files, row.address), document_.compiled()->problems_in(whole)));
    tint(*line.title, colour::of(document_.compiled()->worst_in(whole)));
    line.number->setText(QString::number(number_at(files, row.address)));
    line.bar->share = row.share;
    line.bar->colour = row.colour;
    line.bar->setText(QString("%1%").arg(row.share * 100, 0, 'f', 0));
    if (line.detail != nullptr) line.detail->setText(row.detail);
  }
  update();
}

}  // namespace riposte::editor
