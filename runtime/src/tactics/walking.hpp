// What an agent asks of its body, and how long the body will take over it.
#pragma once

#include "mind.hpp"

namespace riposte::runtime {

// `pace` scales its walking speed.
void walk_to(Mind& mind, Vector destination, int64_t within = 0, uint32_t pace = format::scale_unit);
void face(Mind& mind, Vector place);
bool has_arrived(const Mind& mind, Vector destination);

// Melee needs a clear way, and ranged needs sight. Either needs `place`, or the target itself, within range.
bool can_strike(const Mind& mind, const Mind& target, Vector place, int64_t range);
// Walks toward `place` until it can strike.
void close_in(Mind& mind, const Mind& target, Vector place, int64_t range);

// Nothing where it cannot walk, or there is no way.
std::optional<uint32_t> ticks_to_walk(const Mind& mind, Vector destination, int64_t within,
                                      uint32_t pace = format::scale_unit);
// Until it can strike: 0 only where it can now.
std::optional<uint32_t> ticks_to_close(const Mind& mind, const Mind& target, Vector place, int64_t range);
// Until it faces a place as nearly as its tactics ask. One that cannot turn never waits for it.
uint32_t ticks_to_face(const Mind& mind, Vector place);

// Carries out the intent of a self-moving fighter for one tick.
void move_body(Mind& mind);

}  // namespace riposte::runtime
