#include "app/session/game_session.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>
#include <utility>

#include "app/session/challenge.hpp"
#include "app/session/daily_records.hpp"
#include "games/api/config_resolution.hpp"

namespace brolly::app {
namespace {

storage::GameDescriptor make_descriptor(const games::GameInfo& info, const games::GameConfig& config, bool is_preview) {
  const bool has_stats = rank_game(config, {}, {.is_preview = is_preview}).category != RankingCategory::not_counted &&
                         games::get_mode_info(info, config.mode).is_scored;
  return {info.id, get_slot_key(config, is_preview), has_stats ? std::optional{config.get_variant_key()} : std::nullopt,
          dump_json_line(write_json(config)), is_preview};
}

/// The counter is 1 once `seed` has been played outside a ranked daily attempt.
std::string get_rehearsal_key(Seed seed) { return std::format("rehearsed/{}", std::to_underlying(seed)); }

Score get_score_to_beat(const storage::VariantStats& stats, RankingCategory category) {
  switch (category) {
    case RankingCategory::assisted: return stats.assisted_best;
    case RankingCategory::practice: return std::max(stats.best, stats.practice_best);
    default: return stats.best;
  }
}

}  // namespace

bool is_preview_config(const games::GameDefinition& definition, const games::GameConfig& config,
                       const ProgressStore& progress, Date today) {
  // A race on a daily course must not use up the ranked attempt.
  return config.date > today || (config.date && config.ghost) || definition.is_locked(config, progress);
}

std::expected<std::unique_ptr<GameSession>, std::string> GameSession::open_session(SessionServices services,
                                                                                   games::GameDefinition& definition,
                                                                                   ProgressStore& progress,
                                                                                   games::GameConfig config,
                                                                                   SessionData data) {
  std::unique_ptr<GameSession> session{new GameSession{services, definition, progress, std::move(config), data}};
  auto instance = data.saved_game
                      ? games::deserialise_instance(definition, session->config_, data.saved_game->state, *session)
                      : definition.create_instance(session->config_, *session);
  if (!instance) {
    return std::unexpected{instance.error()};
  }
  session->instance_ = std::move(*instance);
  return session;
}

GameSession::GameSession(SessionServices services, games::GameDefinition& definition, ProgressStore& progress,
                         games::GameConfig config, SessionData& data)
    : platform_(services.platform),
      arcade_progress_(services.arcade_progress),
      definition_(definition),
      config_(std::move(config)),
      progress_(progress),
      has_random_deal_(games::get_mode_info(definition.get_info(), config_.mode).has_random_deal),
      is_preview_(data.saved_game
                      ? data.saved_game->descriptor.is_preview
                      : is_preview_config(definition, config_, progress, platform_.get_current_time().get_date())),
      saved_status_(data.saved_game ? data.saved_game->status : GameStatus{}),
      writer_(data.saved_game ? std::make_unique<storage::SavedGameWriter>(services.store, *data.saved_game,
                                                                           std::move(data.last_steps))
                              : std::make_unique<storage::SavedGameWriter>(
                                    services.store, make_descriptor(definition.get_info(), config_, is_preview_))),
      initial_stats_(data.stats),
      stats_(data.stats),
      play_timer_(services.store, definition.get_info().id, config_.mode) {
  if (config_.date) {
    daily_attempt_.emplace(services, definition.get_info().id, *config_.date, data, is_preview_);
    // A finished game keeps the ranking with which it was saved.
    is_rehearsed_ = data.saved_game && saved_status_.is_over
                        ? data.saved_game->is_practice
                        : progress.get_counter(get_rehearsal_key(config_.seed)) > 0;
  }
}

GameSession::~GameSession() {
  if (instance_ && !saved_status_.is_started) {
    writer_->release_row();
  }
}

GameOrigin GameSession::get_origin() const {
  return {.is_preview = is_preview_,
          .is_daily_practice = daily_attempt_ && !is_ranked_daily(),
          .is_rehearsed = is_rehearsed_,
          .is_fork = has_random_deal_ && writer_->is_fork(),
          .is_revealed = has_random_deal_ && writer_->is_revealed()};
}

void GameSession::save_game(games::SaveMode mode) {
  if (mode == games::SaveMode::defer) {
    return;
  }
  const GameStatus status = get_status();
  // A finished game's result stands, so an undo after the end also continues in a copy.
  if (mode == games::SaveMode::fork || (saved_status_.is_over && !status.is_over)) {
    writer_->fork_save();
    // The original already has these moves in the totals.
    exclude_from_totals();
  }
  saved_status_ = status;
  const RankingCategory category = get_ranking().category;
  (status.is_assisted ? stats_.assisted_best : stats_.best) = get_best_score();
  if (config_.has_fixed_seed && status.is_started && !is_ranked_daily()) {
    progress_.update_counter_max(get_rehearsal_key(config_.seed), 1);
  }
  writer_->save_state(dump_json_line(instance_->serialise_state()), status, platform_.get_current_time().utc,
                      {.is_practice = category == RankingCategory::practice,
                       .is_in_totals = is_in_totals_,
                       .ranked_date = is_ranked_daily() ? config_.date : std::nullopt});
  if (daily_attempt_ && !is_superseded()) {
    if (is_ranked_daily() && (status.is_over || status.is_won)) {
      store_picture();
    }
    daily_attempt_->record_status(status);
  }
  if (config_.challenge && status.is_over) {
    record_challenge_outcome(config_, instance_->get_outcome(), progress_, arcade_progress_);
  }
}

void GameSession::forfeit_daily_attempt() {
  store_picture();
  daily_attempt_->forfeit_attempt();
}

void GameSession::store_picture() {
  store_daily_picture(progress_, *config_.date, saved_status_.score, instance_->format_emoji_picture());
}

LocalisedText GameSession::get_subtitle() const {
  return get_origin().is_daily_practice
             ? tr("Practice · {}", LocalisedText::from_date(*config_.date, DateStyle::day_month))
             : games::describe_config(definition_.get_info(), config_);
}

Score GameSession::get_best_score() const {
  const GameStatus status = get_status();
  const RankingCategory category = get_ranking().category;
  const bool can_set_best =
      category == RankingCategory::counted || (category == RankingCategory::assisted && status.is_assisted);
  return std::max(status.is_assisted ? stats_.assisted_best : stats_.best,
                  can_set_best && status.is_ranked ? status.score : 0);
}

bool GameSession::is_new_best() const {
  const GameStatus status = get_status();
  const RankingCategory category = get_ranking().category;
  const Score score_to_beat = get_score_to_beat(initial_stats_, category);
  return category != RankingCategory::not_counted && status.is_ranked && score_to_beat > 0 &&
         status.score > score_to_beat;
}

}  // namespace brolly::app
