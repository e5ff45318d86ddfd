#include "arena/arena_page.hpp"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

#include <nlohmann/json.hpp>

#include "widgets/labels.hpp"
#include "widgets/picker.hpp"

namespace riposte::editor {

using StepAction = compiler::ScriptStep::Action;

ArenaPage::ArenaPage(ProjectDocument& its_document)
    : FilePage(its_document, Kind::encounter),
      tables_(its_document, [this] { stage(true); }),
      canvas_(new ArenaCanvas(its_document)),
      survey_(new SeedSurvey(its_document)) {
  auto* column = new QVBoxLayout(new QWidget);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addWidget(canvas_, 1);
  column->addWidget(transport_);
  auto* halves = new QSplitter;
  halves->addWidget(column->parentWidget());
  halves->addWidget(survey_);
  halves->setStretchFactor(0, 1);
  halves->setSizes({600, 250});
  set_body(halves);
  add_tools();
  listen();
  transport_->on_seek = [this](uint32_t tick) { go_to(tick); };
  transport_->on_ticks = [this](uint32_t count) {
    if (!run_ || catching_up_.isActive()) return;
    controls_.poll();
    if (!stick_.isNull()) walk_by_stick();
    go_to(run_->tick() + count);
  };
  connect(transport_->restart, &QAction::triggered, this, [this] { stage(false); });
  catching_up_.setSingleShot(true);
  connect(&catching_up_, &QTimer::timeout, this, [this] { go_to(wanted_); });
}

void ArenaPage::add_tools() {
  toolbar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  toolbar->addSeparator();
  toolbar->addAction(icon("add"), "Fighters", this, &ArenaPage::add_group);
  toolbar->addAction(icon("add"), "Obstacle", this, &ArenaPage::add_obstacle);
  toolbar->addSeparator();
  steer_ = toolbar->addAction(icon("fighter"), "Steer", this, [this] {
    stage(false);
    canvas_->setFocus();
    if (steer_->isChecked())
      Q_EMIT document.notice("Play, then right-click or use the stick's keys to walk.   " + controls_.legend());
  });
  steer_->setCheckable(true);
  steer_->setToolTip("Play the player yourself, with the playtest's controls");
  strategy_->setObjectName("strategy");
  strategy_->addItem("Strategies as drawn");
  for (std::size_t index = 0; index < compiler::strategy_names.size(); ++index)
    strategy_->addItem("Force " + strategy_title(index).toLower());
  toolbar->addWidget(strategy_);
  connect(strategy_, &QComboBox::activated, this, [this] { stage(false); });
  auto* shown = new QMenu("Show", this);
  for (std::size_t index = 0; index < overlay_titles.size(); ++index) {
    const auto overlay = static_cast<Overlay>(index);
    QAction* action = shown->addAction(overlay_titles.at(index), this, [this, overlay](bool is_on) {
      is_on ? void(canvas_->overlays.insert(overlay)) : void(canvas_->overlays.erase(overlay));
      canvas_->update();
    });
    action->setCheckable(true);
    action->setChecked(canvas_->overlays.contains(overlay));
  }
  toolbar->addAction(shown->menuAction());
  static_cast<QToolButton*>(toolbar->widgetForAction(shown->menuAction()))->setPopupMode(QToolButton::InstantPopup);
  seed_->setPrefix("Run ");
  seed_->setRange(1, 1'000'000);
  seed_->setToolTip("Run 1 has the encounter's seed, and each after it the next");
  connect(seed_, &QSpinBox::valueChanged, this, [this] { stage(false); });
  transport_->addWidget(transport_->scrub);
  transport_->addWidget(seed_);
}

void ArenaPage::listen() {
  controls_.is_listening = [this] { return isVisible() && run_ && steer_->isChecked(); };
  controls_.on_input = [this](compiler::Index input, bool is_down) {
    if (run_) run_->steer(is_down ? StepAction::press : StepAction::release, input);
  };
  controls_.on_stick = [this](QPoint stick) {
    stick_ = stick;
    walk_by_stick();
  };
  canvas_->on_walk = [this](QPointF place) {
    if (controls_.is_listening()) return run_->steer(StepAction::move_to, 0, place);
    Q_EMIT document.notice("Turn on Steer to walk the player.");
  };
}

void ArenaPage::walk_by_stick() {
  const ArenaFrame& frame = canvas_->frame();
  if (controls_.is_listening() && frame.bodies.contains(frame.player))
    run_->steer(StepAction::move_to, 0,
                flat(frame.bodies.at(frame.player).fighter.position) + (QPointF(stick_.x(), -stick_.y()) * 100));
}

void ArenaPage::hideEvent(QHideEvent* /*event*/) { transport_->set_playing(false); }

void ArenaPage::refresh() {
  if (!file().empty()) tables_.refresh();
}

void ArenaPage::stage(bool keeps_steering) {
  const std::shared_ptr<const Baked> baked = tables_.baked();
  const bool is_same_file = run_ && run_->encounter().document->path == file();
  if (!is_same_file || !keeps_steering) wanted_ = 1;
  const compiler::Encounter* found = nullptr;
  for (const compiler::Encounter& each :
       baked ? std::span(baked->compiled->project().encounters) : std::span<const compiler::Encounter>()) {
    if (each.document->path == file() && each.is_valid && baked->compiled->worst_in({file()}) != Severity::error)
      found = &each;
  }
  remark_ = found != nullptr && !tables_.is_stale() ? "" : "Stale: there are errors. Problems lists them.";
  if (found == nullptr) {
    if (!is_same_file) run_.reset();
    survey_->set_subject(nullptr, {});
  } else {
    compiler::Encounter encounter = *found;
    if (strategy_->currentIndex() > 0) encounter.forced_strategy = strategy_->currentIndex() - 1;
    survey_->set_subject(baked, encounter);
    steer_->setEnabled(!encounter.lanes);
    steer_->setChecked(steer_->isChecked() && !encounter.lanes);
    if (steer_->isChecked()) {
      const bool has_same_inputs =
          is_same_file && run_->baked()->tables.count(RIPOSTE_KIND_INPUT) == baked->tables.count(RIPOSTE_KIND_INPUT);
      encounter.script =
          keeps_steering && has_same_inputs ? run_->encounter().script : compiler::Script<compiler::PlayerStep>();
      encounter.player.tactics = compiler::no_index;
    }
    controls_.set_inputs(baked->compiled->project().names.inputs);
    const uint64_t seed = encounter.seed + static_cast<uint64_t>(seed_->value() - 1);
    run_ = std::make_unique<ArenaRun>(baked, std::move(encounter), seed);
  }
  canvas_->show_run(file(), run_.get(), remark_);
  go_to(wanted_);
}

void ArenaPage::go_to(uint32_t tick) {
  // The groups arrive on the first tick.
  wanted_ = std::max(tick, 1U);
  busy_.reset();
  if (!run_) return;
  if (!run_->work_toward(wanted_)) {
    busy_ = document.busy_token();
    return catching_up_.start();
  }
  wanted_ = run_->tick();

  if (run_->is_over()) transport_->set_playing(false);
  transport_->show_position(wanted_, run_->encounter().ticks, run_->baked()->tables.info().tick_rate);
  canvas_->show_run(file(), run_.get(), remark_);
}

void ArenaPage::add_group() {
  if (document.value(Address{file()} / "lanes") != nullptr)
    return Q_EMIT document.notice(
        "A lane battle's fighters are its sides' units. The inspector has them, under Lanes.");
  const QPoint place = canvas_->middle().toPoint();
  pick(this, canvas_->mapToGlobal(QPoint(160, 0)),
       reference_choices(document, {file()}, NameKind::fighter, "Add fighters",
                         [place, path = file()](Draft& draft, const std::string& name) {
                           const Address group = draft.append(
                               Address{path} / "groups", {{"fighter", name}, {"position", {place.x(), place.y()}}});
                           draft.focus = focus_on(draft.files(), group);
                         }));
}

void ArenaPage::add_obstacle() {
  const QPoint place = canvas_->middle().toPoint() + QPoint(0, -400);
  document.edit("Add obstacle", [&](Draft& draft) {
    const Address box = draft.append(Address{file()} / "arena" / "obstacles",
                                     {{"position", {place.x(), place.y()}}, {"size", {200, 200}}});
    draft.focus = focus_on(draft.files(), box);
  });
}

}  // namespace riposte::editor
