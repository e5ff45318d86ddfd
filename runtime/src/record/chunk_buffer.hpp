// The bytes of a recording that have not been read or dropped: whole chunks, and then one that is being written.
#pragma once

#include <utility>

#include "../math/attributes.hpp"
#include "../math/function_ref.hpp"
#include "format.hpp"

namespace riposte::runtime {

// It lies in the caller's memory, which may move, and its bytes follow it at `offset`.
class ChunkBuffer {
 public:
  ChunkBuffer(std::size_t offset, std::size_t room);

  // Adds to the open chunk, and drops the oldest stretches where that needs room. `write` may be called again then.
  // Where it cannot fit, this gives false, and the open chunk is lost.
  bool append(FunctionRef<void(ByteWriter&)> write);
  void close(ChunkKind kind);
  void abandon() { end_ = closed_; }

  // A stretch starts at a key tick. Dropping the last one leaves the next tick nothing to go on from.
  [[nodiscard]] bool needs_key() const { return needs_key_; }
  // Drops each stretch that this many ticks can do without.
  void keep_last(uint32_t ticks);

  // Whether a tick has been dropped since the last call.
  bool take_loss() { return std::exchange(has_dropped_tick_, false); }

  // The closed chunks. They hold until the next call.
  std::span<const std::byte> read(bool takes_them);

 private:
  [[nodiscard]] std::byte* bytes() { return reinterpret_cast<std::byte*>(this) + offset_; }
  [[nodiscard]] ChunkHeader chunk_at(std::size_t place);
  void erase(std::size_t from, std::size_t to);
  void forget_taken();
  // False, with nothing dropped, where that would leave fewer ticks than this.
  bool drop_oldest(uint32_t min_ticks);

  std::size_t offset_;
  std::size_t room_;
  std::size_t start_ = sizeof(RecordingHeader);  // of the first chunk
  std::size_t closed_ = start_;
  std::size_t end_ = start_;
  uint32_t ticks_ = 0;
  bool is_taken_ = false;
  bool needs_key_ = true;
  bool has_dropped_tick_ = false;
};

}  // namespace riposte::runtime
