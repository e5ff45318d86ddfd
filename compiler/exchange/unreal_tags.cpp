#include "exchange/unreal_tags.hpp"

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "edit/name_edits.hpp"
#include "exchange/tag_file.hpp"
#include "exchange/text_table.hpp"
#include "io/files.hpp"
#include "model/tags.hpp"
#include "source/canonical.hpp"

namespace riposte::compiler {
namespace {

constexpr std::string_view list_section = "[/Script/GameplayTags.GameplayTagsList]";
constexpr std::string_view own_comment = R"(DevComment="Riposte")";

using Redirects = std::map<std::string, std::string>;  // by the folded old name

bool is_built_in(std::string_view tag) {
  return std::ranges::any_of(built_in_tags, [&](std::string_view each) { return is_within_tag(each, tag); });
}

// Each leads straight to the end of its chain. As in Unreal, a tag's first redirect holds, and children do not follow.
Redirects flattened(std::span<const TagFile::Redirect> list) {
  Redirects next;
  for (const TagFile::Redirect& each : list) {
    if (!names_match(each.from, each.to)) next.emplace(fold_case(each.from), each.to);
  }
  for (const TagFile::Redirect& each : list) {
    std::vector<std::string*> chain;
    for (auto link = next.find(fold_case(each.from)); link != next.end(); link = next.find(fold_case(link->second))) {
      if (chain.size() > next.size())
        throw ImportFault(fmt::format("{}: the redirects from {} go round in a circle", each.place, quote(each.from)));
      chain.push_back(&link->second);
    }
    for (std::string* target : chain) *target = *chain.back();
  }
  return next;
}

class TagImport {
 public:
  explicit TagImport(const Compilation& compilation) : compilation_(compilation), project_(compilation.project) {}

  ImportPlan run(std::span<const SourceFile> files) {
    if (const auto fault = std::ranges::find_if(compilation_.diagnostics, may_hide_a_reference);
        fault != compilation_.diagnostics.end())
      throw ImportFault(fmt::format("{}:{}: mend this first, since it could hide a tag: {}", printable(fault->file),
                                    fault->line, fault->message));
    read(files);
    follow_redirects();
    for (const auto& document : project_.documents) {
      const NameEdits& edits = edits_[document.get()];
      if (document->kind == Kind::project) {
        declare_in(*document, edits);
      } else if (!edits.values.empty() || !edits.keys.empty()) {
        plan_.change.push_back(change_of(*document, edits));
      }
    }
    const std::vector<Diagnostic> errors = errors_after(project_, plan_.change);
    if (errors.size() > count_severity(compilation_.diagnostics, Severity::error))
      throw ImportFault(fmt::format("{}: these tags would make an error in {}: {}", printable(files.front().path),
                                    printable(errors.back().file), errors.back().message));
    if (redirects_.size() > renamed_.size())
      plan_.report.push_back(fmt::format("Passed over: {} of tags that no file here spells out",
                                         counted(redirects_.size() - renamed_.size(), "redirect")));
    plan_.summary =
        fmt::format("{} new and {} renamed, of {} read", counted(added_, "tag"), renamed_.size(), tags_.size());
    return std::move(plan_);
  }

 private:
  void read(std::span<const SourceFile> files) {
    std::vector<TagFile::Redirect> redirects;
    for (const SourceFile& source : files) {
      const TagFile file = read_tag_file(source);
      tags_.insert(tags_.end(), file.tags.begin(), file.tags.end());
      redirects.insert(redirects.end(), file.redirects.begin(), file.redirects.end());
      if (!file.why_empty.empty())
        plan_.report.push_back(fmt::format("{} holds no tags: {}", printable(source.path), file.why_empty));
    }
    if (tags_.empty() && redirects.empty()) throw ImportFault(fmt::format("{}", fmt::join(plan_.report, "; ")));
    redirects_ = flattened(redirects);
  }

  void follow_redirects() {
    std::set<std::string> told;
    for (const Reference& reference : project_.references()) {
      const auto& [text, place] = reference.mention;
      const auto redirect = reference.kind == NameKind::tag ? redirects_.find(fold_case(text)) : redirects_.end();
      if (redirect == redirects_.end()) continue;
      if (told.insert(redirect->first).second) {
        plan_.report.push_back(is_built_in(text) ? fmt::format("{} is built in, so its redirect is not followed", text)
                                                 : fmt::format("{} -> {}", text, redirect->second));
      }
      if (is_built_in(text)) continue;
      renamed_.insert(*redirect);
      NameEdits& edits = edits_[place.document];
      (place.on_key ? edits.keys : edits.values)[place.node] = redirect->second;
    }
  }

