// The tables that searches play. No search draws: it plays tables in which every chance fails, or every one succeeds.
#pragma once

#include "analysis/duel.hpp"
#include "bake/bake.hpp"

namespace riposte::compiler {

// Bakes when it is first asked, which for most compiles is never. Threads may share one.
class TablesOnDemand {
 public:
  explicit TablesOnDemand(const Project& project, SpareWeapon spare = SpareWeapon::added)
      : project_(project), spare_(spare) {}
  const Tables& get(Luck luck);
  // The project's own tables, where it has baked just those; else empty. Nothing may be played after it.
  std::string take_own_bytes();

 private:
  struct Baked {
    std::string bytes;
    std::optional<Tables> tables;
  };

  const Project& project_;
  SpareWeapon spare_;
  std::recursive_mutex mutex_;
  std::array<Baked, 3> baked_;  // by Luck
};

// The matchup where every chance fails; and where every one succeeds, if a chance bears on play.
std::vector<Matchup> lucks_of(const Matchup& matchup, const MovesetFeatures& features);

// The take as the project's own tables play it, begun as much later as gives it the draws that it needs. Where no such
// start is found, it stays as it was. Either way it names the chances without which it would not play alike.
Take with_real_draws(const Project& project, TablesOnDemand& tables, Take take, Influences::On subject);

// `if each chance of "Status.Frozen" succeeds`, for a take that names some.
std::string luck_words(const Project& project, const Take& take);

}  // namespace riposte::compiler
