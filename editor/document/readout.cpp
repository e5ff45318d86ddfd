#include "document/readout.hpp"

#include <algorithm>
#include <set>

#include "model/branches.hpp"

namespace riposte::editor {
namespace {

using compiler::Effect;
using compiler::Index;
using compiler::no_index;

// The resources that a fighter's moves cost, gain or test, and those that any effect can move on it.
class ResourceUse {
 public:
  ResourceUse(const compiler::Project& project, const compiler::Archetype& archetype)
      : project_(project), archetype_(archetype), matters_(project.resources.size()) {
    for (const Index tag : archetype.tags) add_tag(tag);
  }

  void add_own(const compiler::Moveset& moveset) {
    compiler::for_each_branch(moveset, [this](const compiler::Branch& branch) { add_guard(branch.guard); });
    for (const compiler::Move* move : moveset.moves) {
      add_amounts(move->costs);
      add_amounts(move->gains);
      for (const Index tag : move->tags) add_tag(tag);
      for (const compiler::Window& window : move->windows) add_tag(window.tag);
      for (const compiler::Grant& grant : move->grants) add_tag(grant.tag);
      for (const Effect& effect : move->effects) pending_.push_back(&effect);
      for (const compiler::Hit* hit : move->all_hits()) add_own_hit(*hit);
      add_throw(move->throw_rules, true);
    }
  }

  void add_foe(const compiler::Moveset& moveset) {
    for (const compiler::Move* move : moveset.moves) {
      for (const compiler::Hit* hit : move->all_hits()) {
        if (!hit->is_for_allies()) add_hit(*hit, false);
      }
      add_throw(move->throw_rules, false);
    }
  }

  // One effect leads to others, by way of statuses and the bounds of meters.
  std::vector<bool> finish() {
    std::set<const Effect*> seen{nullptr};
    while (!pending_.empty()) {
      const Effect* effect = pending_.back();
      pending_.pop_back();
      if (!seen.insert(effect).second) continue;
      for (const compiler::EffectGain& gain : effect->gains) add_resource(gain.resource);
      for (const compiler::EffectGrant& grant : effect->grants) add_tag(grant.tag);
    }
    return matters_;
  }

 private:
  void add_resource(Index index) {
    if (matters_[index]) return;
    matters_[index] = true;
    const compiler::Resource& resource = project_.resource_of(archetype_, index);
    pending_.insert(pending_.end(), {resource.on_full, resource.on_empty});
  }

  void add_amounts(const compiler::List<compiler::Cost>& amounts) {
    for (const compiler::Cost& each : amounts) add_resource(each.resource);
  }

  void add_guard(const compiler::Guard& guard) {
    if (guard.conditions == nullptr) return;
    add_amounts(guard.conditions->at_least);
    add_amounts(guard.conditions->below);
  }

  void add_effect(const std::optional<Effect>& effect) {
    if (effect) pending_.push_back(&*effect);
  }

  void add_tag(Index tag) {
    if (tag < project_.tag_statuses.size() && project_.tag_statuses[tag] != no_index)
      add_effect(project_.statuses[project_.tag_statuses[tag]].pulse);
  }

  void add_contact(const compiler::ContactEffects* effects, bool is_attacker) {
    if (effects == nullptr) return;
    for (const std::optional<Effect>& effect : is_attacker ? effects->attacker : effects->victim) add_effect(effect);
  }

  void add_hit(const compiler::Hit& hit, bool is_attacker) {
    add_amounts(is_attacker ? hit.gains : hit.block_drains);
    add_contact(hit.effects, is_attacker);
    for (const compiler::Case* rule : hit.cases) {
      add_contact(rule->effects, is_attacker);
      if (is_attacker && rule->when != nullptr) add_guard(rule->when->guard);
    }
  }

  // An owner is among the allies that its projectile may affect.
  void add_own_hit(const compiler::Hit& hit) {
    add_hit(hit, true);
    if (hit.projectile == nullptr) return;
    add_tag(hit.projectile->owner_tag);
    if (hit.projectile->numbers.affects != format::Affects::enemies && hit.effects != nullptr)
      add_effect(hit.effects->victim.front());
  }

  void add_throw(const compiler::Throw* rules, bool is_attacker) {
    if (rules == nullptr) return;
    add_effect(is_attacker ? rules->release_attacker : rules->release_victim);
    add_effect(is_attacker ? rules->escape_attacker : rules->escape_victim);
  }

  const compiler::Project& project_;
  const compiler::Archetype& archetype_;
  std::vector<bool> matters_;
  std::vector<const Effect*> pending_;
};

// As a scenario's step or a tag from the game can do, to a resource that no move touches.
bool has_been_moved(const compiler::Resource& resource, int32_t amount) {
  const bool drifts_that_way = resource.regeneration > 0 && resource.decays == (amount < resource.start);
  return amount != resource.start && !drifts_that_way;
}

QStringList active_statuses(const Tables& tables, const FighterView& fighter) {
  QStringList statuses;
  for (uint32_t index = 0; index < tables.count(RIPOSTE_KIND_STATUS); ++index) {
    const std::optional<riposte_status_info> status = fighter.status_of(index);
    if (!status || status->is_active == 0) continue;
    const double seconds = static_cast<double>(status->ticks_left) / tables.info().tick_rate;
    statuses << qt(status->name) + (status->ticks_left == 0 ? QString() : QString(" %1 s").arg(seconds, 0, 'f', 1));
  }
  return statuses;
}

}  // namespace

const compiler::Archetype& archetype_of(const compiler::Project& project, const riposte_fighter_info& fighter) {
  return fighter.archetype < project.archetypes.size() ? project.archetypes[fighter.archetype]
                                                       : project.archetypes.back();
}

Readout ReadoutMaker::read(const FighterView& fighter, const std::vector<Index>& foes) {
  const compiler::Project& project = baked_->compiled->project();
  const riposte_fighter_info info = fighter.info();
  const compiler::Archetype& archetype = archetype_of(project, info);
  const auto [known, is_new] = known_.try_emplace({info.archetype, info.moveset, foes});
  if (is_new) {
    ResourceUse use(project, archetype);
    if (info.moveset < project.movesets.size()) use.add_own(project.movesets[info.moveset]);
    for (const Index foe : foes) {
      if (foe < project.movesets.size()) use.add_foe(project.movesets[foe]);
    }
    known->second = use.finish();
  }
  Readout readout{.meters = {}, .statuses = active_statuses(baked_->tables, fighter)};
  for (Index index = 0; index < project.resources.size(); ++index) {
    const int32_t amount = fighter.resource(index);
    const int32_t maximum = fighter.max_resource(index);
    if (maximum == 0 || (!known->second[index] && !has_been_moved(project.resource_of(archetype, index), amount)))
      continue;
    const QString name = qt(project.names.resources[index]);
    readout.meters.push_back({index, name, name + QString(" %1 / %2").arg(amount).arg(maximum),
                              std::clamp(static_cast<double>(amount) / maximum, 0.0, 1.0)});
  }
  return readout;
}

}  // namespace riposte::editor
