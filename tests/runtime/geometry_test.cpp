#include <gtest/gtest.h>

#include "math/fixed.hpp"

namespace riposte::testing {
namespace {

TEST(Geometry, ASquareRootRoundsDownAtEverySize) {
  for (int64_t root = 1; root < 3'037'000'499; root += (root / 5000) + 1) {
    ASSERT_EQ(runtime::square_root((root * root) - 1), root - 1);
    ASSERT_EQ(runtime::square_root(root * root), root);
    ASSERT_EQ(runtime::square_root((root * root) + root), root);
  }
  EXPECT_EQ(runtime::square_root(INT64_MAX), 3'037'000'499);
}

}  // namespace
}  // namespace riposte::testing
