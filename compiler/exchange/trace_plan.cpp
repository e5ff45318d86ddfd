#include "exchange/trace_plan.hpp"

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "exchange/traced_entry.hpp"
#include "io/files.hpp"
#include "rig/rounded.hpp"

namespace riposte::compiler {
namespace {

Index find_or_refuse(const NameTable& names, const std::string& name) {
  if (const Index index = names.find(name); index != no_index) return index;
  throw UsageError(fmt::format("there is no {} {}; {}", noun_of(names.kind()), quote(name),
                               Speller().hint(name, names.all(), "check its name")));
}

std::vector<AnimatedMove> requested_moves(const Project& project, const TraceRequest& request) {
  const Weapon& weapon = project.weapons[find_or_refuse(project.names.weapons, request.weapon)];
  if (!weapon.is_valid)
    throw UsageError(fmt::format("weapon {} has errors; `riposte validate` lists them", quote(weapon.name)));
  std::vector<AnimatedMove> moves = animated_moves(project, weapon);
  if (!request.skeleton.empty()) {
    const Skeleton* only = &project.skeletons[find_or_refuse(project.names.skeletons, request.skeleton)];
    std::erase_if(moves, [&](const AnimatedMove& each) { return each.skeleton != only; });
  }
  for (const std::string& name : request.moves) {
    if (std::ranges::none_of(moves, [&](const AnimatedMove& each) { return names_match(each.move->name, name); }))
      throw UsageError(
          fmt::format(R"(weapon {} has no clip for a move {} in its "animations")", quote(weapon.name), quote(name)));
  }
  if (moves.empty())
    throw UsageError(fmt::format(R"(weapon {} has no clips to trace; give it "animations")", quote(weapon.name)));
  std::erase_if(moves, [&](const AnimatedMove& each) {
    const auto is_named = [&](const std::string& name) { return names_match(each.move->name, name); };
    return each.move->hits.items.empty() || (!request.moves.empty() && std::ranges::none_of(request.moves, is_named));
  });
  return moves;
}

std::string frames_text(std::span<const Frames> hits) {
  std::vector<std::string> parts;
  for (const Frames each : hits) parts.push_back(fmt::format("{}-{}", each.first, each.last));
  return listed(parts, "and");
}

class PathTracer {
 public:
  PathTracer(const TraceRequest& request, MoveBlades& blades) : request_(request), blades_(blades) {}

  TracePlan trace(const Project& project) {
    for_each_move(project, &PathTracer::trace_move);
    plan_.summary = fmt::format("{} of {}", counted(paths_, "path"), counted(moves_, "move"));
    return std::move(plan_);
  }

  TracePlan set_frames(const Project& project) {
    for_each_move(project, &PathTracer::retime_move);
    return std::move(plan_);
  }

 private:
  void for_each_move(const Project& project, void (PathTracer::*work)(const AnimatedMove&)) {
    for (const AnimatedMove& each : requested_moves(project, request_)) {
      title_ = printable(fmt::format("{} on {}", each.move->name, each.skeleton->name));
      if (each.grip->other_type != no_index)
        title_ += " with " + printable(project.names.weapon_types[each.grip->other_type]);
      try {
        if (!each.move->hits.is_whole || each.move->active.value_or(Frames{}).last > each.move->length)
          throw UsageError("its hits have errors; `riposte validate` lists them");
        (this->*work)(each);
      } catch (const UsageError& fault) {
        if (seen_.insert(fault.what()).second) plan_.faults.push_back(title_ + ": " + fault.what());
      }
    }
    if (plan_.faults.empty()) plan_.change = edits_.change();
  }

