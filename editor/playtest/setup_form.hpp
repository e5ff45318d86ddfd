// Who fights, with what, against what, and with which training options.
#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <array>

#include "document/outfit.hpp"

namespace riposte::editor {

class SetupForm : public QWidget {
 public:
  SetupForm();

  // The choices stay where their names do.
  void offer(std::shared_ptr<const Compiled> compiled);
  // Takes a fighter or weapons that play this moveset, unless it has them already, and leaves any encounter.
  void take_up(const compiler::Moveset* moveset);
  void choose_encounter(const std::string& name, bool is_steered);
  // Plays against the file's own set-up, and shows as much of that as the boxes can.
  void choose_scenario(const std::string& path);
  // Names a fight that the boxes cannot describe, such as a recording, until one is chosen or started from them.
  void name_other_fight(const QString& title);
  void leave_other_fight() { name_other_fight(""); }
  void set_steered() { steer_->setChecked(true); }

  [[nodiscard]] bool locks_on() const { return locks_->isChecked(); }
  // Its name; empty where the fight is no encounter of the project.
  [[nodiscard]] std::string encounter() const;
  // A scenario with no length, and no script for the player but a lock.
  [[nodiscard]] Json scenario() const;

  std::function<void()> on_change;

 private:
  enum Choice : uint8_t { against, behaviour, move, phase, strategy, fighter, weapon, off_hand, skeleton, refill };
  // What the box "Against" has chosen.
  enum class Foe : uint8_t { alike, fighter, dummy, nobody, encounter, scenario, other };

  [[nodiscard]] std::string chosen(Choice choice) const;
  void choose(Choice choice, const std::string& value);
  [[nodiscard]] Foe foe() const;
  [[nodiscard]] std::string foe_name() const;
  [[nodiscard]] const Json* scenario_file() const;
  // Those of the fight as it is set up, with no training options.
  [[nodiscard]] std::vector<Outfit> opponents() const;
  [[nodiscard]] Json plain_scenario() const;
  void add_player(Json& root) const;
  void add_training(Json& root) const;
  void note_choice(Choice choice);
  void offer_foes();
  void offer_training();
  void show_rows(bool has_foes, bool can_fight);

  std::shared_ptr<const Compiled> compiled_;
  QString other_fight_;
  QFormLayout* form_ = new QFormLayout(this);
  std::array<QComboBox*, 10> boxes_{};
  QSpinBox* run_ = new QSpinBox;
  QCheckBox* locks_ = new QCheckBox("Locked on");
  QCheckBox* steer_ = new QCheckBox("Steer");
};

}  // namespace riposte::editor
