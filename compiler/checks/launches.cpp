// Pushes and the reactions that go with them.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/move_graph.hpp"
#include "checks/open_frames.hpp"
#include "checks/supplies.hpp"
#include "model/tags.hpp"
#include "model/walks.hpp"

namespace riposte::compiler {
namespace {

// A body that is this near the ground looks as if it had landed.
constexpr double near_ground = 10.0 * format::centimetre;

// A launched body, in format::centimetre and seconds.
struct Flight {
  double gravity;
  double speed;
  double height = 0;

  void pass(double seconds, double scale) {
    // With no gravity a launch still rises, and then hangs.
    const double pull = scale == 0 ? gravity : gravity * scale;
    if (scale == 0) seconds = std::clamp(speed / gravity, 0.0, seconds);
    height += (speed - (pull * seconds / 2)) * seconds;
    speed -= pull * seconds;
  }
};

struct Recovery {
  const Moveset* moveset;
  const Move* last;
  double height;
};

bool leads_on_by_itself(const Move& move) {
  return has_landing(move) || move.next.is_loop ||
         std::ranges::any_of(move.branches, [](const Branch& branch) { return branch.trigger.inputs == 0; });
}

// Nothing where the reaction lasts until the ground, or may.
std::optional<Recovery> recovery_in_air(const Project& project, const Moveset& moveset, Index slot, int32_t up) {
  const double gravity = project.rules.gravity;
  Flight flight{.gravity = gravity, .speed = std::sqrt(2 * gravity * up)};
  const Move* move = nullptr;
  for (; slot != no_index; slot = move->next.target) {
    if (move != nullptr && moveset.moves[slot]->gravity_scale == 0) flight.speed = 0;
    move = moveset.moves[slot];
    if (leads_on_by_itself(*move) ||
        std::ranges::any_of(move->effects, [](const Effect& effect) { return effect.push.along.up < 0; }))
      return std::nullopt;
    flight.pass(static_cast<double>(move->length) / project.settings.tick_rate,
                static_cast<double>(move->gravity_scale) / format::scale_unit);
    if (flight.height <= 0) return std::nullopt;
  }
  if (flight.height <= near_ground) return std::nullopt;
  return Recovery{.moveset = &moveset, .last = move, .height = flight.height};
}

bool is_knockback(const format::Push& push) {
  return push.away != 0 || push.along.forward != 0 || push.along.right != 0;
}

class LaunchCheck {
 public:
  LaunchCheck(const Project& project, Findings& findings) : project_(project), findings_(findings) {
    for (const Weapon& weapon : project.weapons) {
      wielded_.insert(weapon.alone.moveset);
      for (const Grip& pair : weapon.pairs) wielded_.insert(pair.moveset);
    }
    wielded_.erase(no_index);
  }

  // Where cases choose among victims, any one moveset may be spared, so all must be at fault. An effect is judged once.
  void check(const Effect& effect, Index reaction, bool chooses_victims) {
    if (effect.push.along.up <= 0 || reaction == no_index || !judged_.insert(&effect).second) return;
    check_reaction(effect, reaction, chooses_victims);
    // A wall may stop it as it leaves the ground, and that reaction then replaces the launch's.
    if (wall_ != no_index && is_knockback(effect.push)) check_reaction(effect, wall_, chooses_victims);
  }

  void check_reaction(const Effect& effect, Index reaction, bool chooses_victims) {
    const Outcome& outcome = outcome_of(reaction, effect.push.along.up);
    if (!outcome.first || (chooses_victims && outcome.some_land) ||
        !findings_.is_first(Code::midair_recovery, effect.source.node()))
      return;
    const Recovery& found = *outcome.first;
    findings_.add(Code::midair_recovery, effect.source["push"]["up"].place(),
                  fmt::format("the victim is still {:.0f} cm up when its reaction {} ends, {}",
                              found.height / format::centimetre, quote(found.last->name), found.moveset->scope()),
                  fmt::format(R"(give {} a "land", so that it lasts until the ground, or name a reaction that has one)",
                              quote(found.last->name)));
  }

  void check_hit(const Hit& hit) {
    const Index usual =
        hit.traits.never_interrupts != 0 || hit.traits.reaction == format::no_index ? no_index : hit.traits.reaction;
    const bool is_varied = std::ranges::any_of(hit.cases, [](const Case* each) {
      return each->reaction != no_index || each->numbers.miss == format::Override::on ||
             each->numbers.interrupts == format::Override::off;
    });
    if (const Effect* effect = on_victim(hit.effects))
      check(*effect, effect->reaction != no_index ? effect->reaction : usual, is_varied);
    for (const Case& each : hit.own_cases) check_case(each, usual);
  }

  void check_case(const Case& rule, Index usual) {
    const Effect* effect = on_victim(rule.effects);
    if (effect == nullptr) return;
    const Index named = effect->reaction != no_index ? effect->reaction : rule.reaction;
    check(*effect, named != no_index ? named : usual, true);
  }

