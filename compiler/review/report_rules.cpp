#include "review/report_rules.hpp"

#include <functional>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/reach.hpp"
#include "model/rule_words.hpp"
#include "review/captions.hpp"
#include "review/html_table.hpp"

namespace riposte::compiler {
namespace {

Html prose_row(std::string_view head, const Phrases& texts) {
  Html cells = row_head(head);
  for (const std::string& text : texts) cells += cell(text, "prose");
  return Html::element("tr", cells);
}

Html rule_section(std::string_view title, std::initializer_list<std::string_view> heads, const Html& rows) {
  return Html::element("h2", title) + (rows.markup().empty()
                                           ? Html::element("p", "The project has none.", {{"class", "quiet"}})
                                           : table_of(heads, rows));
}

Html resource_rows(const Project& project) {
  Html rows;
  const auto add = [&](Index index, std::string_view whose, const Resource& resource) {
    const auto text = [&](const Effect* effect) { return effect == nullptr ? "" : effect_text(project, *effect); };
    rows += prose_row(project.names.resources[index], {std::string(whose), phrases_text(resource_phrases(resource)),
                                                       text(resource.on_full), text(resource.on_empty)});
  };
  for (Index index = 0; index < project.resources.size(); ++index) add(index, "any", project.resources[index]);
  for (const Archetype& fighter : project.archetypes) {
    for (const Value& own : fighter.source["resources"].members()) {
      const Index index = project.names.resources.find(own.key());
      add(index, fighter.name, project.resource_of(fighter, index));
    }
  }
  return rows;
}

// Each written hit and `then`, with words for where it stands.
void for_each_named_hit(const Project& project, const std::function<void(const std::string&, const Hit&)>& use) {
  for_each_own_move(project, [&](const Move& move, const Moveset& moveset) {
    std::size_t number = 0;
    for (const Hit& first : move.hits) {
      std::string where = fmt::format("{}, {}, hit {}", moveset.name, move.name, ++number);
      if (first.place.document != moveset.document) continue;
      for (const Hit* hit = &first; hit != nullptr; hit = hit->then(), where += ", then") use(where, *hit);
    }
  });
}

Html case_rows(const Project& project) {
  Html rows;
  const auto add = [&](const std::string& where, std::span<const Case> cases) {
    for (const Case& rule : cases) {
      const Phrases conditions = case_condition_phrases(project, rule);
      rows += prose_row(rule.name, {where, conditions.empty() ? "always" : phrases_text(conditions),
                                    phrases_text(case_result_phrases(project, rule), "; ")});
    }
  };
  add("every hit", project.cases);
  for_each_named_hit(project, [&](const std::string& where, const Hit& hit) { add(where, hit.own_cases); });
  return rows;
}

Html projectile_rows(const Project& project) {
  Html rows;
  for_each_named_hit(project, [&](const std::string& where, const Hit& hit) {
    if (hit.projectile == nullptr) return;
    const std::optional<int64_t> reach = flight_reach(project, hit);
    rows +=
        prose_row(where, {phrases_text(projectile_phrases(project, *hit.projectile)),
                          reach ? fmt::format("{} cm", *reach / format::centimetre) : "", std::to_string(hit.damage),
                          phrases_text(contact_effect_phrases(project, hit.effects), "; ")});
  });
  return rows;
}

Html throw_rows(const Project& project) {
  Html rows;
  for_each_own_move(project, [&](const Move& move, const Moveset& moveset) {
    if (move.throw_rules == nullptr || move.throw_rules->source.place().document != moveset.document) return;
    rows += prose_row(fmt::format("{}, {}", moveset.name, move.name),
                      {phrases_text(throw_phrases(project, *move.throw_rules), "; ")});
  });
  return rows;
}

Html body_rows(const Project& project) {
  Html rows;
  for (const Archetype& fighter : std::span(project.archetypes).first(project.names.fighters.size())) {
    if (!project.rules.bodies_collide && fighter.hurtboxes.empty()) continue;
    Phrases boxes;
    for (const Hurtbox& box : fighter.hurtboxes) boxes.push_back(phrases_text(hurtbox_phrases(project, box)));
    rows += prose_row(fighter.name, {fmt::format("{} cm", fighter.source["radius"].number()),
                                     fmt::format("{} cm", fighter.source["height"].number()),
                                     std::to_string(fighter.numbers.mass), phrases_text(boxes, "; ")});
  }
  return rows;
}

// Each part is there only where the project uses it.
Html space_tables(const Project& project) {
  Html tables;
  const auto add = [&](std::string_view title, std::initializer_list<std::string_view> heads, const Html& rows) {
    if (!rows.markup().empty()) tables += rule_section(title, heads, rows);
  };
  const CombatRules& rules = project.rules;
  if (rules.bodies_collide || rules.gravity != format::default_gravity) {
    add("Physics", {"Rule", "Value"},
        prose_row("gravity",
                  {fmt::format("{} cm a second squared", static_cast<double>(rules.gravity) / format::centimetre)}) +
            prose_row("bodies", {rules.bodies_collide ? "collide" : "pass through one another"}));
  }
  add("Bodies", {"Fighter", "Radius", "Height", "Mass", "Hurtboxes"}, body_rows(project));
  add("Projectiles", {"Hit", "Launches", "Reaches", "Damage", "Effects"}, projectile_rows(project));
  add("Throws", {"Move", "Rules"}, throw_rows(project));
  return tables;
}

std::string chance_text(uint16_t skip_chance) {
  return fmt::format("{}%", (format::scale_unit - skip_chance) * 100.0 / format::scale_unit);
}

std::string cooldown_text(const Attack& attack) {
  return attack.numbers.cooldown == 0 ? "" : fmt::format("{} s", attack.source["cooldown"].number());
}

// "Light > forward + Heavy (40%)".
std::string string_text(const Project& project, const Attack& attack) {
  Phrases steps;
  for (const AttackStep& step : attack.steps) {
    std::vector<uint16_t> motion(step.motion.size());
    std::ranges::transform(step.motion, motion.begin(), &format::MotionStep::directions);
    Trigger trigger{.inputs = step.numbers.inputs, .motion = motion, .kind = format::TriggerKind::press};
    if (step.source["direction"].is_given()) trigger.directions = format::direction_bit(step.numbers.direction);
    Phrases notes;
    if (step.numbers.hold > 0) notes.push_back(fmt::format("held {} s", step.source["hold"].number()));
    if (step.when != nullptr) notes.push_back(test_text(project, step.when));
    if (step.numbers.skip_chance > 0) notes.push_back(chance_text(step.numbers.skip_chance));
    steps.push_back(trigger_caption(project, trigger) + (notes.empty() ? "" : " (" + phrases_text(notes) + ")"));
  }
  return phrases_text(steps, " > ");
}

Html response_row(const Project& project, const Response& response) {
  const Attack& attack = response.attack;
  Phrases causes =
      test_phrases(project, {.frames = {}, .outcomes = response.numbers.after, .required = {}, .blocking = {}});
  if (attack.when != nullptr) causes.push_back(test_text(project, attack.when));
  const auto [min, max] = attack.source["delay"].pair();
  const std::string_view way = response.numbers.strafe == format::Sidestep::side ? "steps aside" : "steps away";
  return prose_row(
      attack.source.key(),
      {phrases_text(causes), attack.steps.empty() ? std::string(way) : string_text(project, attack),
       fmt::format("{} to {} s", min, max), chance_text(response.numbers.skip_chance), cooldown_text(attack)});
}

}  // namespace

Html rule_tables(const Project& project) {
  Html statuses;
  for (const StatusRules& status : project.statuses)
    statuses += prose_row(project.names.tags[status.tag], {phrases_text(status_phrases(project, status), "; ")});
  return rule_section("Statuses", {"Tag", "Does"}, statuses) +
         rule_section("Resources and meters", {"Resource", "Fighter", "Rules", "When full", "When empty"},
                      resource_rows(project)) +
         rule_section("Cases", {"Case", "Stands on", "When", "Does"}, case_rows(project)) + space_tables(project);
}

Html tactics_tables(const Project& project, const Tactics& tactics) {
  Html attacks;
  for (const Attack& attack : tactics.attacks) {
    attacks += prose_row(attack.source.key(), {string_text(project, attack), test_text(project, attack.when),
                                               std::string(attack.source["kind"].text()), cooldown_text(attack)});
  }
  Html responses;
  for (const Response& response : tactics.responses) responses += response_row(project, response);
  Html phases;
  for (const Phase& phase : tactics.phases) {
    phases += prose_row(project.names.tactics[phase.tactics],
                        {test_text(project, phase.when), std::string(phase.source["opening"].text())});
  }
  Html tables;
  if (tactics.parent != no_index)
    tables += Html::element("p", fmt::format("It extends {}.", project.names.tactics[tactics.parent]));
  if (const double chance = tactics.source["escape_chance"].number(); chance > 0)
    tables += Html::element("p", fmt::format("It escapes {:g}% of the throws that can be escaped.", chance * 100));
  if (!tactics.attacks.empty()) tables += table_of({"Attack", "Plays", "When", "Kind", "Cooldown"}, attacks);
  if (!tactics.responses.empty())
    tables += table_of({"Response", "Set off", "Plays", "Delay", "Chance", "Cooldown"}, responses);
  if (!tactics.phases.empty()) tables += table_of({"Phase", "When", "Opening"}, phases);
  return tables;
}

}  // namespace riposte::compiler
