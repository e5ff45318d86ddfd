// The C++ face of the calls on one fighter, and of its tracer.
#ifndef RIPOSTE_FIGHTER_HPP
#define RIPOSTE_FIGHTER_HPP

#include <string>

#include "tables.hpp"

namespace riposte {

inline riposte_effect no_effect() {
  riposte_effect effect{};
  riposte_effect_init(&effect);
  return effect;
}

// The calls that a Fighter and a FighterView share.
template <typename Owner>
class FighterCalls {
 public:
  // The fighter keeps its skeleton.
  riposte_status equip(uint32_t weapon, uint32_t off_hand = RIPOSTE_NONE) {
    return equip(weapon, off_hand, info().skeleton);
  }
  riposte_status equip(uint32_t weapon, uint32_t off_hand, uint32_t skeleton) {
    return reporting(riposte_fighter_equip, weapon, off_hand, skeleton);
  }
  riposte_status press(uint32_t input) { return reporting(riposte_fighter_press, input); }
  riposte_status release(uint32_t input) { return reporting(riposte_fighter_release, input); }
  riposte_status set_stick(double x, double y, double reference_yaw = 0) {
    return riposte_fighter_set_stick(own_state(), own_tables(), x, y, reference_yaw);
  }
  riposte_status report_contact(uint32_t run, uint32_t hit, uint32_t outcome) {
    return reporting(riposte_fighter_report_contact, run, hit, outcome);
  }
  riposte_status interrupt() { return reporting(riposte_fighter_interrupt); }
  riposte_status force_move(uint32_t move) { return reporting(riposte_fighter_force_move, move); }

  riposte_status stun(uint32_t ticks) { return reporting(riposte_fighter_stun, ticks); }
  riposte_status set_speed(double speed) { return reporting(riposte_fighter_set_speed, speed); }
  riposte_status set_health(uint32_t health) { return reporting(riposte_fighter_set_health, health); }

  riposte_status revive(uint32_t health) { return reporting(riposte_fighter_revive, health); }
  riposte_status set_body(riposte_body body) {
    body.size = sizeof(body);
    return riposte_fighter_set_body(own_state(), own_tables(), &body);
  }
  // With the archetype's own capsule.
  riposte_status place(riposte_vector position, double yaw = 0) { return set_body({0, 0, position, yaw, 0, 0}); }
  riposte_status set_option(uint32_t option, bool is_on) {
    return riposte_fighter_set_option(own_state(), own_tables(), option, is_on ? 1 : 0);
  }
  riposte_status set_faction(uint32_t faction) {
    return riposte_fighter_set_faction(own_state(), own_tables(), faction);
  }
  riposte_status set_damage_scale(double scale) {
    return riposte_fighter_set_damage_scale(own_state(), own_tables(), scale);
  }
  riposte_status set_target(uint32_t mode, uint32_t target = RIPOSTE_NONE) {
    return riposte_fighter_set_target(own_state(), own_tables(), mode, target);
  }
  riposte_status add_tag(uint32_t tag) { return riposte_fighter_add_tag(own_state(), own_tables(), tag); }
  riposte_status remove_tag(uint32_t tag) { return riposte_fighter_remove_tag(own_state(), own_tables(), tag); }
  riposte_status set_resource(uint32_t index, int32_t amount) {
    return riposte_fighter_set_resource(own_state(), own_tables(), index, amount);
  }

  // Start from `no_effect()`.
  riposte_status apply_effect(const riposte_effect& effect, const riposte_scene* scene = nullptr,
                              uint32_t* applied = nullptr) {
    return riposte_fighter_apply_effect(own_state(), own_tables(), scene, &effect, static_cast<Owner&>(*this).list(),
                                        applied);
  }
  riposte_status grant_tag(uint32_t tag, uint32_t ticks, uint32_t source = RIPOSTE_NONE) {
    return reporting(riposte_fighter_grant_tag, tag, ticks, source);
  }
  riposte_status set_max_health(uint32_t maximum) {
    return riposte_fighter_set_max_health(own_state(), own_tables(), maximum);
  }
  riposte_status set_max_resource(uint32_t index, uint32_t maximum) {
    return riposte_fighter_set_max_resource(own_state(), own_tables(), index, maximum);
  }
  riposte_status report_wall() { return reporting(riposte_fighter_report_wall); }
  [[nodiscard]] riposte_physics physics() const {
    return detail::query<riposte_physics>(riposte_fighter_get_physics, own_state(), own_tables())
        .value_or(riposte_physics{});
  }
  [[nodiscard]] std::optional<riposte_hurtbox> hurtbox(uint32_t number) const {
    return detail::query<riposte_hurtbox>(riposte_fighter_get_hurtbox, own_state(), own_tables(), number);
  }
  [[nodiscard]] std::optional<riposte_projectile> projectile(uint32_t index) const {
    return detail::query<riposte_projectile>(riposte_fighter_get_projectile, own_state(), own_tables(), index);
  }
  [[nodiscard]] std::optional<riposte_status_info> status_of(uint32_t status) const {
    return detail::query<riposte_status_info>(riposte_fighter_get_status, own_state(), own_tables(), status);
  }

