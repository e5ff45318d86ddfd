#include "chunk_buffer.hpp"

#include <cstring>

#include "../save/archive.hpp"

namespace riposte::runtime {

RIPOSTE_COLD ChunkBuffer::ChunkBuffer(std::size_t offset, std::size_t room) : offset_(offset), room_(room) {
  const RecordingHeader header{.save_version = save_version, .runtime_version = RIPOSTE_VERSION};
  std::memcpy(bytes(), &header, sizeof(header));
}

ChunkHeader ChunkBuffer::chunk_at(std::size_t place) {
  ChunkHeader header{};
  std::memcpy(&header, bytes() + place, sizeof(header));
  return header;
}

void ChunkBuffer::erase(std::size_t from, std::size_t to) {
  std::memmove(bytes() + from, bytes() + to, end_ - to);
  closed_ -= to - from;
  end_ -= to - from;
}

void ChunkBuffer::forget_taken() {
  if (!is_taken_) return;
  erase(0, closed_);
  start_ = ticks_ = 0;
  is_taken_ = false;
}

RIPOSTE_COLD bool ChunkBuffer::append(FunctionRef<void(ByteWriter&)> write) {
  forget_taken();
  for (;;) {
    ByteWriter writer({bytes() + end_, room_ - end_});
    const ChunkHeader unknown{};
    if (end_ == closed_) writer.add(&unknown, sizeof(unknown));
    write(writer);
    if (writer.fits() && end_ + writer.size() - closed_ <= ChunkHeader::max_size) {
      end_ += writer.size();
      return true;
    }
    if (!drop_oldest(0)) break;
  }
  abandon();
  needs_key_ = true;
  return false;
}

RIPOSTE_COLD void ChunkBuffer::close(ChunkKind kind) {
  const std::size_t first = closed_ + sizeof(ChunkHeader);
  const ChunkHeader header = header_of_chunk(kind, {bytes() + first, end_ - first});
  std::memcpy(bytes() + closed_, &header, sizeof(header));
  closed_ = end_;
  if (kind == ChunkKind::key_tick || kind == ChunkKind::tick) ++ticks_;
  if (kind <= ChunkKind::key_tick) needs_key_ = kind == ChunkKind::tables;
}

// It drops up to the next key tick, but for the last tables before that.
RIPOSTE_COLD bool ChunkBuffer::drop_oldest(uint32_t min_ticks) {
  std::size_t tables = start_;
  std::size_t tables_end = start_;
  std::size_t place = start_;
  uint32_t ticks = 0;
  while (place < closed_) {
    const ChunkHeader chunk = chunk_at(place);
    if (chunk.kind() == ChunkKind::key_tick && ticks > 0) break;
    if (chunk.kind() == ChunkKind::key_tick || chunk.kind() == ChunkKind::tick) ++ticks;
    const std::size_t next = place + sizeof(chunk) + chunk.size();
    if (chunk.kind() == ChunkKind::tables) {
      tables = place;
      tables_end = next;
    }
    place = next;
  }
  if (ticks_ - ticks < min_ticks || (tables == start_ && tables_end == place)) return false;
  ticks_ -= ticks;
  has_dropped_tick_ = has_dropped_tick_ || ticks > 0;
  needs_key_ = needs_key_ || place == closed_;
  erase(tables_end, place);
  erase(start_, tables);
  return true;
}

RIPOSTE_COLD void ChunkBuffer::keep_last(uint32_t ticks) {
  while (drop_oldest(ticks)) continue;
}

RIPOSTE_COLD std::span<const std::byte> ChunkBuffer::read(bool takes_them) {
  forget_taken();
  is_taken_ = takes_them;
  return {bytes(), closed_};
}

}  // namespace riposte::runtime
