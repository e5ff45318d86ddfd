#include "fighter_transfer.hpp"

#include "../fighter/buffer.hpp"
#include "../fighter/economy.hpp"
#include "../fighter/meters.hpp"
#include "../fighter/projectiles.hpp"
#include "../fighter/quiet_frames.hpp"
#include "../fighter/spawn.hpp"
#include "../fighter/statuses.hpp"
#include "../fighter/tags.hpp"
#include "../rollback/fighter_validation.hpp"
#include "../state/loadout.hpp"
#include "move_progress.hpp"

namespace riposte::runtime {
namespace {

class FighterTransfer {
 public:
  FighterTransfer(Archive& archive, const Actor* old, Actor* fresh)
      : archive_(archive), old_(old), fresh_(fresh), state_(fresh != nullptr ? fresh->state : scratch_) {}

  RIPOSTE_COLD void run(bool keeps_projectiles) {
    begin();
    pass_identity();
    pass_condition();
    pass_body();
    if (archive_.is_whole()) pass_input();
    archive_.require(has_valid_numbers(state_));
    if (archive_.has_failed()) return;
    pass_move();
    fit_to_archetype();
    pass_resources();
    pass_statuses();
    pass_tags();
    pass_cooldowns();
    if (archive_.is_whole()) pass_victims();
    pass_projectiles(keeps_projectiles);
    if (fresh_ == nullptr) return;
    set_speed(*fresh_, state_.host_speed);
    state_.quiet = quiet_frames_ahead(*fresh_);
    fresh_->show_to_others();
  }

 private:
  // A list's items, or blank ones where the archive reads.
  template <typename Item>
  static Item item_at(std::span<Item> items, uint32_t index) {
    return index < items.size() ? items[index] : Item{};
  }
  template <typename Item>
  [[nodiscard]] std::span<Item> old_items(std::span<Item> (Actor::*list)() const) const {
    return old_ != nullptr ? (old_->*list)() : std::span<Item>();
  }
  template <typename Item>
  [[nodiscard]] std::span<Item> old_items(SizedList<Item> (Actor::*list)() const) const {
    return old_ != nullptr ? (old_->*list)().items.first((old_->*list)().count) : std::span<Item>();
  }
  template <typename Item>
  void keep(SizedList<Item> list, const Item& item, uint32_t loss) {
    list.is_full() ? archive_.lose(loss) : list.push_back(item);
  }

  RIPOSTE_COLD void begin() {
    if (fresh_ != nullptr) spawn(&state_, archive_.tables(), 0, RIPOSTE_DEFAULT_ARCHETYPE);
    if (old_ == nullptr) return;
    state_ = old_->state;
    state_.tables_checksum = archive_.tables().header().checksum;
    state_.cooldown_count = state_.host_tag_count = state_.timed_tag_count = state_.victim_count = 0;
    state_.forces.projectile_count = 0;
    tick_rate_ = old_->settings.tick_rate;
  }

  RIPOSTE_COLD void pass_identity() {
    archive_.id(state_.id);
    archive_.set_fighter(state_.id);
    const Loadout held = state_.loadout;
    const Name archetype = archive_.name(RIPOSTE_KIND_ARCHETYPE, state_.archetype, RIPOSTE_LOST_ARCHETYPE);
    const Name weapon = archive_.name(RIPOSTE_KIND_WEAPON, held.weapon, RIPOSTE_LOST_LOADOUT);
    const Name off_hand = archive_.name(RIPOSTE_KIND_WEAPON, held.off_hand, RIPOSTE_LOST_LOADOUT);
    const Name skeleton = archive_.name(RIPOSTE_KIND_SKELETON, held.skeleton, RIPOSTE_LOST_LOADOUT);
    state_.faction = archive_.name(RIPOSTE_KIND_FACTION, state_.faction, RIPOSTE_LOST_FACTION).to;
    state_.archetype =
        static_cast<uint16_t>((std::min)(uint32_t{archetype.to}, archive_.tables().named_archetypes().size()));
    state_.loadout = resolve_loadout(archive_.tables(), weapon.to, off_hand.to, skeleton.to);
    // The weapons decide the moveset, so a move is sought in whichever they now give.
    moveset_ = archive_.name(RIPOSTE_KIND_MOVESET, held.moveset, 0);
    moveset_.to = state_.loadout.moveset;
  }

