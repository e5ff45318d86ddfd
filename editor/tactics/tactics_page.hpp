#pragma once

#include "tactics/ring_view.hpp"
#include "tactics/weight_table.hpp"
#include "widgets/file_page.hpp"

namespace riposte::editor {

class TacticsPage : public FilePage {
 public:
  explicit TacticsPage(ProjectDocument& document);

 protected:
  void refresh() override;

 private:
  void show_strategies();
  void show_attacks();
  void add_attack();

  WeightTable* support_;
  WeightTable* strategies_;
  WeightTable* attacks_;
  RingView* rings_;
};

}  // namespace riposte::editor