  [[nodiscard]] std::optional<riposte_hitbox_info> hitbox(uint32_t move, uint32_t hit) const {
    return detail::query<riposte_hitbox_info>(riposte_fighter_get_hitbox, own_state(), own_tables(), move, hit);
  }
  // The part of `room` that it has filled.
  std::span<riposte_next_move> next_moves(std::span<riposte_next_move> room,
                                          const riposte_scene* scene = nullptr) const {
    uint32_t count = 0;
    riposte_fighter_get_next_moves(own_state(), own_tables(), scene, room.data(), static_cast<uint32_t>(room.size()),
                                   &count);
    return count < room.size() ? room.first(count) : room;
  }

  [[nodiscard]] std::vector<std::byte> save() const {
    return detail::saved(riposte_fighter_save, own_state(), own_tables());
  }
  riposte_status report_move() { return reporting(riposte_fighter_report_move); }

  // These four answer 0 or false for an index that is out of range.
  [[nodiscard]] bool has_tag(uint32_t tag) const {
    uint32_t owned = 0;
    riposte_fighter_has_tag(own_state(), own_tables(), tag, &owned);
    return owned != 0;
  }
  [[nodiscard]] int32_t resource(uint32_t index) const {
    int32_t amount = 0;
    riposte_fighter_get_resource(own_state(), own_tables(), index, &amount, nullptr);
    return amount;
  }
  [[nodiscard]] int32_t max_resource(uint32_t index) const {
    int32_t amount = 0;
    int32_t maximum = 0;
    riposte_fighter_get_resource(own_state(), own_tables(), index, &amount, &maximum);
    return maximum;
  }
  [[nodiscard]] uint32_t cooldown(uint32_t move) const {
    uint32_t ticks = 0;
    riposte_fighter_get_cooldown(own_state(), own_tables(), move, &ticks);
    return ticks;
  }
  [[nodiscard]] riposte_fighter_info info() const {
    return detail::query<riposte_fighter_info>(riposte_fighter_get_info, own_state(), own_tables())
        .value_or(riposte_fighter_info{});
  }

  [[nodiscard]] std::optional<riposte_warp> warp(const riposte_scene* scene, double root_motion_left = -1) const {
    return detail::query<riposte_warp>(riposte_fighter_get_warp, own_state(), own_tables(), scene, root_motion_left);
  }

 private:
  friend Owner;
  friend class Clock;
  FighterCalls() = default;

  riposte_fighter* own_state() { return static_cast<Owner&>(*this).handle(); }
  [[nodiscard]] const riposte_fighter* own_state() const { return static_cast<const Owner&>(*this).handle(); }
  [[nodiscard]] const riposte_tables* own_tables() const { return static_cast<const Owner&>(*this).tables_; }
  template <typename Call, typename... Arguments>
  riposte_status reporting(Call call, Arguments... arguments) {
    return call(own_state(), own_tables(), arguments..., static_cast<Owner&>(*this).list());
  }
};

// A fighter that something else owns, such as a world.
class FighterView : public FighterCalls<FighterView> {
 public:
  // Where `room` is given, it is the list's storage, and grows so that no call is refused for want of room.
  FighterView(riposte_fighter* fighter, const riposte_tables* its_tables, riposte_event_list* events,
              std::vector<riposte_event>* room = nullptr)
      : fighter_(fighter), tables_(its_tables), events_(events), room_(room) {}

  [[nodiscard]] riposte_fighter* handle() const { return fighter_; }
  Loaded load(std::span<const std::byte> bytes, std::span<const riposte_alias> aliases = {}) {
    return detail::load(riposte_fighter_load, fighter_, tables_, bytes, aliases);
  }

 private:
  friend FighterCalls;
  [[nodiscard]] riposte_event_list* list() const {
    return room_ == nullptr ? events_ : detail::with_room(*events_, *room_, tables_);
  }

