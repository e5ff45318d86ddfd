#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace riposte::runtime {

inline constexpr uint64_t empty_hash = 0xCBF29CE484222325U;

// 64-bit FNV-1a. Pass an earlier result to go on from it.
inline uint64_t hash_of(std::span<const std::byte> bytes, uint64_t hash = empty_hash) {
  for (const std::byte byte : bytes) hash = (hash ^ std::to_integer<uint64_t>(byte)) * 0x100000001B3U;
  return hash;
}

}  // namespace riposte::runtime
