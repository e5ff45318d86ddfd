#include "model/read_branch.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "model/directions.hpp"
#include "model/read_test.hpp"
#include "model/tags.hpp"

namespace riposte::compiler {
namespace {

using format::TriggerKind;

class BranchReader {
 public:
  BranchReader(const Value& source, const Reading& reading)
      : source_(source), reading_(reading), names_(reading.project.names), is_valid_(source.is_valid()) {}

  [[nodiscard]] bool is_valid() const { return is_valid_; }

  Trigger read_trigger() {
    Trigger trigger;
    const Value input = source_["input"];
    if (input.is_mentioned())
      trigger.kind =
          static_cast<TriggerKind>(std::ranges::find(trigger_names, source_["on"].text()) - trigger_names.begin());
    for (const Value& each : input.items()) add_input(each, trigger);
    if (source_["direction"].is_given()) trigger.directions = read_directions(source_["direction"]);
    std::vector<uint16_t> motion;
    for (const Value& step : source_["motion"].items()) motion.push_back(read_directions(step));
    trigger.motion = reading_.store.keep(std::move(motion));
    trigger.charge = source_["charge"].integer<uint16_t>();
    if (trigger.kind != TriggerKind::press && trigger.kind != TriggerKind::up)
      trigger.held = source_["held"].integer<uint16_t>();
    if (format::is_buffered(trigger.kind)) {
      trigger.buffer =
          source_["buffer"].is_given() ? source_["buffer"].integer<uint16_t>() : reading_.project.settings.buffer_ticks;
    }
    if (is_valid_) check_trigger(trigger);
    return trigger;
  }

  Guard read_guard(bool is_entry) {
    Guard guard;
    const Value window = source_["window"];
    const Value frames = source_["frames"];
    if (is_entry) {
      if (window.is_given() || frames.is_given()) {
        refuse(window.is_given() ? "window" : "frames",
               "an entry branch starts from idle, which has no windows or frames", "remove it");
      }
    } else if (window.is_given() && frames.is_given()) {
      refuse("frames", R"(this branch has both "window" and "frames")", "keep one of them");
    } else if (frames.is_mentioned()) {
      guard.frames = read_frames(frames, reading_);
      is_valid_ = is_valid_ && guard.frames;
    } else {
      guard.window = window.is_given() ? resolve(names_.tags, window) : names_.tags.find(default_window);
    }
    is_valid_ = read_tests(source_, guard, reading_) && is_valid_;
    return guard;
  }

 private:
  Index resolve(const NameTable& table, const Value& name) {
    const Index index = reading_.resolver.resolve(table, name);
    is_valid_ = is_valid_ && index != no_index;
    return index;
  }

  void refuse(std::string_view key, std::string message, std::string hint) {
    reading_.report(Code::schema, source_[key].place().key(), std::move(message), std::move(hint));
    is_valid_ = false;
  }

  void add_input(const Value& name, Trigger& trigger) {
    const Index input = resolve(names_.inputs, name);
    if (input == no_index) return;
    const uint64_t bit = uint64_t{1} << input;
    if ((trigger.inputs & bit) != 0) {
      reading_.report(Code::schema, name.place(), fmt::format("this chord has {} twice", quote(name.text())),
                      "a chord's inputs must differ; for a double tap, use two moves");
      is_valid_ = false;
    }
    trigger.inputs |= bit;
  }

  uint16_t read_directions(const Value& words) {
    uint16_t directions = 0;
    for (const Value& word : words.items()) {
      const auto direction = read_direction(word, names_, reading_.resolver.findings);
      if (direction) directions |= format::direction_bit(*direction);
      is_valid_ = is_valid_ && direction;
    }
    return directions;
  }

  void check_trigger(const Trigger& trigger) {
    const auto on = [&] { return quote(source_["on"].text()); };
    if (trigger.kind == TriggerKind::automatic) {
      for (const std::string_view key : {"on", "held", "motion"}) {
        if (!source_[key].is_given()) continue;
        refuse(key, fmt::format(R"(this branch has {} but no "input")", quote(key)),
               R"(add an "input", or remove this for an automatic branch)");
        return;
      }
    }
    if (std::popcount(trigger.inputs) > 1 && trigger.kind != TriggerKind::press) {
      refuse("on", fmt::format("a chord works only on press, not on {}", on()), R"(remove "on", or name one input)");
    } else if (!trigger.motion.empty() && !format::is_buffered(trigger.kind)) {
      refuse("motion", fmt::format("a motion works only on press or release, not on {}", on()),
             R"(change "on", or use "direction")");
    } else if (trigger.charge > 0 && trigger.motion.empty()) {
      refuse("charge", R"("charge" is the time on a motion's first step, and this branch has no "motion")",
             R"(add a "motion"; to charge a button, use "held")");
    } else if (source_["held"].integer<uint16_t>() != trigger.held) {
      reading_.report(Code::ignored_field, source_["held"].place().key(),
                      fmt::format(R"("held" does nothing on {})", on()),
                      R"(set "on" to "hold", "release" or "down", or remove "held")");
    }
  }

  const Value& source_;
  const Reading& reading_;
  const Vocabulary& names_;
  bool is_valid_;
};

}  // namespace

std::optional<Frames> read_frames(const Value& frames, const Reading& reading) {
  if (!frames.is_given() || !frames.is_valid()) return std::nullopt;
  const std::vector<Value> ends = frames.items();
  const Frames range{.first = ends.front().integer<uint16_t>(), .last = ends.back().integer<uint16_t>()};
  if (range.first <= range.last) return range;
  reading.report(
      Code::frames_out_of_range, frames.place(), fmt::format("frames {} to {} are reversed", range.first, range.last),
      fmt::format("a range is [first, last], not a start and a count: [{}, {}], or [{}, {}] for {}", range.last,
                  range.first, range.first, range.first + range.last - 1, counted(range.last, "frame")));
  return std::nullopt;
}

Link read_link(const Value& target, const Moveset& moveset, const Reading& reading) {
  Link link{.written = target.text(), .place = target.place()};
  if (target.is_given()) link.target = reading.resolver.find(moveset.move_names, Mention::value_of(target));
  link.is_unknown = target.is_broken() || (target.is_given() && link.target == no_index);
  if (link.is_unknown) reading.resolver.resolve(moveset.move_names, target, moveset.scope());
  return link;
}

Branch read_branch(const Value& source, bool is_entry, const Moveset& moveset, const Reading& reading) {
  BranchReader reader(source, reading);
  Branch branch{.source = source,
                .trigger = reader.read_trigger(),
                .guard = reader.read_guard(is_entry),
                .link = read_link(source["to"], moveset, reading),
                .priority = source["priority"].integer<int16_t>()};
  branch.link.is_loop = source["loop"].flag() || source["loop"].is_broken();
  branch.is_valid = reader.is_valid();
  return branch;
}

}  // namespace riposte::compiler
