#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <memory>

#include "storage/save_model.hpp"
#include "support/temp_directory.hpp"

namespace brolly::storage {

class RecoveryTest : public testing::Test {
 public:
  /// Returns a copy of the data directory.
  [[nodiscard]] std::unique_ptr<test::TempDirectory> copy_save() const {
    auto copy = std::make_unique<test::TempDirectory>();
    std::filesystem::copy(data_path, copy->get_path(), std::filesystem::copy_options::recursive);
    return copy;
  }

  [[nodiscard]] std::size_t get_page_count() const { return file_size(database_path) / kPageSize; }

  test::TempDirectory directory;
  std::filesystem::path data_path = directory / "data";
  std::filesystem::path database_path = data_path / "brolly.db";
};

}  // namespace brolly::storage
