// `riposte simulate --tune`.
#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/project_arguments.hpp"
#include "diagnostics/json_output.hpp"
#include "simulate/left_to_game.hpp"
#include "simulate/tuning.hpp"

namespace riposte::compiler {
namespace {

// A number of one of the project's files, which need not be written there yet.
class TunedNumber {
 public:
  TunedNumber(const Project& project, const std::string& place) : documents_(project.documents) {
    const std::size_t mark = std::min(place.find('#'), place.size());
    const auto found = std::ranges::find(documents_, place.substr(0, mark), &Document::path);
    if (found == documents_.end() || mark == place.size()) {
      throw UsageError(
          fmt::format("--tune takes a file that this fight uses, by its path in the project, and a JSON "
                      "pointer, as in fighters/boss.fighter.json#/health; not {}",
                      quote(place)));
    }
    file_ = static_cast<std::size_t>(found - documents_.begin());
    try {
      pointer_ = Json::json_pointer(place.substr(mark + 1));
    } catch (const Json::exception&) {
      throw UsageError(fmt::format("{} is no JSON pointer; one looks like /moves/slash/hits/0/damage",
                                   quote(place.substr(mark + 1))));
    }
    const Json& root = *(*found)->json();
    const bool has_a_place =
        !pointer_.empty() && root.contains(pointer_.parent_pointer()) &&
        (root.contains(pointer_) ? root.at(pointer_).is_number() : root.at(pointer_.parent_pointer()).is_object());
    if (!has_a_place) throw UsageError(fmt::format("there is no number at {}", quote(place)));
  }

  [[nodiscard]] std::shared_ptr<const Document> document_with(double value) const {
    const Document& original = *documents_[file_];
    Json root = *original.json();
    root[pointer_] = value == std::floor(value) ? Json(std::llround(value)) : Json(value);
    return load_document({.path = original.path, .text = root.dump()}, original.kind);
  }
  [[nodiscard]] Compilation compile_with(double value) const {
    Documents documents = documents_;
    documents[file_] = document_with(value);
    return compile(std::move(documents));
  }

 private:
  Documents documents_;
  std::size_t file_ = 0;
  Json::json_pointer pointer_;
};

// "win_rate=60%", "win_rate=0.6" or "fight_seconds=90".
void read_goal(const std::string& text, TuningPlan& plan) {
  const std::size_t sign = std::min(text.find('='), text.size());
  plan.metric = text.substr(0, sign);
  std::string_view figure = std::string_view(text).substr(std::min(sign + 1, text.size()));
  const bool is_percent = figure.ends_with('%');
  figure.remove_suffix(is_percent ? 1 : 0);
  const auto [end, fault] = std::from_chars(figure.data(), figure.data() + figure.size(), plan.goal);
  if (fault != std::errc() || end != figure.data() + figure.size() || !std::isfinite(plan.goal))
    throw UsageError(
        fmt::format("--goal takes a figure and a number, as in win_rate=60% or fight_seconds=90; not {}", quote(text)));
  if (is_percent) plan.goal /= 100;
  for (const Metric& metric : tunable_metrics()) {
    if (metric.key != plan.metric || (metric.unit == Metric::Unit::share ? plan.goal <= 1 : !is_percent)) continue;
    throw UsageError(
        fmt::format(fmt::runtime(metric.unit == Metric::Unit::share ? "{} is a share, so its goal is at most 1, or 100%"
                                                                    : "{} is no share, so its goal has no %"),
                    metric.key));
  }
}

std::string tuning_text(const TuningPlan& plan, const Tuning& tuning) {
  std::string text = fmt::format("{} of {}, from {} at each value, with its 95% error\n\n", plan.metric,
                                 printable(plan.encounter), counted(plan.runs.runs, "run"));
  double most = plan.goal;
  for (const Tuning::Point& point : tuning.points) most = std::max(most, point.estimate.metric.value.value_or(0));
  for (const auto& [value, estimate] : tuning.points) {
    const auto width =
        static_cast<std::size_t>(most > 0 ? std::lround(30 * estimate.metric.value.value_or(0) / most) : 0);
    text += fmt::format("{:>10}  {:<16}{}\n", value, estimate.text(), width > 0 ? ' ' + std::string(width, '#') : "");
  }
  return text + '\n' + tuning.verdict + '\n';
}

std::string tuning_json(const TuningPlan& plan, const Tuning& tuning) {
  const auto or_null = [](std::optional<double> number) { return number ? OutputJson(*number) : OutputJson(); };
  OutputJson points = OutputJson::array();
  for (const auto& [value, estimate] : tuning.points)
    points.push_back(
        {{"value", value}, {"figure", or_null(estimate.metric.value)}, {"error", or_null(estimate.error)}});
  return json_text({{"metric", plan.metric},
                    {"goal", plan.goal},
                    {"runs", plan.runs.runs},
                    {"points", points},
                    {"answers", tuning.answers}}) +
         '\n';
}

}  // namespace

Exit run_tuning(const Options& options, const Project& project, const RunPlan& runs) {
  const TunedNumber number(project, options.tune);
  const double from = options.range.front();
  const double to = options.range.back();
  if (!std::isfinite(from + to) || std::max(std::abs(from), std::abs(to)) > 1e12)
    throw UsageError("--range takes two numbers, of at most a million million");
  TuningPlan plan{.encounter = project.encounters.front().document->name,
                  .metric = {},
                  .goal = 0,
                  .from = from,
                  .to = to,
                  .steps = options.steps,
                  // Its schema refuses a fraction.
                  .is_whole = !number.document_with(std::floor(std::min(from, to)) + 0.5)->findings.empty() &&
                              !number.document_with(std::ceil(std::max(from, to)) - 0.5)->findings.empty(),
                  .runs = runs};
  read_goal(options.goal, plan);
  plan.runs.progress = progress_bar(static_cast<uint32_t>(plan.values().size()) * runs.runs);
  const Tuning tuning =
      tune(plan, [&](double value) { return std::make_shared<const Compilation>(number.compile_with(value)); });
  print(options.json ? tuning_json(plan, tuning)
                     : tuning_text(plan, tuning) + left_to_game_line(project, project.encounters.front()));
  return Exit::fine;
}

}  // namespace riposte::compiler
