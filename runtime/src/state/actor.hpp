// A fighter's state with its tables, for the length of one call.
#pragma once

#include <optional>
#include <span>

#include "../math/attributes.hpp"
#include "fighter_state.hpp"
#include "riposte/combat.h"

namespace riposte::runtime {

class Actor {
 public:
  Actor(State& its_state, format::View its_tables);

  // Another fighter, as this one sees it.
  [[nodiscard]] Actor view_of(State& other) const { return {other, *this}; }
  [[nodiscard]] Vector position() const { return is_as_seen_ ? state.seen.position : state.body.position; }
  [[nodiscard]] Moment moment() const {
    return is_as_seen_ ? Moment{.move = state.seen.move, .frame = state.seen.frame}
                       : Moment{.move = state.move, .frame = state.frame};
  }
  [[nodiscard]] uint32_t health() const { return is_as_seen_ ? state.seen.health : state.health; }
  [[nodiscard]] int32_t yaw() const { return is_as_seen_ ? state.seen.yaw : state.body.yaw; }
  [[nodiscard]] bool is_stunned() const {
    return is_as_seen_ ? state.was_stunned != 0 : state.stagger != Stagger::none;
  }
  [[nodiscard]] bool is_airborne() const {
    return is_as_seen_ ? state.forces.was_airborne != 0 : has_option(RIPOSTE_OPTION_AIRBORNE);
  }
  [[nodiscard]] int32_t amount(uint32_t resource) const {
    return is_as_seen_ && settings.has_meters != 0 ? meters()[resource].seen : resources()[resource].amount;
  }
  [[nodiscard]] bool has_timed_tag(format::TagTest test) const;
  // From now on others see it as it stands.
  void show_to_others() const;

  [[nodiscard]] std::span<ResourceLevel> resources() const {
    return list<ResourceLevel>(FighterLayout::resources_at(settings), tables.count<format::Resource>());
  }
  [[nodiscard]] SizedList<Cooldown> cooldowns() const;
  [[nodiscard]] std::span<uint32_t> press_ticks() const;
  [[nodiscard]] std::span<StatusState> statuses() const;
  // Empty in a project that has no meters.
  [[nodiscard]] std::span<Meter> meters() const;
  // Its archetype's own, or else the project's.
  [[nodiscard]] format::Resource resource_rules(uint32_t resource) const;
  [[nodiscard]] SizedList<HostTag> host_tags() const;
  [[nodiscard]] SizedList<TimedTag> timed_tags() const;
  // The one that was reported longest ago comes first.
  [[nodiscard]] SizedList<VictimRecord> victims() const;
  // Each is null in a project that has no use for it.
  [[nodiscard]] Trail* trail() const {
    return has_trails(settings) ? list<Trail>(FighterLayout::trail, 1).data() : nullptr;
  }
  [[nodiscard]] ThrowState* throw_state() const;
  // Free places included.
  [[nodiscard]] std::span<ProjectileState> projectiles() const;
  // Its places up to the last that is taken, so that a crowd's tick does not read the empty ones.
  [[nodiscard]] std::span<ProjectileState> used_projectiles() const;
  [[nodiscard]] std::span<uint32_t> victims_of(const ProjectileState& projectile) const;

  [[nodiscard]] bool has_option(uint32_t option) const { return (state.body.options & option) != 0; }
  [[nodiscard]] bool is_approaching() const { return state.approached != format::no_index; }
  // An approach puts off the window that a press was timed for, so the attack after it waits that much longer.
  [[nodiscard]] uint32_t buffer_ticks(uint32_t usual) const { return usual == 0 ? 0 : usual + state.approach_frames; }
  [[nodiscard]] bool is_armed() const { return state.loadout.moveset != format::no_index; }
  [[nodiscard]] bool is_idle() const { return state.move == format::no_index; }
  [[nodiscard]] bool can_act() const { return state.stun == 0 && state.health > 0 && state.held_by == RIPOSTE_NONE; }
  [[nodiscard]] format::Archetype archetype() const { return tables.get<format::Archetype>(state.archetype); }
  [[nodiscard]] format::Moveset moveset() const { return tables.get<format::Moveset>(state.loadout.moveset); }
  [[nodiscard]] format::Move move_at(uint32_t slot) const { return tables.move(moveset(), slot); }
  [[nodiscard]] format::Move move() const { return move_at(state.move); }
  [[nodiscard]] format::MoveTraits traits(const format::Move& of) const {
    return tables.get<format::MoveTraits>(of.traits);
  }
  [[nodiscard]] format::HitTraits traits(const format::Hit& of) const {
    return tables.get<format::HitTraits>(of.traits);
  }
  [[nodiscard]] RIPOSTE_NOINLINE format::Movement movement_at(uint32_t slot) const {
    return tables.get<format::Movement>(traits(move_at(slot)).movement);
  }
  [[nodiscard]] format::Movement movement() const { return movement_at(state.move); }
  // A second, with its statuses.
  [[nodiscard]] RIPOSTE_NOINLINE int64_t walk_speed() const {
    return int64_t{archetype().walk_speed} * state.walk_scale / format::scale_unit;
  }
  [[nodiscard]] RIPOSTE_NOINLINE bool can_walk() const {
    return can_act() && state.hit_stop == 0 && (is_idle() || movement().is_upper_body != 0);
  }
  [[nodiscard]] RIPOSTE_NOINLINE bool is_executing() const {
    return moment().move != format::no_index && traits(move_at(moment().move)).is_execution != 0;
  }

  [[nodiscard]] bool is_in_execution() const { return state.held_by != RIPOSTE_NONE || is_executing(); }
  // Input arrives between steps, and belongs to the one that follows.
  [[nodiscard]] uint32_t input_tick() const { return state.tick + 1; }

  State& state;
  format::View tables;
  format::Settings settings;
  const riposte_scene* scene = nullptr;
  format::Run<format::TagTest> lent_tags{};  // by the hurtbox that a contact has touched
  int32_t overshoot = 0;                     // of the lunge whose contact is being judged
  bool was_staggered = false;                // during this call
  bool is_in_stage = false;                  // others are taking their turns too, so it sees them as they stood before

 private:
  Actor(State& other, const Actor& viewer);

  [[nodiscard]] FighterLayout layout() const { return {tables, settings}; }
  template <typename Item>
  [[nodiscard]] std::span<Item> list(std::size_t offset, std::size_t count) const {
    return {reinterpret_cast<Item*>(reinterpret_cast<std::byte*>(&state) + offset), count};
  }

  bool is_as_seen_ = false;
};

// The clip of a move. Nothing for idle, or for a grey-box.
std::optional<format::Animation> animation_of(const Actor& actor, uint16_t move);
inline std::optional<format::Animation> current_animation(const Actor& actor) {
  return animation_of(actor, actor.state.move);
}

// A bit for each format::StateTag that holds.
uint32_t state_tags_of(const Actor& actor, Moment moment);
// Whether it owns this tag or a child: from the host, its archetype, a grant, its state, or the move and its windows.
bool owns_tag(const Actor& actor, Moment moment, format::TagTest test);
inline bool owns_tag(const Actor& actor, format::TagTest test) { return owns_tag(actor, actor.moment(), test); }
bool has_open_window(const Actor& actor, const format::Move& move, uint32_t frame, format::TagTest test);

}  // namespace riposte::runtime
