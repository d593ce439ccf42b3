#include "games/match3/renderer/world_theme.hpp"

#include <array>

#include "games/match3/rules/level.hpp"

namespace brolly::match3 {
namespace {

constexpr auto kWorldThemes = std::to_array<WorldTheme>({
    {"meadow", rgb(0x9edcf5), rgb(0xeaf9df), rgb(0x5bb25e), rgb(0x17564f), rgb(0xf3dfb0), "match3/rainbow",
     AnimalKind::rabbit},
    {"pond", rgb(0xaee6e4), rgb(0xfaf7d8), rgb(0x45afc4), rgb(0x164a63), rgb(0xcdeedd), "match3/mud_goal",
     AnimalKind::frog},
    {"savannah", rgb(0xffc48a), rgb(0xfff2c0), rgb(0xd38f38), rgb(0x47304f), rgb(0xffe2a6), "match3/crate_1",
     AnimalKind::elephant},
    {"aviary", rgb(0xc5c4fa), rgb(0xffe6ec), rgb(0x74b996), rgb(0x30386f), rgb(0xffeef2), "match3/egg",
     AnimalKind::chick},
    {"snowfield", rgb(0xa9cff5), rgb(0xeef8ff), rgb(0xd8e8f8), rgb(0x21436e), rgb(0xffffff), "match3/cage",
     AnimalKind::fox},
    {"jungle", rgb(0x9fdcb4), rgb(0xeef8c4), rgb(0x2d8057), rgb(0x273f52), rgb(0xd9bd84), "match3/vine",
     AnimalKind::panda},
    {"river", rgb(0x8fd3f7), rgb(0xe9f8ff), rgb(0x6cba72), rgb(0x1c4a4a), rgb(0xf1e6bd), "match3/stream_icon",
     AnimalKind::elephant, RoadKind::river},
    {"warren", rgb(0xffd59a), rgb(0xfff4dc), rgb(0xa3ad4e), rgb(0x3b2f45), rgb(0xf6dfae), "match3/burrow_icon",
     AnimalKind::rabbit, RoadKind::tunnel},
    {"nursery", rgb(0xffd3e2), rgb(0xfff8e4), rgb(0x84cfa6), rgb(0x3d3874), rgb(0xfff1f6), "match3/cub_calm",
     AnimalKind::chick, RoadKind::play_mats},
});
static_assert(kWorldThemes.size() == kWorldCount);

}  // namespace

const WorldTheme& get_world_theme(int world_index) { return kWorldThemes.at(world_index); }

}  // namespace brolly::match3
