#include "arena/arena_run.hpp"

#include <QDeadlineTimer>

#include "simulate/navigation.hpp"
#include "simulate/simulation.hpp"

namespace riposte::editor {

ArenaRun::ArenaRun(std::shared_ptr<const Baked> baked, compiler::Encounter encounter, uint64_t seed)
    : baked_(std::move(baked)),
      encounter_(std::move(encounter)),
      staging_(baked_->compiled->project(), baked_->tables, encounter_),
      seed_(seed) {
  restart();
}

void ArenaRun::restart() {
  battle_ = start_battle(staging_, seed_);
  battle_->field.keep_shapes();
  redirects_.clear();
  is_over_ = false;
}

bool ArenaRun::work_toward(uint32_t wanted) {
  if (wanted < tick()) restart();
  for (const QDeadlineTimer limit(10); tick() < wanted && !is_over_ && !limit.hasExpired();) {
    is_over_ = !battle_->play_tick();
    std::erase_if(redirects_,
                  [&](const auto& each) { return tick() - each.first > staging_.project.settings.tick_rate / 2U; });
    for (const riposte_shape& shape : battle_->field.shapes) {
      if (shape.purpose == RIPOSTE_DRAW_REDIRECT) redirects_.emplace_back(tick(), shape);
    }
  }
  return tick() == wanted || is_over_;
}

void ArenaRun::steer(compiler::ScriptStep::Action action, compiler::Index input, QPointF place) {
  if (!encounter_.script) return;
  std::erase_if(encounter_.script->steps, [&](const compiler::PlayerStep& step) { return step.tick > tick() + 1; });
  encounter_.script->steps.push_back({tick() + 1, action, input, compiler::to_fixed({place.x(), place.y(), 0})});
}

ArenaFrame ArenaRun::frame() const {
  compiler::Battlefield& field = battle_->field;
  const compiler::Project& project = staging_.project;
  ArenaFrame frame;
  frame.shapes = field.shapes;
  for (const auto& redirect : redirects_) frame.shapes.push_back(redirect.second);
  for (const auto& [id, combatant] : field.combatants) {
    const riposte_fighter_info info = field.world.fighter(id).info();
    const auto move = baked_->tables.move(info.moveset, info.move);
    const compiler::Archetype& archetype = project.archetypes[combatant.archetype];
    frame.bodies[id] = {info,
                        field.world.agent(id).value_or(riposte_agent_info{}),
                        combatant.side,
                        qt(archetype.name),
                        move ? qt(move->name) : "",
                        runtime::to_centimetres(archetype.figures.radius)};
  }
  frame.player = field.player;
  frame.base_damage = field.tally.base_damage;
  const compiler::Simulation words{project, encounter_, seed_, {}};
  frame.status = QString("%1 s").arg(words.seconds(tick()), 0, 'f', 1);
  if (field.player != RIPOSTE_NONE) {
    frame.camera = flat(field.camera_position());
    frame.camera_yaw = runtime::to_degrees(field.camera_yaw);
    const riposte_agent_info& pool = frame.bodies.at(field.player).agent;
    frame.status += QString("  ·  %1 of the player's %2 tokens are held").arg(pool.pool_held).arg(pool.pool_capacity);
  }
  const auto [first, second] = field.tally.wins;
  if (is_over_)
    frame.status += first == second ? "  ·  a draw" : "  ·  won by " + qt(words.side_name(first > second ? 0 : 1));
  return frame;
}

}  // namespace riposte::editor
