#include <new>

#include "../trace/tracer.hpp"
#include "fighter_access.hpp"

namespace riposte::runtime {
extern "C" {

RIPOSTE_API size_t riposte_tracer_size() { return sizeof(Tracer); }

RIPOSTE_API riposte_status riposte_tracer_init(void* memory, size_t size, const riposte_tables* tables,
                                               riposte_tracer** tracer) {
  if (!is_usable_memory(memory) || tables == nullptr || tracer == nullptr) return RIPOSTE_INVALID_ARGUMENT;
  if (size < sizeof(Tracer)) return RIPOSTE_MEMORY_TOO_SMALL;
  Tracer& made = *new (memory) Tracer{};
  made.header = {.runtime_version = RIPOSTE_VERSION,
                 .tables_checksum = format::View(tables).header().checksum,
                 .observer = &tracing_observer};
  *tracer = static_cast<riposte_tracer*>(memory);
  return RIPOSTE_OK;
}

RIPOSTE_API riposte_status riposte_tracer_finish(const riposte_fighter* fighter, const riposte_tables* tables,
                                                 riposte_event_list* events) {
  return with_reporter(fighter, tables, events, [](const Actor& actor, Reporter& reporter) {
    if (!reporter.is_tracing()) return RIPOSTE_INVALID_ARGUMENT;
    if (!reporter.has_room(0)) return RIPOSTE_EVENTS_FULL;
    finish_tracing(actor, reporter);
    return RIPOSTE_OK;
  });
}

}  // extern "C"
}  // namespace riposte::runtime
