//! The TypeScript for the types that are written by hand as JSON. The page is checked against it.

use std::path::PathBuf;

use ts_rs::{Config, TS};

use crate::game::deal::Date;
use crate::{Hand, Rule};

/// Declares the JSON of a type whose `Serialize` does not follow its fields.
macro_rules! declare {
    ($name:ident = $json:literal) => {
        impl TS for $name {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                stringify!($name).to_owned()
            }

            fn inline(_: &Config) -> String {
                $json.to_owned()
            }

            fn decl(_: &Config) -> String {
                format!("type {} = {};", stringify!($name), $json)
            }

            fn output_path() -> Option<PathBuf> {
                Some(stringify!($name).into())
            }
        }
    };
}

declare!(Hand = "Array<number>");
declare!(Rule = "string");
declare!(Date = "string");
