#include "widgets/prompts.hpp"

#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

#include "widgets/labels.hpp"

namespace riposte::editor {

QWidget* ask(QWidget* parent, const QString& title, const QString& question, const std::vector<Answer>& answers) {
  auto* box = new QMessageBox(parent->window());
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setWindowTitle(title);
  box->setTextFormat(Qt::PlainText);
  box->setText(question);
  for (const Answer& answer : answers) {
    QPushButton* button = box->addButton(menu_text(answer.text), QMessageBox::AcceptRole);
    if (&answer == &answers.front() || answer.is_default) box->setDefaultButton(button);
    box->setEscapeButton(button);
    // Once the box has gone, since an answer may close the window or ask again.
    if (answer.then) QObject::connect(button, &QPushButton::clicked, parent, answer.then, Qt::QueuedConnection);
  }
  box->open();
  return box;
}

void tell(QWidget* parent, const QString& title, const QString& text) { ask(parent, title, text, {{"OK"}}); }

void ask_text(QWidget* parent, const QString& title, const QString& label, const QString& start,
              std::function<void(const std::string&)> then) {
  auto* dialog = new QInputDialog(parent->window());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(title);
  dialog->setLabelText("<qt>" + label.toHtmlEscaped() + "</qt>");
  dialog->setTextValue(start);
  dialog->resize(380, dialog->sizeHint().height());
  QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                   [then = std::move(then)](const QString& text) { then(text.trimmed().toStdString()); });
  dialog->open();
}

QMenu* popup_menu(QWidget* parent) {
  auto* menu = new QMenu(parent);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  return menu;
}

QToolButton* icon_button(std::string_view name, const QString& tip) {
  auto* button = new QToolButton;
  button->setObjectName(qt(name));
  button->setIcon(icon(name, colour::dim));
  button->setToolTip(tip);
  button->setAccessibleName(tip);
  button->setAutoRaise(true);
  button->setFixedSize(20, 22);
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

}  // namespace riposte::editor
