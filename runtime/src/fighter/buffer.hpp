// The input buffer: what joins it, and what leaves.
#pragma once

#include "../state/reporter.hpp"

namespace riposte::runtime {

constexpr uint64_t input_bit(uint32_t input) { return uint64_t{1} << input; }

// Each reports at most one event, apart from verdicts.
void take_press(Actor& actor, uint32_t input, Reporter& reporter);
void take_release(Actor& actor, uint32_t input, Reporter& reporter);

// Takes from the buffer the press that is holding this input down, if it is still there.
void spend_hold(Actor& actor, uint32_t input);

void age_buffer(Actor& actor);

}  // namespace riposte::runtime
