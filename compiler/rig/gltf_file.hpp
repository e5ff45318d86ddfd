#pragma once

#include <filesystem>

#include <tiny_gltf.h>

namespace riposte::compiler {

// With its buffers, and with its images left as their files hold them. Throws UsageError.
tinygltf::Model load_gltf_model(const std::filesystem::path& file);

}  // namespace riposte::compiler