  // To declare a state tag, or a child of one, would stop the runtime from keeping it.
  bool would_replace_a_state_tag(const std::string& tag) {
    for (std::size_t kind = 0; kind < state_tags.size(); ++kind) {
      if (project_.state_tags.at(kind) == no_index || !is_within_tag(tag, state_tags.at(kind))) continue;
      if (!is_built_in(tag))
        plan_.report.push_back(fmt::format("Passed over: {}, since declaring it would stop the runtime from keeping {}",
                                           tag, state_tags.at(kind)));
      return true;
    }
    return false;
  }

  void declare_in(const Document& document, const NameEdits& edits) {
    Json root = edited(*document.root, edits, document);
    Json declared = Json::array();
    std::unordered_set<std::string> seen;
    const auto declare = [&](const std::string& tag) {
      if (!seen.insert(fold_case(tag)).second || would_replace_a_state_tag(tag)) return false;
      declared.push_back(tag);
      return true;
    };
    for (const Json& tag : root.value("tags", Json::array())) declare(tag.get<std::string>());
    for (const auto& [old_name, tag] : renamed_) declare(tag);
    for (const std::string& tag : tags_) {
      if (is_built_in(tag) || redirects_.contains(fold_case(tag)) || !declare(tag)) continue;
      plan_.report.push_back("+ " + tag);
      ++added_;
    }
    if (!declared.empty()) root["tags"] = std::move(declared);
    if (root != *document.json())
      plan_.change.push_back({document.path, document.path, canonical_text(root, Kind::project), document.text});
  }

  const Compilation& compilation_;
  const Project& project_;
  std::vector<std::string> tags_;
  Redirects redirects_;
  Redirects renamed_;
  std::unordered_map<const Document*, NameEdits> edits_;
  std::size_t added_ = 0;
  ImportPlan plan_;
};

// Between quotes, Unreal reads a backslash as the start of an escape.
std::string with_doubled_backslashes(std::string_view tag) {
  std::string escaped;
  for (const char letter : tag) escaped.append(letter == '\\' ? 2 : 1, letter);
  return escaped;
}

void refuse_others_lines(const std::filesystem::path& destination) {
  if (!std::filesystem::is_regular_file(destination)) return;
  std::istringstream lines(decoded_text(read_source_file(destination, destination.string())));
  for (std::string line; std::getline(lines, line);) {
    if (line.find_first_not_of(" \r") == std::string::npos || line.starts_with(';') || line.starts_with(list_section) ||
        line.find(own_comment) != std::string::npos)
      continue;
    throw UsageError(
        fmt::format("{} has lines that Riposte did not write, and they would be lost; choose a file of its own, such "
                    "as Config/Tags/Riposte.ini",
                    quote(destination.string())));
  }
}

}  // namespace

ImportPlan plan_tag_import(const Compilation& compilation, std::span<const SourceFile> files) {
  try {
    return TagImport(compilation).run(files);
  } catch (const ImportFault& fault) {
    return {.change = {}, .report = {}, .summary = {}, .faults = {fault.what()}};
  }
}

std::string unreal_tags_text(const Project& project, const std::filesystem::path& destination) {
  refuse_others_lines(destination);
  std::string text = fmt::format("{}\n", list_section);
  std::vector<std::string> refused;
  for (Index index = 0; index < project.names.tags.size(); ++index) {
    // Unreal makes the parents itself.
    if (project.last_descendant[index] != index) continue;
    const std::string_view tag = project.names.tags[index];
    if (const auto fault = unreal_tag_fault(tag)) refused.push_back(fmt::format("{} {}", quote(tag), *fault));
    text += fmt::format("GameplayTagList=(Tag=\"{}\",{})\n", with_doubled_backslashes(tag), own_comment);
  }
  if (!refused.empty())
    throw UsageError(fmt::format("the tag {}; `riposte rename tag` changes one", listed(refused, "and")));
  return text;
}

}  // namespace riposte::compiler
