#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace riposte::runtime {

// 64-bit FNV-1a.
inline uint64_t hash_of(std::span<const std::byte> bytes) {
  uint64_t hash = 0xCBF29CE484222325U;
  for (const std::byte byte : bytes) hash = (hash ^ std::to_integer<uint64_t>(byte)) * 0x100000001B3U;
  return hash;
}

}  // namespace riposte::runtime