  riposte_fighter* fighter_;
  const riposte_tables* tables_;
  riposte_event_list* events_;
  std::vector<riposte_event>* room_;
};

// A fighter with its own state and event list. A copy is an independent fighter.
class Fighter : public FighterCalls<Fighter> {
 public:
  explicit Fighter(const Tables& tables)
      : tables_(tables.handle()), memory_(riposte_fighter_size(tables_)), events_(tables.info().event_capacity) {
    riposte_fighter* made = nullptr;
    riposte_fighter_init(memory_.data(), memory_.size(), tables_, &made);
  }

  riposte_status spawn(uint32_t id, uint32_t archetype = RIPOSTE_DEFAULT_ARCHETYPE) {
    return riposte_fighter_spawn(handle(), tables_, id, archetype);
  }
  riposte_status step(const riposte_scene* scene = nullptr) { return reporting(riposte_fighter_step, scene); }

  // Starts verdicts afresh, or stops them. Those that have not been read go, with the tracer that holds them.
  void trace(bool is_on) {
    uint32_t kept = read_;
    for (uint32_t index = read_; index < list_.count; ++index) {
      if (events_[index].verdict == nullptr) events_[kept++] = events_[index];
    }
    list_.count = kept;
    tracer_.resize(is_on ? riposte_tracer_size() : 0);
    riposte_tracer* made = nullptr;
    riposte_tracer_init(tracer_.data(), tracer_.size(), tables_, &made);
  }
  riposte_status finish_tracing() { return reporting(riposte_tracer_finish); }

  // `state()` is a snapshot. Events that have not been read stay, apart from verdicts.
  riposte_status restore(std::span<const std::byte> snapshot) {
    const riposte_status status = riposte_fighter_restore(handle(), tables_, snapshot.data(), snapshot.size());
    if (status == RIPOSTE_OK) trace(!tracer_.empty());
    return status;
  }
  Loaded load(std::span<const std::byte> bytes, std::span<const riposte_alias> aliases = {}) {
    Loaded loaded = detail::load(riposte_fighter_load, handle(), tables_, bytes, aliases);
    if (loaded.status == RIPOSTE_OK) trace(!tracer_.empty());
    return loaded;
  }
  [[nodiscard]] uint64_t hash() const {
    uint64_t result = 0;
    riposte_fighter_hash(handle(), tables_, &result);
    return result;
  }
  // Goes on as `old`, a fighter of earlier tables, would. It may allocate, to hold the events of both.
  riposte_status migrate(const Fighter& old, uint32_t* lost = nullptr) {
    if (events_.size() < old.events_.size()) events_.resize(old.events_.size());
    return riposte_fighter_migrate(handle(), tables_, old.handle(), old.tables_, list(), lost);
  }

  // Takes the oldest event not yet read, or gives null. Events caused while reading join the end of the queue.
  // The pointer holds until the next call of this. Read them all after each step, or the list fills up.
  const riposte_event* next_event() {
    if (read_ < list()->count) return &events_[read_++];
    read_ = list_.count = 0;
    return nullptr;
  }

  [[nodiscard]] std::span<const std::byte> state() const { return memory_; }
  [[nodiscard]] riposte_fighter* handle() { return reinterpret_cast<riposte_fighter*>(memory_.data()); }
  [[nodiscard]] const riposte_fighter* handle() const {
    return reinterpret_cast<const riposte_fighter*>(memory_.data());
  }

 private:
  friend FighterCalls;
  friend class Scene;

  // Pointed anew for each call, since a fighter may have been copied.
  riposte_event_list* list() {
    list_.capacity = static_cast<uint32_t>(events_.size());
    list_.events = events_.data();
    auto* const own = tracer_.empty() ? nullptr : reinterpret_cast<riposte_tracer*>(tracer_.data());
    for (uint32_t index = read_; own != list_.tracer && index < list_.count; ++index) {
      const riposte_verdict*& verdict = events_[index].verdict;
      const std::uintptr_t offset =
          reinterpret_cast<std::uintptr_t>(verdict) - reinterpret_cast<std::uintptr_t>(list_.tracer);
      if (verdict != nullptr) verdict = reinterpret_cast<const riposte_verdict*>(&tracer_[offset]);
    }
    list_.tracer = own;
    return &list_;
  }

  const riposte_tables* tables_;
  std::vector<std::byte> memory_;
  std::vector<riposte_event> events_;
  std::vector<std::byte> tracer_;
  riposte_event_list list_ = RIPOSTE_EVENT_LIST(nullptr, 0);
  uint32_t read_ = 0;
};

inline std::string verdict_text(const riposte_verdict& verdict) {
  std::string text(riposte_verdict_text(&verdict, nullptr, 0), '\0');
  riposte_verdict_text(&verdict, text.data(), text.size() + 1);
  return text;
}

}  // namespace riposte

#endif
