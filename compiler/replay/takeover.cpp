#include "replay/takeover.hpp"

#include "io/base64.hpp"
#include "model/saved_start.hpp"
#include "save/save_file.hpp"
#include "session/world_view.hpp"
#include "world/sleep.hpp"

namespace riposte::compiler {
namespace {

using SaveBytes = std::span<const std::byte>;

void require_loaded(riposte_status status) {
  if (status != RIPOSTE_OK) throw UsageError(riposte_status_text(status));
}

const SavedNames& list_of(riposte_kind kind) {
  return *std::ranges::find(saved_name_lists, kind == RIPOSTE_KIND_STATUS ? uint32_t{RIPOSTE_KIND_TAG} : kind,
                            &SavedNames::kind);
}

// The player trades places with whoever has the first slot.
World load_world_save(SaveBytes bytes, const runtime::SaveHeader& header, uint32_t player, const Tables& tables,
                      runtime::Loading loading) {
  const uint32_t slot = runtime::slot_of(player);
  if (slot >= header.capacity) throw UsageError("that fighter is not in the nearest save");
  const auto new_id = [&](uint32_t id) {
    if (id == player) return 0U;
    if (runtime::slot_of(id) == slot) return (id - slot) | runtime::next_generation;
    return runtime::slot_of(id) == 0 ? id + slot : id;
  };
  loading.new_id = new_id;
  World world(tables, header.capacity, 0);
  require_loaded(load_world(bytes, view_of(world, tables), loading));
  return world;
}

// A scene has no AI of the runtime's, so each fighter takes its archetype's tactics.
World load_fighter_saves(SaveBytes bytes, const FighterNumbers& numbers, uint32_t player, const Tables& tables,
                         runtime::Loading loading) {
  const uint32_t first = numbers.number_of(player);
  const auto new_id = [&](uint32_t id) {
    const uint32_t number = numbers.number_of(id);
    if (number == first) return 0U;
    return number == 0 ? first : number;
  };
  loading.new_id = new_id;
  World world(tables, numbers.size(), 0);
  std::set<uint32_t> absent;
  while (absent.size() < numbers.size()) absent.insert(world.spawn(RIPOSTE_DEFAULT_ARCHETYPE, {}));
  for (runtime::SaveHeader header{}; !bytes.empty(); bytes = bytes.subspan(header.size)) {
    require_loaded(read_save_header(bytes, header));
    const uint32_t id = new_id(header.id);
    if (absent.erase(id) == 0) continue;
    runtime::Actor actor(runtime::state_of(world.fighter(id).handle()), format::View(tables.handle()));
    require_loaded(load_fighter(bytes, actor, loading));
    if (const auto archetype = tables.archetype(world.fighter(id).info().archetype))
      world.set_tactics(id, archetype->tactics);
  }
  for (const uint32_t id : absent) world.despawn(id);
  return world;
}

// The stand-in arena moves every body and finds every contact, and tactics play all but the player.
void hand_to_the_tools(World& world, const Tables& tables) {
  for (uint32_t id = world.next(); id != RIPOSTE_NONE; id = world.next(id)) {
    FighterView fighter = world.fighter(id);
    fighter.set_option(RIPOSTE_OPTION_SELF_MOVING, true);
    fighter.set_option(RIPOSTE_OPTION_OWN_CONTACTS, false);
    const riposte_agent_info agent = world.agent(id).value_or(riposte_agent_info{});
    world.set_option(id, RIPOSTE_AGENT_AUTONOMOUS, id != 0 && agent.tactics != RIPOSTE_NONE);
    if (id != 0 && agent.tactics != RIPOSTE_NONE) continue;
    fighter.set_stick(0, 0, 0);
    for (uint32_t input = 0; input < tables.count(RIPOSTE_KIND_INPUT); ++input) fighter.release(input);
  }
  world.stop(0);
  world.set_tactics(0, RIPOSTE_NONE);
  world.fighter(0).set_target(RIPOSTE_TARGET_FREE);
  runtime::set_world_tick(view_of(world, tables), 0);
}

nlohmann::ordered_json names_in(SaveBytes bytes, World scratch, const Tables& tables) {
  // Sorted, so that two takes of one fight differ little.
  nlohmann::json names = nlohmann::json::object();
  const auto note = [&](const runtime::NameUse& use) {
    const SavedNames& list = list_of(use.loss.kind);
    const riposte_kind owners = list.kind == RIPOSTE_KIND_MOVE ? RIPOSTE_KIND_MOVESET : RIPOSTE_KIND_TACTICS;
    nlohmann::json& members = list.has_owner ? names[list.key][tables.name(owners, use.owner)] : names[list.key];
    members[use.loss.name] = use.loss.name;
  };
  require_loaded(load_world(bytes, view_of(scratch, tables), {.on_name = note}));
  return names;
}

}  // namespace

Takeover take_over(const Recording::Save& save, const FighterNumbers& numbers, uint32_t player, const Tables& tables) {
  const SaveBytes bytes = std::as_bytes(std::span(save.bytes));
  runtime::SaveHeader header{};
  require_loaded(read_save_header(bytes, header));
  Takeover takeover;
  const auto note_loss = [&](const runtime::NameUse& use) {
    if (use.is_lost) takeover.lost.insert(use.loss.name);
  };
  World world = header.kind == RIPOSTE_SAVED_WORLD
                    ? load_world_save(bytes, header, player, tables, {.on_name = note_loss})
                    : load_fighter_saves(bytes, numbers, player, tables, {.on_name = note_loss});
  if (!world.agent(0)) throw UsageError("that fighter is not in the nearest save");
  hand_to_the_tools(world, tables);
  const std::vector<std::byte> start = world.save();
  if (const char* moveset = tables.name(RIPOSTE_KIND_MOVESET, world.fighter(0).info().moveset))
    takeover.save["moveset"] = moveset;
  takeover.save["names"] = names_in(start, world, tables);
  takeover.save["data"] = to_base64({reinterpret_cast<const char*>(start.data()), start.size()});
  return takeover;
}

}  // namespace riposte::compiler
