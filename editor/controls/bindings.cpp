#include "controls/bindings.hpp"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QSettings>
#include <QTableWidget>
#include <QTimer>

#include "controls/gamepad.hpp"
#include "widgets/labels.hpp"

namespace riposte::editor {
namespace {

QString setting_of(const Binding& binding) { return "bindings/" + QString(binding.name.toUtf8().toHex()); }

class BindingTable : public QTableWidget {
 public:
  BindingTable(std::vector<Binding> bindings, std::function<void()> on_change)
      : QTableWidget(static_cast<int>(bindings.size()), 3),
        bindings_(std::move(bindings)),
        on_change_(std::move(on_change)) {
    setObjectName("bindings");
    setHorizontalHeaderLabels({"Input", "Key", "Gamepad"});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    fill();
    connect(&poll_, &QTimer::timeout, this, [this] {
      const std::set<QString> buttons = read_gamepads().buttons;
      if (!buttons.empty()) bind(&Binding::button, *buttons.begin());
    });
    poll_.start(20);
  }

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    if (event->key() == Qt::Key_Escape || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
      return event->ignore();
    if (event->key() != Qt::Key_Delete) return bind(&Binding::key, event->key());
    bind(&Binding::key, 0);
    bind(&Binding::button, QString());
  }

 private:
  // It is taken from any other input that had it.
  template <typename Control>
  void bind(Control Binding::* member, const Control& control) {
    if (currentRow() < 0) return;
    Binding& chosen = bindings_[static_cast<std::size_t>(currentRow())];
    for (Binding& each : bindings_) {
      if (&each != &chosen && each.*member != control) continue;
      each.*member = &each == &chosen ? control : Control();
      QSettings().setValue(setting_of(each), QStringList{QString::number(each.key), each.button});
    }
    fill();
    on_change_();
  }

  void fill() {
    for (int row = 0; row < rowCount(); ++row) {
      const Binding& binding = bindings_[static_cast<std::size_t>(row)];
      int column = 0;
      for (const QString& text : {binding.name, key_text(binding.key), binding.button})
        setItem(row, column++, new QTableWidgetItem(text));
    }
  }

  std::vector<Binding> bindings_;
  std::function<void()> on_change_;
  QTimer poll_;
};

}  // namespace

QString key_text(int key) { return key == 0 ? "" : QKeySequence(key).toString(QKeySequence::NativeText); }

std::vector<Binding> read_bindings(const compiler::NameTable& inputs) {
  std::vector<Binding> bindings{{"Stick up", Qt::Key_W, "dpup"},
                                {"Stick down", Qt::Key_S, "dpdown"},
                                {"Stick left", Qt::Key_A, "dpleft"},
                                {"Stick right", Qt::Key_D, "dpright"}};
  constexpr std::string_view keys = "JKLUIOMP1234567890";
  const QStringList buttons{"x", "y", "b", "a", "rightshoulder", "leftshoulder", "righttrigger", "lefttrigger"};
  for (compiler::Index index = 0; index < inputs.size(); ++index)
    bindings.push_back({qt(inputs[index]), index < keys.size() ? keys[index] : 0, buttons.value(index)});
  const QSettings settings;
  for (Binding& binding : bindings) {
    const QStringList stored = settings.value(setting_of(binding)).toStringList();
    if (stored.size() != 2) continue;
    // A choice outranks another input's default.
    for (Binding& other : bindings) {
      if (other.key == stored[0].toInt()) other.key = 0;
      if (other.button == stored[1]) other.button.clear();
    }
    binding = {binding.name, stored[0].toInt(), stored[1]};
  }
  return bindings;
}

void ask_for_bindings(QWidget* parent, std::vector<Binding> bindings, std::function<void()> on_change) {
  auto* dialog = new QDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle("Controls");
  auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(close, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  auto* column = new QVBoxLayout(dialog);
  column->addWidget(plain_label("Click an input, then press its key or button. Delete clears both.", colour::dim));
  column->addWidget(new BindingTable(std::move(bindings), std::move(on_change)));
  column->addWidget(close);
  dialog->resize(460, 420);
  dialog->open();
}

}  // namespace riposte::editor
