#include "preview/clip_binding.hpp"

#include <cmath>

#include "tables/clip_time.hpp"

namespace riposte::editor {
namespace {

using compiler::no_index;

void add_bindings(const compiler::Project& project, const compiler::Weapon& weapon, const compiler::Grip& grip,
                  std::string_view move, std::vector<ClipBinding>& bindings) {
  const compiler::Moveset& moveset = project.movesets[grip.moveset];
  const compiler::Index slot = moveset.move_names.find(move);
  for (const compiler::AnimationSet& set : grip.animation_sets) {
    const auto found = std::ranges::find(set.animations, slot, &compiler::Animation::slot);
    if (found != set.animations.end() && found->rates && found->entry->clip != nullptr && set.skeleton != no_index)
      bindings.push_back({&weapon, &project.skeletons[set.skeleton], &grip != &weapon.alone, moveset.moves[slot],
                          &*found, project.settings.tick_rate});
  }
}

}  // namespace

double ClipBinding::seconds_at(double frame) const {
  const compiler::PlayRates rates = animation->rates.value_or(compiler::PlayRates());
  const compiler::TimeSpan span = animation->entry->span.value_or(compiler::TimeSpan());
  double time = 1e6 * format::clip_time(rates, frame, tick_rate).seconds;
  if (animation->entry->playback == format::Playback::loop && span.end > span.start)
    time = span.start + std::fmod(time - span.start, span.end - span.start);
  return std::min<double>(time, span.end) / 1e6;
}

std::vector<ClipBinding> bindings_of(const Compiled& compiled, const Address& move) {
  const compiler::Project& project = compiled.project();
  const compiler::Moveset* wanted = compiled.moveset(move.file);
  std::array<std::vector<ClipBinding>, 2> own_and_heirs;
  const auto add = [&](const compiler::Weapon& weapon, const compiler::Grip& grip) {
    for (compiler::Index each = grip.moveset; each != no_index; each = project.movesets[each].parent) {
      if (&project.movesets[each] == wanted)
        add_bindings(project, weapon, grip, move.key(1), own_and_heirs.at(each == grip.moveset ? 0 : 1));
    }
  };
  for (const compiler::Weapon& weapon : project.weapons) {
    add(weapon, weapon.alone);
    for (const compiler::Grip& pair : weapon.pairs) add(weapon, pair);
  }
  return own_and_heirs.at(own_and_heirs[0].empty() ? 1 : 0);
}

}  // namespace riposte::editor
