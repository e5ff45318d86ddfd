#include "checks/contradictions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "checks/open_frames.hpp"

namespace riposte::compiler {
namespace {

// `role` says how the branch needs the tags.
std::optional<Fault> tag_conflict(const Project& project, std::span<const Index> needed,
                                  std::span<const Index> blocking, std::string_view key, std::string_view role) {
  const NameTable& tags = project.names.tags;
  for (const Index tag : needed) {
    const Index blocker = satisfied_test(project, tag, blocking);
    if (blocker == no_index) continue;
    return Fault{.key = key,
                 .reason = fmt::format("it {} {} and is blocked by {}", role, quote(tags[tag]),
                                       blocker == tag ? "the same tag" : "its parent " + quote(tags[blocker])),
                 .hint = "remove one of the two, or block a narrower tag"};
  }
  return std::nullopt;
}

std::optional<Fault> threshold_conflict(const Project& project, const Conditions& conditions) {
  for (const Cost& min : conditions.at_least) {
    const Resource& resource = project.resources[min.resource];
    if (!resource.is_valid || min.amount <= resource.maximum) continue;
    return Fault{.key = "at_least",
                 .reason = fmt::format("it needs {} of {}, and a fighter holds at most {}", min.amount,
                                       quote(project.names.resources[min.resource]), resource.maximum),
                 .hint = R"(lower the amount, or raise the resource's "max" in riposte.json)"};
  }
  for (const Cost& bound : conditions.below) {
    const auto found = std::ranges::find(conditions.at_least, bound.resource, &Cost::resource);
    const int32_t min = found == conditions.at_least.end() ? 0 : found->amount;
    if (bound.amount > min) continue;
    return Fault{.key = "below",
                 .reason = fmt::format("no amount of {} is at least {} and below {}",
                                       quote(project.names.resources[bound.resource]), min, bound.amount),
                 .hint = fmt::format(R"(make "below" at least {})", min + 1)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Fault> contradiction(const Project& project, const Guard& guard) {
  if (auto fault = tag_conflict(project, guard.required, guard.blocking, "blocked_by", "requires")) return fault;
  if (auto fault = tag_conflict(project, {&guard.window, 1}, guard.blocking, "blocked_by", "opens in the window"))
    return fault;
  if (guard.conditions == nullptr) return std::nullopt;
  const Conditions& conditions = *guard.conditions;
  if (conditions.min_distance > conditions.max_distance) {
    return Fault{.key = "target",
                 .reason = R"(its target's "min_distance" is above its "max_distance")",
                 .hint = "swap the two"};
  }
  auto fault =
      tag_conflict(project, conditions.target_required, conditions.target_blocking, "target", "requires of its target");
  return fault ? fault : threshold_conflict(project, conditions);
}

}  // namespace riposte::compiler
