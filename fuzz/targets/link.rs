//! Any text is a share link or an error, and a link reads back as it is printed.
#![no_main]

use seesaw_swap::game::play::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(link) = text.parse::<Link>() {
        assert_eq!(link.to_string().parse(), Ok(link));
    }
});
