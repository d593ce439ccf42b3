#include "input/gesture_mapper.hpp"

#include <gmock/gmock.h>

#include <tuple>
#include <variant>
#include <vector>

namespace brolly {
namespace {

using Phase = PointerInput::Phase;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// Returns the gestures of a drag along `path`, excluding Hover.
std::vector<Gesture> map_drag(const std::vector<Point>& path, float scale = 1) {
  GestureMapper mapper;
  std::vector<Gesture> gestures = mapper.map_pointer({Phase::down, path.front()}, scale);
  for (const Point position : path) {
    gestures.append_range(mapper.map_pointer({Phase::move, position}, scale));
  }
  gestures.append_range(mapper.map_pointer({Phase::up, path.back()}, scale));
  std::erase_if(gestures, [](const Gesture& gesture) { return std::holds_alternative<Hover>(gesture); });
  return gestures;
}

TEST(GestureMapperTest, SwipesAsSoonAsADragExceedsThirtyUnits) {
  GestureMapper mapper;
  EXPECT_THAT(mapper.map_pointer({Phase::down, {100, 100}}, 1), ElementsAre(Press{Point{100, 100}}));
  EXPECT_THAT(mapper.map_pointer({Phase::move, {130, 100}}, 1), ElementsAre(Hover{{130, 100}}));
  EXPECT_THAT(mapper.map_pointer({Phase::move, {131, 100}}, 1), Contains(Swipe{Direction::right, Point{100, 100}}));
}

TEST(GestureMapperTest, SwipesOncePerDragAlongTheDominantAxis) {
  EXPECT_THAT(map_drag({{0, 0}, {20, -35}, {400, 0}, {-900, 900}}),
              ElementsAre(Press{Point{}}, Swipe{Direction::up, Point{}}, Release{Point{-900, 900}}));
}

TEST(GestureMapperTest, DistinguishesAShortSwipeFromATapOnRelease) {
  EXPECT_THAT(map_drag({{0, 0}, {-9, 0}}), Contains(Swipe{Direction::left, Point{}}));
  EXPECT_THAT(map_drag({{0, 0}, {-8, 0}}), ElementsAre(Press{Point{}}, Tap{}, Release{Point{-8, 0}}));
}

TEST(GestureMapperTest, MeasuresInWindowUnitsAndReportsInCanvasUnits) {
  EXPECT_THAT(map_drag({{10, 10}, {16, 10}}, 2), Contains(Tap{{20, 20}}));
}

TEST(GestureMapperTest, EmitsReleaseOnlyForTheLastHeldKey) {
  GestureMapper mapper;
  EXPECT_THAT(mapper.map_key_down({{"Space"}}, {}), ElementsAre(Press{}, CommandGesture{Command::primary_action}));
  EXPECT_THAT(mapper.map_key_down({{"Space"}, true}, {}), ElementsAre(CommandGesture{Command::primary_action, true}));
  EXPECT_THAT(mapper.map_key_down({{"W"}}, {}), ElementsAre(Press{}, Swipe{Direction::up}));
  EXPECT_THAT(mapper.map_key_up({{"Space"}}), IsEmpty());
  EXPECT_THAT(mapper.map_key_up({{"W"}}), ElementsAre(Release{}));
}

TEST(GestureMapperTest, ResetClearsTheDragAndHeldKeys) {
  GestureMapper mapper;
  std::ignore = mapper.map_key_down({{"Space"}}, {});
  std::ignore = mapper.map_pointer({Phase::down}, 1);
  mapper.reset();
  EXPECT_THAT(mapper.map_pointer({Phase::move, {90, 0}}, 1), ElementsAre(Hover{{90, 0}}));
  EXPECT_THAT(mapper.map_key_up({{"Space"}}), IsEmpty());
}

}  // namespace
}  // namespace brolly
