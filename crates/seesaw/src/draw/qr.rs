//! QR codes, for paper and for the page.

use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;

/// The blank modules that a reader needs on each side of a code.
const QUIET_ZONE: i32 = 4;

/// A QR code, to be drawn as SVG.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Qr {
    /// The modules along each side, with the blank margin.
    pub size: usize,
    /// A path that fills the dark modules, which are squares of side 1.
    pub path: String,
}

impl Qr {
    /// The code of some text, unless that is past the 2,953 bytes that a code can hold.
    pub fn of(text: &str) -> Option<Self> {
        let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in 0..code.size() {
                if code.get_module(x, y) {
                    path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
                }
            }
        }
        let size = (code.size() + 2 * QUIET_ZONE) as usize;
        Some(Self { size, path })
    }
}
