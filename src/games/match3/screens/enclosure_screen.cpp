#include "games/match3/screens/enclosure_screen.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <span>
#include <variant>

#include "games/match3/renderer/zoo_catalogue.hpp"
#include "games/match3/rules/level.hpp"
#include "ui/page_step.hpp"

namespace brolly::match3 {
namespace {

constexpr std::array kZooConfettiColours{ui::kGold, ui::kCoral, kWhite, rgb(0xff8ab8), rgb(0x56cbbd)};
/// The delay between the animations of consecutive sprites.
constexpr Duration kZooSpriteStagger = 110ms;

Sound get_voice_sound(AnimalVoice voice) {
  switch (voice) {
    case AnimalVoice::bleat: return "match3/bleat"_sound;
    case AnimalVoice::chirp: return "match3/chirp"_sound;
    case AnimalVoice::croak: return "match3/croak"_sound;
    case AnimalVoice::growl: return "match3/growl"_sound;
    case AnimalVoice::honk: return "match3/honk"_sound;
    case AnimalVoice::hoot: return "match3/hoot"_sound;
    case AnimalVoice::squeak: return "match3/squeak"_sound;
    case AnimalVoice::trumpet: return "match3/trumpet"_sound;
    case AnimalVoice::none: break;
  }
  return {};
}

}  // namespace

EnclosureScreen::EnclosureScreen(games::GameHost& host, int world_index) : host_(host) { show_enclosure(world_index); }

void EnclosureScreen::draw(ui::DrawContext& context) {
  draw_enclosure_page(context, host_.get_progress(), page_,
                      {.on_build = std::bind_front(&EnclosureScreen::build_step, this),
                       .on_tap_animal = std::bind_front(&EnclosureScreen::tap_animal, this),
                       .on_turn_page = std::bind_front(&EnclosureScreen::turn_page, this),
                       .on_back = [this] { host_.pop_screen(); }});
}

void EnclosureScreen::handle_gesture(const Gesture& gesture) {
  if (const auto step = ui::find_scroll_step(gesture)) {
    turn_page(*step);
  } else if (const auto* swipe = std::get_if<Swipe>(&gesture); swipe != nullptr && is_horizontal(swipe->direction)) {
    turn_page(-get_sign(swipe->direction));
  }
}

void EnclosureScreen::update(Duration elapsed) {
  page_.animation.advance(host_.get_preferences().scale_animation_time(elapsed));
}

void EnclosureScreen::show_enclosure(int world_index) {
  page_ = {.world_index = world_index};
  // An import can complete an enclosure.
  claim_reward();
}

void EnclosureScreen::turn_page(int step) { show_enclosure((page_.world_index + step + kWorldCount) % kWorldCount); }

void EnclosureScreen::build_step(ZooCategory category) {
  ProgressStore& progress = host_.get_progress();
  if (const std::optional<int> step_index = build_next_zoo_step(progress, page_.world_index, category)) {
    animate_new_step(*step_index);
    claim_reward();
  } else if (find_next_zoo_step(progress, page_.world_index, category)) {
    host_.play_sound("ui/refuse"_sound);
    host_.show_toast(tr_count("You need {} more star. Levels give up to three each.",
                              "You need {} more stars. Levels give up to three each.",
                              get_zoo_step_price(page_.world_index) - get_zoo_star_balance(progress)));
  }
}

void EnclosureScreen::animate_new_step(int step_index) {
  const std::span<const ZooSprite> sprites = get_zoo_sprites(page_.world_index);
  Duration delay{};
  for (std::size_t index = 0; index < sprites.size(); ++index) {
    if (sprites[index].step_index == step_index) {
      page_.animation.start_animation(index, ZooAnimation::Kind::appear, delay);
      emit_confetti(sprites[index].bounds.get_centre(), 24, 620);
      delay += kZooSpriteStagger;
    }
  }
  host_.play_sound("match3/reward"_sound);
}

void EnclosureScreen::claim_reward() {
  if (!claim_enclosure_reward(host_.get_progress(), page_.world_index)) {
    return;
  }
  page_.has_new_reward = true;
  host_.play_sound("ui/win"_sound);
  Duration delay = 2 * kZooSpriteStagger;
  for (std::size_t index = 0; index < get_zoo_sprites(page_.world_index).size(); ++index) {
    if (!page_.animation.find_progress(index, ZooAnimation::Kind::appear)) {
      page_.animation.start_animation(index, ZooAnimation::Kind::react, delay += kZooSpriteStagger / 2);
    }
  }
  for (const float x : {200.0F, 500.0F, 800.0F}) {
    emit_confetti({x, 200}, 40, 760);
  }
}

void EnclosureScreen::tap_animal(std::size_t sprite_index) {
  constexpr float kMaxYoungAnimalHeight = 110;
  const ZooSprite& sprite = get_zoo_sprites(page_.world_index)[sprite_index];
  page_.animation.start_animation(sprite_index, ZooAnimation::Kind::react);
  host_.play_sound(get_voice_sound(get_zoo_step_info(page_.world_index, sprite.step_index).voice)
                       .transpose(sprite.bounds.height <= kMaxYoungAnimalHeight ? 5 : 0));
}

void EnclosureScreen::emit_confetti(Point position, int count, float speed) {
  if (!host_.get_preferences().has_reduced_motion) {
    page_.animation.particles.emit({.position = position,
                                    .colours = kZooConfettiColours,
                                    .count = count,
                                    .speed = speed,
                                    .radius = 8,
                                    .gravity = 520,
                                    .lifetime = 1100ms,
                                    .drift = {0, -140}});
  }
}

}  // namespace brolly::match3
