// The C++ face of world.h and agent.h. Its constructor, snapshots, saves and loads allocate. Its lists grow where a
// tick has more than four contacts an agent, or where many of the game's calls report events before any are read.
#ifndef RIPOSTE_WORLD_HPP
#define RIPOSTE_WORLD_HPP

#include "riposte.hpp"

namespace riposte {

// A world with its own state, scene and lists. A copy is an independent world, with the same callbacks.
class World {
 public:
  World(const Tables& tables, uint32_t capacity, uint64_t seed)
      : tables_(tables.handle()),
        memory_(riposte_world_size(tables_, capacity)),
        events_(std::size_t{2} * tables.info().event_capacity),
        intents_(memory_.empty() ? 1 : capacity),
        contacts_(256 + (4 * intents_.size())) {
    riposte_world* made = nullptr;
    riposte_world_init(memory_.data(), memory_.size(), tables_, capacity, seed, &made);
    scene_.size = sizeof(scene_);
  }

  // Set the callbacks and their context through it.
  [[nodiscard]] riposte_scene* scene() {
    scene_.world = handle();
    scene_.events = events();
    return &scene_;
  }
  // For C calls on its fighters. What they report comes out of the next `step` or `read_events`.
  [[nodiscard]] riposte_event_list* events() { return detail::with_room(list_, events_, tables_); }

  // RIPOSTE_NONE where it is full, or an argument is wrong.
  uint32_t spawn(uint32_t archetype, riposte_vector position, double yaw = 0) {
    uint32_t id = RIPOSTE_NONE;
    riposte_world_spawn(handle(), tables_, archetype, &position, yaw, &id);
    return id;
  }
  riposte_status despawn(uint32_t id) { return riposte_world_despawn(scene(), tables_, id); }
  riposte_status sleep(uint32_t id) { return riposte_world_sleep(scene(), tables_, id); }
  riposte_status wake(uint32_t id) { return riposte_world_wake(scene(), tables_, id); }
  riposte_status unload(uint32_t id) { return riposte_world_unload(scene(), tables_, id); }
  [[nodiscard]] uint32_t next(uint32_t id = RIPOSTE_NONE) const { return riposte_world_next(handle(), tables_, id); }
  [[nodiscard]] uint32_t next_sleeper(uint32_t id = RIPOSTE_NONE) const {
    return riposte_world_next_sleeper(handle(), tables_, id);
  }
  // It holds until the agent despawns or the world is moved. With a stale id, its calls are refused.
  // It reports to the agent's own list, where the scene's `members` give it one.
  [[nodiscard]] FighterView fighter(uint32_t id) {
    riposte_fighter* found = riposte_world_fighter(handle(), tables_, id);
    for (const riposte_member& member : std::span(scene_.members, scene_.count)) {
      if (found != nullptr && member.fighter == found) return {found, tables_, member.events};
    }
    return {found, tables_, events(), &events_};
  }

  // `on_event` takes a const riposte_event&, and may call the world.
  template <typename OnEvent>
  void read_events(OnEvent on_event) {
    for (uint32_t index = 0; index < list_.count; ++index) {
      // A copy, since a call from `on_event` may move the list.
      const riposte_event event = events_[index];
      on_event(event);
    }
    list_.count = 0;
  }
  // One whole tick. `step`, `find_in_reach` and `resolve` are its stages.
  template <typename OnEvent>
  riposte_status tick(OnEvent on_event) {
    intent_count_ = 0;
    for (;; contacts_.resize(2 * contacts_.size())) {
      const riposte_status status = until_done(on_event, [&] { return use_contacts(riposte_world_tick); });
      if (status != RIPOSTE_LIST_FULL) return status;
    }
  }

  template <typename OnEvent>
  riposte_status step(OnEvent on_event) {
    riposte_intent_list list = RIPOSTE_INTENT_LIST(intents_.data(), static_cast<uint32_t>(intents_.size()));
    const riposte_status status = until_done(on_event, [&] { return riposte_world_step(scene(), tables_, &list); });
    intent_count_ = list.count;
    return status;
  }
  // Those of the last `step`. A `tick` follows them itself, and leaves none.
  [[nodiscard]] std::span<const riposte_intent> intents() const { return {intents_.data(), intent_count_}; }

  // The contacts of this tick, for scene.h's calls to add to. `tick` and `resolve` empty it.
  [[nodiscard]] riposte_contact_list* contacts() {
    contact_list_.capacity = static_cast<uint32_t>(contacts_.size());
    contact_list_.contacts = contacts_.data();
    return &contact_list_;
  }
  riposte_status find_in_reach() {
    for (;; contacts_.resize(2 * contacts_.size())) {
      const riposte_status status = riposte_world_find_in_reach(scene(), tables_, contacts());
      if (status != RIPOSTE_LIST_FULL) return status;
    }
  }
  template <typename OnEvent>
  riposte_status resolve(OnEvent on_event) {
    return until_done(on_event, [&] { return use_contacts(riposte_scene_resolve); });
  }

