// A program of its own, since it replaces the allocator. `new` goes through malloc, so both are counted.
#include <cstddef>

#include <gtest/gtest.h>

#include "standalone/baked_files.hpp"
#include "standalone/exercise.hpp"

namespace {
volatile std::size_t allocations = 0;
}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): glibc's names for its own allocator
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* block, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace {
void* counted(void* block) {
  allocations = allocations + 1;
  return block;
}
}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's are reserved names
extern "C" {
void* malloc(std::size_t size) noexcept { return counted(__libc_malloc(size)); }
void* calloc(std::size_t count, std::size_t size) noexcept { return counted(__libc_calloc(count, size)); }
void* realloc(void* block, std::size_t size) noexcept { return counted(__libc_realloc(block, size)); }
void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  return counted(__libc_memalign(alignment, size));
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace riposte::testing {
namespace {

TEST(Allocation, LoadingAndPlayingAllocateNothing) {
  for (const char* name : {"oath", "full"}) {
    const std::vector<char> bytes = baked_file(name);
    const std::size_t before_loading = allocations;
    const Tables tables(bytes.data(), bytes.size());
    const std::size_t after_loading = allocations;
    Exercise exercise(tables, 1);
    const std::size_t before_playing = allocations;
    exercise.read_tables();
    exercise.use_clock();
    exercise.play(0, 20'000);
    const std::size_t after_playing = allocations;

    EXPECT_EQ(after_loading, before_loading);
    EXPECT_GT(before_playing, after_loading) << "the counter must see the C++ face's constructors";
    EXPECT_EQ(after_playing, before_playing);
    EXPECT_GT(exercise.moves_started, 1000U);
    EXPECT_GT(exercise.contacts, 100U);
  }
}

}  // namespace
}  // namespace riposte::testing
