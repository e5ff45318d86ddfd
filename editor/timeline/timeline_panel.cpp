#include "timeline/timeline_panel.hpp"

#include <QBoxLayout>
#include <QRegularExpression>
#include <QScrollArea>

#include <nlohmann/json.hpp>

#include "document/declarations.hpp"
#include "model/tags.hpp"
#include "timeline/retime_menu.hpp"
#include "widgets/picker.hpp"
#include "widgets/prompts.hpp"

namespace riposte::editor {
namespace {

int frame_after_hits(const MoveTracks& timeline, int gap) {
  int frame = (timeline.length / 3) + 1;
  for (const Track& track : timeline.tracks) frame = track.is_hit ? std::max(frame, track.last + gap) : frame;
  return std::clamp(frame, 1, std::max(timeline.length, 1));
}

// A defence comes at once, and anything else after the hits.
Json window_frames(const MoveTracks& timeline, std::string_view tag) {
  const int length = std::max(timeline.length, 1);
  if (!compiler::is_within_tag(tag, "Combat.Defence")) return {frame_after_hits(timeline, 1), length};
  if (compiler::is_within_tag(tag, "Combat.Defence.Block")) return {1, length};
  if (compiler::is_within_tag(tag, "Combat.Defence.Armor")) return {1, frame_after_hits(timeline, 0)};
  const int first = std::min(2, length);
  return {first, std::clamp(length / 2, first, compiler::is_within_tag(tag, "Combat.Defence.Parry") ? 10 : 14)};
}

// To each of the moves in hand. Several stay selected, and a lone one's new part is.
void add_to_moves(Draft& draft, const ProjectDocument& document, const char* list,
                  const std::function<Json(const MoveTracks&)>& part_for) {
  const std::vector<Address> moves = moves_in_hand(document);
  for (const Address& move : moves) {
    const Address added = draft.append(move / list, part_for(tracks_of(draft.files(), *document.compiled(), move)));
    if (moves.size() == 1) draft.focus = focus_on(draft.files(), added);
  }
}

}  // namespace

TimelinePanel::TimelinePanel(ProjectDocument& document) : document_(document), canvas_(new TimelineCanvas(document)) {
  auto* scroll = new QScrollArea;
  scroll->setWidget(canvas_);
  scroll->setWidgetResizable(true);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addWidget(tools_);
  column->addWidget(scroll, 1);
  numbers_->setObjectName("frame data");
  numbers_->setContentsMargins(6, 0, 0, 0);
  // In a narrow window it takes two lines, so that frame advantage still shows.
  numbers_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  numbers_->setMinimumWidth(1);
  numbers_->setFixedHeight(2 * fontMetrics().lineSpacing());
  numbers_->setWordWrap(true);
  tools_->setIconSize({14, 14});
  tools_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  tools_->addWidget(numbers_);
  canvas_->on_menu = [this](QPoint place) { offer_retiming(this, place, document_); };
  tools_
      ->addAction("Retime", this,
                  [this] { canvas_->on_menu(tools_->mapToGlobal(tools_->rect().bottomRight() - QPoint(460, 0))); })
      ->setToolTip("Insert or remove frames at the playhead, or set the startup and recovery");
  tools_->addAction(icon("add", colour::hit), "Hit", this, [this] { add_hit(false); });
  tools_->addAction(icon("add", colour::series(3)), "Window", this,
                    [this] { add_window(tools_->mapToGlobal(tools_->rect().bottomRight() - QPoint(290, 0))); });
  tools_->addAction(icon("add", colour::series(6)), "Cue", this, &TimelinePanel::add_cue);
  tools_->addAction(icon("add", colour::good), "Effect", this,
                    [this] { add_effect(tools_->mapToGlobal(tools_->rect().bottomRight() - QPoint(290, 0))); });
  tools_->addAction(icon("add", colour::hurtbox), "More", this,
                    [this] { add_other(tools_->mapToGlobal(tools_->rect().bottomRight() - QPoint(290, 0))); });
  canvas_->on_numbers_changed = [this] { show_numbers(); };
  for (const auto signal : {&ProjectDocument::changed, &ProjectDocument::recompiled, &ProjectDocument::focus_changed,
                            &ProjectDocument::casting_changed})
    connect(&document, signal, this, &TimelinePanel::refresh);
  connect(&document, &ProjectDocument::playhead_moved, this, [this] {
    if (document_.playhead().move != canvas_->timeline().move) refresh();
  });
  refresh();
}

void TimelinePanel::show_numbers() {
  const MoveTracks& timeline = canvas_->timeline();
  tools_->setEnabled(!timeline.move.keys.empty());
  if (timeline.move.keys.empty()) return numbers_->clear();
  const Compiled& compiled = *document_.compiled();
  QString text = qt(timeline.move.key(1)) + ":   " + timeline.numbers(compiled);
  // A line may break only between two figures.
  static const QRegularExpression space_between_words(R"((?<=\w) (?=\w))");
  numbers_->setText(text.replace(space_between_words, QChar(QChar::Nbsp)));
  QStringList help{"Startup is the frames before the first hit."};
  if (const compiler::Moveset* moveset = compiled.moveset(timeline.move.file)) {
    help << QString("Advantage is how many ticks sooner it can act than a victim with the moveset \"%1\".")
                .arg(qt(compiled.project().movesets[moveset->opponent].name));
  }
  numbers_->setToolTip(tooltip("Frame data", help));
}

void TimelinePanel::refresh() {
  const Address& move = document_.playhead().move;
  canvas_->show_move(move.keys.empty() || document_.value(move) == nullptr
                         ? MoveTracks()
                         : tracks_of(document_.files(), *document_.compiled(), move));
}

void TimelinePanel::add_hit(bool has_projectile) {
  const auto hit_for = [&](const MoveTracks& timeline) {
    const int first = frame_after_hits(timeline, 4);
    const int last = has_projectile ? first : std::max(first, std::min(first + 2, timeline.length));
    Json hit{{"frames", {first, last}}, {"damage", 10}, {"hit_stun", 20}, {"block_stun", 12}};
    if (const Address part = timeline.move / "hits" / "0" / "projectile"; has_projectile)
      hit["projectile"] = blank_value(*document_.compiled(), part, shape_at(document_.files(), part));
    return hit;
  };
  document_.edit(has_projectile ? "Add projectile" : "Add hit",
                 [&](Draft& draft) { add_to_moves(draft, document_, "hits", hit_for); });
}

void TimelinePanel::add_window(QPoint place) {
  Choices choices = reference_choices(document_, canvas_->timeline().move, NameKind::tag, "Add window",
                                      [this](Draft& draft, const std::string& tag) {
                                        add_to_moves(draft, document_, "windows", [&](const MoveTracks& timeline) {
                                          return Json{{"tag", tag}, {"frames", window_frames(timeline, tag)}};
                                        });
                                      });
  std::ranges::stable_partition(choices.names,
                                [](const std::string& tag) { return tag.starts_with("Combat.Window."); });
  pick(this, place, choices);
}

void TimelinePanel::add_cue() {
  ask_text(this, "New cue", "Name", "", [this, playhead = document_.playhead()](const std::string& name) {
    document_.edit("Add cue", [&](Draft& draft) {
      refuse_ill_formed(name, NameKind::cue);
      add_to_moves(draft, document_, "cues", [&](const MoveTracks& timeline) {
        return Json{{"name", name}, {"frame", std::min(playhead.frame, timeline.length)}};
      });
    });
  });
}

void TimelinePanel::add_effect(QPoint place) {
  const auto add = [this, playhead = document_.playhead()](Draft& draft, const char* key, const Json& value) {
    add_to_moves(draft, document_, "effects", [&](const MoveTracks& timeline) {
      return Json{{"frame", std::min(playhead.frame, timeline.length)}, {key, value}};
    });
  };
  Choices choices{.prompt = "What happens to the fighter?", .names = {}, .on_pick = {}};
  std::map<std::string, std::function<void()>> actions;
  const auto offer_value = [&](const char* title, const char* key, const Json& value) {
    actions[choices.names.emplace_back(title)] = [=, this] {
      document_.edit("Add effect", [&](Draft& draft) { add(draft, key, value); });
    };
  };
  const auto offer_name = [&](const char* title, const char* key, NameKind kind,
                              Json (*value_for)(const std::string&)) {
    actions[choices.names.emplace_back(title)] = [=, this] {
      pick(this, place,
           reference_choices(document_, canvas_->timeline().move, kind, "Add effect",
                             [=](Draft& draft, const std::string& name) { add(draft, key, value_for(name)); }));
    };
  };
  offer_value("Heal", "heal", 10);
  offer_value("Damage", "damage", 10);
  offer_name("Gain a resource", "gain", NameKind::resource,
             [](const std::string& name) { return Json::object({{name, 10}}); });
  offer_name("Grant a tag", "grants", NameKind::tag,
             [](const std::string& name) { return Json::array({Json::object({{"tag", name}, {"ticks", 60}})}); });
  offer_name("Clear a tag", "clears", NameKind::tag, [](const std::string& name) { return Json::array({name}); });
  offer_value("Stun", "stun", 20);
  offer_value("Push forward", "push", {{"forward", 100}});
  offer_value("Jump", "push", {{"up", 120}});
  choices.on_pick = [actions](const std::string& title) { actions.at(title)(); };
  pick(this, place, choices);
}

void TimelinePanel::add_other(QPoint place) {
  const std::vector<std::pair<std::string, std::function<void()>>> actions{
      {"Hurtbox", [this] { add_hurtbox(); }},
      {"Projectile", [this] { add_hit(true); }},
      {"Knockback on hit", [this] { add_push({{"away", 100}}); }},
      {"Launch on hit", [this] { add_push({{"away", 50}, {"up", 150}}); }},
      {"Escape window", [=, this] { add_escape(place); }}};
  Choices choices{.prompt = "What to add", .names = {}, .on_pick = {}};
  for (const auto& action : actions) choices.names.push_back(action.first);
  choices.on_pick = [actions](const std::string& title) {
    std::ranges::find(actions, title, [](const auto& action) { return action.first; })->second();
  };
  pick(this, place, choices);
}

void TimelinePanel::add_hurtbox() {
  document_.edit("Add hurtbox", [&](Draft& draft) {
    add_to_moves(draft, document_, "hurtboxes", [&](const MoveTracks& timeline) {
      if (keys_at(draft.files(), timeline.move / "hurtboxes").size() >= format::max_hurtboxes)
        throw Refusal("A move can have " + std::to_string(format::max_hurtboxes) + " hurtboxes at the most.");
      return Json::object();
    });
  });
}

// To the selected hit, or else the last.
void TimelinePanel::add_push(const Json& push) {
  const Address selected = document_.focus().field.value_or(Address());
  std::optional<Address> hit;
  for (const Track& track : canvas_->timeline().tracks) {
    if (track.is_hit && !(hit && hit->holds(selected))) hit = track.part;
  }
  if (!hit) return Q_EMIT document_.notice("This move has no hit. + Effect pushes the fighter itself.");
  const Address part = *hit / "on_hit" / "victim" / "push";
  if (document_.value(part) != nullptr) {
    Q_EMIT document_.notice("That hit pushes its victim already. The inspector has how far.");
    return document_.go_to(part);
  }
  document_.edit("Add push", [&](Draft& draft) {
    draft.set(part, push);
    draft.focus = focus_on(draft.files(), part);
  });
}

void TimelinePanel::add_escape(QPoint place) {
  const Address move = canvas_->timeline().move;
  const Address escape = move / "execution" / "escape";
  if (const Json* execution = document_.value(escape.parent()); execution == nullptr || execution->is_null())
    return Q_EMIT document_.notice("Only an execution can be escaped. Give the move one in the inspector.");
  if (document_.value(escape) != nullptr) return document_.go_to(escape);
  const int last = std::clamp(canvas_->timeline().length, 1, 10);
  pick(this, place,
       reference_choices(document_, move, NameKind::input, "Add escape", [=](Draft& draft, const std::string& input) {
         draft.set(escape, {{"input", input}, {"frames", {1, last}}});
         draft.focus = focus_on(draft.files(), escape);
       }));
}

}  // namespace riposte::editor
