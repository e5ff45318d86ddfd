// The tags that come and go: the host's, and timed grants.
#pragma once

#include "../state/reporter.hpp"

namespace riposte::runtime {

// False where the list, or the tag's count, is full.
bool add_host_tag(Actor& actor, uint16_t tag);
void remove_host_tag(Actor& actor, uint16_t tag);

// A tag that is running keeps the longer of its two times. Reports at most one event.
void grant_tag(Actor& actor, format::Grant grant, Reporter& reporter);
void run_timed_tags(Actor& actor, Reporter& reporter);

}  // namespace riposte::runtime
