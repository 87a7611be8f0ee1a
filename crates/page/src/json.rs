//! Reading the JSON that the page sends, and writing the saved game that it keeps.

use seesaw_swap::game::play::Game;
use seesaw_swap::{Error, Result};
use serde::de::DeserializeOwned;

/// The most bytes in a request.
pub const MAX_BYTES: usize = 1 << 20;

/// Reads a request or a saved game.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    if text.len() > MAX_BYTES {
        return Err(Error::Limit(format!(
            "a request has at most {MAX_BYTES} bytes"
        )));
    }
    serde_json::from_str(text).map_err(|error| Error::Invalid(message(&error)))
}

/// What is wrong, for the user. Only broken JSON gets a line and a column, which would mean nothing
/// to someone who mistyped a rule.
fn message(error: &serde_json::Error) -> String {
    let message = error.to_string();
    if !error.is_data() {
        return message;
    }
    let place = format!(" at line {} column {}", error.line(), error.column());
    message.strip_suffix(&place).unwrap_or(&message).to_owned()
}

/// The game as the page stores it, which is with its keys in alphabetical order.
pub(crate) fn save(game: &Game) -> Result<String> {
    let sorted = serde_json::to_value(game).map_err(|error| Error::Invalid(error.to_string()))?;
    Ok(sorted.to_string())
}
