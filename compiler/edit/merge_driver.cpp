#include "edit/merge_driver.hpp"

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "edit/merge_projects.hpp"
#include "io/files.hpp"
#include "io/programs.hpp"
#include "merge/conflict_markers.hpp"
#include "merge/merge_texts.hpp"
#include "source/parse.hpp"
#include "source/schema.hpp"

namespace riposte::compiler {
namespace {

namespace fs = std::filesystem;

std::optional<Kind> kind_by_name(const fs::path& file) { return content_kind(file.filename().string()); }

// The kind whose schema knows the most of the file's keys, and of those the one that it fits.
std::optional<Kind> kind_by_content(const TextVersions& texts) {
  std::array<std::size_t, kind_names.size()> scores{};
  for (const std::string* text : {&texts.base, &texts.ours, &texts.theirs}) {
    Document document;
    document.text = *text;
    parse_document(document);
    if (document.root == nullptr || !document.root->is(json_type::object)) continue;
    const std::span<const Node> members = document.root->children();
    for (std::size_t kind = 0; kind < scores.size(); ++kind) {
      const Shape& shape = Schema::of(static_cast<Kind>(kind)).shape();
      if (std::ranges::all_of(members, [&](const Node& member) { return shape.field(member.key()) != nullptr; }))
        scores.at(kind) += fits(*document.root, shape) ? 2U : 1U;
    }
  }
  const auto* const best = std::ranges::max_element(scores);
  return *best == 0 ? std::nullopt : std::optional(static_cast<Kind>(best - scores.begin()));
}

std::optional<Kind> kind_of(const MergeFiles& files, const TextVersions& texts) {
  if (!files.path.empty()) return kind_by_name(files.path);
  for (const fs::path& file : {files.ours, files.theirs, files.base}) {
    if (const std::optional<Kind> kind = kind_by_name(file)) return kind;
  }
  return kind_by_content(texts);
}

FileMerge merge_lines(const MergeFiles& files, bool is_content) {
  const ProgramResult result =
      try_program({.arguments = {"git", "merge-file", "-p", "-L", "ours", "-L", "base", "-L", "theirs", "--",
                                 files.ours.string(), files.base.string(), files.theirs.string()},
                   .if_missing = "These files are no content that parses, so only git can merge their lines"});
  if (!result.succeeded && result.output.empty()) throw UsageError(result.failure);
  FileMerge merge{.text = result.output, .conflicts = {}, .notes = {}};
  if (is_content) merge.notes.emplace_back("merged line by line, since a version does not parse or repeats a key");
  if (!result.succeeded) merge.conflicts.emplace_back("both sides changed the same lines");
  return merge;
}

std::string read_version(const fs::path& path) {
  SourceFile file = read_source_file(path, path.string());
  if (file.is_too_large) throw UsageError(printable(file.path) + " is larger than 64 MiB");
  return std::move(file.text);
}

}  // namespace

FileMerge merge_files(const MergeFiles& files) {
  const TextVersions texts{read_version(files.base), read_version(files.ours), read_version(files.theirs)};
  const std::optional<Kind> kind = kind_of(files, texts);
  if (!kind) return merge_lines(files, false);
  MergeProjects projects(files);
  MergeOptions options{.project_of = [&](MergeSide side) { return projects.of(side); }};
  const std::optional<TextMerge> ours = merge_texts(texts, *kind, options);
  if (!ours) return merge_lines(files, true);

  FileMerge merge{.text = ours->text, .conflicts = {}, .notes = {}};
  for (const std::string& rename : ours->renames)
    merge.notes.push_back(fmt::format("the rename of {} was carried into the other side's edits", rename));
  for (const Conflict& conflict : ours->conflicts)
    merge.conflicts.push_back(fmt::format("{}: it was {}; ours is {}, and theirs is {}", conflict.place,
                                          value_text(conflict.base), value_text(conflict.ours),
                                          value_text(conflict.theirs)));
  if (merge.conflicts.empty()) return merge;
  options.winner = theirs_wins;
  merge.text = with_conflict_markers(ours->text, merge_texts(texts, *kind, options).value_or(*ours).text);
  return merge;
}

}  // namespace riposte::compiler
