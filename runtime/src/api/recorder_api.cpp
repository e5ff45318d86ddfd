#include <new>

#include "../record/recorder.hpp"
#include "../scene/members.hpp"

namespace riposte::runtime {
namespace {

Recorder* recorder_at(riposte_recorder* memory) {
  auto* recorder = reinterpret_cast<Recorder*>(memory);
  return is_usable_memory(memory) && recorder->is_of_this_runtime() ? recorder : nullptr;
}

}  // namespace

extern "C" {

RIPOSTE_API RIPOSTE_COLD size_t riposte_recorder_size(const riposte_tables* tables,
                                                      const riposte_recorder_options* options) {
  constexpr uint32_t max_seconds = 3600;
  const bool is_valid = tables != nullptr && options != nullptr && options->size == sizeof(*options) &&
                        options->max_fighters - 1 < max_agents && options->seconds - 1 < max_seconds;
  return is_valid ? Recorder::bytes_needed(format::View(tables), *options) : 0;
}

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_recorder_init(void* memory, size_t size, const riposte_tables* tables,
                                                              const riposte_recorder_options* options,
                                                              riposte_recorder** recorder) {
  const size_t needed = riposte_recorder_size(tables, options);
  if (!is_usable_memory(memory) || needed == 0 || recorder == nullptr) return RIPOSTE_INVALID_ARGUMENT;
  if (size < needed) return RIPOSTE_MEMORY_TOO_SMALL;
  *recorder = reinterpret_cast<riposte_recorder*>(new (memory) Recorder(size, format::View(tables), *options));
  return RIPOSTE_OK;
}

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_recorder_add_events(riposte_recorder* recorder,
                                                                    const riposte_tables* tables,
                                                                    const riposte_event* events, uint32_t count) {
  Recorder* found = recorder_at(recorder);
  if (found == nullptr || tables == nullptr || (events == nullptr && count > 0)) return RIPOSTE_INVALID_ARGUMENT;
  const auto add = [&](const riposte_event& event) { return found->add_event(format::View(tables), event); };
  return all_of(std::span<const riposte_event>(events, count), add) ? RIPOSTE_OK : RIPOSTE_MEMORY_TOO_SMALL;
}

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_recorder_end_tick(riposte_recorder* recorder,
                                                                  const riposte_tables* tables,
                                                                  const riposte_scene* scene) {
  Recorder* found = recorder_at(recorder);
  if (found == nullptr || tables == nullptr || !is_usable(scene)) return RIPOSTE_INVALID_ARGUMENT;
  if (scene->world != nullptr && !World::of(scene->world, format::View(tables))) return RIPOSTE_WRONG_TABLES;
  if (!found->end_tick(format::View(tables), *scene)) return RIPOSTE_MEMORY_TOO_SMALL;
  return found->take_loss() ? RIPOSTE_TICKS_LOST : RIPOSTE_OK;
}

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_recorder_read(riposte_recorder* recorder, const void** bytes,
                                                              size_t* size) {
  Recorder* found = recorder_at(recorder);
  if (found == nullptr || bytes == nullptr || size == nullptr) return RIPOSTE_INVALID_ARGUMENT;
  const std::span<const std::byte> read = found->read();
  *bytes = read.data();
  *size = read.size();
  return RIPOSTE_OK;
}

}  // extern "C"
}  // namespace riposte::runtime
