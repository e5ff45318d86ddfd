#include "widgets/labels.hpp"

#include <QPainter>

#include <nlohmann/json.hpp>

namespace riposte::editor {

QLabel* plain_label(const QString& text, QColor tint) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  editor::tint(*label, tint);
  return label;
}

void tint(QWidget& widget, QColor colour) {
  QPalette palette = widget.palette();
  if (palette.color(QPalette::WindowText) == colour) return;
  for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
    palette.setColor(role, colour);
  widget.setPalette(palette);
}

QString tooltip(const QString& heading, const QStringList& lines, const std::vector<const Diagnostic*>& problems) {
  QString html = "<qt><b>" + heading.toHtmlEscaped() + "</b>";
  for (const QString& line : lines) html += line.isEmpty() ? "" : "<br>" + line.toHtmlEscaped();
  constexpr std::size_t max = 5;
  for (const Diagnostic* each : std::span(problems).first(std::min(problems.size(), max))) {
    html +=
        QString("<p><font color='%1'>%2</font><br>%3</p>")
            .arg(colour::of(each->severity).name(), qt(each->message).toHtmlEscaped(), qt(each->hint).toHtmlEscaped());
  }
  return html + "</qt>";
}

QString tooltip(const Shape& shape, const std::vector<const Diagnostic*>& problems) {
  const bool has_bounds = shape.number.min || shape.number.max || (shape.element && shape.element->number.max);
  return tooltip(qt(shape.title.empty() ? shape.key : shape.title),
                 {qt(shape.help), has_bounds ? capitalised(qt(describe(shape))) + '.' : "",
                  shape.default_value ? "Default: " + qt(shape.default_value->dump()) : ""},
                 problems);
}

ElidedLabel::ElidedLabel(const QString& text, QColor colour) {
  setTextFormat(Qt::PlainText);
  setText(text);
  tint(*this, colour);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_text(painter, contentsRect(), text(), palette().color(QPalette::WindowText));
}

void draw_text(QPainter& painter, const QRectF& box, const QString& text, QColor colour, Qt::Alignment alignment) {
  painter.setPen(colour);
  const QString fitted = QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width() + 0.5);
  painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, fitted);
}

QString capitalised(QString text) {
  if (!text.isEmpty()) text[0] = text[0].toUpper();
  return text;
}

}  // namespace riposte::editor
