#include "games/match3/renderer/zoo_catalogue.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "games/match3/rules/level.hpp"

namespace brolly::match3 {
namespace {

using enum AnimalVoice;

constexpr auto kMeadowSprites = std::to_array<ZooSprite>({
    {"apple_tree", 3, {433, 95, 157, 188}},
    {"windmill", 6, {602, 13, 216, 312}},
    {"barn", 5, {182, 121, 307, 223}},
    {"sheep", 1, {508, 288, 111, 90}, true},
    {"apple_tree", 3, {30, 140, 224, 268}},
    {"sunflowers", 4, {786, 264, 128, 167}},
    {"sheep", 1, {630, 304, 170, 138}},
    {"rabbit", 0, {365, 357, 110, 154}},
    {"sunflowers", 4, {163, 372, 104, 137}},
    {"flower_bed", 4, {738, 476, 104, 43}},
    {"hare", 0, {275, 389, 97, 140}},
    {"flower_bed", 4, {432, 515, 75, 31}},
    {"fox", 2, {584, 420, 128, 136}},
});

constexpr auto kPondSprites = std::to_array<ZooSprite>({
    {"gazebo", 6, {706, 110, 188, 220}},
    {"boathouse", 5, {380, 155, 248, 244}},
    {"willow", 4, {49, 75, 242, 295}},
    {"lily", 3, {316, 354, 78, 36}},
    {"flamingo", 2, {597, 268, 102, 156}, true},
    {"frog", 0, {210, 360, 81, 78}},
    {"reeds", 3, {815, 320, 110, 136}},
    {"flamingo", 2, {719, 282, 126, 193}},
    {"duck", 1, {431, 384, 134, 101}},
    {"reeds", 3, {88, 346, 105, 130}},
    {"duckling", 1, {549, 441, 70, 53}},
    {"frog", 0, {258, 386, 124, 120}},
    {"lily", 3, {675, 466, 73, 34}},
    {"duckling", 1, {612, 461, 64, 48}},
    {"lily", 3, {388, 481, 94, 43}},
});

constexpr auto kSavannahSprites = std::to_array<ZooSprite>({
    {"lookout", 6, {632, 10, 155, 315}},
    {"hut", 5, {271, 130, 206, 214}},
    {"acacia", 3, {23, 94, 295, 286}},
    {"baobab", 4, {750, 150, 224, 244}},
    {"giraffe", 1, {505, 132, 161, 290}},
    {"elephant", 0, {384, 345, 126, 95}},
    {"aloe", 4, {76, 398, 67, 77}},
    {"lion_cub", 2, {792, 418, 81, 90}},
    {"elephant", 0, {142, 358, 225, 170}, true},
    {"lion", 2, {653, 365, 141, 172}, true},
    {"aloe", 4, {371, 487, 59, 67}},
});

constexpr auto kAviarySprites = std::to_array<ZooSprite>({
    {"dome", 6, {334, 14, 331, 307}},
    {"birdhouses", 5, {653, 122, 154, 224}},
    {"roses", 4, {279, 314, 81, 53}},
    {"cherry_tree", 3, {44, 108, 235, 281}},
    {"rose_arch", 4, {791, 242, 139, 168}},
    {"fountain", 5, {431, 333, 139, 122}},
    {"roses", 4, {94, 417, 93, 61}},
    {"roses", 4, {814, 427, 93, 61}},
    {"owl", 1, {173, 344, 154, 167}},
    {"peacock", 2, {584, 338, 271, 184}},
    {"chick", 0, {350, 452, 80, 84}},
    {"chick", 0, {538, 484, 63, 66}},
    {"chick", 0, {431, 493, 59, 62}},
});

constexpr auto kSnowfieldSprites = std::to_array<ZooSprite>({
    {"holly", 4, {485, 239, 70, 48}},
    {"cabin", 6, {601, 35, 273, 295}},
    {"fir", 3, {140, 145, 119, 173}},
    {"igloo", 5, {233, 192, 227, 176}},
    {"fir", 3, {814, 186, 133, 194}},
    {"fir", 3, {53, 167, 154, 224}},
    {"polar_bear", 2, {516, 270, 189, 156}},
    {"polar_cub", 2, {450, 336, 81, 90}},
    {"snowman", 5, {175, 331, 90, 108}},
    {"seal", 1, {752, 314, 167, 167}},
    {"holly", 4, {150, 442, 100, 68}},
    {"penguin", 0, {264, 405, 133, 106}},
    {"penguin", 0, {323, 418, 154, 123}},
    {"holly", 4, {735, 493, 70, 48}},
    {"penguin_chick", 0, {423, 489, 84, 67}},
});

constexpr auto kJungleSprites = std::to_array<ZooSprite>({
    {"temple", 6, {345, 69, 304, 271}},
    {"bamboo", 3, {174, 104, 153, 235}},
    {"treehouse", 5, {587, -10, 290, 365}},
    {"fern", 4, {289, 304, 81, 53}},
    {"monkey", 1, {358, 302, 90, 96}, true},
    {"palm", 4, {748, 133, 223, 281}, true},
    {"monkey", 1, {538, 282, 126, 134}},
    {"bamboo", 3, {56, 151, 189, 290}},
    {"fern", 4, {814, 437, 93, 61}},
    {"panda", 0, {226, 344, 149, 178}},
    {"fern", 4, {148, 451, 104, 68}},
    {"tiger", 2, {641, 383, 192, 154}},
    {"panda", 0, {357, 443, 87, 104}},
});

constexpr auto kRiverSprites = std::to_array<ZooSprite>({
    {"birch", 3, {180, 74, 137, 236}},
    {"watermill", 6, {534, 98, 308, 276}},
    {"birch", 3, {59, 128, 158, 273}},
    {"birch", 3, {823, 176, 130, 223}},
    {"bridge", 5, {348, 296, 284, 112}},
    {"irises", 4, {299, 328, 83, 97}},
    {"irises", 4, {619, 348, 83, 97}},
    {"otter", 0, {144, 399, 96, 99}, true},
    {"crocodile", 2, {687, 400, 216, 110}},
    {"otter", 0, {235, 385, 132, 136}},
    {"hippo", 1, {415, 416, 202, 129}},
    {"irises", 4, {678, 475, 64, 76}},
});

constexpr auto kWarrenSprites = std::to_array<ZooSprite>({
    {"burrow_house", 6, {342, 129, 336, 216}},
    {"toadstools", 4, {62, 188, 185, 180}},
    {"well", 5, {234, 198, 136, 176}},
    {"pumpkin", 3, {829, 321, 61, 54}},
    {"carrot_patch", 3, {637, 319, 210, 84}},
    {"mole", 1, {520, 346, 100, 112}},
    {"pumpkin", 3, {816, 457, 48, 42}},
    {"toadstools", 4, {123, 420, 89, 86}},
    {"hare", 0, {335, 339, 119, 172}},
    {"badger", 2, {676, 395, 128, 136}},
    {"snow_hare", 0, {238, 398, 92, 133}},
    {"hedgehog", 1, {552, 444, 120, 112}},
    {"rabbit", 0, {445, 463, 70, 98}},
});

constexpr auto kNurserySprites = std::to_array<ZooSprite>({
    {"cottage", 5, {229, 122, 311, 214}},
    {"carousel", 6, {598, 79, 264, 293}},
    {"tulips", 3, {530, 298, 81, 72}},
    {"swing_tree", 4, {26, 142, 224, 255}},
    {"tulips", 3, {809, 392, 103, 91}},
    {"tulips", 3, {101, 404, 97, 86}},
    {"lion_cub", 0, {395, 391, 97, 108}},
    {"bear_cub", 0, {501, 399, 97, 108}},
    {"calf_in_tub", 1, {662, 381, 150, 154}},
    {"kangaroo", 2, {214, 339, 143, 202}, true},
    {"toys", 5, {563, 513, 77, 51}},
});

}  // namespace

std::string ZooSprite::get_svg_name(bool is_happy) const {
  return is_animal() ? std::format("match3/zoo/animals/{}_{}", id, is_happy ? "happy" : "calm")
                     : std::format("match3/zoo/scenery/{}", id);
}

ZooStepInfo get_zoo_step_info(int world_index, int step_index) {
  using enum ReactionMotion;
  const std::array<std::array<ZooStepInfo, kZooStepCount>, kWorldCount> steps{{
      {{{tr("Rabbits"), squeak, hop},
        {tr("Sheep"), bleat, hop},
        {tr("Fox"), squeak, hop},
        {tr("Apple trees")},
        {tr("Sunflowers")},
        {tr("Barn")},
        {tr("Windmill")}}},
      {{{tr("Frogs"), croak},
        {tr("Ducks"), honk},
        {tr("Flamingos"), honk},
        {tr("Lilies and reeds")},
        {tr("Willow")},
        {tr("Boathouse")},
        {tr("Pavilion")}}},
      {{{tr("Elephants"), trumpet, hop},
        {tr("Giraffe"), bleat, hop},
        {tr("Lions"), growl, hop},
        {tr("Acacia")},
        {tr("Baobab")},
        {tr("Thatched hut")},
        {tr("Lookout tower")}}},
      {{{tr("Chicks"), chirp, hop},
        {tr("Owl"), hoot},
        {tr("Peacock"), honk},
        {tr("Cherry tree")},
        {tr("Roses")},
        {tr("Bird garden")},
        {tr("Glass dome")}}},
      {{{tr("Penguins"), honk, hop},
        {tr("Seal"), honk},
        {tr("Polar bears"), growl, hop},
        {tr("Fir trees")},
        {tr("Holly")},
        {tr("Igloo")},
        {tr("Log cabin")}}},
      {{{tr("Pandas"), bleat, hop},
        {tr("Monkeys"), hoot, hop},
        {tr("Tiger"), growl, hop},
        {tr("Bamboo")},
        {tr("Palm and ferns")},
        {tr("Tree house")},
        {tr("Temple")}}},
      {{{tr("Otters"), squeak, hop},
        {tr("Hippo"), growl},
        {tr("Crocodile"), croak},
        {tr("Birches")},
        {tr("Irises")},
        {tr("Stone bridge")},
        {tr("Water mill")}}},
      {{{tr("Rabbit family"), squeak, hop},
        {tr("Mole and hedgehog"), squeak},
        {tr("Badger"), croak, hop},
        {tr("Vegetables")},
        {tr("Toadstools")},
        {tr("Wishing well")},
        {tr("Hill house")}}},
      {{{tr("Cubs"), squeak, hop},
        {tr("Baby elephant"), trumpet},
        {tr("Kangaroo"), chirp, hop},
        {tr("Tulips")},
        {tr("Swing tree")},
        {tr("Playhouse")},
        {tr("Carousel")}}},
  }};
  return steps.at(world_index).at(step_index);
}

std::span<const ZooSprite> get_zoo_sprites(int world_index) {
  constexpr std::array<std::span<const ZooSprite>, kWorldCount> kSpriteLists{
      kMeadowSprites, kPondSprites,  kSavannahSprites, kAviarySprites, kSnowfieldSprites,
      kJungleSprites, kRiverSprites, kWarrenSprites,   kNurserySprites};
  return kSpriteLists.at(world_index);
}

const ZooSprite& get_step_icon_sprite(int world_index, int step_index) {
  return *std::ranges::max_element(get_zoo_sprites(world_index), {}, [=](const ZooSprite& sprite) {
    return sprite.step_index == step_index ? sprite.bounds.height : 0;
  });
}

}  // namespace brolly::match3
