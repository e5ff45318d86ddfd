#include "review/rule_facts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "model/rule_words.hpp"
#include "review/captions.hpp"

namespace riposte::compiler {
namespace {

class RuleFacts {
 public:
  explicit RuleFacts(const Project& project) : project_(project) {}

  std::vector<Fact> take() { return std::move(facts_); }

  void add(std::string_view topic, std::string label, const Phrases& phrases, const Test* test = nullptr) {
    facts_.push_back({.topic = topic,
                      .label = std::move(label),
                      .value = phrases.empty() ? Phrases{"nothing"} : phrases,
                      .form = Fact::Form::phrases,
                      .unspoken = test == nullptr ? "" : unspoken_tags(project_, test->guard)});
  }

  void add_order(std::string_view topic, std::string label, const Phrases& names) {
    facts_.push_back({.topic = topic, .label = std::move(label), .value = names, .form = Fact::Form::order});
  }

  void add_test(const std::string& owner, const Test* test) {
    const Phrases phrases = test == nullptr ? Phrases() : test_phrases(project_, test->guard);
    if (!phrases.empty()) add("test", owner + " when", phrases, test);
  }

  void add_effect(std::string_view topic, std::string label, const Effect* effect) {
    if (effect != nullptr) add(topic, std::move(label), effect_phrases(project_, *effect));
  }

  void add_contact_effects(const std::string& lead, const ContactEffects* effects) {
    for (std::size_t outcome = 0; effects != nullptr && outcome < contact_effect_keys.size(); ++outcome) {
      const auto add_side = [&](std::string_view whom, const std::optional<Effect>& effect) {
        if (effect)
          add_effect("effect", fmt::format("{}on {}, {}", lead, contact_effect_keys.at(outcome).substr(3), whom),
                     &*effect);
      };
      add_side("victim", effects->victim.at(outcome));
      add_side("attacker", effects->attacker.at(outcome));
    }
  }

  // One with no name is known by its conditions.
  void add_cases(const std::string& lead, std::span<const Case> cases) {
    Phrases order;
    for (const Case& rule : cases) {
      Phrases phrases = rule.name.empty() ? Phrases() : case_condition_phrases(project_, rule);
      std::ranges::move(case_result_phrases(project_, rule), std::back_inserter(phrases));
      add("case", lead + order.emplace_back(case_title(project_, rule)), phrases, rule.when);
    }
    if (order.size() > 1) add_order("case", lead + "order of cases", order);
  }

  void add_bounds(std::string_view name, const Resource& resource, const Resource& usual) {
    const auto add_bound = [&](std::string_view bound, const Effect* own, const Effect* usual_effect) {
      if (own == usual_effect) return;
      add("meter", fmt::format("{} when {}", name, bound), own == nullptr ? Phrases() : effect_phrases(project_, *own));
    };
    add_bound("full", resource.on_full, usual.on_full);
    add_bound("empty", resource.on_empty, usual.on_empty);
  }

  // The labels are those of the attack's other fields.
  void add_string(std::string_view list, const Attack& attack) {
    const std::string label = fmt::format("{} {}", list, attack.source.key());
    add_test(label, attack.when);
    for (std::size_t step = 0; step < attack.steps.size(); ++step)
      add_test(fmt::format("{} inputs {}", label, step + 1), attack.steps[step].when);
  }