  // Empty where the hit is to be traced.
  [[nodiscard]] std::string why_kept(const AnimatedMove& each, std::size_t index) const {
    const Hit& hit = each.move->hits.items[index];
    if (hit.projectile != nullptr) return "launches a projectile";
    if (hit.traits.is_found_by_game != 0) return "is found by the game";
    if (each.move->is_execution) return "belongs to an execution";
    if (request_.force) return "";
    const std::vector<BladePath>& paths = each.entry().paths;
    const auto is_hand_made = [&](std::size_t place) { return is_made_by_hand(each.entry(), place); };
    if (paths.size() != each.move->hits.items.size()) {
      for (std::size_t place = 0; place < paths.size(); ++place) {
        if (is_hand_made(place)) return "may have a path that was made by hand; --force replaces it";
      }
    } else if (is_hand_made(index)) {
      return "has a path that was made or changed by hand; --force replaces it";
    } else if (!paths[index].empty()) {
      return "";
    } else if (request_.moves.empty()) {
      return "has null for its path; --move traces it all the same";
    }
    const bool has_own_shape = !hit.path.empty() || hit.traits.width != 0;
    return has_own_shape && request_.moves.empty() ? "has a box or a path of its own; --move traces it all the same"
                                                   : "";
  }

  // By hit. Nothing where one is not to be traced, and empty where the clip has no file.
  std::vector<std::optional<MoveBlade>> blades_of(const AnimatedMove& each) {
    std::vector<std::optional<MoveBlade>> blades(each.move->hits.items.size());
    for (std::size_t index = 0; index < blades.size(); ++index) {
      if (const std::string why = why_kept(each, index); !why.empty()) {
        plan_.report.push_back(fmt::format("{}: hit {} is left, since it {}", title_, index + 1, why));
        continue;
      }
      blades[index] = blades_.blade_of(each, each.move->hits.items[index].traits.hand);
      if (blades[index]) continue;
      plan_.warnings.push_back(fmt::format("{}: clip {} has no animation file yet, so it was not traced", title_,
                                           quote(each.entry().clip->name)));
      return {};
    }
    return blades;
  }

  // By hit. Each hand's hits take its fastest swings, in order; one with no swing keeps its frames.
  std::vector<Frames> proposed_frames(const AnimatedMove& each, std::span<const std::optional<MoveBlade>> blades) {
    std::vector<Frames> frames = frames_of(each);
    for (const int hand : {0, 1}) {
      std::vector<std::size_t> hits;
      const MoveBlade* held = nullptr;
      for (std::size_t index = 0; index < blades.size(); ++index) {
        const std::optional<MoveBlade>& blade = blades[index];
        if (!blade || each.move->hits.items[index].traits.hand != hand) continue;
        hits.push_back(index);
        held = &*blade;
      }
      if (held == nullptr) continue;
      std::ranges::stable_sort(hits, {}, [&](std::size_t index) { return frames[index].first; });
      const std::vector<Frames> swings =
          fastest_swings(held->by_frame, each.move->length, each.project->settings.tick_rate, hits.size());
      if (swings.empty() && request_.sets_frames)
        plan_.warnings.push_back(fmt::format("{}: the clip does not show {}, so the frames were kept", title_,
                                             counted(hits.size(), "clear swing")));
      for (std::size_t place = 0; place < swings.size(); ++place) frames[hits[place]] = swings[place];
    }
    return frames;
  }

  static std::vector<Frames> frames_of(const AnimatedMove& each) {
    std::vector<Frames> frames;
    for (const Hit& hit : each.move->hits) frames.push_back(hit.frames);
    return frames;
  }

