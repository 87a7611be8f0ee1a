//! Classes and their hands. A class may be far too large to hold, so its hands are found as they
//! are printed, and each of these reports can be printed only once.

use std::cell::RefCell;

use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::classes::{self, BigUint, Class, ClassSummary, Members, NormalForm, Partition};
use crate::explain::printed;
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table, or_empty};
use crate::report::text::Text;
use crate::report::view::Report;
use crate::text::{grouped, size};
use crate::{Hand, Job, Result, Rule};

const LISTED_BETWEEN_REPORTS: u64 = 1 << 16;

/// The hands of a class that are still to be printed.
#[derive(Debug)]
struct Unprinted<'a> {
    members: RefCell<Members>,
    job: &'a Job,
}

impl<'a> Unprinted<'a> {
    fn new(members: Members, job: &'a Job) -> Self {
        Self {
            members: RefCell::new(members),
            job,
        }
    }

    fn hands(&self) -> impl Iterator<Item = Hand> {
        let mut listed = 0u64;
        std::iter::from_fn(move || {
            listed += 1;
            if listed.is_multiple_of(LISTED_BETWEEN_REPORTS) {
                self.job.step("hands of this class", listed, 0);
            }
            self.members.borrow_mut().next()
        })
    }
}

/// Says what a list of so many `hands` of `n` cards will need, if that is much.
fn announce_list(hands: &BigUint, n: usize, job: &Job) {
    const NOTABLE_HANDS: u64 = 100_000_000;
    if *hands < BigUint::from(NOTABLE_HANDS) {
        return;
    }
    let bytes_per_hand = Hand::sorted(n).to_string().len() + ", ".len();
    let bytes = u64::try_from(hands * bytes_per_hand).unwrap_or(u64::MAX);
    job.note(&format!(
        "this list holds up to {} hands, which take {} as text",
        grouped(hands),
        size(bytes)
    ));
}

impl Serialize for Unprinted<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for hand in self.hands() {
            self.job.check().map_err(S::Error::custom)?;
            list.serialize_element(&hand)?;
        }
        list.end()
    }
}

#[derive(Serialize)]
struct Object<'a> {
    n: usize,
    rule: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<&'a Hand>,
    #[serde(flatten)]
    class: ClassSummary,
    #[serde(skip_serializing_if = "Option::is_none")]
    members: Option<&'a Unprinted<'a>>,
}

impl<'a> Object<'a> {
    fn new(class: Class, rule: &'a str) -> Self {
        Self {
            n: class.least.len(),
            rule,
            hand: None,
            class: class.into(),
            members: None,
        }
    }
}

fn table_of_hands<'a>(
    class: ClassSummary,
    rule: &'a str,
    hands: impl Iterator<Item = Hand> + 'a,
) -> Table<'a> {
    let least = or_empty(class.least);
    let size = or_empty(class.size);
    let mut columns = Columns::of(hands)
        .column("n", |hand| hand.len().to_string())
        .column("rule", |_| rule.to_owned())
        .column("least", move |_| least.clone())
        .column("size", move |_| size.clone())
        .column("hand", |hand| hand.to_string());
    if let Some(NormalForm { normal_form, order }) = class.rewritten {
        columns = columns
            .column("normal_form", move |_| normal_form.to_string())
            .column("order", move |_| order.to_string());
    }
    columns.finish()
}

/// The class of one hand, with or without its members.
///
/// The members are used up as they are printed, so a second printing lists none.
#[derive(Debug)]
pub struct ClassOfHand<'a> {
    hand: &'a Hand,
    rule: &'a Rule,
    spelt_rule: String,
    class: ClassSummary,
    members: Option<Unprinted<'a>>,
}

impl<'a> ClassOfHand<'a> {
    /// Finds the class, and prepares to list it if `with_members` is true.
    pub fn find(hand: &'a Hand, rule: &'a Rule, with_members: bool, job: &'a Job) -> Result<Self> {
        let mut members = None;
        let class = if with_members {
            let (class, hands) = classes::class_with_members(hand, rule, job)?;
            members = Some(Unprinted::new(hands, job));
            announce_list(&class.size, hand.len(), job);
            class.into()
        } else {
            classes::summary_of(hand, rule, job)?
        };
        Ok(Self {
            hand,
            rule,
            spelt_rule: rule.to_string(),
            class,
            members,
        })
    }
}

