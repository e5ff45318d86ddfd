// Choosing a branch, beside the usual engine design. Both are given the same moments, and must give the same answers.
#include <unordered_map>

#include <fmt/format.h>
#include <peer_generated.h>

#include "benchmarks/targets/measure.hpp"
#include "fighter/choice.hpp"
#include "support/random.hpp"

namespace riposte::benchmark {
namespace {

using Name = uint32_t;
constexpr Name no_name = 0;

// A hash map of nodes by interned name. A container holds its tags' parents too, so a test is one scan.
class UsualGraph {
 public:
  struct Fighter {
    Name move;
    uint32_t frame;
    std::vector<Name> buffer;
    std::vector<Name> tags;
  };

  explicit UsualGraph(const peer::Project& project) : branch_window_(name("Combat.Window.ComboBranch")) {
    const auto names = [&](const auto& list) {
      std::vector<Name> found;
      for (const flatbuffers::String* each : list) found.push_back(name(each->str()));
      return found;
    };
    for (const peer::Moveset* moveset : *project.movesets()) {
      for (const peer::Move* move : *moveset->moves()) {
        Node& node = nodes_[name(move->name()->str())];
        for (const peer::Window* window : *move->windows())
          node.windows.push_back({name(window->tag()->str()), window->frames()->Get(0), window->frames()->Get(1)});
        for (const peer::Branch* each : *move->branches()) {
          node.branches.push_back({name(each->input()->str()), branch_window_, names(*each->needs()),
                                   names(*each->blocked_by()),
                                   each->to() == nullptr ? no_name : name(each->to()->str()), 0});
        }
      }
    }
  }

  Name name(const std::string& text) {
    return names_.try_emplace(text, static_cast<Name>(names_.size() + 1)).first->second;
  }

  void add_tag(Fighter& fighter, std::string tag) {
    for (; !tag.empty(); tag.resize(tag.find('.') == std::string::npos ? 0 : tag.rfind('.')))
      fighter.tags.push_back(name(tag));
  }

  // The branch's number, or RIPOSTE_NONE. As in Riposte, the move that it leads to must be affordable.
  [[nodiscard]] uint32_t choose(const Fighter& fighter) const {
    const Node& node = nodes_.at(fighter.move);
    const auto owns = [&](Name tag) { return std::ranges::find(fighter.tags, tag) != fighter.tags.end(); };
    const Branch* best = nullptr;
    for (const Branch& branch : node.branches) {
      const auto is_open = [&](const Window& each) {
        return each.tag == branch.window && each.first <= fighter.frame && fighter.frame <= each.last;
      };
      if (std::ranges::find(fighter.buffer, branch.input) == fighter.buffer.end() ||
          std::ranges::none_of(node.windows, is_open) || !std::ranges::all_of(branch.required, owns) ||
          std::ranges::any_of(branch.blocking, owns) || (branch.target != no_name && nodes_.at(branch.target).cost > 0))
        continue;
      if (best == nullptr || branch.priority > best->priority) best = &branch;
    }
    return best == nullptr ? RIPOSTE_NONE : static_cast<uint32_t>(best - node.branches.data());
  }

 private:
  struct Window {
    Name tag;
    uint32_t first;
    uint32_t last;
  };
  struct Branch {
    Name input;
    Name window;
    std::vector<Name> required;
    std::vector<Name> blocking;
    Name target;
    int priority;
  };
  struct Node {
    std::vector<Window> windows;
    std::vector<Branch> branches;
    int cost = 0;
  };

  std::unordered_map<std::string, Name> names_;
  std::unordered_map<Name, Node> nodes_;
  Name branch_window_;
};

}  // namespace

void measure_choices(const Tables& tables, const std::vector<char>& peer) {
  constexpr uint32_t moments = 10'000;
  UsualGraph graph(*peer::GetProject(peer.data()));
  const std::size_t size = riposte_fighter_size(tables.handle());
  std::vector<std::byte> states;
  std::vector<UsualGraph::Fighter> usual;
  testing::Random rng(2);
  for (uint32_t moment = 0; moment < moments; ++moment) {
    Fighter fighter(tables);
    fighter.equip(rng.below(tables.count(RIPOSTE_KIND_WEAPON)));
    const uint32_t moveset = fighter.info().moveset;
    const uint32_t slot = rng.below(tables.count_moves(moveset));
    const riposte_move_info move = tables.move(moveset, slot).value();
    const uint32_t input = rng.below(tables.count(RIPOSTE_KIND_INPUT));
    fighter.force_move(slot);
    const uint32_t frame = rng.between(2, move.length);
    while (fighter.info().frame + 1 < frame) {
      fighter.step();
      while (fighter.next_event() != nullptr) continue;
    }
    fighter.press(input);
    usual.push_back({graph.name(move.name), frame, {graph.name(tables.name(RIPOSTE_KIND_INPUT, input))}, {}});
    for (const char* tag : {"State.Grounded", "State.Stance.High", "Buff.Rage", "Debuff.Rooted"}) {
      if (rng.one_in(4)) continue;
      fighter.add_tag(tables.find(RIPOSTE_KIND_TAG, tag));
      graph.add_tag(usual.back(), tag);
    }
    states.insert(states.end(), fighter.state().begin(), fighter.state().end());
  }

  std::vector<uint32_t> own_answers(moments);
  std::vector<uint32_t> usual_answers(moments);
  const auto choose_all = [&] {
    for (uint32_t moment = 0; moment < moments; ++moment) {
      const runtime::Actor actor(*reinterpret_cast<runtime::State*>(&states[moment * size]),
                                 format::View(tables.handle()));
      const std::optional<runtime::Choice> choice = runtime::choose_branch(actor, actor.state.frame + 1U);
      own_answers[moment] = choice ? choice->index : RIPOSTE_NONE;
    }
  };
  const auto [own, other] =
      time_in_turn(101, {choose_all, [&] {
                           std::ranges::transform(usual, usual_answers.begin(),
                                                  [&](const auto& each) { return graph.choose(each); });
                         }});
  if (own_answers != usual_answers || std::ranges::count(own_answers, RIPOSTE_NONE) == moments)
    throw std::runtime_error("the two designs disagree");
  const auto each = [](double seconds) { return fmt::format("{:.0f} ns", seconds * 1e9 / moments); };
  report("Choosing a branch, beside a hash map", each(own), each(other), own / other, 1);
}

}  // namespace riposte::benchmark
