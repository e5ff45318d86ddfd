// A weapon's `animations` maps, and their binding to the moves of a moveset.
#pragma once

#include "model/reading.hpp"

namespace riposte::compiler {

// One skeleton's part of an `animations` map.
struct SkeletonEntries {
  Place place;
  std::span<const AnimationEntry> entries;
  std::vector<std::string_view> unknown_keys;
  bool is_whole = true;
};

struct AnimationMap {
  std::map<Index, SkeletonEntries> by_skeleton;
  bool is_whole = true;  // no skeleton is hidden by a fault
};

AnimationEntry read_animation_entry(const Value& source, const Skeleton& skeleton, const Reading& reading);

// A key must name a move of one of `movesets`, the first of which is the map's own. no_index is an unknown moveset.
AnimationMap read_animation_map(const Value& animations, std::span<const Index> movesets, const Reading& reading);

// One set for each skeleton that either map lists. `fallback` serves the moves that `own` leaves out.
// `home` is where to report a set that `own` does not list.
std::vector<AnimationSet> bind_animations(const AnimationMap& own, const AnimationMap& fallback, Place home,
                                          const Moveset& moveset, const Reading& reading);

}  // namespace riposte::compiler
