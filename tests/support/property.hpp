#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

/// Checks a RapidCheck property inside a TEST. CTest sets a fixed seed through RC_PARAMS.
#define EXPECT_PROPERTY(...) EXPECT_TRUE(rc::check(__VA_ARGS__))