 private:
  const Project& project_;
  std::vector<Fact> facts_;
};

}  // namespace

bool is_told_as_a_rule(std::string_view key) {
  constexpr auto keys =
      std::to_array<std::string_view>({"when", "cases", "on_hit", "on_block", "on_parry", "on_full", "on_empty",
                                       "on_release", "on_escape", "path", "paths", "hurtboxes"});
  return std::ranges::find(keys, key) != keys.end();
}

std::string unspoken_tags(const Project& project, const Guard& guard) {
  std::string text;
  const Conditions none;
  const Conditions& conditions = guard.conditions == nullptr ? none : *guard.conditions;
  for (const std::span<const Index> tags : std::array<std::span<const Index>, 4>{
           guard.required, guard.blocking, conditions.target_required, conditions.target_blocking}) {
    for (const Index tag : tags) text += fold_case(project.names.tags[tag]) + "\n";
    text += "\n";
  }
  return text;
}

std::vector<Fact> project_rule_facts(const Project& project) {
  RuleFacts facts(project);
  for (Index index = 0; index < project.resources.size(); ++index)
    facts.add_bounds(project.names.resources[index], project.resources[index], {});
  for (const StatusRules& status : project.statuses)
    facts.add("status", fmt::format("status {}", project.names.tags[status.tag]), status_phrases(project, status));
  facts.add_cases("", project.cases);
  return facts.take();
}

std::vector<Fact> move_rule_facts(const Project& project, const Move& move) {
  RuleFacts facts(project);
  for (const Effect& effect : move.effects)
    facts.add_effect("effect", fmt::format("effect on frame {}", effect.frame), &effect);
  std::size_t number = 0;
  for (const Hit& first : move.hits) {
    std::string lead = fmt::format("hit {} ", ++number);
    for (const Hit* hit = &first; hit != nullptr; hit = hit->then(), lead += "projectile then ") {
      facts.add_contact_effects(lead, hit->effects);
      facts.add_cases(lead, hit->own_cases);
    }
  }
  if (const Throw* rules = move.throw_rules) {
    const auto add = [&](const char* label, const std::optional<Effect>& effect) {
      if (effect) facts.add_effect("effect", label, &*effect);
    };
    add("on release, victim", rules->release_victim);
    add("on release, attacker", rules->release_attacker);
    add("on escape, victim", rules->escape_victim);
    add("on escape, attacker", rules->escape_attacker);
  }
  return facts.take();
}

// Only what differs from the project's, since a change there is told once.
std::vector<Fact> fighter_rule_facts(const Project& project, const Archetype& fighter) {
  RuleFacts facts(project);
  for (Index index = 0; index < fighter.resources.size(); ++index) {
    const std::string label = fmt::format("own {}", project.names.resources[index]);
    Phrases own = resource_phrases(fighter.resources[index]);
    const Phrases usual = resource_phrases(project.resources[index]);
    const auto is_usual = [&](const std::string& phrase) { return std::ranges::count(usual, phrase) > 0; };
    std::erase_if(own, is_usual);
    const Resource& resource = fighter.resources[index];
    const Resource& plain = project.resources[index];
    if (resource.regeneration == 0 && plain.regeneration > 0) own.emplace_back("no regeneration");
    if (resource.regeneration_delay == 0 && plain.regeneration_delay > 0) own.emplace_back("no wait");
    if (!resource.overdraws && plain.overdraws) own.emplace_back("no overdraw");
    if (resource.resets == format::Resets::never && plain.resets != resource.resets) own.emplace_back("never resets");
    if (!own.empty()) facts.add("meter", label, own);
    facts.add_bounds(label, resource, plain);
  }
  return facts.take();
}

std::vector<Fact> tactics_rule_facts(const Project& project, const Tactics& tactics) {
  RuleFacts facts(project);
  for (const Attack& attack : tactics.attacks) facts.add_string("attacks", attack);
  for (const Response& response : tactics.responses) facts.add_string("responses", response.attack);
  Phrases order;
  for (const Phase& phase : tactics.phases) {
    Phrases phrases{test_text(project, phase.when)};
    if (phase.opening != no_index)
      phrases.push_back(fmt::format("opens with {}", project.tactics[phase.tactics].attack_names[phase.opening]));
    facts.add("phase", order.emplace_back(fmt::format("phase {}", project.names.tactics[phase.tactics])), phrases,
              phase.when);
  }
  if (order.size() > 1) facts.add_order("phase", "order of phases", order);
  return facts.take();
}

}  // namespace riposte::compiler
