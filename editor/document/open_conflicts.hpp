// The fields that both the designer and someone else have changed, until the designer has chosen for each.
#pragma once

#include <deque>

#include "document/file_merge.hpp"
#include "document/project_document.hpp"

namespace riposte::editor {

class OpenConflicts : public QObject {
  Q_OBJECT

 public:
  struct Conflict {
    std::shared_ptr<const FileMerge> merge;
    std::size_t number;
    std::string path;  // of the file, which may have been renamed since the merge

    [[nodiscard]] const FileMerge::Question& question() const { return merge->questions().at(number); }
  };

  explicit OpenConflicts(ProjectDocument& document) : document_(document) {}

  // The merges must have been put into the document. A question about a whole file gives way to a later merge of it.
  void add(std::vector<FileMerge> merges);

  [[nodiscard]] const std::deque<Conflict>& list() const { return list_; }
  // The earliest merge of the file that still has a question; null where there is none.
  [[nodiscard]] const FileMerge* merge_of(const std::string& path) const;

  // Answers the first `count`. Taking theirs is one undo step.
  void answer(std::size_t count, compiler::MergeSide side);

 Q_SIGNALS:
  void changed();

 private:
  ProjectDocument& document_;
  std::deque<Conflict> list_;
};

}  // namespace riposte::editor
