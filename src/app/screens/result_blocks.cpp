#include "app/screens/result_blocks.hpp"

#include <array>
#include <compare>
#include <optional>
#include <utility>

#include "app/screens/medal_track.hpp"
#include "app/session/challenge.hpp"

namespace brolly::app {
namespace {

constexpr float kResultBlockHeight = 60;

LocalisedText format_medal_caption(const games::DailyPar& par, Score score) {
  const std::optional<games::Medal> medal = par.find_medal(score);
  if (!medal) {
    return tr("{} short of bronze", par.get_score(games::Medal::bronze) - score);
  }
  return std::array{tr("Bronze medal!"), tr("Silver medal!"), tr("Gold medal!")}.at(std::to_underlying(*medal));
}

LocalisedText format_verdict(std::strong_ordering order, bool is_assisted) {
  if (std::is_gt(order)) {
    return is_assisted ? tr("Beaten, with help") : tr("You beat your friend!");
  }
  return std::is_eq(order) ? tr("A draw!") : tr("Not beaten yet");
}

}  // namespace

ui::DetailsBlock make_medal_block(const GameSession& session, const DailyParService& par_service) {
  return {kResultBlockHeight, [&](ui::DrawContext& context, Rect rect) {
            const std::optional<games::DailyPar> par = par_service.find_par(*session.get_config().date);
            const Score score = session.get_status().score;
            const auto medal = par && session.is_ranked_daily() ? par->find_medal(score) : std::nullopt;
            if (medal) {
              draw_medal(context.canvas, rect.cut_left(rect.height, 8), *medal);
            }
            draw_medal_track(context, rect.cut_bottom(30, 2), par, score);
            if (par) {
              context.canvas.draw_text(session.is_ranked_daily() ? format_medal_caption(*par, score)
                                                                 : tr("Only the first try earns a medal"),
                                       rect,
                                       {.size = medal ? 19.0F : 16.0F,
                                        .colour = medal ? context.theme.text : context.theme.muted_text,
                                        .weight = medal ? ui::FontWeight::heavy : ui::FontWeight::medium,
                                        .align = ui::TextAlign::centre});
            }
          }};
}

ui::DetailsBlock make_verdict_block(const GameSession& session) {
  const games::GameConfig& config = session.get_config();
  const games::GameOutcome outcome = session.get_instance().get_outcome();
  const std::strong_ordering order = compare_outcomes(outcome, config.challenge.value());
  return {kResultBlockHeight, [is_beaten = std::is_gt(order), verdict = format_verdict(order, outcome.is_assisted),
                               target = describe_outcome(session.get_definition(), config.mode, *config.challenge)](
                                  ui::DrawContext& context, Rect rect) {
            const Colour text_colour = is_beaten ? kWhite : context.theme.text;
            context.canvas.fill_rounded_rect(rect, 14, is_beaten ? ui::kTeal : context.theme.inset_surface);
            rect = rect.inset(10, 4);
            context.canvas.draw_text(
                verdict, rect.cut_top(rect.height * 0.56F),
                {.size = 20, .colour = text_colour, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre});
            context.canvas.draw_text(
                tr("Your friend: {}", target), rect,
                {.size = 15, .colour = text_colour, .weight = ui::FontWeight::medium, .align = ui::TextAlign::centre});
          }};
}

}  // namespace brolly::app
