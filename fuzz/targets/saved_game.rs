//! Any text is a saved game or an error. A game that opens can be walked through and saved again.
#![no_main]

use seesaw_swap::game::play::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut game) = serde_json::from_str::<Game>(text) else {
        return;
    };
    while game.undo() {}
    while game.redo() {}
    if let Some(played) = game
        .rule()
        .moves(game.hand())
        .first()
        .filter(|_| !game.won())
    {
        game.play(game.hand().after(played)).unwrap();
    }
    game.restart();
    let saved = serde_json::to_string(&game).unwrap();
    assert_eq!(
        serde_json::to_string(&serde_json::from_str::<Game>(&saved).unwrap()).unwrap(),
        saved
    );
});