  RIPOSTE_COLD void pass_condition() {
    archive_.numbers(state_.health, state_.max_health, state_.poise, state_.stun, state_.stagger, state_.hit_stop,
                     state_.run, state_.frame, state_.outcomes, state_.target_mode, state_.host_speed);
    for (uint32_t* id : {&state_.held_by, &state_.seized, &state_.target, &state_.lock}) archive_.id(*id);
    if (!archive_.is_whole()) return;
    archive_.id(state_.wounded_by);
    archive_.numbers(tick_rate_, state_.tick, state_.progress, state_.counter_ticks, state_.poise_reset,
                     state_.approach_frames, state_.has_reached, state_.has_effects_due, state_.is_settled, state_.news,
                     state_.rolls, state_.damage_scale, state_.move_aim.x, state_.move_aim.y);
    archive_.require(tick_rate_ > 0 && tick_rate_ <= format::max_tick_rate);
  }

  RIPOSTE_COLD void pass_body() {
    Body& body = state_.body;
    Forces& forces = state_.forces;
    archive_.numbers(body.position, body.yaw, body.radius, body.height, body.options, forces.push_ticks,
                     forces.pushed_for, forces.push_flags, forces.push);
    Trail trail = old_ != nullptr && old_->trail() != nullptr ? *old_->trail() : Trail{};
    if (archive_.is_whole()) {
      archive_.numbers(body.untested_travel, forces.rise_speed, forces.height, forces.height_fraction,
                       forces.has_left_ground, trail.frame_before, trail.is_at_rest, trail.launched);
      for (BladeMemory& blade : state_.blades) archive_.numbers(blade.base, blade.end, blade.good_until);
    } else {
      trail.frame_before = static_cast<uint16_t>((std::max)(state_.frame, uint16_t{1}) - 1);
    }
    if (fresh_ == nullptr || fresh_->trail() == nullptr) return;
    trail.start = body.position;
    *fresh_->trail() = trail;
  }

  RIPOSTE_COLD void pass_input() {
    StickHistory& stick = state_.stick;
    archive_.numbers(state_.input_serial, stick.serial, stick.count, stick.aim.x, stick.aim.y, stick.starts,
                     stick.directions);
    const auto events = std::exchange(state_.buffer, {});
    const uint32_t count = archive_.count(events.count);
    archive_.require(count <= buffer_capacity);
    for (uint32_t index = 0; index < (std::min)(count, buffer_capacity); ++index) {
      BufferedEvent event = events[index];
      const Name input = archive_.name(RIPOSTE_KIND_INPUT, event.input, RIPOSTE_LOST_INPUT);
      archive_.numbers(event.tick, event.age, event.stay, event.held, event.aim.x, event.aim.y, event.is_release,
                       event.direction, event.serial);
      event.input = static_cast<uint8_t>(input.to);
      if (input.is_found() && actor_.is_armed()) state_.buffer.push_back(event);
    }
    pass_held_inputs();
  }

  RIPOSTE_COLD void pass_held_inputs() {
    const uint64_t down = std::exchange(state_.inputs_down, 0);
    const uint64_t fired = std::exchange(state_.holds_fired, 0);
    const std::span<uint32_t> ticks = old_items(&Actor::press_ticks);
    for (uint32_t index = 0, count = archive_.count(ticks.size()); index < count; ++index) {
      uint32_t tick = item_at(ticks, index);
      archive_.numbers(tick);
      const bool is_down = archive_.flag((down & input_bit(index % format::max_inputs)) != 0);
      const bool has_fired = archive_.flag((fired & input_bit(index % format::max_inputs)) != 0);
      const Name input = archive_.name(RIPOSTE_KIND_INPUT, index, is_down ? RIPOSTE_LOST_INPUT : 0);
      if (!input.is_found()) continue;
      if (is_down) state_.inputs_down |= input_bit(input.to);
      if (has_fired) state_.holds_fired |= input_bit(input.to);
      if (fresh_ != nullptr) fresh_->press_ticks()[input.to] = tick;
    }
  }

