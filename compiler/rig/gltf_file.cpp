#include "rig/gltf_file.hpp"

#include <cstring>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "io/files.hpp"
#include "source/parse.hpp"

namespace riposte::compiler {
namespace {

constexpr std::uintmax_t max_gltf_bytes = std::uintmax_t{512} << 20U;

std::string read_limited(const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file)) throw UsageError("there is no such file");
  if (std::filesystem::file_size(file) > max_gltf_bytes) throw UsageError("it passes the limit of 512 MiB");
  return read_file(file);
}

std::string_view json_chunk(std::string_view bytes) {
  std::array<uint32_t, 5> header{};  // magic, version, length, and the first chunk's length and type
  std::memcpy(header.data(), bytes.data(), std::min(bytes.size(), sizeof(header)));
  if (bytes.size() < sizeof(header) || header[2] > bytes.size() || header[3] > bytes.size() - sizeof(header))
    throw UsageError(fmt::format("it is cut short, at {}", counted(bytes.size(), "byte")));
  if (header[1] != 2) throw UsageError(fmt::format("it is glTF {}; export it as glTF 2.0", header[1]));
  return bytes.substr(sizeof(header), header[3]);
}

// tinygltf recurses into any depth of JSON, and reads the buffers of an image before it checks their size.
void vet_json(std::string_view text) {
  Document document;
  document.text = text;
  parse_document(document);
  if (!document.root) {
    const std::size_t offset = document.findings.back().span.value_or(TextSpan()).offset;
    throw UsageError(fmt::format("line {} of its JSON: {}; it must be a .gltf or .glb file",
                                 std::ranges::count(text.substr(0, offset), '\n') + 1,
                                 document.findings.back().message));
  }
  if (!document.root->is_object()) throw UsageError("it is JSON, but not glTF");
  for (const Json& extension : document.root->value("extensionsRequired", Json::array())) {
    if (extension == "KHR_draco_mesh_compression" || extension == "EXT_meshopt_compression")
      throw UsageError(fmt::format("it needs {}; export it with no compression", extension.dump()));
  }
}

// Bytes in a buffer view are taken later, once their range has been checked.
bool keep_image(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
                int /*height*/, const unsigned char* bytes, int size, void* /*context*/) {
  if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
}

bool read_neighbour(std::vector<unsigned char>* out, std::string* error, const std::string& path, void* /*context*/) {
  try {
    const std::string bytes = read_limited(path);
    out->assign(bytes.begin(), bytes.end());
    return true;
  } catch (const UsageError& fault) {
    *error = fault.what();
    return false;
  }
}

}  // namespace

tinygltf::Model load_gltf_model(const std::filesystem::path& file) {
  const std::string bytes = read_limited(file);
  const bool is_binary = bytes.starts_with("glTF");
  vet_json(is_binary ? json_chunk(bytes) : bytes);

  std::string folder = std::filesystem::absolute(file).parent_path().string();
  // tinygltf would look in the working folder too, and its own expansion of a path is the shell's.
  const auto is_beside = [](const std::string& path, void* context) {
    return path.starts_with(*static_cast<std::string*>(context)) && std::filesystem::is_regular_file(path);
  };
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader(keep_image, nullptr);
  loader.SetFsCallbacks(
      {is_beside, [](const std::string& path, void*) { return path; }, read_neighbour, nullptr, &folder});
  tinygltf::Model model;
  std::string error;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  const bool is_loaded =
      is_binary ? loader.LoadBinaryFromMemory(&model, &error, &warning,
                                              reinterpret_cast<const unsigned char*>(bytes.data()), size, folder)
                : loader.LoadASCIIFromString(&model, &error, &warning, bytes.data(), size, folder);
  if (!is_loaded) throw UsageError(error.empty() ? "it is not valid glTF" : error.substr(0, error.find('\n')));
  if (!model.asset.version.starts_with("2."))
    throw UsageError(fmt::format("it is glTF {}; export it as glTF 2.0", quote(model.asset.version)));
  return model;
}

}  // namespace riposte::compiler
