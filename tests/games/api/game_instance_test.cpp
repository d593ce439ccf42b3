#include "games/api/game_instance.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "games/api/game_view.hpp"

namespace brolly::games {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

/// A game whose state is a sum. An action is an amount to add, which must not be 0, and its event is the new sum.
class SumInstance final : public GameInstance<int, int, int> {
 public:
  explicit SumInstance(GameStorage& storage)
      : GameInstance(0,
                     {{{"add", {{"AMOUNT", -9, 9}}}, [](Operands operands) { return static_cast<int>(operands[0]); }},
                      {{"increment"}, [](Operands) { return 1; }}},
                     storage) {}

  [[nodiscard]] GameStatus get_status() const override { return {.score = get_state()}; }
  [[nodiscard]] Json serialise_state() const override { return get_state(); }
  bool apply_bot_move(const BotOptions& /*options*/) override { return !apply_action(1).empty(); }
  std::unique_ptr<GameView> create_view(GameHost& /*host*/, GameInstanceHost& /*instance_host*/) override { return {}; }

 private:
  Events apply_rules(int& sum, const int& amount) override { return amount == 0 ? Events{} : Events{sum += amount}; }
  void record_stats(const Events& events, ProgressStore& progress) override {
    progress.update_counter_max("max", events.back());
  }
  [[nodiscard]] SaveMode get_save_mode(const Events& events) const override {
    return events.back() < 0 ? SaveMode::fork : SaveMode::overwrite;
  }
};

class GameInstanceTest : public testing::Test, public GameStorage {
 public:
  StepLog& get_step_log() override { return step_log; }
  ProgressStore& get_progress() override { return progress; }
  void save_game(SaveMode mode) override {
    saves.emplace_back(mode, instance.get_state(), progress.get_counter("max"));
  }

  InMemoryStepLog step_log;
  ProgressStore progress;
  std::vector<std::tuple<SaveMode, int, std::int64_t>> saves;
  SumInstance instance{*this};
};

TEST_F(GameInstanceTest, AcceptedActionRecordsStatsAndThenSavesTheNewState) {
  EXPECT_THAT(instance.apply_action(5), ElementsAre(5));
  EXPECT_THAT(instance.apply_action(-7), ElementsAre(-2));
  EXPECT_THAT(saves, ElementsAre(std::tuple{SaveMode::overwrite, 5, 5}, std::tuple{SaveMode::fork, -2, 5}));
}

TEST_F(GameInstanceTest, RejectedActionDoesNotSave) {
  EXPECT_THAT(instance.apply_action(0), IsEmpty());
  EXPECT_FALSE(instance.apply_text_action({"add", "0"}));
  EXPECT_THAT(saves, IsEmpty());
}

TEST_F(GameInstanceTest, TextActionsTakeTheSamePath) {
  EXPECT_TRUE(instance.apply_text_action({"add", "+3"}));
  EXPECT_TRUE(instance.apply_text_action({"increment"}));
  EXPECT_THAT(saves, ElementsAre(std::tuple{SaveMode::overwrite, 3, 3}, std::tuple{SaveMode::overwrite, 4, 4}));
}

TEST_F(GameInstanceTest, UnknownNameOrWrongOperandCountListsTheActions) {
  for (const Tokens& tokens : {Tokens{"subtract"}, Tokens{"add"}, Tokens{"add", "1", "2"}, Tokens{"increment", "1"}}) {
    EXPECT_THAT([&] { instance.apply_text_action(tokens); },
                ThrowsMessage<InputError>(HasSubstr("the actions are add AMOUNT, increment and bot")));
  }
}

TEST_F(GameInstanceTest, OperandOutOfRangeIsNamed) {
  EXPECT_THAT([&] { instance.apply_text_action({"add", "10"}); },
              ThrowsMessage<InputError>(testing::AllOf(HasSubstr("AMOUNT"), HasSubstr("-9 to 9"))));
}

}  // namespace
}  // namespace brolly::games