  RIPOSTE_COLD void pass_move() {
    const Name approached = archive_.name(RIPOSTE_KIND_MOVE, state_.approached, RIPOSTE_LOST_MOVE, moveset_);
    Name move = archive_.name(RIPOSTE_KIND_MOVE, state_.move, RIPOSTE_LOST_MOVE, moveset_);
    if (archive_.is_whole() && move.is_given) {
      state_.frame = progress_.emplace(pass_progress(moveset_, move, state_.frame)).frame();
      if (move.is_found() && state_.frame == 0) {
        archive_.lose(RIPOSTE_LOST_MOVE);
        move.to = format::no_index;
      }
    }
    state_.move = move.to;
    state_.approached = move.is_found() ? approached.to : format::no_index;
    state_.frame = move.is_found() ? std::clamp(state_.frame, uint16_t{1}, actor_.move().length) : uint16_t{0};
    if (!move.is_found()) state_.progress = 0;
    if (move.is_lost()) state_.outcomes = state_.has_effects_due = 0;
    if (!actor_.is_executing()) state_.seized = RIPOSTE_NONE;
  }

  RIPOSTE_COLD MoveProgress pass_progress(Name moveset, Name move, uint16_t frame) {
    return {archive_, old_ != nullptr ? old_->tables.handle() : nullptr,
            old_ != nullptr ? old_->tables.find_move(moveset.from, move.from) : std::nullopt,
            archive_.tables().find_move(moveset.to, move.to), frame};
  }

  // What was full stays full, so that a designer feels a raised value at once. A maximum that the game has set stays.
  RIPOSTE_COLD void fit_to_archetype() {
    if (!archive_.is_whole()) return;
    const format::Archetype before = old_ != nullptr ? old_->archetype() : format::Archetype{};
    const format::Archetype now = actor_.archetype();
    const bool is_unhurt = state_.health == state_.max_health;
    if (archive_.flag(state_.max_health == before.health)) state_.max_health = now.health;
    state_.health = is_unhurt ? state_.max_health : (std::min)(state_.health, state_.max_health);
    state_.poise = archive_.flag(state_.poise == before.poise) ? now.poise : (std::min)(state_.poise, now.poise);
    state_.forces.rise_speed =
        std::clamp(state_.forces.rise_speed * tick_rate_ / actor_.settings.tick_rate, -max_rise_speed, max_rise_speed);
  }

  RIPOSTE_COLD void pass_resources() {
    if (fresh_ != nullptr) start_resources(*fresh_);
    const std::span<ResourceLevel> levels = old_items(&Actor::resources);
    const std::span<Meter> meters = old_items(&Actor::meters);
    for (uint32_t index = 0, count = archive_.count(levels.size()); index < count; ++index) {
      const Name resource = archive_.name(RIPOSTE_KIND_RESOURCE, index, RIPOSTE_LOST_RESOURCE);
      ResourceLevel level = item_at(levels, index);
      Meter meter = index < meters.size() ? meters[index] : Meter{0, RIPOSTE_NONE, bounds_of(level)};
      archive_.numbers(level.amount, level.maximum);
      bool has_own_maximum = true;
      if (archive_.is_whole()) {
        archive_.numbers(level.remainder, level.delay, meter.left_at);
        archive_.id(meter.source);
        has_own_maximum = archive_.flag(old_ != nullptr && level.maximum != old_->resource_rules(index).maximum);
      }
      archive_.require(has_valid_numbers(level));
      if (fresh_ != nullptr && resource.is_found() && !archive_.has_failed())
        keep_resource(resource.to, level, meter, has_own_maximum);
    }
  }

  RIPOSTE_COLD void keep_resource(uint32_t index, const ResourceLevel& saved, Meter meter, bool has_own_maximum) {
    ResourceLevel& level = fresh_->resources()[index] = saved;
    if (!has_own_maximum) level.maximum = fresh_->resource_rules(index).maximum;
    if (tick_rate_ != actor_.settings.tick_rate) level.remainder = 0;
    if (level.amount > level.maximum) set_resource(*fresh_, index, level.amount);
    // A patch alone fires no bound, but one that was due still does.
    meter.left_at |= bounds_of(level) & ~uint32_t{bounds_of(saved)};
    if (!fresh_->meters().empty()) fresh_->meters()[index] = meter;
  }

