//! Any text is a saved game or an error. A game that opens can be walked through and saved again.
#![no_main]

use seesaw_swap::game::play::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut game) = serde_json::from_str::<Game>(text) else {
        return;
    };
    while game.undo() {}
    while game.redo() {}
    let moves = game.rule().moves(game.hand());
    if !game.won() && !moves.is_empty() {
        let next = game.hand().after(&moves[0]);
        game.play(next).unwrap();
    }
    game.restart();

    let saved = serde_json::to_string(&game).unwrap();
    let reopened: Game = serde_json::from_str(&saved).unwrap();
    assert_eq!(serde_json::to_string(&reopened).unwrap(), saved);
});
