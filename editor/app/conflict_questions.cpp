#include "app/conflict_questions.hpp"

#include <QPointer>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "widgets/prompts.hpp"

namespace riposte::editor {
namespace {

using compiler::MergeSide;

QWidget* ask_about_first_conflict(QWidget* window, OpenConflicts& conflicts) {
  const OpenConflicts::Conflict& first = conflicts.list().front();
  const std::size_t count = conflicts.list().size();
  const auto answer = [&conflicts](std::size_t how_many, MergeSide side) {
    return [&conflicts, how_many, side] { conflicts.answer(how_many, side); };
  };
  std::vector<Answer> answers{{"Take theirs", answer(1, MergeSide::theirs)}};
  if (count > 1) {
    answers.push_back({"Take all theirs", answer(count, MergeSide::theirs)});
    answers.push_back({"Keep all mine", answer(count, MergeSide::ours)});
  }
  answers.push_back({"Keep mine", answer(1, MergeSide::ours), true});
  const FileMerge::Question& question = first.question();
  const std::string others = count > 1
                                 ? "There is more to choose: " + compiler::counted(count - 1, "other conflict") + "."
                                 : "Everything else has been merged.";
  return ask(window, "Changed outside the editor",
             qt(fmt::format("You and someone else have both changed {}, in {}.\n\nMine: {}\nTheirs: {}\n\n{}",
                            question.place, first.path, question.mine, question.theirs, others)),
             answers);
}

}  // namespace

void ask_about_conflicts(QWidget* window, OpenConflicts& conflicts) {
  const auto box = std::make_shared<QPointer<QWidget>>();
  const auto refresh = [window, &conflicts, box] {
    delete box->data();
    if (!conflicts.list().empty()) *box = ask_about_first_conflict(window, conflicts);
  };
  // Queued, since work is recovered before the window is shown.
  QObject::connect(&conflicts, &OpenConflicts::changed, window, refresh, Qt::QueuedConnection);
}

}  // namespace riposte::editor
