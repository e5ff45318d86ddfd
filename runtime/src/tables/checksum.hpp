#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace riposte::format {

// CRC-32 as in zlib. Pass an earlier result to go on from it.
uint32_t crc32(std::span<const std::byte> bytes, uint32_t earlier = 0);

// Of a whole file, leaving out the header's own checksum. The file must be at least a header long.
uint32_t file_checksum(std::span<const std::byte> file);

}  // namespace riposte::format
