#include "replay/stand_ins.hpp"

#include <fmt/format.h>

#include "save/world_transfer.hpp"
#include "session/world_view.hpp"
#include "state/grid.hpp"

namespace riposte::compiler {

void FighterNumbers::follow(const Recording& recording) {
  const bool is_first = ids_.empty();
  for (const uint32_t id : std::span(recording.ids()).subspan(ids_.size())) {
    numbers_.emplace(id, size());
    ids_.push_back(id);
  }
  if (is_first && !ids_.empty()) put_player_first(recording);
}

// Failing one that is marked as a player, the first that is no AI.
void FighterNumbers::put_player_first(const Recording& recording) {
  Recording::Cursor cursor;
  std::size_t position = 0;
  while (position + 1 < recording.size() && recording.read(position, cursor).fighters.empty()) ++position;
  const RecordedTick& tick = recording.read(position, cursor);
  StandIns stand_ins;
  World& world = stand_ins.stand(tick, *this, tick.tables->tables, 0).world();
  std::tuple<bool, bool, uint32_t> best{true, true, size()};
  for (uint32_t number = world.next(); number != RIPOSTE_NONE; number = world.next(number)) {
    const riposte_agent_info agent = world.agent(number).value_or(riposte_agent_info{});
    best = std::min(best, {(agent.options & RIPOSTE_AGENT_PLAYER) == 0, agent.tactics != RIPOSTE_NONE, number});
  }
  const uint32_t player = std::get<uint32_t>(best) % size();
  std::swap(ids_[0], ids_[player]);
  numbers_[ids_[0]] = 0;
  numbers_[ids_[player]] = player;
}

uint32_t FighterNumbers::number_of(uint32_t id) const {
  const auto found = numbers_.find(id);
  return found == numbers_.end() ? RIPOSTE_NONE : found->second;
}

const Session& StandIns::stand(const RecordedTick& tick, const FighterNumbers& numbers, const Tables& tables,
                               uint32_t counted_as) {
  const format::View view(tables.handle());
  if (tables_ != &tables || checksum_ != view.header().checksum || capacity_ < numbers.size()) {
    tables_ = &tables;
    checksum_ = view.header().checksum;
    // The slot of a squad is kept by its number in the game's world, where that fits.
    capacity_ = std::min(std::max(2 * numbers.size(), 64U), runtime::max_agents);
    session_ = std::make_unique<Session>(tables, capacity_);
    session_->keep_shapes();
  }
  const runtime::World world = view_of(session_->world(), tables);
  world.extend_slots(capacity_);
  for (uint32_t slot = 0; slot < capacity_; ++slot) {
    if (world.slot(slot).agent.has_fighter()) world.clear_slot(slot);
  }
  world.header().tick = tick.tick;
  lost_ = 0;
  const auto new_id = [&](uint32_t id) { return numbers.number_of(id); };
  // Equal tables need no search by name.
  const Tables& recorded = tick.tables->tables;
  const riposte_tables* from = (recorded.info().checksum == checksum_ ? tables : recorded).handle();
  std::vector<std::byte> bytes;
  bool is_valid = true;
  for (const RecordedTick::Fighter& fighter : tick.fighters) {
    bytes.resize(10 * fighter.sample.size());
    runtime::ByteWriter writer(bytes);
    for (const int64_t number : fighter.sample) writer.add_number(number);
    runtime::ByteReader reader(writer.written());
    runtime::Archive archive(
        {.to = view, .from = from, .reader = &reader, .is_sample = true, .loading = {.new_id = new_id}});
    runtime::AgentSlot record{};
    record.agent.id = numbers.number_of(fighter.id);
    record.agent.presence = runtime::Presence::present;
    transfer_member(archive, record, nullptr, &world, false);
    if (archive.has_failed()) world.clear_slot(record.agent.id);
    is_valid = is_valid && !archive.has_failed();
    lost_ |= archive.lost();
  }
  count_grants(world);
  rebuild_grid(world);
  session_->stand_at(counted_as);
  if (!is_valid) throw UsageError(fmt::format("its tick {} is damaged", tick.tick));
  return *session_;
}

}  // namespace riposte::compiler
