#include <gmock/gmock.h>

#include <memory>
#include <vector>

#include "games/api/game_view.hpp"
#include "games/twenty48/fake_hosts.hpp"
#include "games/twenty48/screens/assist_confirmation.hpp"
#include "games/twenty48/screens/review_screen.hpp"
#include "games/twenty48/twenty48_instance.hpp"
#include "support/process.hpp"

namespace brolly::twenty48 {
namespace {

/// Runs the screens against doubles, to control the step log and to observe sounds and toasts.
class ScreenServicesTest : public testing::Test {
 protected:
  /// Plays the move that ends the game, and waits for the result.
  void lose_game() {
    view->handle_gesture(Swipe{Direction::left});
    view->update(1s);
  }

  void activate_undo_button() {
    host.progress.update_counter_max(kAssistConfirmedKey, 1);
    view->get_result().value().buttons.back().on_activate();
  }

  FakeGameStorage storage;
  FakeGameHost host;
  FakeGameInstanceHost instance_host;
  SearchWorker search_worker{kNetworkDirectory};
  Twenty48Instance instance{{make_state(kLosingBoard)}, storage, search_worker};
  std::unique_ptr<games::GameView> view = instance.create_view(host, instance_host);
};

TEST_F(ScreenServicesTest, MergeAndUndoPlayTheirSounds) {
  lose_game();
  activate_undo_button();
  EXPECT_THAT(host.sounds, testing::ElementsAre("twenty48/merge"_sound.transpose(2), "twenty48/undo"_sound));
}

TEST_F(ScreenServicesTest, UndoReportsMissingStepButNotLoadingStep) {
  lose_game();
  storage.step_log.is_loading = true;
  activate_undo_button();
  EXPECT_EQ(host.toast_count, 0);

  storage.step_log.is_loading = false;
  storage.step_log.write_step(0, "corrupt");
  activate_undo_button();
  EXPECT_EQ(host.toast_count, 1);
}

TEST_F(ScreenServicesTest, ReviewPollsUntilStepsAreLoaded) {
  lose_game();
  storage.step_log.is_loading = true;
  std::vector<Action> actions;
  const UndoStack undo_stack{storage.step_log};
  ReviewScreen screen{instance.get_state().game, undo_stack, search_worker, host,
                      [&](const Action& action) { actions.push_back(action); }};
  screen.update(1s);
  EXPECT_EQ(screen.get_redraw_delay(), ui::kNextFrame);

  storage.step_log.is_loading = false;
  ASSERT_TRUE(test::wait_until([&] {
    screen.update(1s);
    return screen.get_redraw_delay() == ui::kNoRedraw;
  }));
  EXPECT_THAT(actions, testing::ElementsAre(testing::VariantWith<CompleteReview>(testing::_)));
  EXPECT_EQ(host.toast_count, 0);
}

TEST_F(ScreenServicesTest, SearchWithoutNetworkReportsItOnceAndReturnsMoves) {
  SearchWorker worker_without_network{BROLLY_ASSETS "/no-such-file"};
  SearchClient client{worker_without_network, host};
  for (int i = 0; i < 2; ++i) {
    client.request_best_line(make_classic_state(4, Seed{1}), 1);
    EXPECT_TRUE(
        test::wait_until([&] { return client.poll_result().value_or(std::vector<EvaluatedMove>{}).size() == 1; }));
  }
  EXPECT_EQ(host.toast_count, 1);
}

}  // namespace
}  // namespace brolly::twenty48
