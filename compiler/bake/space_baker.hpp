// Shapes, projectiles and throws, with the room that they ask of a fighter and of its events.
#pragma once

#include "bake/property_baker.hpp"
#include "bake/rule_baker.hpp"

namespace riposte::compiler {

class SpaceBaker {
 public:
  SpaceBaker(const Project& project, TableWriter& writer, PropertyBaker& properties, RuleBaker& rules)
      : project_(project), writer_(writer), properties_(properties), rules_(rules) {}

  format::Run<format::Hit> bake_hits(const Move& move);
  format::Run<format::Hurtbox> bake_hurtboxes(std::span<const Hurtbox> boxes);
  // One more than the record's index, or 0 for null.
  uint32_t bake_throw(const Throw* rules);

  // Over all that has been baked.
  void fill_in(format::Settings& settings) const;

 private:
  format::Hit hit_record(const Hit& hit, bool is_flown);
  uint32_t bake_projectile(const Hit& hit, bool is_flown);

  const Project& project_;
  TableWriter& writer_;
  PropertyBaker& properties_;
  RuleBaker& rules_;
  format::Settings needs_{};
};

format::Run<format::BladePose> bake_path(BladePath path, TableWriter& writer);

bool has_traced_paths(const Project& project);

// Whether root motion or a push is anywhere so fast that the runtime must keep each fighter's way, to test hits along
// it.
bool has_lunges(const Project& project);

// The inputs that escape some throw. Every moveset buffers them, so that such a press gets its verdict.
uint64_t escape_inputs_of(const Project& project);

}  // namespace riposte::compiler
