// A fighter's state with its tables, for the length of one call.
#pragma once

#include <optional>
#include <span>

#include "fighter_state.hpp"
#include "riposte/combat.h"

namespace riposte::runtime {

class Actor {
 public:
  Actor(State& its_state, format::View its_tables)
      : state(its_state), tables(its_tables), settings(its_tables.settings()) {}

  // Another fighter, as this one sees it.
  [[nodiscard]] Actor view_of(State& other) const { return {other, *this}; }
  [[nodiscard]] Vector position() const { return is_as_seen_ ? state.seen.position : state.body.position; }
  [[nodiscard]] Moment moment() const {
    return is_as_seen_ ? Moment{.move = state.seen.move, .frame = state.seen.frame}
                       : Moment{.move = state.move, .frame = state.frame};
  }
  [[nodiscard]] bool has_timed_tag(format::TagTest test) const {
    const auto tags = timed_tags().items.first(is_as_seen_ ? state.seen.timed_tag_count : state.timed_tag_count);
    return std::ranges::any_of(
        tags, [&](TimedTag each) { return test.covers(each.tag) && (is_as_seen_ || each.ticks_left > 0); });
  }
  // From now on others see it as it stands.
  void show_to_others() const {
    if (state.timed_tag_count > 0) timed_tags().erase_if([](TimedTag each) { return each.ticks_left == 0; });
    state.seen = {.position = state.body.position,
                  .timed_tag_count = state.timed_tag_count,
                  .move = state.move,
                  .frame = state.frame};
  }

  [[nodiscard]] std::span<ResourceLevel> resources() const {
    return list<ResourceLevel>(FighterLayout::resources, tables.count<format::Resource>());
  }
  [[nodiscard]] SizedList<Cooldown> cooldowns() const {
    return {state.cooldown_count, list<Cooldown>(layout().cooldowns, settings.cooldown_capacity)};
  }
  [[nodiscard]] std::span<uint32_t> press_ticks() const {
    return list<uint32_t>(layout().press_ticks, tables.count<format::Input>());
  }
  [[nodiscard]] SizedList<HostTag> host_tags() const {
    return {state.host_tag_count, list<HostTag>(layout().host_tags, layout().host_tag_room)};
  }
  [[nodiscard]] SizedList<TimedTag> timed_tags() const {
    return {state.timed_tag_count, list<TimedTag>(layout().timed_tags, settings.timed_tag_capacity)};
  }
  // The one that was reported longest ago comes first.
  [[nodiscard]] SizedList<VictimRecord> victims() const {
    return {state.victim_count, list<VictimRecord>(layout().victims, settings.victim_capacity)};
  }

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
  [[nodiscard]] format::Movement movement_at(uint32_t slot) const {
    return tables.get<format::Movement>(traits(move_at(slot)).movement);
  }
  [[nodiscard]] format::Movement movement() const { return movement_at(state.move); }
  [[nodiscard]] bool can_walk() const {
    return can_act() && state.hit_stop == 0 && (is_idle() || movement().is_upper_body != 0);
  }
  [[nodiscard]] bool is_executing() const {
    return moment().move != format::no_index && traits(move_at(moment().move)).is_execution != 0;
  }

  // Input arrives between steps, and belongs to the one that follows.
  [[nodiscard]] uint32_t input_tick() const { return state.tick + 1; }

  State& state;
  format::View tables;
  format::Settings settings;
  const riposte_scene* scene = nullptr;
  bool is_in_stage = false;  // others are taking their turns too, so it sees them as they stood before

 private:
  Actor(State& other, const Actor& viewer)
      : state(other), tables(viewer.tables), settings(viewer.settings), is_as_seen_(viewer.is_in_stage) {}

  [[nodiscard]] FighterLayout layout() const { return {tables, settings}; }
  template <typename Item>
  [[nodiscard]] std::span<Item> list(std::size_t offset, std::size_t count) const {
    return {reinterpret_cast<Item*>(reinterpret_cast<std::byte*>(&state) + offset), count};
  }

  bool is_as_seen_ = false;
};

// The clip of the current move. Nothing when idle, or for a grey-box.
std::optional<format::Animation> current_animation(const Actor& actor);

// Whether it owns this tag or a child: from the host, its archetype, a grant, or the move and its open windows.
bool owns_tag(const Actor& actor, Moment moment, format::TagTest test);
inline bool owns_tag(const Actor& actor, format::TagTest test) { return owns_tag(actor, actor.moment(), test); }
bool has_open_window(const Actor& actor, const format::Move& move, uint32_t frame, format::TagTest test);

}  // namespace riposte::runtime
