// Statuses, bounds and cases that never come into play.
#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/open_frames.hpp"
#include "checks/supplies.hpp"
#include "model/walks.hpp"

namespace riposte::compiler {
namespace {

void check_status_supply(const Project& project, Findings& findings) {
  const std::vector<TagSupply> supplies = tag_supplies(project);
  std::set<Index> selected;
  for (Index tag = 0; tag < supplies.size(); ++tag) {
    if (supplies[tag].by_move || supplies[tag].by_grant || std::ranges::count(project.state_tags, tag) > 0)
      selected.insert(project.tag_statuses[tag]);
  }
  for (Index index = 0; index < project.statuses.size(); ++index) {
    if (selected.contains(index)) continue;
    const StatusRules& status = project.statuses[index];
    const bool has_children = project.last_descendant[status.tag] != status.tag;
    findings.add(
        Code::never_granted, status.source.place().key(),
        fmt::format("nothing grants {}{}, so this status never applies", quote(project.names.tags[status.tag]),
                    has_children ? " or a child that has no status of its own" : ""),
        supplies[status.tag].by_hurtbox
            ? R"(a hurtbox lends its tags to cases alone; write a case whose "target" requires this one)"
            : "grant it in an effect or a move; if only the game gives it, give it in a scenario or encounter too");
  }
}

void check_grant_time(const Project& project, Index tag, uint16_t ticks, Place place, Findings& findings) {
  const Index index = project.tag_statuses[tag];
  if (index == no_index || ticks == 0) return;
  const StatusRules& status = project.statuses[index];
  if (!status.pulse || ticks >= status.numbers.every || !findings.is_first(Code::short_grant, place.node)) return;
  findings.add(Code::short_grant, place,
               fmt::format("{} is granted for {}, and its first pulse comes after {}", quote(project.names.tags[tag]),
                           counted(ticks, "tick"), status.numbers.every),
               fmt::format(R"(grant it for at least {} ticks, or lower the status's "every")", status.numbers.every));
}

// With what the resource's own rules do.
Flow whole_flow(Flow flow, const Resource& resource) {
  using format::Resets;
  const bool drifts = resource.regeneration > 0;
  const bool resets_up = resource.resets == Resets::when_empty || resource.resets == Resets::on_recovery;
  const bool resets_down = resource.resets == Resets::when_full || resource.resets == Resets::on_recovery;
  return {.rises = flow.rises || (drifts && !resource.decays) || (resets_up && resource.start == resource.maximum),
          .falls = flow.falls || (drifts && resource.decays) || (resets_down && resource.start == 0)};
}

struct Bound {
  const Effect* effect;
  Index resource;
  bool is_full;
  bool is_approached = false;  // for some fighter that has this effect, as is the next
  bool is_reached = false;
};

void report_bound(const Project& project, const Bound& bound, Findings& findings) {
  const std::string name = quote(project.names.resources[bound.resource]);
  const std::string cause =
      bound.is_approached
          ? fmt::format("{} starts {} and never leaves it", name, bound.is_full ? "at its maximum" : "at 0")
          : fmt::format("nothing {} {}", bound.is_full ? "adds to" : "takes from", name);
  findings.add(Code::unreached_bound, bound.effect->source.place().key(),
               fmt::format("{}, so {} never fires", cause, quote(bound.effect->source.key())),
               bound.is_approached
                   ? R"(give it another "start")"
                   : R"(give an effect a "gain" of it; if only the game moves it, apply that effect in a scenario)");
}

}  // namespace

void check_statuses(const Project& project, Findings& findings) {
  if (project.statuses.empty()) return;
  check_status_supply(project, findings);
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) {
    for (const Grant& grant : move.grants) check_grant_time(project, grant.tag, grant.ticks, grant.place, findings);
  });
  for_each_written_hit(project, [&](const Hit& hit) {
    // A `then` may keep the tag up.
    if (const Projectile* each = hit.projectile;
        each != nullptr && each->owner_tag != no_index && each->then == nullptr)
      check_grant_time(project, each->owner_tag, each->numbers.ticks, each->source["ticks"].place(), findings);
  });
  for_each_effect(project, [&](const Effect& effect) {
    for (const EffectGrant& grant : effect.grants)
      check_grant_time(project, grant.tag, grant.ticks, grant.source["ticks"].place(), findings);
  });
}

void check_meters(const Project& project, Findings& findings) {
  std::vector<Flow> flows;
  std::map<const Node*, Bound> bounds;
  for_each_resource(project, [&](Index index, const Resource& resource) {
    const auto note = [&](const Effect* effect, bool is_full) {
      if (effect == nullptr) return;
      if (flows.empty()) flows = resource_flows(project);
      const Flow flow = whole_flow(flows[index], resource);
      const bool nears = is_full ? flow.rises : flow.falls;
      const bool leaves = resource.maximum > 0 && (is_full ? flow.falls : flow.rises);
      Bound& bound = bounds.try_emplace(effect->source.node(), Bound{effect, index, is_full}).first->second;
      bound.is_approached |= nears;
      bound.is_reached |= nears && (leaves || resource.start != (is_full ? resource.maximum : 0));
    };
    note(resource.on_full, true);
    note(resource.on_empty, false);
  });
  for (const auto& [source, bound] : bounds) {
    if (!bound.is_reached) report_bound(project, bound, findings);
  }
}

void check_case_tags(const Project& project, Findings& findings) {
  const auto check = [&](std::span<const Case> cases, std::span<const Index> tags, std::string_view lack) {
    for (const Case& each : cases) {
      if (each.hit_tag == no_index || any_satisfies(project, tags, each.hit_tag)) continue;
      findings.add(
          Code::unmatched_case, each.source["hit"].place(),
          fmt::format("{} the tag {}, so this case never applies", lack, quote(project.names.tags[each.hit_tag])),
          R"(add it to a hit's own "tags"; those of its move do not count)");
    }
  };
  std::vector<Index> of_any_hit;
  for_each_written_hit(project, [&](const Hit& hit) {
    check(hit.own_cases, hit.tags, "this hit lacks");
    of_any_hit.insert(of_any_hit.end(), hit.tags.begin(), hit.tags.end());
  });
  std::ranges::sort(of_any_hit);
  check(project.cases, of_any_hit, "no hit has");
}

}  // namespace riposte::compiler
