#include "tactics/tactics_page.hpp"

#include <QScrollArea>
#include <QSplitter>

#include <nlohmann/json.hpp>

#include "document/declarations.hpp"
#include "widgets/prompts.hpp"

namespace riposte::editor {
namespace {

void add_section(QVBoxLayout& column, const QString& title, const QString& help, QWidget* table) {
  QLabel* heading = plain_label(title);
  QFont bold = heading->font();
  bold.setBold(true);
  heading->setFont(bold);
  QLabel* words = plain_label(help, colour::dim);
  words->setWordWrap(true);
  column.addWidget(heading);
  column.addWidget(words);
  column.addWidget(table);
  column.addSpacing(8);
}

QString inputs_text(const Json* inputs) {
  QStringList steps;
  for (const Json& step : inputs == nullptr ? Json() : *inputs) {
    QStringList chord;
    for (const Json& input : step.is_object() ? step.value("input", Json()) : step) chord << qt(text_of(&input));
    steps << (step.is_object() && step.contains("hold") ? "hold " : "") + chord.join('+');
  }
  return steps.join(", ");
}

}  // namespace

TacticsPage::TacticsPage(ProjectDocument& its_document)
    : FilePage(its_document, Kind::tactics),
      support_(new WeightTable(its_document)),
      strategies_(new WeightTable(its_document)),
      attacks_(new WeightTable(its_document)),
      rings_(new RingView(its_document)) {
  auto* column = new QVBoxLayout(new QWidget);
  column->setSpacing(3);
  add_section(
      *column, "Strategies",
      "The bars are the odds where every squad can form. With no support, or no weight at all, an enemy attacks solo.",
      support_);
  column->addWidget(strategies_);
  column->addSpacing(10);
  add_section(*column, "Attacks", "The bars are the odds where every attack is ready and in range.", attacks_);
  column->addStretch();
  auto* scroll = new QScrollArea;
  scroll->setWidget(column->parentWidget());
  scroll->setWidgetResizable(true);
  scroll->setMinimumWidth(340);
  auto* halves = new QSplitter;
  halves->addWidget(scroll);
  halves->addWidget(rings_);
  halves->setSizes({1000, 1100});
  set_body(halves);
  toolbar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  toolbar->addSeparator();
  toolbar->addAction(icon("add"), "Attack", this, &TacticsPage::add_attack);
  // The bars follow a slider at once, without waiting for the compile.
  connect(
      &document, &ProjectDocument::changed, this,
      [this] {
        if (isVisible()) refresh();
      },
      Qt::QueuedConnection);
}

void TacticsPage::refresh() {
  if (!document.files().contains(file())) return;
  show_strategies();
  show_attacks();
  rings_->show_file(file());
}

void TacticsPage::show_strategies() {
  const Files& files = document.files();
  const Address all = Address{file()} / "strategies";
  const auto scaled = [&](std::string_view key) {
    return static_cast<uint32_t>(std::lround(number_at(files, all / key) * format::scale_unit));
  };
  format::Tactics numbers{};
  numbers.support_chance = scaled("support_chance");
  std::ranges::transform(compiler::strategy_names, numbers.weights.begin(), scaled);
  const std::array<double, 4> shares = compiler::authored_shares(numbers);
  constexpr std::array titles{"Solo", "Cooperative", "Timed, tier one", "Timed, tier two"};
  std::vector<WeightRow> rows;
  rows.reserve(titles.size());
  for (std::size_t index = 0; index < titles.size(); ++index)
    rows.push_back({all / compiler::strategy_names.at(index), titles.at(index), shares.at(index), colour::accent});
  support_->show_rows(
      {{all / "support_chance", "Asks for support", number_at(files, all / "support_chance"), colour::dim}});
  strategies_->show_rows(rows);
}

void TacticsPage::show_attacks() {
  const Files& files = document.files();
  const std::vector<Address> attacks = attacks_of(files, file());
  double total = 0;
  for (const Address& attack : attacks) total += number_at(files, attack / "weight");
  std::vector<WeightRow> rows;
  for (const Address& attack : attacks) {
    QStringList details{inputs_text(value_at(files, attack / "inputs"))};
    if (const auto range = attack_range(*document.compiled(), files, attack)) details << QString("%1 cm").arg(*range);
    if (const double cooldown = number_at(files, attack / "cooldown"); cooldown > 0)
      details << QString("every %1 s").arg(cooldown);
    rows.push_back({attack / "weight", qt(attack.key(-1)), total > 0 ? number_at(files, attack / "weight") / total : 0,
                    colour::series(rows.size()), attack / "tokens", details.join("  ·  ")});
  }
  attacks_->show_rows(rows);
}

void TacticsPage::add_attack() {
  ask_text(this, "New attack", "Name", "", [this, attacks = Address{file()} / "attacks"](const std::string& name) {
    document.edit("New attack", [&](Draft& draft) {
      const Address attack = declare(draft, *document.compiled(), attacks, name);
      draft.focus = focus_on(draft.files(), attack);
    });
  });
}

}  // namespace riposte::editor