  void retime_move(const AnimatedMove& each) {
    // Its entry is the weapon's until it has been traced once.
    if (each.is_borrowed) return;
    const std::size_t lines = plan_.report.size();
    const std::vector<Frames> frames = proposed_frames(each, blades_of(each));
    plan_.report.resize(lines);
    if (frames_text(frames) == frames_text(frames_of(each))) return;
    for (std::size_t index = 0; index < frames.size(); ++index) {
      const Value source = each.move->hits.items[index].source["frames"];
      const Json proposed{frames[index].first, frames[index].last};
      if (retimed_.emplace(source.node(), proposed).first->second != proposed)
        throw UsageError(
            "its hits are shared with another clip, which proposes other frames; choose one with --skeleton or --move");
      edits_.at(source.place()) = proposed;
    }
    // The strike is played on the first hit's first frame, so it must follow that, or the swing would move off the hit.
    if (each.entry().strike) {
      const double start = each.entry().span.value_or(TimeSpan()).start / 1e6;
      edits_.at(each.entry().source["strike"].place()) =
          rounded(each.seconds_at(std::ranges::min(frames, {}, &Frames::first).first) - start, 1e4);
    }
    plan_.report.push_back(fmt::format("{}: moved from frames {} to {}, in {}", title_, frames_text(frames_of(each)),
                                       frames_text(frames),
                                       printable(each.move->hits.items.front().source.place().document->path)));
  }

  void trace_move(const AnimatedMove& each) {
    const std::vector<std::optional<MoveBlade>> blades = blades_of(each);
    std::vector<std::vector<Blade>> paths(blades.size());
    const MoveBlade* any = nullptr;
    for (std::size_t index = 0; index < blades.size(); ++index) {
      const std::optional<MoveBlade>& blade = blades[index];
      if (!blade) continue;
      any = &*blade;
      const Hit& hit = each.move->hits.items[index];
      paths[index] = trace_path(blade->by_frame, hit.frames);
      describe(index, hit, *blade, paths[index]);
    }
    if (any == nullptr) return;
    write_traced(edits_, each, paths, *any);
    ++moves_;
    const std::string proposal = frames_text(proposed_frames(each, blades));
    if (request_.sets_frames || proposal == frames_text(frames_of(each))) return;
    plan_.report.push_back(fmt::format("{}: the blade is fastest on frames {}", title_, proposal));
    ++plan_.proposals;
  }

  void describe(std::size_t index, const Hit& hit, const MoveBlade& blade, const std::vector<Blade>& path) {
    ++paths_;
    const float reach = std::ranges::max(path, {}, [](const Blade& pose) { return pose.tip.x; }).tip.x;
    plan_.report.push_back(fmt::format("{}: hit {}, on frames {}, reaches {:.0f} cm ahead, {}", title_, index + 1,
                                       frames_text({&hit.frames, 1}), reach, blade.held_by));
    if (!blade.doubt.empty() && seen_.insert(blade.doubt).second) plan_.warnings.push_back(blade.doubt);
    if (reach < glm::distance(path.front().base, path.front().tip) / 2)
      plan_.warnings.push_back(
          fmt::format("{}: the blade is hardly in front of the fighter during hit {}, so it will seldom land; move the "
                      "hit to the swing",
                      title_, index + 1));
  }

  const TraceRequest& request_;
  MoveBlades& blades_;
  DocumentEdits edits_;
  TracePlan plan_;
  std::string title_;  // of the move in hand
  std::set<std::string> seen_;
  std::map<const Node*, Json> retimed_;
  std::size_t paths_ = 0;
  std::size_t moves_ = 0;
};

}  // namespace

TracePlan plan_trace(const Project& project, const std::filesystem::path& folder, const TraceRequest& request) {
  MoveBlades blades(folder);
  if (!request.sets_frames) return PathTracer(request, blades).trace(project);
  TracePlan retimed = PathTracer(request, blades).set_frames(project);
  if (!retimed.faults.empty()) return retimed;
  const Compilation after = compile_after(project, retimed.change);
  TracePlan plan = PathTracer(request, blades).trace(after.project);
  if (!plan.faults.empty()) return plan;
  plan.report.insert(plan.report.begin(), retimed.report.begin(), retimed.report.end());
  for (const FileChange& first : retimed.change) {
    const auto second = std::ranges::find(plan.change, first.path, &FileChange::path);
    if (second == plan.change.end()) {
      plan.change.push_back(first);
    } else {
      second->old_text = first.old_text;
    }
  }
  return plan;
}

}  // namespace riposte::compiler