  RIPOSTE_COLD void pass_statuses() {
    const std::span<StatusState> statuses = old_items(&Actor::statuses);
    for (uint32_t index = 0, count = archive_.count(statuses.size()); index < count; ++index) {
      StatusState status = item_at(statuses, index);
      if (!archive_.flag(status.is_active != 0 || status.source != RIPOSTE_NONE)) continue;
      const Name name = archive_.name(RIPOSTE_KIND_STATUS, index, RIPOSTE_LOST_STATUS);
      archive_.id(status.source);
      archive_.numbers(status.is_active);
      if (archive_.is_whole()) archive_.numbers(status.ticks);
      if (fresh_ != nullptr && name.is_found()) fresh_->statuses()[name.to] = status;
    }
  }

  RIPOSTE_COLD void pass_tags() {
    const std::span<HostTag> held = old_items(&Actor::host_tags);
    for (uint32_t index = 0, count = archive_.count(held.size()); index < count; ++index) {
      HostTag each = item_at(held, index);
      const Name tag = archive_.name(RIPOSTE_KIND_TAG, each.tag, RIPOSTE_LOST_TAG);
      archive_.numbers(each.count);
      if (fresh_ != nullptr && tag.is_found() && !add_host_tag(*fresh_, tag.to, each.count))
        archive_.lose(RIPOSTE_LOST_TAG);
    }
    const std::span<TimedTag> timed = old_items(&Actor::timed_tags);
    for (uint32_t index = 0, count = archive_.count(timed.size()); index < count; ++index) {
      TimedTag each = item_at(timed, index);
      archive_.numbers(each.ticks_left, each.is_lasting, each.is_extra);
      each.tag = archive_.name(RIPOSTE_KIND_TAG, each.tag, each.ticks_left > 0 ? RIPOSTE_LOST_TAG : 0).to;
      if (fresh_ != nullptr && each.tag != format::no_index && each.ticks_left > 0)
        keep(fresh_->timed_tags(), each, RIPOSTE_LOST_TAG);
    }
  }

  RIPOSTE_COLD void pass_cooldowns() {
    const format::View tables = archive_.tables();
    const std::span<Cooldown> cooldowns = old_items(&Actor::cooldowns);
    for (uint32_t index = 0, count = archive_.count(cooldowns.size()); index < count; ++index) {
      Cooldown each = item_at(cooldowns, index);
      const Name moveset = archive_.name(RIPOSTE_KIND_MOVESET, each.moveset, RIPOSTE_LOST_COOLDOWN);
      each.slot = archive_.name(RIPOSTE_KIND_MOVE, each.slot, RIPOSTE_LOST_COOLDOWN, moveset).to;
      archive_.numbers(each.ticks_left);
      if (fresh_ == nullptr || each.slot == format::no_index) continue;
      const format::MoveTraits traits = actor_.traits(tables.move(tables.get<format::Moveset>(moveset.to), each.slot));
      // A cooldown may be an heir's override, which the moveset that keys it does not show.
      each.moveset = traits.cooldown != 0 ? traits.cooldown_moveset : moveset.to;
      keep(fresh_->cooldowns(), each, RIPOSTE_LOST_COOLDOWN);
    }
  }

  RIPOSTE_COLD void pass_victims() {
    const std::span<VictimRecord> victims = old_items(&Actor::victims);
    for (uint32_t index = 0, count = archive_.count(victims.size()); index < count; ++index) {
      VictimRecord each = item_at(victims, index);
      archive_.id(each.victim);
      archive_.numbers(each.run, each.hit);
      const uint32_t hit =
          progress_ && each.run == static_cast<uint16_t>(state_.run) ? progress_->hit_for(each.hit) : each.hit;
      if (hit == RIPOSTE_NONE) continue;
      each.hit = static_cast<uint16_t>(hit);
      // The latest matter most.
      if (fresh_ != nullptr && count - index <= actor_.settings.victim_capacity) fresh_->victims().push_back(each);
    }
    // A throw's `thrown` is left out: it lasts only from a step until its contacts are resolved.
    ThrowState throws{RIPOSTE_NONE, RIPOSTE_NONE, RIPOSTE_NONE, 0, 0, 0};
    if (const ThrowState* old = old_ != nullptr ? old_->throw_state() : nullptr)
      throws = {old->first_victim, old->victim_before, RIPOSTE_NONE, 0, old->escape_frame, 0};
    archive_.id(throws.first_victim);
    archive_.id(throws.victim_before);
    archive_.numbers(throws.escape_frame);
    if (fresh_ != nullptr && fresh_->throw_state() != nullptr) *fresh_->throw_state() = throws;
  }

