#include <fstream>

#include <nlohmann/json.hpp>

#include "bake/bake.hpp"
#include "diagnostics/render.hpp"
#include "exchange/sheet.hpp"
#include "exchange/unreal_tags.hpp"
#include "fuzz/targets.hpp"
#include "io/files.hpp"
#include "io/platform.hpp"
#include "review/diff.hpp"
#include "rig/pose.hpp"
#include "rig/skeleton_import.hpp"
#include "source/schema.hpp"

namespace riposte::fuzz {

using namespace compiler;

// The first line names a file of the full project, and the rest takes its place.
void fuzz_project(std::string_view bytes) {
  const std::string path(bytes.substr(0, bytes.find('\n')));
  Documents documents = full_project().project.documents;
  const auto replaced = std::ranges::find(documents, path, &Document::path);
  if (replaced == documents.end()) return;
  *replaced = load_document({.path = path, .text = std::string(bytes.substr(path.size()))}, (*replaced)->kind);
  if (const Document& document = **replaced; document.root != nullptr) {
    require(Json::parse(document.text) == *document.json() || !document.is_rewritable,
            "the tree is not what the library's own parser makes");
    require(fits(*document.root, Schema::of(document.kind).shape()) || !document.findings.empty(),
            "a file does not fit its schema, and nothing is reported");
  }
  const Compilation compilation = compile(std::move(documents));
  static_cast<void>(render_text(compilation.diagnostics, "", false) + render_json(compilation.diagnostics));
  if (compilation.has_errors()) return;

  const std::string baked = bake_tables(compilation.project);
  const Tables tables(baked.data(), baked.size());
  require(tables.status() == RIPOSTE_OK, "a project without errors baked tables that do not load");
  play_briefly(tables, 1);
  const std::vector<Difference> differences = diff_projects(full_project().project, compilation.project);
  static_cast<void>(diff_json(differences) +
                    dot_text(diff_diagram(full_project().project, compilation.project, differences, "")));
  const ImportPlan plan =
      plan_sheet_import(compilation.project, {.path = "m.csv", .text = sheet_text(compilation.project)});
  require(plan.faults.empty() && plan.change.empty(), "an exported sheet did not come back unchanged");
}

void fuzz_sheet(std::string_view bytes) {
  const ImportPlan plan = plan_sheet_import(full_project().project, {.path = "m.csv", .text = std::string(bytes)});
  require(plan.faults.empty() || plan.change.empty(), "a faulty sheet changed something");
}

void fuzz_tags(std::string_view bytes) {
  const SourceFile file{.path = "t.ini", .text = std::string(bytes)};
  const ImportPlan plan = plan_tag_import(full_project(), {&file, 1});
  require(plan.faults.empty() || plan.change.empty(), "a faulty tag file changed something");
}

void fuzz_gltf(std::string_view bytes) {
  static const std::filesystem::path folder = RIPOSTE_BINARY_DIR "/scratch-" + std::to_string(process_id());
  std::filesystem::create_directories(folder);
  std::ofstream(folder / "rig.glb", std::ios::binary) << bytes;
  try {
    const RigScan scan = scan_rig_files(std::array{folder / "rig.glb"}, {});
    if (!scan.faults.empty()) throw UsageError(scan.faults.front());
    import_skeleton(full_project().project, {.name = "hero", .path = folder / "hero.skeleton.json"}, scan.files);
  } catch (const UsageError& refusal) {
    require(*refusal.what() != '\0', "a refusal gives no cause");
  }
}

}  // namespace riposte::fuzz
