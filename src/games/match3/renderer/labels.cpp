#include "games/match3/renderer/labels.hpp"

#include <array>

namespace brolly::match3 {

LocalisedText get_world_name(int world_index) {
  const std::array names{tr("The Meadow"), tr("The Pond"),  tr("The Savannah"), tr("The Aviary"), tr("The Snowfield"),
                         tr("The Jungle"), tr("The River"), tr("The Warren"),   tr("The Nursery")};
  return names.at(world_index);
}

LocalisedText get_world_tip(int world_index) {
  const std::array tips{LocalisedText{},
                        tr("Match on top of mud to wash it away."),
                        tr("Match beside a crate to break it."),
                        tr("Clear a path under an egg to bring it to the bottom."),
                        tr("Match a caged animal to free it."),
                        tr("Match beside a vine to cut it. If a move cuts none, a vine grows."),
                        tr("A stream carries its animals one cell along after each move."),
                        tr("What falls into a burrow drops out of the one with the same number."),
                        tr("Clear the animals between a cub and its mother.")};
  return tips.at(world_index);
}

LocalisedText format_level_title(const LevelMetadata& level) {
  return LocalisedText::from_format("{} · {}", {level.number, LocalisedText::from_message_id(level.name)});
}

LocalisedText get_level_tip(const LevelMetadata& level) {
  return level.number > 0 ? LocalisedText::from_message_id(level.tip) : LocalisedText::from_verbatim(level.tip);
}

}  // namespace brolly::match3
