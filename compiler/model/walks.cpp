#include "model/walks.hpp"

#include <algorithm>

namespace riposte::compiler {
namespace {

void for_each_contact_effect(const ContactEffects* effects, const std::function<void(const Effect&)>& use) {
  if (effects == nullptr) return;
  for (const auto* side : {&effects->victim, &effects->attacker}) {
    for (const std::optional<Effect>& effect : *side) {
      if (effect) use(*effect);
    }
  }
}

}  // namespace

void for_each_written_hit(const Project& project, const std::function<void(const Hit&)>& use) {
  for_each_own_move(project, [&](const Move& move, const Moveset& moveset) {
    if (move.hits.owner != move.owner) return;
    for (const Hit& hit : move.hits) {
      if (hit.place.document != moveset.document) continue;
      for (const Hit* each = &hit; each != nullptr; each = each->then()) use(*each);
    }
  });
}

void for_each_case(const Project& project, const std::function<void(const Case&)>& use) {
  std::ranges::for_each(project.cases, use);
  for_each_written_hit(project, [&](const Hit& hit) {
    for (const Case& each : hit.own_cases) use(each);
  });
}

void for_each_effect(const Project& project, const std::function<void(const Effect&)>& use) {
  for_each_own_move(project, [&](const Move& move, const Moveset& moveset) {
    for (const Effect& effect : move.effects) {
      if (effect.source.place().document == moveset.document) use(effect);
    }
    const Throw* rules = move.throw_rules;
    if (rules == nullptr || rules->source.place().document != moveset.document) return;
    for (const std::optional<Effect>* each :
         {&rules->release_victim, &rules->release_attacker, &rules->escape_victim, &rules->escape_attacker}) {
      if (const std::optional<Effect>& effect = *each) use(*effect);
    }
  });
  for_each_written_hit(project, [&](const Hit& hit) { for_each_contact_effect(hit.effects, use); });
  for_each_case(project, [&](const Case& each) { for_each_contact_effect(each.effects, use); });
  for (const StatusRules& status : project.statuses) {
    if (status.pulse) use(*status.pulse);
  }
  for_each_resource(project, [&](Index /*index*/, const Resource& resource) {
    for (const Effect* effect : {resource.on_full, resource.on_empty}) {
      if (effect != nullptr) use(*effect);
    }
  });
}

void for_each_resource(const Project& project, const std::function<void(Index, const Resource&)>& use) {
  const auto use_all = [&](std::span<const Resource> resources) {
    for (Index index = 0; index < resources.size(); ++index) use(index, resources[index]);
  };
  use_all(project.resources);
  for (const Archetype& archetype : project.archetypes) use_all(archetype.resources);
}

std::vector<const Attack*> attacks_and_responses(const Tactics& tactics) {
  std::vector<const Attack*> all;
  all.reserve(tactics.attacks.size() + tactics.responses.size());
  for (const Attack& attack : tactics.attacks) all.push_back(&attack);
  for (const Response& response : tactics.responses) all.push_back(&response.attack);
  return all;
}

}  // namespace riposte::compiler
