//! `seesaw forms`.

use seesaw_swap::classes::{self, Class, Forms, Partition};
use seesaw_swap::rule::Setting;
use seesaw_swap::{Job, Rule};
use serde::Serialize;

use crate::args::{self, Resources, RuleFlag};
use crate::failure::{Outcome, Status};
use crate::output::{Format, Output, grouped};

/// Find the patterns that the least members of classes avoid, and check confluence
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw forms 8 --rule '123=132 anywhere'
  seesaw forms 100 --rule '123=321 doubly-adjacent'
  seesaw forms 4 --rule knuth --list")]
pub struct Args {
    /// Look at hands of up to this many cards
    #[arg(value_name = "N", value_parser = args::size)]
    n: usize,
    #[command(flatten)]
    rule: RuleFlag,
    /// List the least member of each class of N cards instead
    #[arg(long)]
    list: bool,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Serialize)]
struct Listed<'a> {
    n: usize,
    rule: &'a str,
    #[serde(flatten)]
    class: Class,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (rule, job) = (&self.rule.rule, self.resources.job());
        if self.list {
            return self.list(out, rule, &job).map(|()| Status::Done);
        }
        let forms = classes::forms(self.n, rule, &job)?;
        match self.format {
            Format::Text => text(out, &forms)?,
            Format::Json => out.json(&forms)?,
            Format::Csv => {
                out.csv(["rule", "pattern", "least"])?;
                for [pattern, least] in forms.avoided.iter().map(|reduction| reduction.spelt()) {
                    out.csv([rule.to_string(), pattern, least])?;
                }
            }
        }
        Ok(Status::Done)
    }

    fn list(&self, out: &mut Output, rule: &Rule, job: &Job) -> Outcome<()> {
        let (n, partition, rule) = (
            self.n,
            Partition::new(self.n, rule, job)?,
            &rule.to_string(),
        );
        match self.format {
            Format::Text => writeln!(
                out,
                "The least members for n = {n} under {rule}, with their classes' sizes\n"
            )?,
            Format::Csv => out.csv(["n", "rule", "least", "size"])?,
            Format::Json => {}
        }
        partition.classes().try_for_each(|class| {
            job.check()?;
            match self.format {
                Format::Text => writeln!(out, "  {}  {}", class.least, grouped(class.size)),
                Format::Json => out.json(&Listed { n, rule, class }),
                Format::Csv => out.csv([
                    n.to_string(),
                    rule.clone(),
                    class.least.to_string(),
                    class.size.to_string(),
                ]),
            }
        })
    }
}

fn text(out: &mut Output, forms: &Forms) -> Outcome<()> {
    let Forms {
        n, rule, avoided, ..
    } = forms;
    let reach = if forms.complete {
        "For every n".to_owned()
    } else {
        format!("Up to n = {n}")
    };
    let sense = match rule.setting() {
        Setting::Dashed => "with these dashes".to_owned(),
        setting => format!("taken as {setting}"),
    };
    writeln!(out, "Normal forms under {rule}\n")?;
    if avoided.is_empty() {
        writeln!(out, "{reach}, every hand is the least of its class.")?;
    } else {
        writeln!(
            out,
            "{reach}, the least members are the hands that avoid the patterns on the left, {sense}:"
        )?;
        avoided
            .iter()
            .try_for_each(|reduction| writeln!(out, "  {reduction}"))?;
    }
    match &forms.counterexample {
        None => writeln!(
            out,
            "\n{reach}, rewriting by the rule's own moves, to ever smaller hands, is confluent."
        ),
        Some(fork) => {
            writeln!(
                out,
                "\nRewriting by the rule's own moves, to ever smaller hands, is not confluent:"
            )?;
            writeln!(
                out,
                "{} can end at {} or at {}.",
                fork.hand, fork.ends[0], fork.ends[1]
            )
        }
    }
}
