// Turns a game's events and fighters into a recording's chunks.
#pragma once

#include "../state/actor.hpp"
#include "chunk_buffer.hpp"
#include "riposte/recorder.h"

namespace riposte::runtime {

// It lies in the caller's memory. Two lists of samples follow it, and then its buffer's bytes.
class Recorder {
 public:
  static std::size_t bytes_needed(format::View tables, const riposte_recorder_options& options);
  Recorder(std::size_t size, format::View tables, const riposte_recorder_options& options);

  [[nodiscard]] bool is_of_this_runtime() const { return runtime_version_ == RIPOSTE_VERSION; }
  // Each gives false where the tick does not fit.
  bool add_event(format::View tables, const riposte_event& event);
  bool end_tick(format::View tables, const riposte_scene& scene);
  // Whether it has dropped ticks that the game meant to keep, since the last call.
  bool take_loss() { return buffer_.take_loss() && !keeps_last_; }
  std::span<const std::byte> read() { return buffer_.read(!keeps_last_); }

 private:
  // With ten bytes for each member.
  static constexpr std::size_t max_event_size = 640;

  bool use_tables(format::View tables);
  [[nodiscard]] std::span<std::byte> samples(bool is_latest);
  void write_fighters(ByteWriter& writer, std::span<const std::byte> now, bool is_key);
  void add_saves(format::View tables, const riposte_scene& scene);

  uint32_t runtime_version_ = RIPOSTE_VERSION;
  uint32_t seconds_;
  bool keeps_last_;
  bool is_second_latest_ = false;
  std::optional<uint32_t> tables_checksum_;
  uint32_t ticks_to_key_ = 0;
  std::size_t sample_room_;
  std::size_t sample_size_ = 0;  // of the latest list
  std::size_t event_size_ = 0;   // of the last in the open chunk
  std::array<std::byte, max_event_size> last_event_{};
  ChunkBuffer buffer_;
};

}  // namespace riposte::runtime