  riposte_status set_option(uint32_t id, uint32_t option, bool is_on) {
    return riposte_agent_set_option(scene(), tables_, id, option, is_on ? 1 : 0);
  }
  riposte_status set_tactics(uint32_t id, uint32_t tactics) {
    return riposte_agent_set_tactics(scene(), tables_, id, tactics);
  }
  riposte_status provoke(uint32_t id, uint32_t by) { return riposte_agent_provoke(scene(), tables_, id, by); }
  riposte_status release(uint32_t id) { return riposte_agent_release(scene(), tables_, id); }
  riposte_status stop(uint32_t id) { return riposte_agent_stop(scene(), tables_, id); }
  riposte_status force(uint32_t id, uint32_t what, double value) {
    return riposte_agent_force(scene(), tables_, id, what, value);
  }
  riposte_status order(uint32_t id, uint32_t kind, uint32_t target, bool is_queued = false) {
    const riposte_order given{sizeof(given), kind, target, is_queued ? 1U : 0U, {}};
    return riposte_agent_order(scene(), tables_, id, &given);
  }
  riposte_status order_move(uint32_t id, riposte_vector point, bool is_queued = false) {
    const riposte_order given{sizeof(given), RIPOSTE_ORDER_MOVE, RIPOSTE_NONE, is_queued ? 1U : 0U, point};
    return riposte_agent_order(scene(), tables_, id, &given);
  }

  // These give RIPOSTE_NONE, or nothing, where the C call fails.
  uint32_t perceive(uint32_t id) {
    uint32_t target = RIPOSTE_NONE;
    riposte_agent_perceive(scene(), tables_, id, &target);
    return target;
  }
  uint32_t draw_attack(uint32_t id) {
    uint32_t attack = RIPOSTE_NONE;
    riposte_agent_draw_attack(scene(), tables_, id, &attack);
    return attack;
  }
  std::optional<riposte_answer> request_tokens(uint32_t id, uint32_t target, uint32_t tokens) {
    return detail::query<riposte_answer>(riposte_agent_request_tokens, scene(), tables_, id, target, tokens);
  }
  std::optional<riposte_answer> request_attack(uint32_t id, uint32_t target) {
    return detail::query<riposte_answer>(riposte_agent_request_attack, scene(), tables_, id, target);
  }
  std::optional<riposte_place> find_place(uint32_t id, uint32_t style) {
    return detail::query<riposte_place>(riposte_agent_find_place, scene(), tables_, id, style);
  }
  [[nodiscard]] std::optional<riposte_agent_info> agent(uint32_t id) {
    return detail::query<riposte_agent_info>(riposte_agent_get_info, scene(), tables_, id);
  }

  [[nodiscard]] std::vector<std::byte> snapshot() const {
    std::vector<std::byte> bytes(riposte_world_snapshot_size(handle(), tables_));
    riposte_world_snapshot(handle(), tables_, bytes.data(), bytes.size());
    return bytes;
  }
  riposte_status restore(std::span<const std::byte> bytes) {
    return riposte_world_restore(handle(), tables_, bytes.data(), bytes.size());
  }
  [[nodiscard]] uint64_t hash() const {
    uint64_t result = 0;
    riposte_world_hash(handle(), tables_, &result);
    return result;
  }
  // Each save is empty where the C call fails.
  [[nodiscard]] std::vector<std::byte> save() const { return detail::saved(riposte_world_save, handle(), tables_); }
  [[nodiscard]] std::vector<std::byte> save_agent(uint32_t id) const {
    return detail::saved(riposte_agent_save, handle(), tables_, id);
  }
  Loaded load(std::span<const std::byte> bytes, std::span<const riposte_alias> aliases = {}) {
    return detail::load(riposte_world_load, handle(), tables_, bytes, aliases);
  }
  Loaded load_agent(std::span<const std::byte> bytes, std::span<const riposte_alias> aliases = {}) {
    return detail::load(riposte_agent_load, handle(), tables_, bytes, aliases);
  }
  riposte_status migrate(const World& old, uint32_t* lost = nullptr) {
    return riposte_world_migrate(handle(), tables_, old.handle(), old.tables_, lost);
  }

  [[nodiscard]] riposte_world* handle() { return reinterpret_cast<riposte_world*>(memory_.data()); }
  [[nodiscard]] const riposte_world* handle() const { return reinterpret_cast<const riposte_world*>(memory_.data()); }

 private:
  // The list is emptied before the last events are read, so that a contact which their handler adds joins the next
  // tick.
  template <typename Call>
  riposte_status use_contacts(Call call) {
    const riposte_status status = call(scene(), tables_, contacts());
    if (status != RIPOSTE_EVENTS_FULL && status != RIPOSTE_LIST_FULL) contact_list_.count = 0;
    return status;
  }

  // A member's own list that is full is its owner's to read, so a call that reports nothing new is not repeated.
  template <typename OnEvent, typename Call>
  riposte_status until_done(OnEvent& on_event, Call call) {
    for (;;) {
      const riposte_status status = call();
      const bool has_reported = list_.count > 0;
      read_events<OnEvent&>(on_event);
      if (status != RIPOSTE_EVENTS_FULL || !has_reported) return status;
    }
  }

  const riposte_tables* tables_;
  std::vector<std::byte> memory_;
  std::vector<riposte_event> events_;
  std::vector<riposte_intent> intents_;
  std::vector<riposte_contact> contacts_;
  riposte_scene scene_{};
  riposte_event_list list_ = RIPOSTE_EVENT_LIST(nullptr, 0);
  riposte_contact_list contact_list_ = RIPOSTE_CONTACT_LIST(nullptr, 0);
  uint32_t intent_count_ = 0;
};

}  // namespace riposte

#endif
