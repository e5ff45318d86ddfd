#include "playtest/play_page.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QToolButton>

#include "playtest/play_prompts.hpp"

namespace riposte::editor {
namespace {

QString banner_of(const Take& take, const FightFrame& frame, bool awaits_press) {
  if (take.is_catching_up()) return "Replaying…";
  if (take.is_before_an_edit()) return "This was played before an edit. Playing on applies it from here.";
  return awaits_press ? "The clock waits for your first press." : frame.outcome;
}

// Where the timeline and the graph follow a fighter: its move, or its last one.
Playhead playhead_of(const Fight& fight, const FightFrame::Fighter& fighter, Playhead playhead) {
  const FighterMemory& memory = fight.memory().fighters.at(fighter.info.id);
  const std::string file = moveset_file(*fight.compiled(), fighter.info.moveset);
  if (const compiler::Move* move = fighter.move()) {
    const compiler::Move* from = fighter.outfit.move(memory.started_from);
    playhead = {.move = move_address(file, move->name),
                .frame = static_cast<int>(fighter.info.frame),
                .is_live = true,
                .branch = branch_address(file, memory.started_by, from != nullptr ? from->name : "", memory.branch)};
  } else {
    // Before its first move, the timeline shows the attack that it would open with.
    const compiler::Move* last = fighter.outfit.move(memory.last_move);
    if (last == nullptr) last = fight.compiled()->opening_attack(file);
    if (playhead.move.file != file) playhead = {last != nullptr ? move_address(file, last->name) : Address{file}};
    playhead.is_live = false;
    playhead.is_standing = true;
  }
  playhead.weapon = fighter.outfit.weapons[0] != nullptr ? fighter.outfit.weapons[0]->name : "";
  playhead.skeleton = fighter.outfit.skeleton != nullptr ? fighter.outfit.skeleton->name : "";
  return playhead;
}

// A bit for each input that leads anywhere.
uint64_t inputs_of(const compiler::Moveset& moveset) {
  uint64_t inputs = 0;
  const auto add = [&](const compiler::List<compiler::Branch>& branches) {
    for (const compiler::Branch& branch : branches) inputs |= branch.trigger.inputs;
  };
  add(moveset.entry);
  add(moveset.anywhere);
  for (const compiler::Move* move : moveset.moves) add(move->branches);
  return inputs;
}

}  // namespace

PlayPage::PlayPage(ProjectDocument& document)
    : document_(document),
      playtest_(document, *transport_),
      viewer_(document, *transport_, playtest_.breakpoints),
      canvas_(new FightCanvas(document)),
      reasons_(new ReasonList(document)),
      history_(new PressHistory(document)),
      survey_(new SeedSurvey(document)) {
  setObjectName("play");
  setFocusProxy(canvas_);
  remark_->setObjectName("play remark");
  remark_->setContentsMargins(6, 0, 6, 2);
  // Any other label would have the whole window laid out again for each new text.
  clock_->setFixedSize(fontMetrics().horizontalAdvance("Tick 000000  ·  000.0 s"), fontMetrics().height());
  clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  auto* time = new QHBoxLayout;
  time->setContentsMargins(6, 1, 6, 1);
  time->addWidget(transport_->scrub, 1);
  time->addWidget(clock_);
  auto* column = new QVBoxLayout(this);
  auto* side = new QVBoxLayout(fight_panel_);
  for (QVBoxLayout* each : {column, side}) {
    each->setContentsMargins(0, 0, 0, 0);
    each->setSpacing(0);
  }
  column->addWidget(transport_);
  column->addWidget(canvas_, 1);
  column->addLayout(time);
  column->addWidget(remark_);
  side->addWidget(setup_);
  side->addWidget(reasons_, 1);
  add_actions();
  add_view_tools();
  connect_playtest();
  connect_viewer();
  connect_widgets();
  setup_->offer(document.compiled());
  show_take(true);
}

void PlayPage::add_actions() {
  const auto add = [this](std::string_view picture, const QString& text, const QKeySequence& keys,
                          const std::function<void()>& command) {
    QAction* action = menu_->addAction(icon(picture), text, keys, this, command);
    action->setToolTip(QString("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    transport_->addAction(action);
    return action;
  };
  transport_->play->setShortcut(Qt::Key_F5);
  transport_->step->setShortcut(Qt::Key_F10);
  transport_->restart->setShortcut(Qt::CTRL | Qt::Key_F5);
  menu_->addActions({transport_->play, transport_->step, transport_->restart});
  connect(transport_->restart, &QAction::triggered, this, &PlayPage::restart);
  for_any_fight_ << add("stop", "Stop", Qt::SHIFT | Qt::Key_F5, [this] {
    viewer_.close();
    playtest_.stop();
  });
  menu_->addSeparator();
  for_a_take_ << add("redo", "Replay my inputs on the edited content", Qt::Key_F4,
                     [this] { playtest_.replay_inputs(); });
  for_any_fight_ << add("break", "Break on…", Qt::Key_F9, [this] {
    ask_for_breakpoint(this, playtest_.breakpoints, canvas_->frame(), [this] { show_words(); });
  });
  for_a_take_ << add("tag", "Toggle a tag…", Qt::Key_F8, [this] { ask_for_tag(this, playtest_); });
  for_a_take_ << add("scenario", "Save take as a scenario", Qt::Key_F6, [this] { playtest_.save(); });
  menu_->addAction("Replay a scenario…", Qt::Key_F7, this,
                   [this] { ask_for_scenario(this, document_, [this](const std::string& path) { replay(path); }); });
  menu_->addAction("Open a recording…", Qt::SHIFT | Qt::Key_F7, this, [this] {
    ask_for_recording(this, document_, [this](const QString& path) { show_recording(path); });
  });
  take_over_ = add("fighter", "Take over", Qt::CTRL | Qt::Key_Return, [this] { take_over(); });
  static_cast<QToolButton*>(transport_->widgetForAction(take_over_))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  menu_->addAction("Next camera", Qt::Key_F3, this, [this] {
    has_chosen_camera_ = true;
    set_camera(static_cast<FightCamera::Mode>((cameras_->currentIndex() + 1) % cameras_->count()));
  });
  menu_->addAction("Controls…", this, [this] {
    const auto rebind = [this] {
      playtest_.pilot.controls.set_inputs(
          (take() != nullptr ? take()->latest_project() : document_.compiled()->project()).names.inputs);
      show_words();
    };
    rebind();
    ask_for_bindings(this, playtest_.pilot.controls.bindings(), rebind);
  });
}

void PlayPage::add_view_tools() {
  transport_->addSeparator();
  cameras_->setObjectName("camera");
  cameras_->setToolTip("Your camera (F3). An encounter's own camera still decides who is on screen.");
  cameras_->setFocusPolicy(Qt::NoFocus);
  for (const char* title : FightCamera::titles) cameras_->addItem(title);
  transport_->addWidget(cameras_);
  connect(cameras_, &QComboBox::activated, this, [this](int index) {
    has_chosen_camera_ = true;
    set_camera(static_cast<FightCamera::Mode>(index));
  });
  auto* shown = new QMenu("Show", this);
  for (std::size_t index = 0; index < overlay_choices.size(); ++index) {
    const auto overlay = static_cast<Overlay>(index);
    if (overlay_choices.at(index).starts_group) shown->addSeparator();
    QAction* action = shown->addAction(overlay_choices.at(index).title, this, [this, overlay](bool is_on) {
      is_on ? void(canvas_->overlays.insert(overlay)) : void(canvas_->overlays.erase(overlay));
      canvas_->redraw();
    });
    action->setCheckable(true);
    action->setChecked(canvas_->overlays.contains(overlay));
  }
  transport_->addAction(shown->menuAction());
  static_cast<QToolButton*>(transport_->widgetForAction(shown->menuAction()))->setPopupMode(QToolButton::InstantPopup);
  for (const auto& [text, command] : {std::pair("Fighters", &ask_to_add_group), {"Obstacle", &add_obstacle}}) {
    QAction* action = transport_->addAction(icon("add"), text, this, [this, place = command] {
      place(canvas_, document_, encounter_file(), canvas_->camera().target);
    });
    static_cast<QToolButton*>(transport_->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for_an_encounter_ << action;
  }
}

void PlayPage::connect_playtest() {
  playtest_.on_start = [this] {
    viewer_.close();
    note_new_fight();
  };
  playtest_.on_change = [this](bool has_moved) {
    show_take(has_moved);
    if (take() == nullptr || take()->is_catching_up()) return;
    // A designer who steps through the fight with a fighter or tactics in the inspector keeps those.
    const bool follows = has_moved && isVisible() && !transport_->is_playing() && take()->tick() > 1 &&
                         kind_at(document_.files(), document_.focus().file) == Kind::moveset;
    if (std::exchange(wants_focus_, false) || follows) focus_on_selected();
  };
  playtest_.on_break = [this](uint32_t fighter) {
    selected_ = fighter;
    wants_focus_ = true;
  };
  Pilot& pilot = playtest_.pilot;
  pilot.controls.is_listening = [this] { return is_steered() || (take() != nullptr && isVisible()); };
  pilot.view = [this] {
    // Out of sight, up is the way that the fighter faced at the start.
    if (!isVisible()) return Pilot::View{take()->player().forward_of(0), true};
    return Pilot::View{canvas_->viewer.camera().yaw, canvas_->viewer.mode() == FightCamera::Mode::behind};
  };
  pilot.on_take_over = [this] {
    setup_->set_steered();
    return setup_->locks_on();
  };
}

void PlayPage::connect_viewer() {
  transport_->on_seek = [this](uint32_t tick) { viewer_.is_open() ? viewer_.go_to(tick) : playtest_.go_to(tick); };
  viewer_.on_first_tick = [this] { note_new_fight(); };
  viewer_.on_break = playtest_.on_break;
  viewer_.on_change = [this] {
    show_take(isVisible());
    if (std::exchange(wants_focus_, false)) focus_on_selected();
  };
}

const Fight* PlayPage::fight() const {
  return take() != nullptr ? static_cast<const Fight*>(take()) : viewer_.playback();
}

void PlayPage::show_recording(const QString& path) {
  playtest_.stop();
  setup_->name_other_fight("As recorded");
  viewer_.open(path);
  on_start();
  setFocus();
}

void PlayPage::take_over() {
  if (viewer_.playback() == nullptr) return;
  try {
    const auto [tick, takeover] = viewer_.playback()->take_over(0);
    QString text =
        QString("You have the fight from its save at tick %1. F5 plays it, and F6 makes it a test.").arg(tick);
    if (!takeover.lost.empty())
      text += qt(fmt::format(" The project no longer has {}.", fmt::join(takeover.lost, ", ")));
    playtest_.start([scenario = Json{{"walks", true}, {"save", takeover.save}}] { return scenario; });
    Q_EMIT document_.notice(text);
  } catch (const std::runtime_error& refusal) {
    Q_EMIT document_.notice(QString("This recording cannot be taken over: %1.").arg(qt(refusal.what())));
  }
}

void PlayPage::restart() {
  if (viewer_.is_open()) return viewer_.go_to(1);
  if (take() == nullptr || !take()->scenario().save) return start_in_view();
  Json scenario = take()->script().setup();
  for (const char* key : {"script", "ticks"}) scenario.erase(key);
  playtest_.start([scenario] { return scenario; });
}

void PlayPage::connect_widgets() {
  transport_->on_ticks = [this](uint32_t count) {
    if (QApplication::activeModalWidget() != nullptr) return transport_->set_playing(false);
    if (playtest_.is_starting()) return;
    if (viewer_.is_open()) return viewer_.play_ticks(count);
    if (take() == nullptr || (!isVisible() && !is_steered())) return start_in_view();
    const QPointF look = playtest_.pilot.controls.look();
    if (!look.isNull()) canvas_->viewer.drag(QPointF(look.x() * 7, look.y() * -3) * count, false);
    playtest_.play_ticks(count);
  };
  transport_->on_play_or_pause = [this] {
    if (transport_->is_playing() && viewer_.is_at_end() && !viewer_.is_live()) viewer_.go_to(1);
    if (!transport_->is_playing() && isVisible() && is_steered()) focus_on_selected();
    if (transport_->is_playing() && isVisible()) setFocus();
    show_take(isVisible());
  };
  setup_->on_change = [this] {
    start();
    setFocus();
  };
  canvas_->on_select = [this](uint32_t id) { select(id); };
  canvas_->on_art = [this] { show_words(); };
  canvas_->on_buttons = [this](Qt::MouseButtons buttons) { playtest_.pilot.controls.set_mouse_buttons(buttons); };
  canvas_->on_walk = [this](glm::vec3 place) {
    playtest_.add_step({{"walk_to", {std::lround(place.x), std::lround(place.y)}}});
  };
  connect(&document_, &ProjectDocument::recompiled, this, [this] { setup_->offer(document_.compiled()); });
  // Otherwise the next attack would be typed into the field that was just edited.
  connect(
      &document_, &ProjectDocument::changed, this,
      [this] {
        if (isVisible() && is_steered() && transport_->is_playing()) setFocus();
      },
      Qt::QueuedConnection);
}

std::string PlayPage::encounter_file() const {
  if (viewer_.is_open()) return "";
  const compiler::Index index = take() != nullptr ? take()->scenario().encounter : compiler::no_index;
  return index != compiler::no_index
             ? take()->latest_project().encounters[index].document->path
             : path_of(document_.files(), Kind::encounter, take() == nullptr ? setup_->encounter() : "");
}

void PlayPage::start() {
  setup_->leave_other_fight();
  playtest_.start([this] { return setup_->scenario(); });
}

void PlayPage::start_in_view() {
  const std::string& file = document_.focus().file;
  if (kind_at(document_.files(), file) == Kind::scenario && take() == nullptr) {
    setup_->choose_scenario(file);
  } else if (!isVisible() && !is_steered()) {
    setup_->take_up(document_.compiled()->moveset(file));
  }
  start();
  on_start();
  setFocus();
}

void PlayPage::show_encounter(const std::string& path) {
  if (take() == nullptr || encounter_file() != path) watch(path, 0);
}

void PlayPage::watch(const std::string& path, uint32_t tick) {
  transport_->set_playing(false);
  playtest_.start(
      [this, name = document_.files().at(path).name] {
        setup_->choose_encounter(name, false);
        return setup_->scenario();
      },
      tick);
}

void PlayPage::replay(const std::string& path, std::optional<uint32_t> tick) {
  const std::optional<Kind> kind = kind_at(document_.compiled()->files, path);
  if (kind == Kind::scenario) setup_->choose_scenario(path);
  wants_focus_ = tick.has_value();
  kind == Kind::encounter ? watch(path, tick.value_or(0)) : playtest_.replay_file(path, tick);
  on_start();
  setFocus();
}

void PlayPage::watch_scenario(const Json& scenario) {
  setup_->name_other_fight("As in the review");
  playtest_.watch(scenario);
  on_start();
}

void PlayPage::showEvent(QShowEvent* event) {
  if (event->spontaneous() || playtest_.is_starting()) return;
  if (take() != nullptr || viewer_.is_open()) return show_take(true);
  if (const std::vector<std::string> paths = paths_of(document_.files(), Kind::encounter); !paths.empty())
    return show_encounter(kind_at(document_.files(), document_.focus().file) == Kind::encounter ? document_.focus().file
                                                                                                : paths.front());
  if (document_.compiled()->project().weapons.empty()) return;
  setup_->take_up(document_.compiled()->moveset(document_.focus().file));
  start();
}

// A fight that is only watched gives the other pages back their playhead.
void PlayPage::hideEvent(QHideEvent* /*event*/) {
  transport_->set_playing(false);
  if (!is_steered()) move_playhead();
}

void PlayPage::note_new_fight() {
  const compiler::Encounter* encounter = take() != nullptr ? take()->player().world().encounter() : nullptr;
  selected_ = 0;
  FightCamera::Mode mode =
      fight()->baked()->tables.info().side_view != 0 ? FightCamera::Mode::side : FightCamera::Mode::behind;
  if (!canvas_->failure().isEmpty() || (encounter != nullptr && encounter->lanes)) mode = FightCamera::Mode::above;
  if (!has_chosen_camera_) set_camera(mode);
  canvas_->viewer.start_afresh();
  if (take() != nullptr && take()->player().sides() > 1 &&
      take()->latest_project().are_allies(take()->player().fighter(0).info().faction,
                                          take()->player().fighter(1).info().faction))
    Q_EMIT document_.notice(
        "These two are allies, so they cannot hit each other. Choose another fighter, or Armed alike.");
}

void PlayPage::set_camera(FightCamera::Mode mode) {
  cameras_->setCurrentIndex(static_cast<int>(mode));
  canvas_->viewer.set_mode(mode);
  canvas_->redraw();
}

void PlayPage::select(uint32_t id) {
  selected_ = id;
  show_take(true);
  if (take() == nullptr || take()->tick() > 1 || take()->scenario().encounter == compiler::no_index)
    focus_on_selected();
  show_words();
}

// So that the inspector has the move that the timeline does.
void PlayPage::focus_on_selected() {
  const FightFrame::Fighter* fighter = canvas_->frame().find(canvas_->frame().selected);
  if (fighter == nullptr || fight() == nullptr || fighter->outfit.moveset == nullptr) return;
  const FightFrame frame = frames_.frame_of(*fight(), selected_);
  const Address move = playhead_of(*fight(), frame.fighters.at(frame.selected), document_.playhead()).move;
  const bool is_within = std::ranges::any_of(
      document_.focus().subjects, [&](const Address& each) { return !move.keys.empty() && move.holds(each); });
  if (!is_within) document_.set_focus({move.file, move.keys.empty() ? std::vector<Address>() : std::vector{move}});
  move_playhead();
}

void PlayPage::show_take(bool has_moved) {
  const Take* now = take();
  const std::string encounter = encounter_file();
  for (QAction* action : for_a_take_) action->setEnabled(now != nullptr);
  for (QAction* action : for_any_fight_) action->setEnabled(now != nullptr || viewer_.is_open());
  take_over_->setVisible(viewer_.playback() != nullptr);
  setup_->setVisible(!viewer_.is_open());
  for (QAction* action : for_an_encounter_) action->setVisible(!encounter.empty());
  FightCanvas::Status status{.is_paused = !transport_->is_playing(), .encounter = encounter};
  FightFrame frame = fight() != nullptr ? frames_.frame_of(*fight(), selected_) : FightFrame();
  if (now != nullptr) {
    status.takes_attacks = transport_->is_playing() && is_steered();
    status.is_current = now->compiled() == document_.compiled();
    status.banner = banner_of(*now, frame, transport_->is_playing() && playtest_.awaits_press());
    const compiler::Encounter* fought = now->player().world().encounter();
    transport_->show_position(
        now->first_tick(), now->tick(),
        std::max(now->length(), now->is_watched() && now->memory().ended_on == 0 ? fought->ticks : 0), frame.tick_rate);
  } else if (const Playback* playback = viewer_.playback()) {
    status.is_paused = status.is_paused && !(viewer_.is_live() && viewer_.is_at_end());
    transport_->show_position(1, playback->shown(), playback->length(), frame.tick_rate);
  } else {
    status.banner = viewer_.is_open() ? viewer_.remark() + "…" : "F5 starts a fight.";
    transport_->show_position(0, 0, 0, 60);
  }
  canvas_->show_frame(std::move(frame), std::move(status));
  // The designer may have selected another move, and be editing it.
  if (has_moved || document_.playhead().is_live || viewer_.is_live()) move_playhead();
  history_->show_fight(fight(),
                       canvas_->frame().player != RIPOSTE_NONE ? canvas_->frame().player : canvas_->frame().selected);
  // Nobody can read words that change on every frame, and laying them out is slow.
  const bool is_still = !transport_->is_playing() && !viewer_.is_live();
  if (is_still || !since_words_.isValid() || since_words_.hasExpired(200)) show_words();
}

void PlayPage::show_words() {
  since_words_.start();
  const Take* now = take();
  const FightFrame& frame = canvas_->frame();
  const compiler::Encounter* encounter = now != nullptr ? now->player().world().encounter() : nullptr;
  const bool can_survey = encounter != nullptr && !now->is_before_an_edit();
  if (!can_survey) {
    survey_->set_subject(nullptr, {});
  } else if (!transport_->is_playing()) {
    compiler::Encounter written = now->baked()->compiled->project().encounters[now->scenario().encounter];
    written.forced_strategy = encounter->forced_strategy;
    survey_->set_subject(now->baked(), std::move(written));
  }
  // With the player selected, the one whose reasons are wanted is its target.
  const bool shows_rival =
      frame.selected == frame.player && (is_steered() || viewer_.is_open()) && frame.pair[1] != RIPOSTE_NONE;
  reasons_->show_reasons(frame.selected == RIPOSTE_NONE
                             ? std::vector<Reason>()
                             : reasons_of(*fight(), shows_rival ? frame.pair[1] : frame.selected));
  const uint32_t tick = viewer_.playback() != nullptr ? viewer_.playback()->game_tick() : frame.tick;
  clock_->setText(
      fight() == nullptr
          ? ""
          : QString("Tick %1  ·  %2 s").arg(tick).arg(static_cast<double>(frame.tick) / frame.tick_rate, 0, 'f', 1));
  tint(*remark_, now != nullptr && playtest_.is_stale() ? colour::error : colour::dim);
  remark_->setText(remarks().join("   ·   "));
}

QStringList PlayPage::remarks() const {
  const Take* now = take();
  const FightFrame& frame = canvas_->frame();
  QStringList parts;
  if (viewer_.playback() != nullptr) parts << viewer_.remark();
  if (now != nullptr && playtest_.is_stale())
    parts << (playtest_.refusal().isEmpty() ? "Stale: the project has errors, so its last valid tables are playing."
                                            : "Stale: " + playtest_.refusal() + '.');
  if (!canvas_->art_remark().isEmpty()) parts << canvas_->art_remark();
  if (const QStringList words = playtest_.breakpoints.words(); !words.isEmpty()) parts << "Breaks " + words.join(", ");
  for (const compiler::Index tag : now != nullptr ? now->added_tags() : std::set<compiler::Index>())
    parts << "With " + qt(now->latest_project().names.tags[tag]);
  if (const FightFrame::Fighter* player = frame.find(frame.player);
      now != nullptr && player != nullptr && player->outfit.moveset != nullptr)
    parts << playtest_.pilot.controls.legend(inputs_of(*player->outfit.moveset));
  return parts;
}

void PlayPage::move_playhead() {
  const FightFrame::Fighter* fighter = canvas_->frame().find(canvas_->frame().selected);
  Playhead playhead = document_.playhead();
  if (fighter != nullptr && fight() != nullptr && (isVisible() || is_steered() || viewer_.is_live()))
    return document_.set_playhead(playhead_of(*fight(), *fighter, playhead));
  playhead.is_live = playhead.is_standing = false;
  playhead.weapon = playhead.skeleton = "";
  document_.set_playhead(playhead);
}

}  // namespace riposte::editor
