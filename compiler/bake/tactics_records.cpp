#include "bake/tactics_records.hpp"

#include "bake/combat_records.hpp"

namespace riposte::compiler {
namespace {

format::Attack attack_record(const Attack& attack, TableWriter& writer) {
  format::Attack record = attack.numbers;
  record.name = writer.text(attack.source.key());
  record.weapon = narrow_index(attack.weapon);
  record.steps = writer.share_run(converted(attack.steps, [&](const AttackStep& step) {
    format::AttackStep numbers = step.numbers;
    numbers.motion = writer.share_run(step.motion);
    return numbers;
  }));
  return record;
}

}  // namespace

uint32_t bake_cooperative(const Cooperative* cooperative, TableWriter& writer) {
  if (cooperative == nullptr) return 0;
  format::Cooperative record = cooperative->numbers;
  record.attack = writer.share_run(std::vector(cooperative->attack.begin(), cooperative->attack.end()));
  record.support = writer.share_run(std::vector(cooperative->support.begin(), cooperative->support.end()));
  return writer.share(record) + 1;
}

void bake_tactics(const Project& project, TableWriter& writer) {
  for (const Tactics& tactics : project.tactics) {
    format::Tactics record = tactics.numbers;
    record.name = writer.text(tactics.document == nullptr ? std::string_view() : tactics.document->name);
    record.attacks = writer.share_run(
        converted(tactics.attacks, [&](const Attack& attack) { return attack_record(attack, writer); }));
    writer.append(record);
  }
}

}  // namespace riposte::compiler
