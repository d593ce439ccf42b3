#include "games/match3/rules/serialisation.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "games/match3/rules/event_filters.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/rules/rules.hpp"

namespace brolly::match3 {
namespace {

/// Expects that reading `state` with the JSON merge patch `patch` fails with `expected_message`.
void expect_rejected(const GameState& state, const std::string& patch, const std::string& expected_message) {
  Json json = write_json(state);
  ASSERT_EQ(read_json<GameState>(json), state);
  json.merge_patch(Json::parse(patch));
  EXPECT_THAT([&] { return read_json<GameState>(json); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr(expected_message)))
      << patch;
}

TEST(SerialisationTest, RejectsInvalidCommonFields) {
  const GameState state = make_initial_state(Mode::endless, Seed{1});
  expect_rejected(state, R"({"score": -1})", "score");
  expect_rejected(state, R"({"moves_left": 0})", "over");
  expect_rejected(state, R"({"over": true})", "over");
  expect_rejected(state, R"({"mode": "zen"})", "zen");
  expect_rejected(state, R"({"enclosure": 9})", "enclosure");
  expect_rejected(state, R"({"stage": 5})", "stage");
  expect_rejected(state, R"({"board": [["a", "b", "c"]]})", "3 to 9 rows");
  expect_rejected(state, R"({"board": [["A", "b", "a"], ["b", "a", "c"], ["c", "d", "e"]]})", "canonical");
  expect_rejected(state, R"({"animals": ["fox", "fox", "fox", "fox"]})", "duplicate");
  expect_rejected(state, R"({"animals": ["fox", "owl", "frog"]})", "too few");
  expect_rejected(state, R"({"animals": ["fox", "owl", "frog", "mud"]})", "not an animal");
  expect_rejected(state, R"({"waves": [[[0, 9]]]})", "waves");
  expect_rejected(state, R"({"waves": [[[0, 7]]]})", "outside the board");
  expect_rejected(state, R"({"waves": [[[0]]]})", "fewer than 2");
}

TEST(SerialisationTest, RejectsInvalidLevelFields) {
  const GameState state = make_initial_state(load_level(BROLLY_ASSETS, 9), Seed{1});
  expect_rejected(state, R"({"level": 91})", "level");
  expect_rejected(state, R"({"moves_left": 201})", "moves_left");
  expect_rejected(state, R"({"star_scores": [2, 1]})", "ascending");
  expect_rejected(state, R"({"goals": []})", "empty");
  expect_rejected(state, R"({"goals": [{"target": "yak", "left": 1}]})", "yak");
  expect_rejected(state, R"({"goals": [{"target": "mud", "left": 1}]})", "obstacle goal");
  expect_rejected(state, Json{{"name", std::string(kMaxLevelNameCharacters + 1, 'x')}}.dump(), "name");
  expect_rejected(state, Json{{"tip", std::string(kMaxLevelTipCharacters + 1, 'x')}}.dump(), "tip");
}

TEST(SerialisationTest, RejectsInvalidVersusAndLayoutFields) {
  const GameState state = make_initial_state(Mode::versus, Seed{1});
  expect_rejected(state, R"({"opponent": "yak"})", "yak");
  expect_rejected(state, R"({"opponent": "expert"})", "animals");
  expect_rejected(state, R"({"current_player_index": 2})", "current_player_index");
  expect_rejected(state, R"({"remaining_counts": [0, 5]})", "over");
  expect_rejected(state, R"({"remaining_counts": [5, 0]})", "remaining_counts");
  expect_rejected(make_initial_state(Mode::endless, Seed{1}),
                  R"({"board": [["@", "b", "a"], ["b", "a", "c"], ["c", "d", "e"]]})", "changing_layout");
}

TEST(SerialisationTest, GamesSavedByFirstReleaseContinue) {
  constexpr const char* kEndlessSave =
      R"({"animals":["fox","chick","panda","elephant","frog","rabbit"],"board":[["a","c","a","e","b","b)"
      R"(","d"],["b","f","e","d","f","f","c"],["d","c","e","a","b","b","e"],["d","a","b","f","d","a","a"],["c","b","e",)"
      R"("c","f","b","a"],["f","a","f","a|","e","c","e"],["b","e-","a","b","b","d","a"]],"eggs_due":0,"eggs_waiting":0,)"
      R"("enclosure":3,"mode":"endless","moves":14,"moves_left":25,"over":false,"random":"578051483915655396","score":2)"
      R"(280,"stage":4,"target":2900,"waves":[]})";
  constexpr const char* kLevelSave =
      R"({"animals":["fox","chick","panda","elephant","frog"],"board":[["a","d","d","b","b","e","a","b")"
      R"(],["c","e~~","d~~","a","a","d~","b~~","e"],["b","a~~","a~~","d","a","e","c","d"],["d","e","b","_","_","d","c",)"
      R"("a"],["d","a","e","_","_","b*","e","c"],["b","b~~","a~~","c","b","a~","a~","b"],["e","a~~","c~~","a","d","e~",)"
      R"("d","a"],["d","c","b","b","a","e","b","c"]],"eggs_due":0,"eggs_waiting":0,"enclosure":1,"goals":[{"left":13,"t)"
      R"(arget":"mud"},{"left":27,"target":"frog"}],"level":11,"mode":"levels","moves":2,"moves_left":20,"name":"Lily P)"
      R"(ads","over":false,"random":"14184753374512032550","score":1580,"star_scores":[6000,7600],"stars":0,"tip":"Four)"
      R"( small patches, and the frogs that sit on them.","waves":[],"won":false})";
  for (const char* text : {kEndlessSave, kLevelSave}) {
    auto state = read_json<GameState>(Json::parse(text));
    EXPECT_EQ(write_json(state), Json::parse(text));
    while (!state.is_over) {
      EXPECT_TRUE(filter_events<BoardReplaced>(apply_swap(state, list_legal_swaps(state.board).back())).empty());
    }
    EXPECT_EQ(read_json<GameState>(write_json(state)), state);
  }
}

TEST(SerialisationTest, RejectsInvalidBlitzFields) {
  const GameState state = make_initial_state(Mode::blitz, Seed{1});
  expect_rejected(state, R"({"timers_us": {"game": 60000001}})", "game");
  expect_rejected(state, R"({"timers_us": {"game": 0}})", "over");
  expect_rejected(state, R"({"timers_us": {"fever": null}})", "fever");
  expect_rejected(state, R"({"combo": 8})", "combo");
}

}  // namespace
}  // namespace brolly::match3
