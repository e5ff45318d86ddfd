#include <QApplication>
#include <QCommandLineParser>
#include <iostream>

#include "app/launcher.hpp"
#include "viewport/view_3d.hpp"
#include "widgets/theme.hpp"

namespace riposte::editor {
namespace {

constexpr int wrong_usage = 2;

int complain(const QString& text) {
  std::cerr << "riposte-editor: " << text.toStdString() << '\n';
  return wrong_usage;
}

// FILE, or FILE#POINTER.
Address address_named(const QString& text) {
  return Address::from_pointer(text.section('#', 0, 0).toStdString(), text.section('#', 1).toStdString());
}

// Calls `then` once the window has nothing more to compile or lay out.
void when_settled(Launcher& launcher, bool expects_project, const std::function<void(QWidget&)>& then) {
  auto* poll = new QTimer(&launcher);
  QObject::connect(poll, &QTimer::timeout, poll, [=, &launcher] {
    if (expects_project && (launcher.project() == nullptr || !launcher.project()->document().is_settled())) return;
    poll->stop();
    then(expects_project ? static_cast<QWidget&>(*launcher.project()) : launcher);
  });
  poll->start(100);
}

int save_picture(QWidget& window, const QString& file) {
  // New widgets show only once their events arrive, and each round of layouts may ask for another, further out.
  for (int round = 0; round < 8; ++round) QApplication::sendPostedEvents();
  return window.grab().save(file) ? 0 : complain("cannot write " + file + "; give a .png file in a folder that exists");
}

// Null where there is none.
const char* fault_in(const QCommandLineParser& options) {
  const QStringList folders = options.positionalArguments();
  if (folders.size() > 1 || folders.contains("")) return "give one project folder";
  const QString selection = options.value("select");
  if (selection.contains('#') && !QRegularExpression("^(/([^~]|~[01])*)?$").match(selection.section('#', 1)).hasMatch())
    return "--select takes FILE or FILE#/json/pointer";
  const bool is_a_fight = selection.endsWith(".scenario.json") || selection.endsWith(".encounter.json");
  if (options.isSet("tick") && (!is_a_fight || options.value("tick").toUInt() == 0))
    return "--tick takes a number from 1, and needs a scenario's or an encounter's file after --select";
  if (folders.isEmpty() && (options.isSet("recording") || options.isSet("bake-to")))
    return "--recording and --bake-to need a project folder";
  return nullptr;
}

int run(const QCommandLineParser& options) {
  const QStringList folders = options.positionalArguments();
  if (const char* fault = fault_in(options)) return complain(fault);
  const QString picture = options.value("screenshot");
  const QString selection = options.value("select");
  Launcher launcher(picture.isEmpty());
  if (!picture.isEmpty()) launcher.on_failure = [](const QString& why) { QApplication::exit(complain(why)); };
  folders.isEmpty() ? launcher.show() : launcher.open(path_from(folders.front()));
  const auto take_picture = [=](QWidget& window) { QApplication::exit(save_picture(window, picture)); };
  when_settled(launcher, !folders.isEmpty(), [&](QWidget&) {
    ProjectWindow* window = selection.isEmpty() ? nullptr : launcher.project();
    if (window != nullptr && !window->document().files().contains(address_named(selection).file)) {
      const int status = complain("the project has no file " + selection.section('#', 0, 0));
      return picture.isEmpty() ? void() : QApplication::exit(status);
    }
    if (window != nullptr)
      options.isSet("tick")
          ? window->replay(selection.toStdString(), options.value("tick").toUInt())
          : window->document().go_to(shown_address(window->document().files(), address_named(selection)));
    if (options.isSet("recording")) launcher.project()->show_recording(options.value("recording"));
    if (options.isSet("bake-to")) launcher.project()->bake_on_each_edit(options.value("bake-to"));
    if (!picture.isEmpty()) when_settled(launcher, !folders.isEmpty(), take_picture);
  });
  return QApplication::exec();
}

}  // namespace
}  // namespace riposte::editor

// NOLINTNEXTLINE(bugprone-exception-escape): the pointer of --select is checked before it is parsed
int main(int count, char** arguments) {
  // Help must not need a display.
  const bool only_asks = std::any_of(arguments, arguments + count, [](std::string_view each) {
    return each == "--help" || each == "-h" || each == "--version" || each == "-v";
  });
  if (only_asks) qputenv("QT_QPA_PLATFORM", "offscreen");
  riposte::editor::ask_for_opengl();
  QApplication application(count, arguments);
  QApplication::setOrganizationName("Riposte");
  QApplication::setApplicationName("riposte-editor");
  QApplication::setApplicationVersion(RIPOSTE_TOOL_VERSION);
  QCommandLineParser options;
  options.setApplicationDescription("Edits a Riposte project: combo graphs, timelines, animations, pairs and tactics.");
  options.addHelpOption();
  options.addVersionOption();
  options.addPositionalArgument("DIR", "The project's folder. Without it, the editor offers new, open and recent.",
                                "[DIR]");
  options.addOption({"screenshot", "Save a picture of the window once it is checked and laid out, and exit.", "FILE"});
  options.addOption(
      {"select", "Go to a file of the project, or to a place in it: sword.moveset.json#/moves/slash_1", "PLACE"});
  options.addOption({"tick", "Play the selected scenario or encounter on the Play page, and pause on this tick.", "N"});
  options.addOption(
      {"recording", "Show a game's recording on the Play page, and follow it as the game writes it.", "FILE"});
  options.addOption({"bake-to", "Bake to this file after each edit, for a running game to reload.", "FILE"});
  if (!options.parse(QApplication::arguments())) return riposte::editor::complain(options.errorText());
  options.process(application);
  riposte::editor::apply_theme(application);
  return riposte::editor::run(options);
}
