// A message over the top of a view, which leaves by itself or at a click.
#pragma once

#include <QEvent>
#include <QLabel>
#include <QTimer>

namespace riposte::editor {

class Notice : public QLabel {
 public:
  explicit Notice(QWidget* over) : QLabel(over) {
    setObjectName("notice");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
    over->installEventFilter(this);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
  }

  void show_text(const QString& text) {
    setText(text);
    place();
    show();
    raise();
    // Long enough to read.
    timer_.start(4000 + (50 * static_cast<int>(text.size())));
  }

 protected:
  void mousePressEvent(QMouseEvent* /*event*/) override { hide(); }
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Resize) place();
    return false;
  }

 private:
  void place() {
    const int wide = std::min(fontMetrics().horizontalAdvance(text()) + 48, parentWidget()->width() - 40);
    setGeometry((parentWidget()->width() - wide) / 2, 72, wide, heightForWidth(wide));
  }

  QTimer timer_;
};

}  // namespace riposte::editor
