#include "playtest/gauges.hpp"

#include <QPainter>

#include "widgets/labels.hpp"

namespace riposte::editor {
namespace {

constexpr int gauge_height = 19;

QString doing_text(const Tables& tables, const riposte_fighter_info& info) {
  if (info.health == 0) return "dead";
  const auto move = tables.move(info.moveset, info.move);
  const QString text = move ? QString("%1, frame %2").arg(qt(move->name), QString::number(info.frame)) : "idle";
  if (info.hit_stop > 0) return text + ", hit stop";
  return info.stun > 0 ? text + QString(", stunned %1").arg(info.stun) : text;
}

}  // namespace

void Gauges::show_take(const Take* take) {
  rows_.clear();
  for (uint32_t side = 0; take != nullptr && side < take->player().sides(); ++side) {
    const Tables& tables = take->baked()->tables;
    const FighterView fighter = take->player().fighter(side);
    const riposte_fighter_info info = fighter.info();
    const QString who = side == 0 ? QString("Tick %1").arg(take->tick()) : "Opponent";
    rows_.push_back({{QString("%1:  %2  ·  %3 health").arg(who, doing_text(tables, info), QString::number(info.health)),
                      static_cast<double>(info.health) / std::max(info.max_health, 1U),
                      side == 0 ? colour::startup : colour::hit}});
    for (uint32_t index = 0; side == 0 && index < std::min(tables.count(RIPOSTE_KIND_RESOURCE), 9U); ++index) {
      int32_t amount = 0;
      int32_t max = 0;
      riposte_fighter_get_resource(fighter.handle(), tables.handle(), index, &amount, &max);
      if (index % 3 == 0) rows_.emplace_back();
      rows_.back().push_back({qt(tables.name(RIPOSTE_KIND_RESOURCE, index)) + ' ' + QString::number(amount),
                              std::clamp(static_cast<double>(amount) / std::max(max, 1), 0.0, 1.0), colour::recovery});
    }
  }
  setFixedHeight(gauge_height * static_cast<int>(rows_.size()));
  update();
}

void Gauges::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  double top = 0;
  for (const std::vector<Gauge>& row : rows_) {
    const double pitch = (width() - 6.0) / static_cast<double>(row.size());
    QRectF box(4, top, pitch - 2, gauge_height - 2);
    for (const Gauge& gauge : row) {
      painter.fillRect(box, colour::well);
      painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width() * gauge.share, box.height())),
                       colour::faded(gauge.colour, 110));
      draw_text(painter, box.adjusted(4, 0, -2, 0), gauge.text, colour::text);
      box.translate(pitch, 0);
    }
    top += gauge_height;
  }
}

}  // namespace riposte::editor
