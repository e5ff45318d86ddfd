// Unsaved edits of one file, merged with what someone else has made of that file meanwhile.
#pragma once

#include <set>

#include "document/compiled.hpp"
#include "document/draft.hpp"
#include "merge/merge.hpp"

namespace riposte::editor {

// A whole project, which is compiled only if a merge asks for it.
class LazyProject {
 public:
  explicit LazyProject(Files files) : files_(std::move(files)) {}

  const compiler::Project& project();

 private:
  Files files_;
  std::unique_ptr<const Compiled> compiled_;
};

class FileMerge {
 public:
  // Each file is nothing where that version has none.
  struct Inputs {
    std::string path;
    std::optional<File> base;
    std::optional<File> mine;
    std::optional<File> theirs;
    std::shared_ptr<LazyProject> my_project;  // null where it is unknown
    std::shared_ptr<LazyProject> their_project;
    std::string old_path = {};  // where my version is, if they have renamed or moved the file
  };

  struct Question {
    std::string place;
    std::string mine;
    std::string theirs;
  };

  explicit FileMerge(Inputs inputs);

  [[nodiscard]] const Inputs& inputs() const { return inputs_; }
  // One for each field that both have changed, or one for the file where it cannot be merged by field.
  [[nodiscard]] const std::vector<Question>& questions() const { return questions_; }
  [[nodiscard]] bool is_by_field() const { return is_by_field_; }
  // Their version does not parse, so mine stands, and the merge is to be made from the same base once it does.
  [[nodiscard]] bool is_put_off() const { return is_put_off_; }

  // With my value for each question.
  void put(Draft& draft) const;
  // Changes just those fields, in the file as it is by now, which is at `path`.
  void take_theirs(Draft& draft, const std::string& path, const std::set<std::size_t>& questions) const;

 private:
  [[nodiscard]] compiler::Merge merge(const std::set<std::size_t>& taken) const;

  Inputs inputs_;
  bool is_by_field_ = false;
  bool is_put_off_ = false;
  std::optional<File> result_;
  std::vector<Question> questions_;
};

// Where their version is gone and one of the `arrived` files continues it, the merge is with that file.
std::vector<FileMerge> merge_following_renames(std::vector<FileMerge::Inputs> inputs, const Files& arrived);

}  // namespace riposte::editor
