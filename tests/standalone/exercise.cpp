#include "standalone/exercise.hpp"

#include <cstring>

namespace riposte::testing {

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
    for (uint32_t each = 0; const auto hit = tables_.hit(moveset, index, each); ++each)
      read_properties(hit->properties);
  }
}

void Exercise::read_tables() {
  read(tables_.info().project);
  for (riposte_kind kind = 0; kind < 16; ++kind) {
    for (uint32_t index = 0; index < tables_.count(kind); ++index) read(tables_.name(kind, index));
  }
  for (uint32_t moveset = 0; moveset < tables_.count(RIPOSTE_KIND_MOVESET); ++moveset) read_moves(moveset);
  for (uint32_t index = 0; const auto weapon = tables_.weapon(index); ++index) {
    read(weapon->type);
    read_properties(weapon->properties);
  }
  for (uint32_t index = 0; const auto skeleton = tables_.skeleton(index); ++index) {
    read(skeleton->main_hand_socket);
    read(skeleton->off_hand_socket);
  }
}

void Exercise::give_input(int64_t now) {
  if (dice_.one_in(3)) fighter_.press(any(RIPOSTE_KIND_INPUT));
  if (dice_.one_in(3)) fighter_.release(any(RIPOSTE_KIND_INPUT));
  if (dice_.one_in(4)) fighter_.set_stick(dice_.around(1), dice_.around(1), dice_.around(360));
  if (dice_.one_in(8)) clock_.press(now, any(RIPOSTE_KIND_INPUT));
  clock_.feed(fighter_);
}

void Exercise::meddle() {
  const uint32_t move = dice_.below(tables_.count_moves(fighter_.info().moveset) + 1);
  if (dice_.one_in(40) || fighter_.info().weapon == RIPOSTE_NONE) {
    fighter_.equip(any(RIPOSTE_KIND_WEAPON), dice_.one_in(2) ? any(RIPOSTE_KIND_WEAPON) : RIPOSTE_NONE,
                   any(RIPOSTE_KIND_SKELETON));
  } else if (dice_.one_in(60)) {
    fighter_.interrupt();
  } else if (dice_.one_in(25) && fighter_.cooldown(move) == 0) {
    fighter_.force_move(move);
  }
  const uint32_t tag = any(RIPOSTE_KIND_TAG);
  if (dice_.one_in(10)) fighter_.has_tag(tag) ? fighter_.remove_tag(tag) : fighter_.add_tag(tag);
  const uint32_t resource = any(RIPOSTE_KIND_RESOURCE);
  if (dice_.one_in(20)) fighter_.set_resource(resource, (fighter_.resource(resource) / 2) + 40);
}

void Exercise::read_events() {
  while (const riposte_event* event = fighter_.next_event()) {
    for (const char* text : {event->move_name, event->name, event->clip, event->section, event->asset}) read(text);
    if (event->type == RIPOSTE_EVENT_MOVE_STARTED) ++moves_started;
    if (event->type == RIPOSTE_EVENT_HIT_OPENED)
      fighter_.report_contact(event->run, event->index, 1U << dice_.below(3));
  }
}

void Exercise::play(uint32_t ticks) {
  for (uint32_t tick = 0; tick < ticks; ++tick) {
    meddle();
    read_events();
    give_input(int64_t{tick} * 16'000);
    if (fighter_.step() != RIPOSTE_OK) ++steps_refused;
    read_events();
  }
}

}  // namespace riposte::testing
