#include "model/read_cooperative.hpp"

#include <algorithm>
#include <numeric>

#include "model/ordering.hpp"
#include "model/units.hpp"

namespace riposte::compiler {
namespace {

// A fault may hide the name, so it could mean any move of these movesets.
void excuse_moves(const std::set<Index>& movesets, Project& project) {
  for (const Index index : movesets) {
    if (index != no_index) project.movesets[index].may_have_more_roots = true;
  }
}

std::span<const format::MoveRef> cast_move(const Value& name, const std::set<Index>& movesets, std::string_view scope,
                                           const Reading& reading) {
  Project& project = reading.project;
  std::vector<format::MoveRef> move_refs;
  bool is_provable = name.is_given() && project.names.movesets.is_whole && !movesets.contains(no_index);
  for (const Index index : movesets) {
    if (index == no_index || !name.is_given()) continue;
    Moveset& moveset = project.movesets[index];
    is_provable = is_provable && moveset.move_names.is_whole;
    const Index slot = reading.resolver.find(moveset.move_names, Mention::value_of(name));
    if (slot == no_index) continue;
    moveset.cooperative_moves.push_back(slot);
    move_refs.push_back({.moveset = static_cast<uint16_t>(index), .slot = static_cast<uint16_t>(slot)});
  }
  if (move_refs.empty()) excuse_moves(movesets, project);
  if (move_refs.empty() && is_provable) {
    NameTable known(NameKind::move);
    for (const Index index : movesets) {
      for (const std::string_view each : project.movesets[index].move_names.all()) known.add(each);
    }
    reading.resolver.report_unknown(known, Mention::value_of(name), scope);
  }
  return reading.store.keep(std::move(move_refs));
}

}  // namespace

const Cooperative* read_cooperative(const Value& source, std::span<const Index> movesets, const Reading& reading) {
  if (!source.is_mentioned()) return nullptr;
  std::set<Index> all;
  for (Index index = 0; index < reading.project.movesets.size(); ++index) all.insert(all.end(), index);
  const std::set<Index> own(movesets.begin(), movesets.end());
  check_order(source["spacing"], source["distance"], false, "the supporter would not stand between attacker and target",
              reading.resolver.findings);
  return reading.store.keep_one(Cooperative{
      .source = source,
      .numbers = {.attack = {},
                  .support = {},
                  .distance = length_of(source["distance"]),
                  .spacing = length_of(source["spacing"]),
                  .timeout = ticks_of(source["timeout"], reading.project.settings.tick_rate),
                  .partner_tokens = source["partner_tokens"].integer<uint32_t>()},
      .attack = cast_move(source["attack"], own.contains(no_index) ? all : own, "in this weapon's moveset", reading),
      .support = cast_move(source["support"], all, "in any moveset", reading)});
}

}  // namespace riposte::compiler
