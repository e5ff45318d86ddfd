// The C++ face of recorder.h.
#ifndef RIPOSTE_RECORDER_HPP
#define RIPOSTE_RECORDER_HPP

#include "tables.hpp"

namespace riposte {

class Recorder {
 public:
  enum class Keeps : uint8_t { everything, last_seconds };

  // To keep everything, append each `read` to a file, within `seconds` of the last.
  Recorder(const Tables& tables, uint32_t max_fighters, uint32_t seconds, Keeps keeps) {
    const riposte_recorder_options options{sizeof(options), max_fighters, seconds,
                                           keeps == Keeps::last_seconds ? 1U : 0U};
    memory_.resize(riposte_recorder_size(tables.handle(), &options));
    riposte_recorder* made = nullptr;
    riposte_recorder_init(memory_.data(), memory_.size(), tables.handle(), &options, &made);
  }

  riposte_status add(const Tables& tables, const riposte_event& event) {
    return riposte_recorder_add_events(handle(), tables.handle(), &event, 1);
  }
  riposte_status end_tick(const Tables& tables, const riposte_scene* scene) {
    return riposte_recorder_end_tick(handle(), tables.handle(), scene);
  }
  // It holds until the next call.
  std::span<const std::byte> read() {
    const void* bytes = nullptr;
    std::size_t size = 0;
    riposte_recorder_read(handle(), &bytes, &size);
    return {static_cast<const std::byte*>(bytes), size};
  }

  [[nodiscard]] riposte_recorder* handle() { return reinterpret_cast<riposte_recorder*>(memory_.data()); }

 private:
  std::vector<std::byte> memory_;
};

}  // namespace riposte

#endif
