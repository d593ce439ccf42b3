#include <gmock/gmock.h>

#include "games/twenty48/driver_helpers.hpp"
#include "games/twenty48/fixtures.hpp"
#include "games/twenty48/renderer/board_animation.hpp"
#include "games/twenty48/renderer/goal_panel.hpp"
#include "games/twenty48/renderer/time_format.hpp"

namespace brolly::twenty48 {
namespace {

using testing::AllOf;
using testing::Gt;
using testing::Lt;

TEST(TargetProgressTest, IsBelowOneUntilTheTargetIsMade) {
  const auto compute_progress = [](const char* board_text) {
    return compute_target_progress(parse_board(board_text), Tile{11});
  };
  EXPECT_EQ(compute_progress("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"), 0);
  EXPECT_FLOAT_EQ(compute_progress("1024,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"), 0.45F);
  EXPECT_THAT(compute_progress("1024,512,256,128/128,64,64,32/0,0,0,0/0,0,0,0"), AllOf(Gt(0.7F), Lt(0.9F)));
  EXPECT_FLOAT_EQ(compute_progress("1024,512,1024,512/512,1024,512,1024/0,0,0,0/0,0,0,0"), 0.9F);
}

TEST(TimeFormatTest, RoundsDownAndAddsHoursWhenNeeded) {
  EXPECT_EQ(format_time(187'999ms).to_english(), "3:07");
  EXPECT_EQ(format_precise_time(3'787'499ms).to_english(), "1:03:07.4");
  EXPECT_EQ(format_time_difference(14'200ms, 10'099ms).to_english(), "+4.2");
  EXPECT_EQ(format_time_difference(1s, 65'200ms).to_english(), "−1:04.2");
}

TEST(BoardAnimationTest, SlidesThenScalesMergedAndSpawnedTiles) {
  GameState state = make_state("0,2,2/0,0,0/0,0,0");
  BoardAnimation animation;
  animation.animate_move(apply_slide(state, Direction::left).value());
  std::vector<TileSprite> sprites = animation.get_sprites(state.board, false);
  ASSERT_EQ(sprites.size(), 3U);
  EXPECT_EQ(sprites[0].scale, 0);
  EXPECT_THAT(sprites[2].position.x, AllOf(Gt(0), Lt(2)));

  animation.advance(120ms);
  sprites = animation.get_sprites(state.board, false);
  ASSERT_EQ(sprites.size(), 2U);
  EXPECT_THAT(sprites[0].scale, AllOf(Gt(0), Lt(1)));
  EXPECT_EQ(sprites[1].tile, Tile::four);
  EXPECT_GT(sprites[1].scale, 1);
  EXPECT_EQ(animation.get_sprites(state.board, true)[1].scale, 1);
}

TEST(Twenty48LayoutTest, NoTextOverflowsAtAnyWindowSize) {
  test::HeadlessDriver driver{
      make_board_arguments("549755813888,549755813888,131072,2,0/65536,1024,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0")};
  const auto expect_no_overflow = [&](const char* screen_name) {
    for (const auto& [language, has_larger_text] : {std::pair{"zh_CN", true}, {"en", true}, {"en", false}}) {
      driver.update_settings([&](app::Settings& settings) {
        settings.language = language;
        settings.has_larger_text = has_larger_text;
      });
      for (const render::PixelSize size :
           {render::PixelSize{480, 480}, {640, 480}, {600, 1000}, {610, 656}, {3840, 2160}, {1280, 720}}) {
        driver.resize(size);
        driver.advance_time(0ms);
        // Only the score may shrink further, because it has 13 digits.
        EXPECT_THAT(driver.find_overflowing_text(), testing::Each(testing::MatchesRegex("1(,[0-9]{3}){4}")))
            << screen_name << " at " << size.width << "x" << size.height;
      }
    }
  };
  expect_no_overflow("start");
  play_until_move(driver, 30);
  driver.press_key("H");
  ASSERT_TRUE(advance_until_text(driver, "\nbest\n"));
  expect_no_overflow("hint");
  driver.press_key("T");
  expect_no_overflow("autoplay");
  driver.press_key("T");
  ASSERT_TRUE(open_review(driver));
  expect_no_overflow("review");
}

}  // namespace
}  // namespace brolly::twenty48
