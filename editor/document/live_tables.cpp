#include "document/live_tables.hpp"

#include "document/background.hpp"

namespace riposte::editor {

Baked::Baked(std::shared_ptr<const Compiled> source)
    : compiled(std::move(source)), bytes(compiled->compilation.bake()), tables(bytes.data(), bytes.size()) {
  if (tables.status() != RIPOSTE_OK) throw Refusal(riposte_status_text(tables.status()));
}

LiveTables::LiveTables(ProjectDocument& document, std::function<void()> on_change)
    : document_(document), on_change_(std::move(on_change)) {
  note_compile();
  connect(&document, &ProjectDocument::recompiled, this, &LiveTables::note_compile);
}

std::shared_ptr<const Baked> LiveTables::baked() const { return baked_; }

void LiveTables::note_compile() {
  if (document_.compiled()->can_bake()) valid_ = document_.compiled();
}

void LiveTables::refresh() {
  // Its owner may hear of a compile first.
  note_compile();
  if (is_baking_) return;
  if (!valid_ || (baked_ && baked_->compiled == valid_)) return on_change_();
  is_baking_ = true;
  in_background(
      this, [source = valid_] { return std::make_shared<const Baked>(source); },
      [this, busy = document_.busy_token()](const Outcome<std::shared_ptr<const Baked>>& outcome) {
        is_baking_ = false;
        if (!outcome.value) return Q_EMIT document_.notice("The project could not be baked: " + outcome.failure);
        baked_ = *outcome.value;
        refresh();
      });
}

}  // namespace riposte::editor
