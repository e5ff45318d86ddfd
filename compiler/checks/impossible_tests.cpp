// A `when` that can never pass.
#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/contradictions.hpp"
#include "checks/tactics_users.hpp"
#include "model/walks.hpp"

namespace riposte::compiler {
namespace {

class TestCheck {
 public:
  TestCheck(const Project& project, Findings& findings) : findings_(findings), contradictions_(project) {}

  // `loss` says what follows: "this case never applies".
  void check(const Test* test, std::string_view loss) {
    if (test != nullptr && test->is_valid) report(*test, loss, contradictions_.of(test->guard));
  }

  void check_tactics(const Tactics& tactics) {
    for (const Attack& attack : tactics.attacks) check(attack.when, "this attack is never chosen");
    for (const Response& response : tactics.responses) check(response.attack.when, "this response is never set off");
    for (const Attack* attack : attacks_and_responses(tactics)) {
      for (const AttackStep& step : attack->steps) check(step.when, "this step is never played");
    }
    for (const Phase& phase : tactics.phases) check(phase.when, "this phase never starts");
  }

  // An attack is dropped once its test fails, even on the way in.
  void check_ranges(const Attack& attack) {
    const Test* test = attack.when;
    if (!attack.is_valid || attack.numbers.weight == 0 || test == nullptr || !test->is_valid ||
        test->guard.conditions == nullptr)
      return;
    const Conditions& conditions = *test->guard.conditions;
    const Value target = test->source["target"];
    if (conditions.max_distance < attack.numbers.min_range) {
      report(*test, "this attack is never chosen",
             Fault{.key = "target",
                   .reason = fmt::format(R"(it needs a target within {} cm, and its "min_range" is {})",
                                         target["max_distance"].number(), attack.source["min_range"].number()),
                   .hint = R"(raise "max_distance", or lower "min_range")"});
    } else if (attack.numbers.range != 0 && conditions.min_distance > attack.numbers.range) {
      report(*test, "this attack never starts",
             Fault{.key = "target",
                   .reason = fmt::format(R"(it needs a target past {} cm, and first closes to its "range" of {})",
                                         target["min_distance"].number(), attack.source["range"].number()),
                   .hint = R"(raise "range"; to choose it from afar and then close in, use "min_range")"});
    }
  }

 private:
  void report(const Test& test, std::string_view loss, const std::optional<Fault>& fault) {
    if (!fault || !findings_.is_first(Code::impossible_test, test.source.node())) return;
    findings_.add(Code::impossible_test, test.source[fault->key].place(), fmt::format("{}: {}", loss, fault->reason),
                  fault->hint);
  }

  Findings& findings_;
  Contradictions contradictions_;
};

}  // namespace

void check_tests(const Project& project, Findings& findings) {
  TestCheck check(project, findings);
  for_each_case(project, [&](const Case& each) { check.check(each.when, "this case never applies"); });
  for (const Tactics& tactics : project.tactics) check.check_tactics(tactics);
  for (const Tactics* tactics : playable_tactics(project, tactics_users(project))) {
    for (const Attack& attack : tactics->attacks) check.check_ranges(attack);
  }
}

}  // namespace riposte::compiler
