//! What a game is called, in the title bar and among the recent games.

use crate::documents::words::message;
use crate::engine::game::{Game, Origin};
use crate::engine::message::{Argument, Joint, Message};
use crate::engine::setter::DAILY_TIERS;

/// `Hard`, `Imported (24)`, `Easy 16×16`, `Imported 6×6, jigsaw (9)`.
pub(crate) fn level_text(game: &Game) -> Message {
    let givens = game.position().givens().filled_count();
    let on_board = |origin: Message| match board_text(game) {
        Some(board) => message!("title-on-board", origin = origin, board = board),
        None => origin,
    };
    let counted = |origin: Message| message!("title-with-givens", game = on_board(origin), givens = givens);
    match (game.daily(), game.level()) {
        _ if game.record.typing => counted(message!("title-type-in")),
        (Some(daily), _) => {
            let date = format!("{:04}-{:02}-{:02}", daily.year, daily.month, daily.day);
            message!(
                "title-daily",
                date = date,
                tier = daily_names()[usize::from(daily.tier).min(DAILY_TIERS - 1)].clone()
            )
        }
        (None, Origin::Dealt(level)) => on_board(level.into()),
        (None, Origin::User) => counted(message!("title-user")),
        (None, Origin::Custom) => counted(message!("title-custom")),
        (None, Origin::Practice(technique)) => message!("title-practice", technique = technique.title()),
        (None, Origin::Imported) => counted(message!("title-imported")),
    }
}

/// All that sets the board apart from a classic 9×9.
fn board_text(game: &Game) -> Option<Argument> {
    let side = game.shape().side();
    let size = (side != 9).then(|| Argument::from(message!("title-size", side = side)));
    let traits: Vec<Argument> = size.into_iter().chain(game.rules().variants().into_iter().map(Into::into)).collect();
    (!traits.is_empty()).then(|| Argument::list(Joint::Comma, traits))
}

/// Of each day's puzzles, the easiest first.
pub(crate) fn daily_names() -> [Message; DAILY_TIERS] {
    [message!("title-gentle"), message!("title-tricky"), message!("title-tough")]
}