 private:
  struct Outcome {
    std::optional<Recovery> first;
    bool some_land = false;
  };

  static const Effect* on_victim(const ContactEffects* effects) {
    if (effects == nullptr) return nullptr;
    const std::optional<Effect>& on_hit = effects->victim.front();
    return on_hit ? &*on_hit : nullptr;
  }

  const Outcome& outcome_of(Index reaction, int32_t up) {
    const auto [entry, is_new] = outcomes_.try_emplace({reaction, up});
    Outcome& outcome = entry->second;
    if (!is_new) return outcome;
    for (const Index index : wielded_) {
      const Moveset& moveset = project_.movesets[index];
      const Index slot = project_.reaction_to(moveset, reaction);
      // A wall starts only an entry for its very tag.
      const bool is_exact = std::ranges::find(moveset.reactions, reaction, &Reaction::tag) != moveset.reactions.end();
      if (slot == no_index || (reaction == wall_ && !is_exact)) continue;
      const std::optional<Recovery> found = recovery_in_air(project_, moveset, slot, up);
      outcome.some_land = outcome.some_land || !found;
      if (!outcome.first) outcome.first = found;
    }
    return outcome;
  }

  const Project& project_;
  Findings& findings_;
  Index wall_ = project_.names.tags.find(wall_reaction);
  std::set<Index> wielded_;
  std::set<const Effect*> judged_;
  std::map<std::pair<Index, int32_t>, Outcome> outcomes_;
};

// The effects whose push is never knockback: a fighter's own, an escape's, and those of a block or a parry.
std::set<const Effect*> gentle_effects(const Project& project) {
  std::set<const Effect*> gentle;
  const auto add = [&](const std::optional<Effect>& effect) {
    if (effect) gentle.insert(&*effect);
  };
  const auto add_contact = [&](const ContactEffects* effects) {
    if (effects == nullptr) return;
    std::ranges::for_each(effects->attacker, add);
    std::ranges::for_each(std::span(effects->victim).subspan(1), add);
  };
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) {
    for (const Effect& effect : move.effects) gentle.insert(&effect);
    if (move.throw_rules == nullptr) return;
    add(move.throw_rules->release_attacker);
    add(move.throw_rules->escape_victim);
    add(move.throw_rules->escape_attacker);
  });
  for_each_written_hit(project, [&](const Hit& hit) { add_contact(hit.effects); });
  for_each_case(project, [&](const Case& each) { add_contact(each.effects); });
  return gentle;
}

bool has_knockback(const Project& project) {
  const std::set<const Effect*> gentle = gentle_effects(project);
  bool found = is_staged(project, "push");
  for_each_effect(project, [&](const Effect& effect) {
    found = found || (is_knockback(effect.push) && !gentle.contains(&effect));
  });
  return found;
}

// Sorted.
std::vector<Index> named_reactions(const Project& project) {
  std::set<Index> tags;
  for_each_written_hit(project, [&](const Hit& hit) { tags.insert(hit.traits.reaction); });
  for_each_case(project, [&](const Case& each) { tags.insert(each.reaction); });
  for_each_effect(project, [&](const Effect& effect) { tags.insert(effect.reaction); });
  return {tags.begin(), tags.end()};
}

}  // namespace

void check_launch_reactions(const Project& project, Findings& findings) {
  LaunchCheck check(project, findings);
  for_each_written_hit(project, [&](const Hit& hit) { check.check_hit(hit); });
  for (const Case& each : project.cases) check.check_case(each, no_index);
  for_each_effect(project, [&](const Effect& effect) { check.check(effect, effect.reaction, false); });
}

void check_wall_reactions(const Project& project, Findings& findings) {
  const Index wall = project.names.tags.find(wall_reaction);
  std::vector<const Reaction*> entries;
  for (const Moveset& moveset : project.movesets) {
    for (const Reaction& reaction : moveset.reactions) {
      if (project.satisfies(reaction.tag, wall) && reaction.link.place.document == moveset.document)
        entries.push_back(&reaction);
    }
  }
  if (entries.empty()) return;
  const bool is_pushed = has_knockback(project);
  const std::vector<Index> named = named_reactions(project);
  for (const Reaction* reaction : entries) {
    const bool is_exact = reaction->tag == wall;
    if ((is_exact && is_pushed) || any_satisfies(project, named, reaction->tag)) continue;
    findings.add(Code::unstarted_reaction, reaction->link.place.key(),
                 is_exact ? "nothing knocks a fighter back, so no wall ever starts this reaction"
                          : fmt::format("a wall starts only {} itself, and nothing names {}", quote(wall_reaction),
                                        quote(project.names.tags[reaction->tag])),
                 is_exact ? R"(give a hit's "on_hit" a "push" for its victim; if only the game pushes, apply that )"
                            "effect in a scenario"
                          : fmt::format("use {}", quote(wall_reaction)));
  }
}

}  // namespace riposte::compiler