  RIPOSTE_COLD void pass_projectiles(bool keeps_them) {
    const std::span<ProjectileState> places = old_items(&Actor::used_projectiles);
    for (uint32_t place = 0, count = archive_.count(places.size()); place < count; ++place) {
      ProjectileState each = item_at(places, place);
      archive_.numbers(each.number);
      if (each.number != 0) pass_projectile(each, place < places.size() ? &places[place] : nullptr, place, keeps_them);
    }
  }

  RIPOSTE_COLD void pass_projectile(ProjectileState each, const ProjectileState* old, uint32_t place, bool keeps_it) {
    const uint32_t loss = keeps_it ? uint32_t{RIPOSTE_LOST_PROJECTILE} : 0;
    const uint16_t old_tag = old != nullptr ? rules_of(*old, old_->tables).flight.owner_tag : format::no_index;
    const Name owner_tag = archive_.name(RIPOSTE_KIND_TAG, old_tag, 0);
    each.weapon = archive_.name(RIPOSTE_KIND_WEAPON, each.weapon, loss).to;
    const Name moveset = archive_.name(RIPOSTE_KIND_MOVESET, each.moveset, loss);
    each.moveset = moveset.to;
    const Name move = archive_.name(RIPOSTE_KIND_MOVE, each.move, loss, moveset);
    each.move = move.to;
    archive_.numbers(each.hit, each.position, each.velocity, each.age);
    std::array<uint32_t, format::max_victims> victims{};
    if (archive_.is_whole()) {
      const uint32_t hit = pass_progress(moveset, move, 0).hit_for(each.hit % RIPOSTE_HIT_THEN);
      each.hit = hit == RIPOSTE_NONE ? hit : each.hit - (each.hit % RIPOSTE_HIT_THEN) + hit;
      archive_.id(each.target);
      archive_.numbers(each.travel, each.floor, each.run, each.damage_scale, each.damage_dealt, each.end_time, each.yaw,
                       each.ending, each.victim_count, each.has_left_owner);
      if (old != nullptr) std::copy_n(old_->victims_of(*old).begin(), old->victim_count, victims.begin());
      for (uint32_t index = 0; index < each.victim_count && index < victims.size(); ++index)
        archive_.id(victims[index]);
    }
    archive_.require(has_valid_numbers(each));
    if (fresh_ == nullptr || archive_.has_failed()) return;
    const bool is_named = keeps_it && each.weapon != format::no_index && each.move != format::no_index;
    const bool is_kept = is_named && keep_projectile(each, victims, place);
    if (is_named && !is_kept) archive_.lose(loss);
    // Nothing else would end the tag that it gave its owner.
    if (!is_kept || rules_of(each, archive_.tables()).flight.owner_tag != owner_tag.to)
      fresh_->timed_tags().erase_if([&](TimedTag timed) { return timed.tag == owner_tag.to; });
  }

  // False where the hit no longer has a projectile, or there is no room.
  RIPOSTE_COLD bool keep_projectile(ProjectileState each, std::span<const uint32_t> victims, uint32_t place) {
    std::span<ProjectileState> places = fresh_->projectiles();
    const auto is_free = [](const ProjectileState& other) { return other.number == 0; };
    const auto found =
        place < places.size() && is_free(places[place]) ? places.begin() + place : first_where(places, is_free);
    if (found == places.end() || !is_projectile_hit(archive_.tables(), each.moveset, each.move, each.hit)) return false;
    each.victim_count = (std::min)(each.victim_count, actor_.settings.projectile_victims);
    *found = each;
    std::copy_n(victims.begin(), each.victim_count, fresh_->victims_of(*found).begin());
    ++state_.forces.projectile_count;
    return true;
  }

  Archive& archive_;
  const Actor* old_;
  Actor* fresh_;
  State scratch_{};
  State& state_;
  // For the new tables' records alone, since no lists follow the scratch state.
  Actor actor_{state_, archive_.tables()};
  Name moveset_;
  std::optional<MoveProgress> progress_;  // of the running move
  uint16_t tick_rate_ = 0;
};

}  // namespace

void transfer_fighter(Archive& archive, const Actor* old, Actor* fresh, bool keeps_projectiles) {
  FighterTransfer(archive, old, fresh).run(keeps_projectiles);
}

}  // namespace riposte::runtime
