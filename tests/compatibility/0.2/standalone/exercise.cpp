#include "standalone/exercise.hpp"

#include <cstring>

namespace riposte::testing {

Exercise::Exercise(const Tables& tables, uint32_t seed, bool traces)
    : tables_(tables), fighters_(3, Fighter(tables)), scene_(tables), clock_(tables), seed_(seed), rng_(seed) {
  for (uint32_t id = 0; id < fighters_.size(); ++id) {
    Fighter& fighter = fighters_[id];
    fighter.spawn(id, id < tables.count(RIPOSTE_KIND_ARCHETYPE) ? id : RIPOSTE_DEFAULT_ARCHETYPE);
    fighter.set_option(RIPOSTE_OPTION_SELF_MOVING, true);
    fighter.set_option(RIPOSTE_OPTION_WALKS, id == 1);
    fighter.trace(traces);
    scene_.add(fighter);
  }
  scene_.handle()->draw = [](void*, const riposte_shape*) {};
}

void Exercise::read(const char* text) { letters_read += std::strlen(text); }

void Exercise::read_properties(uint32_t properties) {
  for (const char* name : {"camera_shake", "sound_set", "sparks", "rank", "heavy", "weight"}) {
    for (uint32_t item = 0; item < 3; ++item) {
      if (const auto property = tables_.property(properties, name, item)) read(property->text);
    }
  }
}

void Exercise::read_moves(uint32_t moveset) {
  for (uint32_t index = 0; const auto move = tables_.move(moveset, index); ++index) {
    read(move->name);
    letters_read += tables_.find_move(moveset, move->name);
    read_properties(move->properties);
    for (uint32_t each = 0; const auto hit = tables_.hit(moveset, index, each); ++each) {
      read_properties(hit->properties);
      if (const auto then = tables_.projectile(moveset, index, each + RIPOSTE_HIT_THEN)) read(then->asset);
      for (uint32_t place = 0; const auto found = tables_.case_of(moveset, index, each, place); ++place)
        read(found->name);
    }
  }
}

void Exercise::read_tables() {
  read(tables_.info().project);
  for (uint32_t clip = 0; tables_.clip_asset(clip) != nullptr; ++clip) read(tables_.clip_asset(clip));
  for (riposte_kind kind = 0; kind < 16; ++kind) {
    for (uint32_t index = 0; index < tables_.count(kind); ++index) read(tables_.name(kind, index));
  }
  for (uint32_t moveset = 0; moveset < tables_.count(RIPOSTE_KIND_MOVESET); ++moveset) read_moves(moveset);
  for (uint32_t index = 0; const auto weapon = tables_.weapon(index); ++index) {
    read(weapon->type);
    read_properties(weapon->properties);
  }
  for (uint32_t index = 0; const auto archetype = tables_.archetype(index); ++index)
    read_properties(archetype->properties);
  for (uint32_t index = 0; const auto skeleton = tables_.skeleton(index); ++index) {
    read(skeleton->main_hand_socket);
    read(skeleton->off_hand_socket);
  }
}

void Exercise::use_clock() {
  Fighter& fighter = fighters_.front();
  for (int64_t now = 0; now < 200'000; now += 16'000) {
    clock_.press(now, any(RIPOSTE_KIND_INPUT));
    clock_.feed(fighter);
    fighter.step();
    read_events();
  }
}

void Exercise::give_input(Fighter& fighter) {
  if (rng_.one_in(3)) fighter.press(any(RIPOSTE_KIND_INPUT));
  if (rng_.one_in(3)) fighter.release(any(RIPOSTE_KIND_INPUT));
  if (rng_.one_in(4)) fighter.set_stick(rng_.around(1), rng_.around(1), rng_.around(360));
}

void Exercise::meddle(Fighter& fighter) {
  const riposte_fighter_info info = fighter.info();
  const uint32_t move = rng_.below(tables_.count_moves(info.moveset) + 1);
  if (rng_.one_in(90) || info.weapon == RIPOSTE_NONE) {
    const uint32_t off_hand = rng_.one_in(2) ? any(RIPOSTE_KIND_WEAPON) : RIPOSTE_NONE;
    const uint32_t weapon = any(RIPOSTE_KIND_WEAPON);
    fighter.equip(weapon, off_hand, any(RIPOSTE_KIND_SKELETON));
  } else if (rng_.one_in(120)) {
    fighter.stun(rng_.below(9));
  } else if (rng_.one_in(25) && fighter.cooldown(move) == 0) {
    fighter.force_move(move);
  } else if (rng_.one_in(info.health == 0 ? 9 : 200)) {
    fighter.info().health == 0 ? fighter.revive(rng_.below(500)) : fighter.set_health(rng_.below(500));
  }
  const uint32_t tag = any(RIPOSTE_KIND_TAG);
  if (rng_.one_in(10)) fighter.has_tag(tag) || !rng_.one_in(5) ? fighter.remove_tag(tag) : fighter.add_tag(tag);
  const uint32_t resource = any(RIPOSTE_KIND_RESOURCE);
  if (rng_.one_in(20)) fighter.set_resource(resource, (fighter.resource(resource) / 2) + 40);
  if (rng_.one_in(50)) fighter.set_speed(rng_.one_in(2) ? 1 : 2 + rng_.around(2));
}

void Exercise::affect(Fighter& fighter) {
  if (rng_.one_in(300)) fighter.set_max_health(rng_.between(1, 600));
  const uint32_t resource = any(RIPOSTE_KIND_RESOURCE);
  if (rng_.one_in(300)) fighter.set_max_resource(resource, rng_.below(300));
  if (const auto status = fighter.status_of(any(RIPOSTE_KIND_STATUS))) {
    read(status->name);
    if (rng_.one_in(40)) fighter.grant_tag(status->tag, rng_.below(90));
  }
  if (!rng_.one_in(40)) return;
  const uint32_t cleared = any(RIPOSTE_KIND_TAG);
  const riposte_gain gain{.resource = resource, .amount = static_cast<int32_t>(rng_.around(150))};
  riposte_effect effect = no_effect();
  effect.source = rng_.below(fighters_.size());
  effect.damage = rng_.below(9);
  effect.heal = rng_.below(9);
  effect.stun = rng_.one_in(4) ? 5 : 0;
  effect.push_away = rng_.one_in(3) ? rng_.around(200) : 0;
  effect.push_up = rng_.one_in(4) ? rng_.around(100) : 0;
  effect.clears = &cleared;
  effect.gains = &gain;
  effect.clear_count = rng_.below(2);
  effect.gain_count = rng_.below(2);
  fighter.apply_effect(effect, scene_.handle());
}

void Exercise::move_about(Fighter& fighter) {
  if (rng_.one_in(30)) {
    const riposte_vector place =
        rng_.one_in(8) ? riposte_vector{} : riposte_vector{rng_.around(150), rng_.around(150), rng_.around(20)};
    fighter.place(rng_.one_in(40) ? riposte_vector{1e9, -1e9, 0} : place, rng_.around(180));
  }
  if (rng_.one_in(60)) {
    const uint32_t mode = rng_.below(3);
    fighter.set_target(mode, rng_.below(fighters_.size() + 1));
  }
  if (const auto projectile = fighter.projectile(rng_.below(3))) read(projectile->asset);
  letters_read += fighter.hurtbox(rng_.below(3)).value_or(riposte_hurtbox{}).is_on;
  if (rng_.one_in(40)) fighter.report_wall();
  if (const auto warp = fighter.warp(scene_.handle(), rng_.one_in(2) ? -1 : 50)) read(warp->name);
}

void Exercise::find_contacts(Fighter& fighter) {
  if (rng_.one_in(2)) {
    scene_.find_in_reach(fighter);
    return;
  }
  const riposte_vector at = fighter.info().position;
  const riposte_vector end{at.x + rng_.around(200), at.y + rng_.around(200), at.z + 100};
  scene_.sweep_blade(fighter, rng_.below(2), {at.x, at.y, at.z + 100}, end);
}

void Exercise::read_events() {
  for (Fighter& fighter : fighters_) {
    while (const riposte_event* event = fighter.next_event()) {
      for (const char* text :
           {event->move_name, event->name, event->clip, event->section, event->asset, event->slot, event->split_bone})
        read(text);
      if (event->type == RIPOSTE_EVENT_MOVE_STARTED) ++moves_started;
      if (event->type == RIPOSTE_EVENT_CONTACT_MADE) ++contacts;
      if (event->type == RIPOSTE_EVENT_PRESS_VERDICT) letters_read += riposte_verdict_text(event->verdict, nullptr, 0);
      if (event->type == RIPOSTE_EVENT_HIT_OPENED && rng_.one_in(6))
        fighter.report_contact(event->run, event->index, 1U << rng_.below(3));
    }
  }
}

void Exercise::play(uint32_t from, uint32_t until) {
  for (uint32_t tick = from; tick < until; ++tick) {
    rng_ = Random((seed_ * 100'003) + tick);
    for (Fighter& fighter : fighters_) {
      meddle(fighter);
      move_about(fighter);
      read_events();
      affect(fighter);
      read_events();
      give_input(fighter);
      if (fighter.step(scene_.handle()) != RIPOSTE_OK) ++steps_refused;
    }
    read_events();
    for (Fighter& fighter : fighters_) find_contacts(fighter);
    for (bool is_done = false; !is_done; read_events()) is_done = scene_.resolve() != RIPOSTE_EVENTS_FULL;
  }
}

uint64_t Exercise::hash() const {
  uint64_t all = 0;
  for (const Fighter& fighter : fighters_) all = (all * 31) + fighter.hash();
  return all;
}

std::vector<std::byte> Exercise::snapshot() const {
  std::vector<std::byte> bytes;
  for (const Fighter& fighter : fighters_) bytes.insert(bytes.end(), fighter.state().begin(), fighter.state().end());
  return bytes;
}

bool Exercise::restore(std::span<const std::byte> bytes) {
  const std::size_t size = bytes.size() / fighters_.size();
  for (std::size_t index = 0; index < fighters_.size(); ++index) {
    if (fighters_[index].restore(bytes.subspan(index * size, size)) != RIPOSTE_OK) return false;
  }
  return true;
}

bool Exercise::migrate(const Exercise& old) {
  for (std::size_t index = 0; index < fighters_.size(); ++index) {
    if (fighters_[index].migrate(old.fighters_[index]) != RIPOSTE_OK) return false;
    while (const riposte_event* event = fighters_[index].next_event()) read(event->move_name);
  }
  return true;
}

}  // namespace riposte::testing
