// Times the editor's window at 1920×1080 on a project, and on a moveset of 2,000 moves. It saves nothing.
#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTreeView>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/project_window.hpp"
#include "benchmarks/editor/timing.hpp"
#include "document/file_edits.hpp"
#include "graph/graph_view.hpp"
#include "widgets/theme.hpp"

namespace riposte::editor {
namespace {

void measure(ProjectWindow& window) {
  ProjectDocument& document = window.document();
  const auto is_settled = [&] { return document.is_settled(); };
  double stall = run_until(is_settled);
  auto& graph = *static_cast<GraphView*>(window.findChild<QWidget*>("graph"));
  const QAbstractItemModel& problems = *window.findChild<QTreeView*>("problems")->model();
  fmt::print("{}, {} moves\n", graph.model().file, graph.model().size() - GraphModel::first_move);
  const Address move = graph.model().nodes.back().address;
  document.go_to(move);
  const auto time_edit = [&](const std::function<void()>& edit) {
    stall = std::max(stall, run_until(is_settled));
    const auto before = document.compiled();
    return milliseconds([&] {
      stall = std::max(stall, milliseconds(edit));
      stall = std::max(stall, run_until([&] { return document.compiled() != before; }));
    });
  };
  const int length = document.compiled()->move(move)->length;
  std::vector<double> mistakes(15);
  std::vector<double> retimings(15);
  for (std::size_t round = 0; round < mistakes.size(); ++round) {
    const int before = problems.rowCount();
    mistakes[round] = time_edit([&] { document.set(move / "next", "missing"); });
    if (problems.rowCount() == before) throw std::runtime_error("Problems does not list the mistake");
    time_edit([&] { document.history().undo(); });
    retimings[round] = time_edit([&] { document.set(move / "length", length + 1 + static_cast<int>(round)); });
  }
  report("a mistake reaches Problems", mistakes);
  report("a retiming, with the search for infinites", retimings);
  for (const double zoom : {1.0, 0.6, 0.35, 0.0}) {
    graph.fit_all();
    if (zoom > 0) graph.zoom_by(zoom / graph.viewport().zoom, graph.rect().center());
    graph.repaint();
    std::vector<double> repaints;
    for (int step = 0; step < 200; ++step) {
      graph.pan_by(QPointF(12, 7) * ((step + 25) / 50 % 2 == 0 ? 1 : -1));
      repaints.push_back(milliseconds([&] { graph.repaint(); }));
    }
    report(zoom > 0 ? fmt::format("a pan's repaint at {:.0f}%", zoom * 100) : "a pan's repaint with all in view",
           repaints);
  }
  fmt::print("  the longest stall while checking and laying out was {:.1f} ms\n", stall);
}

void measure_table(ProjectWindow& window) {
  auto& pages = *window.findChild<QTabWidget*>("pages");
  auto& table = *window.findChild<QTableView*>("moves");
  const auto painted = [&](const std::function<void()>& work) {
    return milliseconds([&] {
      work();
      QApplication::processEvents();
    });
  };
  report("opening the Balance page", {painted([&] { pages.setCurrentIndex(pages.count() - 1); })});
  std::vector<double> scrolls(100);
  for (int step = 0; double& time : scrolls) time = painted([&] { table.verticalScrollBar()->setValue(++step * 20); });
  report(fmt::format("scrolling its {} moves", table.model()->rowCount()), scrolls);
  std::vector<double> sorts(12);
  for (int column = 0; double& time : sorts) time = painted([&] { table.sortByColumn(column++, Qt::DescendingOrder); });
  report("sorting them", sorts);
  std::vector<double> filters(20);
  for (int least = 0; double& time : filters)
    time = painted([&] { window.findChild<QLineEdit*>("move filter")->setText(QString("damage>%1").arg(least++)); });
  report("filtering them", filters);
  pages.setCurrentIndex(0);
}

// A tree of three branches a move, in which each also loops to a far one.
Json large_moveset(const std::string& input) {
  constexpr int count = 2000;
  const auto name = [](int index) { return fmt::format("move_{}", index); };
  Json root{{"entry", {{{"input", input}, {"to", name(0)}}}}};
  for (int index = 0; index < count; ++index) {
    Json& move = root["moves"][name(index)] = {{"length", 40}, {"hits", {{{"frames", {8, 10}}, {"damage", 5}}}}};
    for (int branch = 1; branch <= 4; ++branch) {
      const int target = branch == 4 ? index * 7 % count : (index * 3) + branch;
      if (target < count)
        move["branches"].push_back({{"input", input},
                                    {"frames", {8 + (branch * 5), 12 + (branch * 5)}},
                                    {"to", name(target)},
                                    {"loop", branch == 4}});
    }
  }
  return root;
}

void run(const std::filesystem::path& folder) {
  ProjectWindow window(folder, read_and_compile(folder));
  window.resize(1920, 1080);
  window.show();
  measure(window);
  measure_table(window);
  const std::string input(window.document().compiled()->project().names.inputs[0]);
  window.document().edit(
      "", [&](Draft& draft) { draft.focus = {create_file(draft, Kind::moveset, "large", large_moveset(input))}; });
  measure(window);
}

}  // namespace
}  // namespace riposte::editor

int main(int count, char** arguments) {
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  QApplication application(count, arguments);
  riposte::editor::apply_theme(application);
  try {
    if (count != 2) throw std::runtime_error("usage: editor-benchmark PROJECT");
    riposte::editor::run(arguments[1]);
    return 0;
  } catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
  }
}
