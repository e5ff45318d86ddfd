#include "move_progress.hpp"

namespace riposte::runtime {
namespace {

constexpr uint32_t max_parts = MoveProgress::max_parts;

enum class PartList : uint8_t { hits, effects, grants };

struct Part {
  uint32_t amount;
  uint16_t frame;
  // A blow remembers its victims, so it is safe to play again. Any other part leaves no record that it has happened.
  uint8_t is_blow;
};

struct Parts {
  uint32_t count = 0;
  std::array<Part, max_parts> items{};
};

RIPOSTE_COLD Parts parts_of(format::View tables, const format::Move& move, PartList list) {
  Parts parts;
  const auto add = [&](uint32_t amount, uint16_t frame, bool is_blow) {
    if (parts.count < max_parts) parts.items[parts.count++] = {amount, frame, static_cast<uint8_t>(is_blow)};
  };
  const auto traits = tables.get<format::MoveTraits>(move.traits);
  if (list == PartList::hits) {
    for (const format::Hit hit : tables.each(move.hits))
      add(hit.damage, hit.frames.first, tables.get<format::HitTraits>(hit.traits).projectile == 0);
  } else if (list == PartList::effects) {
    for (const format::Effect effect : tables.each(traits.effects))
      add(effect.damage + effect.heal, effect.frame, false);
  } else {
    for (const format::Grant grant : tables.each(traits.grants)) add(grant.ticks, grant.frame, false);
  }
  return parts;
}

constexpr int surest_likeness = 6;

// How sure it is that two parts are the same one; 0 where they cannot be.
int likeness(const Parts& old, uint32_t from, const Parts& fresh, uint32_t to) {
  const Part& before = old.items[from];
  const Part& now = fresh.items[to];
  if (before.is_blow != now.is_blow) return 0;
  const bool is_in_place = old.count == fresh.count && from == to;
  const bool has_frame = before.frame == now.frame;
  const bool has_amount = before.amount == now.amount;
  if (is_in_place) return has_frame || has_amount ? surest_likeness : 3;
  if (has_amount) return has_frame ? 5 : 4;
  return has_frame ? 2 : 1;
}

// The new place of each old part, or RIPOSTE_NONE. The surest pairs are made first.
RIPOSTE_COLD std::array<uint32_t, max_parts> pair_up(const Parts& old, const Parts& fresh) {
  std::array<uint32_t, max_parts> places{};
  places.fill(RIPOSTE_NONE);
  std::array<bool, max_parts> is_taken{};
  for (int level = surest_likeness; level > 0; --level) {
    for (uint32_t from = 0; from < old.count; ++from) {
      for (uint32_t to = 0; to < fresh.count && places[from] == RIPOSTE_NONE; ++to) {
        if (is_taken[to] || likeness(old, from, fresh, to) != level) continue;
        places[from] = to;
        is_taken[to] = true;
      }
    }
  }
  return places;
}

}  // namespace

MoveProgress::MoveProgress(Archive& archive, const riposte_tables* old_tables, const std::optional<format::Move>& old,
                           const std::optional<format::Move>& fresh, uint16_t old_frame)
    : old_frame_(old_frame), max_frame_(fresh ? fresh->length : 0) {
  for (const PartList list : {PartList::hits, PartList::effects, PartList::grants}) {
    Parts before = old ? parts_of(format::View(old_tables), *old, list) : Parts{};
    const Parts now = fresh ? parts_of(archive.tables(), *fresh, list) : Parts{};
    before.count = archive.count(before.count);
    archive.require(before.count <= max_parts);
    before.count = (std::min)(before.count, max_parts);
    for (Part& part : std::span(before.items).first(before.count))
      archive.numbers(part.amount, part.frame, part.is_blow);
    const std::array<uint32_t, max_parts> places = pair_up(before, now);
    if (list == PartList::hits) new_hits_ = places;
    for (uint32_t index = 0; index < before.count; ++index) {
      if (places[index] == RIPOSTE_NONE) continue;
      const Part& part = now.items[places[index]];
      if (before.items[index].frame > old_frame) {
        max_frame_ = (std::min)(max_frame_, part.frame - 1);
      } else if (part.is_blow == 0) {
        min_frame_ = (std::max)(min_frame_, int32_t{part.frame});
      }
    }
  }
}

}  // namespace riposte::runtime
