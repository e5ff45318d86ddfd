#include "source/document.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "io/parallel.hpp"
#include "source/misnamed.hpp"
#include "source/parse.hpp"
#include "source/schema.hpp"

namespace riposte::compiler {
namespace {

constexpr int content_format = 1;

// A newer format may differ in any way, so nothing else about such a file is reported.
bool refuse_newer_format(Document& document) {
  const Node* format = document.root->find("format");
  if (format == nullptr || !format->is(json_type::integer) || format->whole_number() <= content_format) return false;
  document.findings = {{.code = Code::schema,
                        .place = {.document = &document, .node = format},
                        .message = fmt::format("this file has format {}, and this riposte reads formats up to {}",
                                               format->whole_number(), content_format),
                        .hint = "upgrade riposte"}};
  document.flaws.broken.insert(document.root);
  document.is_rewritable = false;
  return true;
}

std::shared_ptr<const Document> load_by_name(SourceFile file) {
  if (const auto kind = content_kind(file.path)) return load_document(std::move(file), *kind);
  const auto misnamed = find_misnamed(file);
  if (!misnamed) return nullptr;
  // It has no name, so it declares nothing.
  auto document = std::make_shared<Document>();
  document->path = std::move(file.path);
  document->kind = misnamed->kind;
  document->text = std::move(file.text);
  document->findings.push_back({.code = Code::ignored_file,
                                .place = document->whole(),
                                .message = "this file is not read, because " + misnamed->cause,
                                .hint = fmt::format("did you mean {}?", quote(misnamed->right_name))});
  return document;
}

}  // namespace

const std::shared_ptr<const Json>& Document::json() const {
  std::call_once(is_json_made_, [this] {
    if (root != nullptr) json_ = std::make_shared<const Json>(root->json());
  });
  return json_;
}

std::shared_ptr<const Document> load_document(SourceFile file, Kind kind) {
  auto document = std::make_shared<Document>();
  const auto name = split_file_name(file.path);
  document->name = name ? name->name : file.path;
  document->path = std::move(file.path);
  document->kind = kind;
  document->text = std::move(file.text);
  if (file.is_too_large) {
    refuse_as_too_large(*document);
    return document;
  }
  parse_document(*document);
  if (document->root != nullptr && !refuse_newer_format(*document)) {
    Schema::of(kind).check(document->whole(), *document->root, document->flaws, document->findings);
  }
  return document;
}

Documents load_documents(std::vector<SourceFile> files) {
  Documents documents(files.size());
  for_each_in_parallel(files.size(),
                       [&](std::size_t index) { documents[index] = load_by_name(std::move(files[index])); });
  std::erase(documents, nullptr);
  sort_documents(documents);
  return documents;
}

void sort_documents(Documents& documents) {
  std::ranges::sort(documents, {}, [](const auto& document) {
    return std::tuple(document->kind, fold_case(document->name), std::string_view(document->path));
  });
}

}  // namespace riposte::compiler
