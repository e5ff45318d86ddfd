// Users' text stays text: Qt would read markup in a label or tooltip, and an ampersand in a menu or button.
#pragma once

#include <QLabel>

#include "document/compiled.hpp"
#include "document/text.hpp"
#include "widgets/theme.hpp"

namespace riposte::editor {

inline QString menu_text(QString text) { return text.replace('&', "&&"); }

QLabel* plain_label(const QString& text, QColor tint = colour::text);
void tint(QWidget& widget, QColor colour);

// A heading, lines below it, and then each problem with its hint.
QString tooltip(const QString& heading, const QStringList& lines = {},
                const std::vector<const Diagnostic*>& problems = {});
// A field's title, help and bounds.
QString tooltip(const Shape& shape, const std::vector<const Diagnostic*>& problems = {});

// One line, which is cut short rather than widen its parent.
class ElidedLabel : public QLabel {
 public:
  explicit ElidedLabel(const QString& text = {}, QColor colour = colour::text);
  [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

 protected:
  void paintEvent(QPaintEvent* event) override;
};

// Elided to fit.
void draw_text(QPainter& painter, const QRectF& box, const QString& text, QColor colour,
               Qt::Alignment alignment = Qt::AlignLeft);

QString capitalised(QString text);

}  // namespace riposte::editor