impl Report for ClassOfHand<'_> {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        for line in printed::class_opening(self.hand, self.rule, &self.class) {
            writeln!(out, "{line}")?;
        }
        if let Some(members) = &self.members {
            for hand in members.hands() {
                members.job.check()?;
                writeln!(out, "  {hand}")?;
            }
        }
        Ok(())
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [Object {
            n: self.hand.len(),
            rule: &self.spelt_rule,
            hand: Some(self.hand),
            class: self.class.clone(),
            members: self.members.as_ref(),
        }]
    }

    fn table(&self) -> Option<Table<'_>> {
        let rule = &self.spelt_rule;
        let class = self.class.clone();
        Some(match &self.members {
            Some(members) => table_of_hands(class, rule, members.hands()),
            None => table_of_hands(class, rule, std::iter::once(self.hand.clone())),
        })
    }
}

/// One class in a list of all the classes of a size, with its members.
///
/// The members are used up as they are printed, so a second printing lists none.
#[derive(Debug)]
pub struct ListedClass<'a> {
    rule: &'a str,
    is_first_of_size: bool,
    class: Class,
    members: Unprinted<'a>,
}

impl<'a> ListedClass<'a> {
    /// Each class of a partition that has at least `min_size` hands. `rule` is the text of its rule.
    pub fn all(
        partition: &'a Partition,
        rule: &'a str,
        min_size: u64,
        job: &'a Job,
    ) -> impl Iterator<Item = Result<Self>> {
        let n = partition.n();
        announce_list(&(1..=n).product(), n, job);
        let large = partition.classes_of_at_least(min_size, job);
        large.enumerate().map(move |(listed_before, labelled)| {
            let (label, class) = labelled?;
            Ok(Self {
                rule,
                is_first_of_size: listed_before == 0,
                class,
                members: Unprinted::new(partition.members(label, job)?, job),
            })
        })
    }
}

impl Report for ListedClass<'_> {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        if self.is_first_of_size {
            let n = self.class.least.len();
            out.gap_between_results()?;
            writeln!(
                out,
                "The classes for n = {n} under {}, each with its size\n",
                self.rule
            )?;
        }
        write!(out, "{:>6}:", self.class.size)?;
        let mut separator = "";
        for hand in self.members.hands() {
            self.members.job.check()?;
            write!(out, "{separator} {hand}")?;
            separator = ",";
        }
        writeln!(out)
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [Object {
            members: Some(&self.members),
            ..Object::new(self.class.clone(), self.rule)
        }]
    }

    fn table(&self) -> Option<Table<'_>> {
        Some(table_of_hands(
            self.class.clone().into(),
            self.rule,
            self.members.hands(),
        ))
    }
}

/// The least member and the size of every class of a partition.
#[derive(Debug)]
pub struct LeastMembers<'a> {
    n: usize,
    rule: String,
    partition: Partition,
    min_size: u64,
    job: &'a Job,
}

impl<'a> LeastMembers<'a> {
    /// Finds the classes of `n` cards that have at least `min_size` hands.
    pub fn find(n: usize, rule: &Rule, min_size: u64, job: &'a Job) -> Result<Self> {
        Ok(Self {
            n,
            rule: rule.to_string(),
            partition: Partition::new(n, rule, job)?,
            min_size,
            job,
        })
    }

    fn classes(&self) -> impl Iterator<Item = Class> {
        let all = self.partition.classes();
        all.filter(|class| class.has_at_least(self.min_size))
    }
}

impl Report for LeastMembers<'_> {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        writeln!(
            out,
            "The least members for n = {} under {}, with their classes' sizes\n",
            self.n, self.rule
        )?;
        for class in self.classes() {
            self.job.check()?;
            writeln!(out, "  {}  {}", class.least, grouped(class.size))?;
        }
        Ok(())
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.classes().map(|class| Object::new(class, &self.rule))
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of(self.classes())
            .column("n", |_| self.n.to_string())
            .column("rule", |_| self.rule.clone())
            .column("least", |class| class.least.to_string())
            .column("size", |class| class.size.to_string());
        Some(columns.finish())
    }
}
