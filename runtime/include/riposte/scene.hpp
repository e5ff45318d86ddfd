// The C++ face of scene.h, for fighters with no world.
#ifndef RIPOSTE_SCENE_HPP
#define RIPOSTE_SCENE_HPP

#include "fighter.hpp"

namespace riposte {

// Fighters that can meet, and the contacts of one tick. A fighter must stay where it is for as long as it is a member.
class Scene {
 public:
  explicit Scene(const Tables& tables, std::size_t most_contacts = 256)
      : tables_(tables.handle()), contacts_(most_contacts) {}

  void add(Fighter& fighter) {
    fighters_.push_back(&fighter);
    members_.push_back({fighter.handle(), fighter.list()});
  }
  void remove(const Fighter& fighter) {
    for (auto index = static_cast<std::ptrdiff_t>(fighters_.size()); index-- > 0;) {
      if (fighters_.begin()[index] != &fighter) continue;
      fighters_.erase(fighters_.begin() + index);
      members_.erase(members_.begin() + index);
    }
  }

  // For Fighter::step and Fighter::warp. Set the callbacks and their context through it.
  [[nodiscard]] riposte_scene* handle() {
    scene_.size = sizeof(scene_);
    scene_.count = static_cast<uint32_t>(members_.size());
    scene_.members = members_.data();
    return &scene_;
  }

  riposte_status find_in_reach(const Fighter& fighter) {
    return riposte_fighter_find_in_reach(fighter.handle(), tables_, handle(), pending());
  }
  riposte_status find_by_projectiles(const Fighter& fighter) {
    return riposte_fighter_find_by_projectiles(fighter.handle(), tables_, handle(), pending());
  }
  riposte_status sweep_blade(Fighter& fighter, uint32_t hand, riposte_vector base, riposte_vector end) {
    return riposte_fighter_sweep_blade(fighter.handle(), tables_, handle(), hand, &base, &end, pending());
  }
  riposte_status add_contact(const riposte_contact& contact) {
    riposte_contact_list& list = *pending();
    if (list.count == list.capacity) return RIPOSTE_LIST_FULL;
    contacts_[list.count++] = contact;
    return RIPOSTE_OK;
  }

  // Contacts that are refused as invalid are dropped. On RIPOSTE_EVENTS_FULL, read the events and call again.
  riposte_status resolve() {
    for (std::size_t index = 0; index < members_.size(); ++index)
      members_[index] = {fighters_[index]->handle(), fighters_[index]->list()};
    const riposte_status status = riposte_scene_resolve(handle(), tables_, pending());
    is_resolved_ = status != RIPOSTE_EVENTS_FULL;
    return status;
  }
  // After `resolve` they have their results, until the next contact is sought or added.
  [[nodiscard]] std::span<const riposte_contact> contacts() const { return {contacts_.data(), list_.count}; }

 private:
  riposte_contact_list* pending() {
    list_ = {sizeof(list_), static_cast<uint32_t>(contacts_.size()), is_resolved_ ? 0 : list_.count, contacts_.data()};
    is_resolved_ = false;
    return &list_;
  }

  const riposte_tables* tables_;
  std::vector<Fighter*> fighters_;
  std::vector<riposte_member> members_;
  std::vector<riposte_contact> contacts_;
  riposte_scene scene_{};
  riposte_contact_list list_ = RIPOSTE_CONTACT_LIST(nullptr, 0);
  bool is_resolved_ = false;
};

}  // namespace riposte

#endif
