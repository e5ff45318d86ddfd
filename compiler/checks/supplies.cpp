#include "checks/supplies.hpp"

#include <algorithm>

#include "checks/checks.hpp"
#include "model/walks.hpp"

namespace riposte::compiler {
namespace {

// Each field of the scenarios and encounters, at any depth, but for what they expect.
void for_each_staged_field(const Project& project, const std::function<void(const Value&)>& use) {
  std::vector<Value> pending;
  for (const auto& document : project.documents) {
    if (is_test(document->kind)) pending.emplace_back(*document);
  }
  while (!pending.empty()) {
    const Value value = pending.back();
    pending.pop_back();
    if (value.key().starts_with("expect")) continue;
    use(value);
    const std::vector<Value> parts = value.type() == json_type::array ? value.items() : value.members();
    pending.insert(pending.end(), parts.begin(), parts.end());
  }
}

void note_change(Flow& flow, double amount) {
  flow.rises = flow.rises || amount > 0;
  flow.falls = flow.falls || amount < 0;
}

void note_staged_tags(const Project& project, std::vector<TagSupply>& supplies) {
  for_each_staged_field(project, [&](const Value& field) {
    if (field.key() != "tags" && field.key() != "tag" && field.key() != "add_tag") return;
    for (const Value& name : field.items()) {
      const Index tag = name.type() == json_type::string ? project.names.tags.find(name.text()) : no_index;
      if (tag != no_index) supplies[tag].by_grant = true;
    }
  });
}

}  // namespace

std::vector<Ceiling> resource_ceilings(const Project& project) {
  const bool has_known_overrides = std::ranges::all_of(project.archetypes, [&](const Archetype& each) {
    const Value own = each.source["resources"];
    return own.is_valid() && std::ranges::none_of(own.members(), [&](const Value& resource) {
             return project.names.resources.find(resource.key()) == no_index;
           });
  });
  std::vector<Ceiling> ceilings(project.resources.size());
  for_each_resource(project, [&](Index index, const Resource& resource) {
    Ceiling& ceiling = ceilings[index];
    ceiling = {.amount = std::max(ceiling.amount, resource.maximum),
               .can_overdraw = ceiling.can_overdraw || (resource.overdraws && resource.maximum > 0),
               .is_known = ceiling.is_known && resource.is_valid && has_known_overrides};
  });
  return ceilings;
}

std::vector<Flow> resource_flows(const Project& project) {
  std::vector<Flow> flows(project.resources.size());
  const auto note_all = [&](const List<Cost>& amounts, int32_t sign) {
    for (const Cost& each : amounts) note_change(flows[each.resource], sign * each.amount);
  };
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) {
    note_all(move.gains, 1);
    note_all(move.costs, -1);
  });
  for_each_written_hit(project, [&](const Hit& hit) {
    note_all(hit.gains, 1);
    note_all(hit.block_drains, -1);
  });
  for_each_effect(project, [&](const Effect& effect) {
    for (const EffectGain& gain : effect.gains) note_change(flows[gain.resource], gain.amount + gain.per_damage);
  });
  for_each_staged_field(project, [&](const Value& field) {
    if (field.key() != "gain") return;
    for (const Value& amount : field.members()) {
      if (const Index resource = project.names.resources.find(amount.key()); resource != no_index)
        note_change(flows[resource], amount.number());
    }
  });
  return flows;
}

std::vector<TagSupply> tag_supplies(const Project& project) {
  std::vector<TagSupply> supplies(project.names.tags.size());
  const auto lend = [&](std::span<const Hurtbox> boxes) {
    for (const Hurtbox& box : boxes) {
      for (const Index tag : box.tags) supplies[tag].by_hurtbox = true;
    }
  };
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) {
    for (const Index tag : move.tags) supplies[tag].by_move = true;
    for (const Window& window : move.windows) supplies[window.tag].by_move = true;
    for (const Grant& grant : move.grants) supplies[grant.tag].by_grant = true;
    lend(move.hurtboxes.items);
  });
  for_each_written_hit(project, [&](const Hit& hit) {
    if (hit.projectile != nullptr && hit.projectile->owner_tag != no_index)
      supplies[hit.projectile->owner_tag].by_grant = true;
  });
  for_each_effect(project, [&](const Effect& effect) {
    for (const EffectGrant& grant : effect.grants) supplies[grant.tag].by_grant |= grant.chance > 0;
  });
  for (const Archetype& archetype : project.archetypes) {
    for (const Index tag : archetype.tags) supplies[tag].by_grant = true;
    lend(archetype.hurtboxes);
  }
  note_staged_tags(project, supplies);
  return supplies;
}

bool is_staged(const Project& project, std::string_view key) {
  bool is_found = false;
  for_each_staged_field(project, [&](const Value& field) { is_found = is_found || field.key() == key; });
  return is_found;
}

}  // namespace riposte::compiler
