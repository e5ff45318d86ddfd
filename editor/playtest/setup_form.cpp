#include "playtest/setup_form.hpp"

#include <nlohmann/json.hpp>

#include "checks/tactics_users.hpp"
#include "model/repertoire.hpp"
#include "take/reasons.hpp"
#include "widgets/labels.hpp"

namespace riposte::editor {
namespace {

using compiler::Index;
using compiler::no_index;

// A title and a value.
using Items = std::vector<std::pair<QString, QString>>;

// A value that has gone is taken to have been renamed, where as many are left.
void offer_items(QComboBox& box, const Items& items) {
  const QVariant was = box.currentData();
  const int place = box.currentIndex();
  const int count = box.count();
  box.clear();
  for (const auto& [title, value] : items) box.addItem(title, value);
  const int found = box.findData(was);
  box.setCurrentIndex(std::max(found < 0 && box.count() == count ? place : found, 0));
}

// `blank` comes first, and stands for no name.
Items items_of(const compiler::NameTable& names, const QString& blank) {
  Items items{{blank, ""}};
  for (const std::string_view name : names.all()) items.emplace_back(qt(name), qt(name));
  return items;
}

// As a scenario's side has it.
Outfit outfit_in(const compiler::Project& project, const Json& side) {
  const auto named = [&](const compiler::NameTable& names, const char* key) {
    return names.find(text_of(member_of(&side, key)));
  };
  const Index archetype = named(project.names.fighters, "fighter");
  std::array weapons{named(project.names.weapons, "weapon"), named(project.names.weapons, "off_hand")};
  if (weapons[0] == no_index && archetype != no_index) {
    weapons[0] = project.archetypes[archetype].weapon;
    if (weapons[1] == no_index) weapons[1] = project.archetypes[archetype].off_hand;
  }
  return outfit_of(project, archetype, weapons, no_index);
}

// The first attack that starts from idle.
std::string_view first_attack(const compiler::Moveset& moveset) {
  for (const compiler::Branch& branch : moveset.entry) {
    const compiler::Move* move = branch.link.target == no_index ? nullptr : moveset.moves[branch.link.target];
    if (move != nullptr && !move->hits.empty() && !move->is_execution) return move->name;
  }
  return "";
}

// The first that a foe has from idle comes first.
Items attacks_of(std::span<const Outfit> foes) {
  Items moves;
  for (const Outfit& each : foes) {
    for (Index slot = 0; each.move(slot) != nullptr; ++slot) {
      const std::pair item(qt(each.move(slot)->name), qt(each.move(slot)->name));
      if (each.move(slot)->hits.empty() || each.move(slot)->is_execution ||
          (foes.size() > 1 && std::ranges::find(moves, item) != moves.end()))
        continue;
      moves.insert(each.move(slot)->name == first_attack(*each.moveset) ? moves.begin() : moves.end(), item);
    }
  }
  return moves;
}

Items phase_choices(const compiler::Project& project, std::span<const Outfit> foes) {
  std::vector<Index> tactics(foes.size());
  std::ranges::transform(foes, tactics.begin(), [](const Outfit& each) { return each.archetype->tactics; });
  Items phases{{"The first", ""}};
  const compiler::Repertoire repertoire(project, tactics, true);
  for (const Index index : repertoire.tactics()) {
    for (const compiler::Phase& each : project.tactics[index].phases) {
      const std::pair item(qt(project.names.tactics[each.tactics]), qt(project.names.tactics[each.tactics]));
      if (std::ranges::find(phases, item) == phases.end()) phases.push_back(item);
    }
  }
  return phases;
}

}  // namespace

SetupForm::SetupForm() {
  form_->setContentsMargins(6, 4, 6, 4);
  form_->setSpacing(3);
  form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  constexpr auto titles = std::to_array<std::pair<const char*, const char*>>(
      {{"Against", "A dummy answers every hit and has no body. A fighter is targeted, warped to and hurt."},
       {"Opponent", "What it does. In an encounter, this is for every enemy."},
       {"Move", "It walks into reach, and rests for a second between two."},
       {"Phase", "It starts with these tactics, and with the health and the openings that lead to them."},
       {"Strategy", "Where no such squad can form, an enemy still attacks solo."},
       {"Fighter", "The player's archetype."},
       {"Weapon", "The player's."},
       {"Off hand", "The player's."},
       {"Skeleton", "The player's."},
       {"Refill", "Who gets back its health, or its life, after two seconds without a wound."}});
  for (std::size_t index = 0; index < boxes_.size(); ++index) {
    QComboBox* box = boxes_.at(index) = new QComboBox;
    box->setObjectName(titles.at(index).first);
    box->setToolTip(titles.at(index).second);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(24);
    form_->addRow(titles.at(index).first, box);
    connect(box, &QComboBox::activated, this, [this, index] { note_choice(static_cast<Choice>(index)); });
  }
  Items strategies{{"As drawn", ""}};
  for (std::size_t index = 0; index < compiler::strategy_names.size(); ++index)
    strategies.emplace_back("Force " + strategy_title(index).toLower(), qt(compiler::strategy_names.at(index)));
  offer_items(*boxes_[strategy], strategies);
  offer_items(*boxes_[refill],
              {{"Nobody", ""}, {"The player", "fighter"}, {"The opponent", "opponent"}, {"Both", "both"}});

  run_->setObjectName("run");
  run_->setPrefix("Run ");
  run_->setRange(1, 1'000'000);
  run_->setKeyboardTracking(false);
  run_->setToolTip("Run 1 has the encounter's seed, and each after it the next");
  connect(run_, &QSpinBox::valueChanged, this, [this] { on_change(); });
  locks_->setChecked(true);
  locks_->setToolTip("The player starts locked on to the nearest enemy");
  steer_->setToolTip("Play the encounter's player yourself. Any press takes over too");
  auto* row = new QHBoxLayout;
  for (QCheckBox* box : {locks_, steer_}) {
    row->addWidget(box);
    connect(box, &QCheckBox::clicked, this, [this] { on_change(); });
  }
  row->addWidget(run_, 1);
  form_->addRow(row);
}

std::string SetupForm::chosen(Choice choice) const { return boxes_.at(choice)->currentData().toString().toStdString(); }

void SetupForm::choose(Choice choice, const std::string& value) {
  boxes_.at(choice)->setCurrentIndex(
      std::max(boxes_.at(choice)->findData(qt(value), Qt::UserRole, Qt::MatchFixedString), 0));
}

// Its values are a digit for the kind of foe, and then any name.
SetupForm::Foe SetupForm::foe() const { return static_cast<Foe>(chosen(against).front() - '0'); }
std::string SetupForm::foe_name() const { return chosen(against).substr(1); }
std::string SetupForm::encounter() const { return foe() == Foe::encounter ? foe_name() : ""; }

const Json* SetupForm::scenario_file() const {
  const File* file = foe() == Foe::scenario ? file_at(compiled_->files, foe_name()) : nullptr;
  return file != nullptr && file->root && file->root->is_object() ? file->root.get() : nullptr;
}

void SetupForm::offer_foes() {
  const compiler::Project& project = compiled_->project();
  Items items;
  const auto add = [&](Foe kind, const QString& title, std::string_view name = "") {
    items.emplace_back(title, QString::number(static_cast<int>(kind)) + qt(name));
  };
  add(Foe::alike, "Armed alike");
  for (const std::string_view name : project.names.fighters.all()) add(Foe::fighter, qt(name), name);
  add(Foe::dummy, "Dummy, with no body");
  add(Foe::nobody, "Nobody");
  for (const std::string_view name : project.names.encounters.all())
    add(Foe::encounter, "Encounter: " + qt(name), name);
  const std::string replayed = boxes_[against]->count() > 0 && foe() == Foe::scenario ? foe_name() : "";
  for (const compiler::Scenario& each : project.scenarios) {
    if (each.document->path == replayed || (each.sides.size() > 1 && !each.sides.back().script.empty()))
      add(Foe::scenario, "Scenario: " + qt(each.document->name), each.document->path);
  }
  if (!other_fight_.isEmpty()) add(Foe::other, other_fight_);
  offer_items(*boxes_[against], items);
}

void SetupForm::offer(std::shared_ptr<const Compiled> compiled) {
  compiled_ = std::move(compiled);
  const compiler::Vocabulary& names = compiled_->project().names;
  offer_foes();
  offer_items(*boxes_[fighter], items_of(names.fighters, ""));
  offer_items(*boxes_[weapon], items_of(names.weapons, "Its own"));
  offer_items(*boxes_[off_hand], items_of(names.weapons, ""));
  offer_items(*boxes_[skeleton], items_of(names.skeletons, ""));
  offer_training();
}

std::vector<Outfit> SetupForm::opponents() const {
  const compiler::Project& project = compiled_->project();
  const Json root = plain_scenario();
  if (root.contains("opponent")) return {outfit_in(project, root["opponent"])};
  std::vector<Outfit> all;
  const Index index = project.names.encounters.find(text_of(member_of(&root, "encounter")));
  if (index == no_index || !project.encounters[index].is_valid) return all;
  const compiler::Encounter& fought = project.encounters[index];
  for (const compiler::Group& group : fought.groups) {
    const compiler::Archetype& archetype = project.archetypes[group.archetype];
    if (!project.are_allies(archetype.faction, project.archetypes[fought.player.archetype].faction))
      all.push_back(outfit_in(project, {{"fighter", archetype.name}}));
  }
  return all;
}

void SetupForm::offer_training() {
  const compiler::Project& project = compiled_->project();
  const std::vector<Outfit> foes = opponents();
  const Items moves = attacks_of(foes);
  const Items phases = phase_choices(project, foes);
  const bool can_fight = foe() == Foe::scenario || foe() == Foe::encounter ||
                         (foe() == Foe::fighter && !foes.empty() && foes.front().archetype->tactics != no_index);
  Items behaviours{{"Stands", "stands"}, {"Blocks", "blocks"}, {"Parries", "parries"}};
  if (can_fight)
    behaviours.insert(behaviours.begin(),
                      {foe() == Foe::scenario ? "Follows its script" : "Fights by its tactics", ""});
  if (!moves.empty()) behaviours.emplace_back("Repeats a move", "repeats");
  offer_items(*boxes_[behaviour], behaviours);
  offer_items(*boxes_[move], moves);
  offer_items(*boxes_[phase], phases);
  show_rows(!foes.empty(), can_fight);
}

// Each box shows only where it means something.
void SetupForm::show_rows(bool has_foes, bool can_fight) {
  const compiler::Project& project = compiled_->project();
  const Index index = project.names.encounters.find(encounter());
  const bool has_player = index == no_index ? foe() != Foe::other : !project.encounters[index].lanes;
  const bool is_own = has_player && foe() != Foe::scenario;
  const bool has_archetype = foe() == Foe::encounter || !chosen(fighter).empty();
  boxes_[fighter]->setItemText(0, foe() == Foe::encounter ? "The encounter's" : "Plain");
  boxes_[off_hand]->setItemText(0, has_archetype && chosen(weapon).empty() ? "Its own" : "None");
  boxes_[skeleton]->setItemText(0, has_archetype ? "Its own" : "None");
  for (const auto& [choice, is_shown] :
       {std::pair(behaviour, has_foes || foe() == Foe::dummy),
        {move, chosen(behaviour) == "repeats"},
        {phase, boxes_[phase]->count() > 1},
        {strategy, foe() == Foe::encounter},
        {fighter, is_own && project.names.fighters.size() > 0},
        {weapon, is_own},
        {off_hand, is_own && std::ranges::any_of(project.weapons,
                                                 [](const compiler::Weapon& each) { return !each.pairs.empty(); })},
        {skeleton, is_own && !project.skeletons.empty()},
        {refill, has_foes}})
    form_->setRowVisible(boxes_.at(choice), is_shown);
  locks_->setVisible(has_foes);
  steer_->setVisible(foe() == Foe::encounter && has_player);
  if (!has_player) steer_->setChecked(false);
  run_->setVisible(foe() == Foe::encounter || (foe() == Foe::fighter && can_fight));
}

void SetupForm::note_choice(Choice choice) {
  if (choice == fighter || (choice == against && foe() == Foe::encounter)) {
    for (const Choice own : {weapon, off_hand, skeleton}) choose(own, "");
  }
  if (choice == against) {
    leave_other_fight();
    if (foe() == Foe::encounter) choose(fighter, "");
    steer_->setChecked(true);
    offer_training();
    for (const Choice option : {behaviour, phase}) boxes_.at(option)->setCurrentIndex(0);
  }
  offer_training();
  on_change();
}

void SetupForm::take_up(const compiler::Moveset* moveset) {
  const compiler::Project& project = compiled_->project();
  leave_other_fight();
  if (foe() == Foe::encounter || foe() == Foe::scenario) {
    boxes_[against]->setCurrentIndex(0);
    offer_training();
  }
  const Json root = plain_scenario();
  const bool is_chosen = !chosen(fighter).empty() || !chosen(weapon).empty();
  if (moveset == nullptr || (is_chosen && outfit_in(project, root).moveset == moveset)) return;
  for (const Choice own : {fighter, weapon, off_hand, skeleton}) choose(own, "");
  // An encounter's player is the likeliest to be meant.
  std::vector<Index> archetypes;
  archetypes.reserve(project.encounters.size() + project.names.fighters.size());
  for (const compiler::Encounter& each : project.encounters) archetypes.push_back(each.player.archetype);
  for (Index index = 0; index < project.names.fighters.size(); ++index) archetypes.push_back(index);
  const auto found = std::ranges::find_if(archetypes, [&](Index each) {
    return each != no_index && moveset_of(project, project.archetypes[each]) == moveset;
  });
  if (found != archetypes.end()) choose(fighter, std::string(project.names.fighters[*found]));
  // The off hand's first choice is none.
  const Index count = found == archetypes.end() ? project.names.weapons.size() : 0;
  for (Index pair = 0; pair < count * (count + 1); ++pair) {
    const Index main = pair % count;
    const Outfit outfit = outfit_of(project, no_index, {main, pair < count ? no_index : (pair / count) - 1}, no_index);
    if (outfit.moveset != moveset) continue;
    boxes_[weapon]->setCurrentIndex(static_cast<int>(main + 1));
    boxes_[off_hand]->setCurrentIndex(static_cast<int>(pair / count));
    const std::vector<compiler::AnimationSet>& sets = project.weapons[main].alone.animation_sets;
    if (!sets.empty() && sets.front().skeleton != no_index)
      boxes_[skeleton]->setCurrentIndex(static_cast<int>(sets.front().skeleton + 1));
    break;
  }
  offer_training();
}

void SetupForm::choose_encounter(const std::string& name, bool is_steered) {
  leave_other_fight();
  if (encounter() != name) {
    choose(against, std::to_string(static_cast<int>(Foe::encounter)) + name);
    for (const Choice own : {fighter, weapon, off_hand, skeleton}) choose(own, "");
    offer_training();
    for (const Choice option : {behaviour, phase, refill}) boxes_.at(option)->setCurrentIndex(0);
  }
  steer_->setChecked(is_steered);
  offer_training();
}

void SetupForm::choose_scenario(const std::string& path) {
  leave_other_fight();
  const QString value = QString::number(static_cast<int>(Foe::scenario)) + qt(path);
  if (boxes_[against]->findData(value) < 0)
    boxes_[against]->addItem("Scenario: " + qt(compiled_->files.at(path).name), value);
  choose(against, value.toStdString());
  const Json* training = member_of(scenario_file(), "training");
  offer_training();
  for (const auto& [choice, key] :
       {std::pair(behaviour, "opponent"), {move, "move"}, {phase, "phase"}, {refill, "refill"}})
    choose(choice, text_of(member_of(training, key)));
  offer_training();
}

void SetupForm::name_other_fight(const QString& title) {
  if (title == other_fight_) return;
  other_fight_ = title;
  offer_foes();
  if (!title.isEmpty()) choose(against, std::to_string(static_cast<int>(Foe::other)));
  offer_training();
}

void SetupForm::add_player(Json& root) const {
  const compiler::Project& project = compiled_->project();
  for (const auto& [choice, key] :
       {std::pair(fighter, "fighter"), {weapon, "weapon"}, {off_hand, "off_hand"}, {skeleton, "skeleton"}}) {
    if (!chosen(choice).empty()) root[key] = chosen(choice);
  }
  if (!root.contains("encounter") && outfit_in(project, root).weapons[0] == nullptr && !project.weapons.empty())
    root["weapon"] = project.weapons.front().name;
  // From the side, walking back with nobody to face turns the fighter round, and spoils its motion inputs.
  if (project.names.side_view != true || (foe() != Foe::dummy && foe() != Foe::nobody)) root["walks"] = true;
}

Json SetupForm::plain_scenario() const {
  const compiler::Project& project = compiled_->project();
  Json root = Json::object();
  if (foe() == Foe::scenario) {
    if (scenario_file() != nullptr) root = *scenario_file();
    for (const char* key : {"script", "ticks", "training", "tactics"}) root.erase(key);
    if (!root.contains("anchored") && (project.names.side_view != true || root.contains("opponent")))
      root["walks"] = true;
    return root;
  }
  if (foe() == Foe::encounter) root["encounter"] = foe_name();
  add_player(root);
  if (foe() == Foe::fighter) root["opponent"] = {{"fighter", foe_name()}};
  if (foe() != Foe::alike) return root;
  const Outfit own = outfit_in(project, root);
  Json& other = root["opponent"] = Json::object();
  // The player's own archetype would be its ally. An enemy with the same weapon has the health that its blows are meant
  // for.
  for (const compiler::Archetype& each : project.archetypes) {
    if (!other.contains("fighter") && root.contains("fighter") && each.weapon != no_index &&
        &project.weapons[each.weapon] == own.weapons[0] && each.off_hand == no_index && &each != own.archetype &&
        !project.are_allies(each.faction, own.archetype->faction))
      other["fighter"] = each.name;
  }
  for (const auto& [hand, key] : {std::pair(own.weapons[0], "weapon"), {own.weapons[1], "off_hand"}}) {
    if (hand != nullptr) other[key] = hand->name;
  }
  if (own.archetype->skeleton != no_index) other["skeleton"] = project.names.skeletons[own.archetype->skeleton];
  if (root.contains("skeleton")) other["skeleton"] = root["skeleton"];
  return root;
}

void SetupForm::add_training(Json& root) const {
  // One that stands with no tactics and no script needs no option to.
  const bool stands_anyway = chosen(behaviour) == "stands" && (foe() == Foe::alike || foe() == Foe::fighter);
  for (const auto& [choice, key] :
       {std::pair(behaviour, "opponent"), {move, "move"}, {phase, "phase"}, {refill, "refill"}}) {
    if (chosen(choice).empty() || (choice == move && chosen(behaviour) != "repeats") ||
        (choice == behaviour && stands_anyway))
      continue;
    root["training"][key] = chosen(choice);
  }
  if (foe() == Foe::scenario && !chosen(behaviour).empty() && root.contains("opponent"))
    root["opponent"].erase("script");
}

Json SetupForm::scenario() const {
  const compiler::Project& project = compiled_->project();
  Json root = plain_scenario();
  const std::vector<Outfit> foes = opponents();
  if (foe() == Foe::dummy)
    root["dummy"] = std::map<std::string, std::string>{{"stands", "hit"}, {"blocks", "block"}, {"parries", "parry"}}.at(
        chosen(behaviour));
  if (foe() == Foe::alike || foe() == Foe::fighter) {
    const bool fights = chosen(behaviour).empty();
    const float touching = outfit_in(project, root).radius() + foes.front().radius();
    root["opponent"]["position"] = {std::lround(std::max(touching + 40, fights ? 450.0F : 110.0F)), 0};
    if (fights) root["opponent"]["tactics"] = project.names.tactics[foes.front().archetype->tactics];
    if (fights) root["seed"] = run_->value();
  }
  if (const Index index = project.names.encounters.find(encounter()); index != no_index) {
    root["seed"] = (project.encounters[index].seed + static_cast<uint64_t>(run_->value() - 1)) % (uint64_t{1} << 32U);
    if (!chosen(strategy).empty()) root["strategy"] = chosen(strategy);
  }
  if (foes.empty()) return root;
  add_training(root);
  // An encounter's player is taken over by its first step.
  const bool is_steered = foe() != Foe::encounter || steer_->isChecked();
  if (is_steered && (locks_on() || root.contains("encounter")))
    root["script"] = Json::array({{{"tick", 1}, {"lock_on", locks_on()}}});
  return root;
}

}  // namespace riposte::editor
