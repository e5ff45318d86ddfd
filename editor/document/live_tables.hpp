// The latest tables that a project could be baked to, for the views that play them.
#pragma once

#include "document/project_document.hpp"
#include "riposte/riposte.hpp"

namespace riposte::editor {

struct Baked {
  explicit Baked(std::shared_ptr<const Compiled> source);
  Baked(const Baked&) = delete;
  Baked& operator=(const Baked&) = delete;
  ~Baked() = default;

  std::shared_ptr<const Compiled> compiled;
  std::string bytes;
  Tables tables;
};

class LiveTables : public QObject {
 public:
  // `on_change` follows each `refresh`, once any bake is done.
  LiveTables(ProjectDocument& document, std::function<void()> on_change);

  // Bakes in the background, where the project has changed. Nothing else bakes.
  void refresh();
  // Null where no version of the project has been valid.
  [[nodiscard]] std::shared_ptr<const Baked> baked() const;
  // The project now has an error that stops a bake.
  [[nodiscard]] bool is_stale() const { return document_.compiled() != valid_; }

 private:
  void note_compile();

  ProjectDocument& document_;

  std::function<void()> on_change_;
  std::shared_ptr<const Compiled> valid_;
  std::shared_ptr<const Baked> baked_;
  bool is_baking_ = false;
};

}  // namespace riposte::editor
