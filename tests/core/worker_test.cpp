#include "core/worker.hpp"

#include <gmock/gmock.h>

#include <future>
#include <memory>
#include <stdexcept>
#include <thread>
#include <vector>

namespace brolly {
namespace {

using testing::ElementsAre;

/// Only bounds a failing test; it is not a performance limit.
constexpr Duration kTimeout = 20s;

TEST(WorkerTest, RunsJobsInOrderOnAnotherThread) {
  std::vector<int> order;
  Worker worker;
  for (const int index : {0, 1, 2}) {
    worker.post([&order, index] { order.push_back(index); });
  }
  EXPECT_NE(worker.run_and_wait([] { return std::this_thread::get_id(); }), std::this_thread::get_id());
  EXPECT_THAT(order, ElementsAre(0, 1, 2));
}

TEST(WorkerTest, SubmitDoesNotWaitForTheRunningJob) {
  std::promise<void> unblock;
  Worker worker;
  auto first_result = worker.submit([future = unblock.get_future()] { return future.wait_for(kTimeout); });
  auto second_result = worker.submit([value = std::make_unique<int>(7)] { return *value; });
  EXPECT_EQ(second_result.wait_for(0s), std::future_status::timeout);
  unblock.set_value();
  EXPECT_EQ(first_result.get(), std::future_status::ready);
  EXPECT_EQ(second_result.get(), 7);
}

TEST(WorkerTest, PropagatesATaskExceptionAndContinues) {
  Worker worker;
  EXPECT_THROW(worker.run_and_wait([] { throw std::range_error("task failed"); }), std::range_error);
  EXPECT_EQ(worker.run_and_wait([] { return 1; }), 1);
}

TEST(WorkerTest, DestructorRunsAllQueuedJobs) {
  int completed_count = 0;
  {
    Worker worker;
    // Delays the queue so that the destructor starts while it is not empty.
    worker.post([] { std::this_thread::sleep_for(20ms); });
    for (int index = 0; index < 100; ++index) {
      worker.post([&] { ++completed_count; });
    }
  }
  EXPECT_EQ(completed_count, 100);
}

TEST(WorkerTest, LatestIdleJobRunsOnceAfterQueuedJobs) {
  std::vector<int> order;
  std::promise<void> idle_job_done;
  Worker worker;
  worker.post([&] {
    worker.set_idle_job(0ms, [&] { order.push_back(-1); });
    worker.post([&] {
      order.push_back(0);
      worker.set_idle_job(1ms, [&] {
        order.push_back(1);
        idle_job_done.set_value();
      });
    });
  });
  ASSERT_EQ(idle_job_done.get_future().wait_for(kTimeout), std::future_status::ready);
  // Long enough for the idle job to run again, if it were going to.
  std::this_thread::sleep_for(20ms);
  EXPECT_THAT(worker.run_and_wait([&] { return order; }), ElementsAre(0, 1));
}

TEST(WorkerTest, DestructorDiscardsAnIdleJobThatIsNotDue) {
  bool has_run = false;
  {
    Worker worker;
    worker.run_and_wait([&] { worker.set_idle_job(kTimeout, [&] { has_run = true; }); });
  }
  EXPECT_FALSE(has_run);
}

}  // namespace
}  // namespace brolly
