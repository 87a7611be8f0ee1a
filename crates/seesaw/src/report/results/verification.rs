//! The checker's verdict on a certificate.

use serde::Serialize;

use crate::Rule;
use crate::report::error::PrintError;
use crate::report::text::Text;
use crate::report::view::{Report, View};
use crate::rewriting::{Certificate, Flaw, Order, Theorem};
use crate::{Job, Result};

/// What the checker makes of a certificate.
#[derive(Debug, Serialize)]
pub struct Verification {
    rule: Rule,
    order: Order,
    valid: bool,
    /// The statement that is proved, if it is.
    theorem: Option<String>,
    flaw: Option<Flaw>,
    /// The flaw in words.
    reason: Option<String>,
}

impl Verification {
    /// Runs the checker.
    pub fn of(certificate: Certificate, job: &Job) -> Result<Self> {
        let rule = certificate.rule.clone();
        let order = certificate.order;
        let verdict = Theorem::check(certificate, job)?;
        Ok(Self {
            rule,
            order,
            valid: verdict.is_ok(),
            theorem: verdict.as_ref().ok().map(Theorem::to_string),
            reason: verdict.as_ref().err().map(Flaw::to_string),
            flaw: verdict.err(),
        })
    }

    /// Whether the checker accepts the certificate.
    pub fn is_valid(&self) -> bool {
        self.valid
    }
}

impl Report for Verification {
    const VIEWS: &'static [View] = &[View::Text, View::Objects];

    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        if let Some(theorem) = &self.theorem {
            writeln!(out, "The certificate is valid.\n\nTheorem. {theorem}")?;
        }
        if let Some(reason) = &self.reason {
            writeln!(out, "The certificate is not valid: {reason}.")?;
        }
        Ok(())
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }
}
