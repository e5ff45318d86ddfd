#include "analysis/search_tables.hpp"

#include <cstring>

#include "tables/checksum.hpp"

namespace riposte::compiler {
namespace {

constexpr uint32_t latest_start = 1000;

// No fight of the tools has a game to find these contacts.
bool is_left_to_game(const format::HitTraits& hit) { return hit.is_found_by_game != 0 && hit.projectile == 0; }

template <format::Record Type, typename Change>
void change_each(std::string& bytes, format::View tables, const Change& change) {
  const format::SectionEntry section = tables.entry(Type::section);
  for (uint32_t index = 0; index < section.count; ++index) {
    auto record = tables.get<Type>(index);
    change(record);
    std::memcpy(&bytes[section.offset + (std::size_t{index} * section.stride)], &record, sizeof(record));
  }
}

// Each chance is settled, and a blow that the game would find lands as any other does.
std::string made_certain(std::string bytes, format::View tables, Luck luck) {
  change_each<format::EffectGrant>(bytes, tables, [&](format::EffectGrant& grant) {
    if (grant.skip_chance != 0 && grant.skip_chance != format::scale_unit)
      grant.skip_chance = luck == Luck::always ? uint16_t{0} : uint16_t{format::scale_unit};
  });
  change_each<format::HitTraits>(bytes, tables, [](format::HitTraits& hit) {
    if (is_left_to_game(hit)) hit.is_found_by_game = 0;
  });
  format::Header header = tables.header();
  header.checksum = format::file_checksum(std::as_bytes(std::span(bytes)));
  std::memcpy(bytes.data(), &header, sizeof(header));
  return bytes;
}

bool plays_alike(const Take& take, const Take& later, Influences::On subject) {
  const uint32_t delay = later.ticks - take.ticks;
  const auto same_start = [&](const Start& left, const Start& right) {
    return left.tick + delay == right.tick && left.slot == right.slot;
  };
  const auto same_blow = [&](const Blow& left, const Blow& right) {
    return left.tick + delay == right.tick && (left.spare < 0) == (right.spare < 0);
  };
  return std::ranges::equal(take.record.starts, later.record.starts, same_start) &&
         std::ranges::equal(take.record.blows, later.record.blows, same_blow) &&
         (subject == Influences::On::play || take.damage_in_play == later.damage_in_play);
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): it goes one level deep, for the tables that the others are copied from
const Tables& TablesOnDemand::get(Luck luck) {
  const std::scoped_lock lock(mutex_);
  Baked& baked = baked_.at(static_cast<std::size_t>(luck));
  if (baked.tables) return *baked.tables;
  if (luck == Luck::drawn) {
    baked.bytes = bake_tables(project_, spare_);
  } else {
    const Tables& drawn = get(Luck::drawn);
    const format::View view(drawn.handle());
    if (view.count<format::EffectGrant>() == 0 && !view.all<format::HitTraits>().any(is_left_to_game)) return drawn;
    baked.bytes = made_certain(baked_.at(static_cast<std::size_t>(Luck::drawn)).bytes, view, luck);
  }
  return baked.tables.emplace(baked.bytes.data(), baked.bytes.size());
}

std::string TablesOnDemand::take_own_bytes() {
  return spare_ == SpareWeapon::none ? std::move(baked_.at(static_cast<std::size_t>(Luck::drawn)).bytes) : "";
}

std::vector<Matchup> lucks_of(const Matchup& matchup, const MovesetFeatures& features) {
  std::vector matchups{matchup};
  if (!features.influences.chance_tags().empty()) matchups.emplace_back(matchup).luck = Luck::always;
  return matchups;
}

Take with_real_draws(const Project& project, TablesOnDemand& tables, Take take, Influences::On subject) {
  const Luck luck = take.matchup.luck;
  if (&tables.get(luck) == &tables.get(Luck::drawn)) return take;
  Effort effort(0);
  std::set<Index> chance_tags = Influences(project, Exposures(project, take.matchup), subject).chance_tags();
  Duel opposite(project, tables.get(luck == Luck::never ? Luck::always : Luck::never), take.matchup, effort);
  if (plays_alike(take, opposite.replay(take.record.inputs, take.ticks), subject)) chance_tags.clear();

  Duel real(project, tables.get(Luck::drawn), take.matchup, effort);
  std::vector<Input> inputs = take.record.inputs;
  take.is_real = false;
  const uint32_t last_delay =
      format::View(tables.get(luck).handle()).count<format::EffectGrant>() > 0 ? latest_start : 0;
  for (uint32_t delay = 0; delay <= last_delay && !take.is_real; ++delay) {
    Take played = real.replay(inputs, take.ticks + delay);
    if (plays_alike(take, played, subject)) take = std::move(played);
    for (Input& input : inputs) ++input.tick;
  }
  take.chance_tags = std::move(chance_tags);
  return take;
}

std::string luck_words(const Project& project, const Take& take) {
  std::vector<std::string> names;
  names.reserve(take.chance_tags.size());
  for (const Index tag : take.chance_tags) names.push_back(quote(project.names.tags[tag]));
  return "if each chance of " + listed(names, "or") + (take.matchup.luck == Luck::always ? " succeeds" : " fails");
}

}  // namespace riposte::compiler
