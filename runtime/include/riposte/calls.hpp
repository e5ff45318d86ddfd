// How the C++ classes make C calls: queries, lists of events, saves and loads.
#ifndef RIPOSTE_CALLS_HPP
#define RIPOSTE_CALLS_HPP

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "riposte.h"

namespace riposte {

namespace detail {

template <typename Info, typename Call, typename... Arguments>
std::optional<Info> query(Call call, Arguments... arguments) {
  Info info{};
  info.size = sizeof(Info);
  if (call(arguments..., &info) != RIPOSTE_OK) return std::nullopt;
  return info;
}

// Points a list at its storage, which it enlarges where one more call might not fit.
inline riposte_event_list* with_room(riposte_event_list& list, std::vector<riposte_event>& room,
                                     const riposte_tables* tables) {
  if (2 * std::size_t{list.count} > room.size()) {
    const auto info = query<riposte_tables_info>(riposte_tables_get_info, tables);
    if (info && room.size() - list.count < info->event_capacity) room.resize(2 * room.size());
  }
  list.capacity = static_cast<uint32_t>(room.size());
  list.events = room.data();
  return &list;
}

// Empty where the call is refused.
template <typename Call, typename... Arguments>
std::vector<std::byte> saved(Call call, Arguments... arguments) {
  std::size_t size = 0;
  call(arguments..., nullptr, 0, &size);
  std::vector<std::byte> bytes(size);
  call(arguments..., bytes.data(), bytes.size(), &size);
  return bytes;
}

}  // namespace detail

// What a load has come to. The names of its losses point into the save.
struct Loaded {
  riposte_status status;
  std::vector<riposte_loss> losses;
};

namespace detail {

template <typename Call, typename Into>
Loaded load(Call call, Into* into, const riposte_tables* tables, std::span<const std::byte> save,
            std::span<const riposte_alias> aliases) {
  // A save has at least four bytes for each name that it could lose.
  std::vector<riposte_loss> losses(save.size() / 4);
  riposte_load_options options{sizeof(options),
                               static_cast<uint32_t>(aliases.size()),
                               aliases.data(),
                               losses.data(),
                               static_cast<uint32_t>(losses.size()),
                               0,
                               0};
  const riposte_status status =
      save.empty() ? RIPOSTE_BAD_SAVE : call(into, tables, save.data(), save.size(), &options);
  losses.resize(options.loss_count < losses.size() ? options.loss_count : losses.size());
  losses.shrink_to_fit();
  return {status, std::move(losses)};
}

}  // namespace detail

}  // namespace riposte

#endif
