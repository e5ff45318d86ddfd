// Two people make random edits to one moveset. Each edit finds its move or branch by a hidden id, so applying one
// person's after the other's says what the merge must give.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "merge/merge.hpp"
#include "support/content.hpp"
#include "support/random.hpp"

namespace riposte::testing {
namespace {

using namespace compiler;

// Moves are keyed by their first names, which branches use too. A move's "name" and a branch's "id" are hidden.
Json with_ids(Json root) {
  int ids = 0;
  for (Json& branch : root["entry"]) branch["id"] = ++ids;
  for (const auto& move : root["moves"].items()) {
    move.value()["name"] = move.key();
    for (Json& branch : move.value()["branches"]) branch["id"] = ++ids;
  }
  return root;
}

Json as_saved(const Json& model) {
  Json root = model;
  const auto save_branches = [&](Json& branches) {
    for (Json& branch : branches) {
      branch.erase("id");
      branch["to"] = model["moves"][branch["to"].get<std::string>()]["name"];
    }
  };
  save_branches(root["entry"]);
  root["moves"] = Json::object();
  for (Json move : model["moves"]) {
    save_branches(move["branches"]);
    const std::string name = move["name"];
    move.erase("name");
    if (move["branches"].empty()) move.erase("branches");
    root["moves"][name] = move;
  }
  return root;
}

struct RandomEdit {
  std::vector<std::string> fields;  // two edits touch one field where one of these starts with one of the other's
  std::function<void(Json&)> apply;
  bool sets_a_value = false;
};

class EditMaker {
 public:
  EditMaker(const Json& model, uint32_t seed) : model_(model), rng_(seed) {
    // A few moves, so that edits often meet.
    for (int count = 0; count < 3; ++count) {
      const auto move = std::next(model["moves"].begin(), rng_.below(model["moves"].size()));
      moves_.push_back(move.key());
    }
  }

  RandomEdit make() {
    const std::string move = rng_.pick(moves_);
    ++serial_;
    switch (rng_.below(9)) {
      case 0:
        return set(move, rng_.pick(std::array{"length", "cooldown"}), 200 + serial_);
      case 1:
        return set_in_hit(move);
      case 2:
        return set(move, "name", fmt::format("renamed {}", serial_));
      case 3:
        return add_tag(move);
      case 4:
        return add_attack();
      case 5:
        return add_branch(move, rng_.pick(moves_));
      case 6:
        return remove_move(move);
      default:
        return change_branch(move);
    }
  }

 private:
  static RandomEdit set(const std::string& move, const std::string& path, const Json& value) {
    return {
        {move + "|" + path}, [=](Json& model) { model["moves"][move][Json::json_pointer("/" + path)] = value; }, true};
  }

  RandomEdit set_in_hit(const std::string& move) {
    if (!model_["moves"][move].contains("hits")) return add_tag(move);
    return set(move,
               fmt::format("hits/{}/{}", rng_.below(model_["moves"][move]["hits"].size()),
                           rng_.pick(std::array{"damage", "hit_stun", "hit_stop", "frames/1"})),
               200 + serial_);
  }

  [[nodiscard]] RandomEdit add_tag(const std::string& move) const {
    const std::string tag = fmt::format("Tag.{}.", serial_);
    return {{move + "|" + tag}, [=](Json& model) { model["moves"][move]["tags"].push_back(tag); }};
  }

  [[nodiscard]] RandomEdit add_attack() const {
    const std::string name = fmt::format("new {}", serial_);
    const Json hit = {{"frames", {serial_, 90}}, {"damage", 300 + serial_}};
    const Json move = {{"name", name}, {"length", 100 + serial_}, {"hits", Json::array({hit})}};
    return {{name}, [=](Json& model) {
              model["moves"][name] = move;
              model["entry"].push_back({{"input", "4"}, {"held", move["length"]}, {"to", name}});
            }};
  }

  [[nodiscard]] RandomEdit add_branch(const std::string& move, const std::string& to) const {
    const Json branch = {{"input", "3"}, {"on", "hold"}, {"held", serial_}, {"to", to}};
    return {{fmt::format("{}|new {}.", move, serial_), fmt::format("{}|used {}.", to, serial_)},
            [=](Json& model) { model["moves"][move]["branches"].push_back(branch); }};
  }

  [[nodiscard]] RandomEdit remove_move(const std::string& move) const {
    RandomEdit edit{{move + "|"}, [=](Json& model) {
                      const auto leads_there = [&](const Json& branch) { return branch["to"] == move; };
                      model["moves"].erase(move);
                      std::erase_if(model["entry"].get_ref<Json::array_t&>(), leads_there);
                      for (Json& each : model["moves"]) {
                        if (each["branches"].is_array())
                          std::erase_if(each["branches"].get_ref<Json::array_t&>(), leads_there);
                      }
                    }};
    for (const auto& other : model_["moves"].items()) {
      if (std::ranges::any_of(other.value()["branches"], [&](const Json& branch) { return branch["to"] == move; }))
        edit.fields.push_back(fmt::format("{}|edited {}.", other.key(), serial_));
    }
    return edit;
  }

  RandomEdit change_branch(const std::string& move) {
    const bool is_entry = model_["moves"][move]["branches"].empty();
    const Json& list = is_entry ? model_["entry"] : model_["moves"][move]["branches"];
    const Json& branch = list[rng_.below(std::min<std::size_t>(list.size(), 4))];
    const std::string key = rng_.pick(std::array{"", "priority", "buffer", "charge"});
    const std::string field = fmt::format("branch {}|{}", branch["id"].get<int>(), key);
    const std::string mark = fmt::format("|edited {}.", serial_);
    return {{field, branch["to"].get<std::string>() + mark, (is_entry ? "" : move) + mark},
            [=, id = branch["id"], value = serial_](Json& model) {
              Json& items = is_entry ? model["entry"] : model["moves"][move]["branches"];
              // NOLINTNEXTLINE(modernize-use-ranges): a Json is no range
              const auto found = std::find_if(items.begin(), items.end(),
                                              [&](const Json& each) { return each.value("id", Json()) == id; });
              if (key.empty()) {
                items.erase(found);
              } else {
                (*found)[key] = value;
              }
            },
            !key.empty()};
  }

  const Json& model_;
  Random rng_;
  std::vector<std::string> moves_;
  int serial_ = 0;
};

bool touch_one_field(const RandomEdit& left, const RandomEdit& right) {
  return std::ranges::any_of(left.fields, [&](const std::string& one) {
    return std::ranges::any_of(
        right.fields, [&](const std::string& other) { return one.starts_with(other) || other.starts_with(one); });
  });
}

struct Tally {
  int merged = 0;
  int conflicts = 0;
};

void check_one_pair(const Json& model, uint32_t seed, Tally& tally) {
  EditMaker maker(model, seed);
  std::array<std::vector<RandomEdit>, 2> sides;
  std::array<Json, 2> edited{model, model};
  for (std::size_t turn = 0; turn < 2 + (seed % 5); ++turn) {
    const RandomEdit edit = maker.make();
    std::vector<RandomEdit>& side = sides.at(turn % 2);
    if (std::ranges::any_of(side, [&](const RandomEdit& each) { return touch_one_field(each, edit); })) continue;
    edit.apply(edited.at(turn % 2));
    side.push_back(edit);
  }
  bool meet = false;
  bool disagree = false;
  for (const RandomEdit& ours : sides[0]) {
    for (const RandomEdit& theirs : sides[1]) {
      meet = meet || touch_one_field(ours, theirs);
      disagree = disagree || (ours.sets_a_value && theirs.sets_a_value && ours.fields[0] == theirs.fields[0]);
    }
  }
  const Merge merge = merge_documents(as_saved(model), as_saved(edited[0]), as_saved(edited[1]), Kind::moveset);
  tally.conflicts += disagree ? 1 : 0;
  EXPECT_TRUE(!disagree || !merge.conflicts.empty()) << "seed " << seed;
  if (meet) return;
  ++tally.merged;
  Json both = edited[0];
  for (const RandomEdit& edit : sides[1]) edit.apply(both);
  const std::string story =
      fmt::format("seed {}\nours {}\ntheirs {}\n", seed, Json::diff(model, edited[0]).dump().substr(0, 900),
                  Json::diff(model, edited[1]).dump().substr(0, 900));
  EXPECT_TRUE(merge.conflicts.empty()) << story << merge.conflicts[0].place;
  EXPECT_TRUE(merge.root == as_saved(both)) << story << Json::diff(as_saved(both), merge.root).dump().substr(0, 900);
}

TEST(OutsideMerge, RandomEditsOfTekkenMergeToWhatApplyingBothGives) {
  const std::filesystem::path folder = source_path("../shared/data/tekken8");
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << "../shared is absent";
  Tally tally;
  uint32_t seed = 0;
  for (const auto& [path, text] : read_files(folder)) {
    if (content_kind(path) != Kind::moveset) continue;
    const Json model = with_ids(Json::parse(text));
    for (int count = 0; count < 20; ++count) check_one_pair(model, ++seed, tally);
  }
  EXPECT_GT(tally.merged, 150);
  EXPECT_GT(tally.conflicts, 10);
}

}  // namespace
}  // namespace riposte::testing
