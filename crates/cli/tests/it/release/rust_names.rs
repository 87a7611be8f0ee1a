//! Every public name of the first release, with its type. If this compiles, they are all still there.
//!
//! `scripts/release/record.py` wrote this file. Do not edit it.

#![allow(dead_code, unused_imports, clippy::all)]

const _: () = {
    use seesaw_swap::Error as _;
    fn variants<'a>(value: seesaw_swap::Error) {
        match value {
            seesaw_swap::Error::Hand { 0: field_0 } => {
                let _: seesaw_swap::hand::HandError = field_0;
            }
            seesaw_swap::Error::Rule { 0: field_0 } => {
                let _: seesaw_swap::rule::RuleError = field_0;
            }
            seesaw_swap::Error::Invalid { 0: field_0 } => {
                let _: String = field_0;
            }
            seesaw_swap::Error::Limit { 0: field_0 } => {
                let _: String = field_0;
            }
            seesaw_swap::Error::Memory {
                what,
                needs,
                budget,
            } => {
                let _: String = what;
                let _: u64 = needs;
                let _: u64 = budget;
            }
            seesaw_swap::Error::TimedOut => {}
            seesaw_swap::Error::Cancelled => {}
            seesaw_swap::Error::Storage { path, reason } => {
                let _: std::path::PathBuf = path;
                let _: String = reason;
            }
            _ => {}
        }
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: From<seesaw_swap::hand::HandError>,
        T: From<seesaw_swap::rule::RuleError>,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::error::Error,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::Error>();
};

const _: () = {
    use seesaw_swap::Hand as _;
    const _: usize = seesaw_swap::Hand::MAX_CARDS;
    fn new(
        cards: impl IntoIterator<Item = u32>,
    ) -> Result<seesaw_swap::Hand, seesaw_swap::hand::HandError> {
        seesaw_swap::Hand::new(cards)
    }
    fn sorted(n: usize) -> seesaw_swap::Hand {
        seesaw_swap::Hand::sorted(n)
    }
    fn reversed(n: usize) -> seesaw_swap::Hand {
        seesaw_swap::Hand::reversed(n)
    }
    fn all(n: usize) -> impl Iterator<Item = seesaw_swap::Hand> {
        seesaw_swap::Hand::all(n)
    }
    fn len(this: &seesaw_swap::Hand) -> usize {
        seesaw_swap::Hand::len(this)
    }
    fn is_empty(this: &seesaw_swap::Hand) -> bool {
        seesaw_swap::Hand::is_empty(this)
    }
    fn cards<'a>(
        this: &'a seesaw_swap::Hand,
    ) -> impl ExactSizeIterator<Item = u32> + DoubleEndedIterator + Clone + 'a {
        seesaw_swap::Hand::cards(this)
    }
    fn zero_based<'a>(this: &'a seesaw_swap::Hand) -> &'a [u32] {
        seesaw_swap::Hand::zero_based(this)
    }
    fn is_sorted(this: &seesaw_swap::Hand) -> bool {
        seesaw_swap::Hand::is_sorted(this)
    }
    fn inverse(this: &seesaw_swap::Hand) -> seesaw_swap::Hand {
        seesaw_swap::Hand::inverse(this)
    }
    fn reverse(this: &seesaw_swap::Hand) -> seesaw_swap::Hand {
        seesaw_swap::Hand::reverse(this)
    }
    fn complement(this: &seesaw_swap::Hand) -> seesaw_swap::Hand {
        seesaw_swap::Hand::complement(this)
    }
    fn without(this: &seesaw_swap::Hand, card: u32) -> seesaw_swap::Hand {
        seesaw_swap::Hand::without(this, card)
    }
    fn after(this: &seesaw_swap::Hand, played: &seesaw_swap::Move) -> seesaw_swap::Hand {
        seesaw_swap::Hand::after(this, played)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: Ord,
        T: PartialEq,
        T: PartialOrd,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::hash::Hash,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
        T: std::str::FromStr<Err = seesaw_swap::hand::HandError>,
    {
    }
    has_traits::<seesaw_swap::Hand>();
};

const _: () = {
    use seesaw_swap::Job as _;
    const _: usize = seesaw_swap::Job::MAX_THREADS;
    fn new() -> seesaw_swap::Job {
        seesaw_swap::Job::new()
    }
    fn with_threads(this: seesaw_swap::Job, threads: usize) -> seesaw_swap::Job {
        seesaw_swap::Job::with_threads(this, threads)
    }
    fn with_memory(this: seesaw_swap::Job, bytes: u64) -> seesaw_swap::Job {
        seesaw_swap::Job::with_memory(this, bytes)
    }
    fn with_time_limit(
        this: seesaw_swap::Job,
        limit: impl Into<Option<std::time::Duration>>,
    ) -> seesaw_swap::Job {
        seesaw_swap::Job::with_time_limit(this, limit)
    }
    fn with_node_limit(this: seesaw_swap::Job, nodes: u64) -> seesaw_swap::Job {
        seesaw_swap::Job::with_node_limit(this, nodes)
    }
    fn with_clock(
        this: seesaw_swap::Job,
        clock: impl Fn() -> std::time::Duration + Send + Sync + 'static,
    ) -> seesaw_swap::Job {
        seesaw_swap::Job::with_clock(this, clock)
    }
    fn with_cancel_flag(
        this: seesaw_swap::Job,
        flag: std::sync::Arc<std::sync::atomic::AtomicBool>,
    ) -> seesaw_swap::Job {
        seesaw_swap::Job::with_cancel_flag(this, flag)
    }
    fn with_progress(
        this: seesaw_swap::Job,
        sink: impl Fn(seesaw_swap::job::Progress<'_>) -> () + Send + Sync + 'static,
    ) -> seesaw_swap::Job {
        seesaw_swap::Job::with_progress(this, sink)
    }
    fn with_checkpoint(
        this: seesaw_swap::Job,
        folder: impl Into<std::path::PathBuf>,
    ) -> seesaw_swap::Job {
        seesaw_swap::Job::with_checkpoint(this, folder)
    }
    fn threads(this: &seesaw_swap::Job) -> usize {
        seesaw_swap::Job::threads(this)
    }
    fn memory(this: &seesaw_swap::Job) -> u64 {
        seesaw_swap::Job::memory(this)
    }
    fn cancel(this: &seesaw_swap::Job) -> () {
        seesaw_swap::Job::cancel(this)
    }
    fn check(this: &seesaw_swap::Job) -> seesaw_swap::Result<()> {
        seesaw_swap::Job::check(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Default,
        T: Send,
        T: Sync,
        T: Unpin,
    {
    }
    has_traits::<seesaw_swap::Job>();
};

const _: () = {
    use seesaw_swap::Move as _;
    fn positions<'a>(
        this: &'a seesaw_swap::Move,
    ) -> impl ExactSizeIterator<Item = usize> + Clone + 'a {
        seesaw_swap::Move::positions(this)
    }
    fn cards<'a>(this: &'a seesaw_swap::Move) -> impl ExactSizeIterator<Item = u32> + Clone + 'a {
        seesaw_swap::Move::cards(this)
    }
    fn fits(this: &seesaw_swap::Move, hand: &seesaw_swap::Hand) -> bool {
        seesaw_swap::Move::fits(this, hand)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: Ord,
        T: PartialEq,
        T: PartialOrd,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::hash::Hash,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::Move>();
};

const _: () = {
    use seesaw_swap::Result as _;
};

const _: () = {
    use seesaw_swap::Rule as _;
    fn moves(this: &seesaw_swap::Rule, hand: &seesaw_swap::Hand) -> Vec<seesaw_swap::Move> {
        seesaw_swap::Rule::moves(this, hand)
    }
    fn move_between(
        this: &seesaw_swap::Rule,
        from: &seesaw_swap::Hand,
        to: &seesaw_swap::Hand,
    ) -> Option<seesaw_swap::Move> {
        seesaw_swap::Rule::move_between(this, from, to)
    }
    const _: &[(&str, &str)] = seesaw_swap::Rule::NAMED;
    fn name(this: &seesaw_swap::Rule) -> Option<&'static str> {
        seesaw_swap::Rule::name(this)
    }
    fn seesaw() -> seesaw_swap::Rule {
        seesaw_swap::Rule::seesaw()
    }
    fn is_seesaw(this: &seesaw_swap::Rule) -> bool {
        seesaw_swap::Rule::is_seesaw(this)
    }
    fn setting(this: &seesaw_swap::Rule) -> seesaw_swap::rule::Setting {
        seesaw_swap::Rule::setting(this)
    }
    fn longest_pattern(this: &seesaw_swap::Rule) -> usize {
        seesaw_swap::Rule::longest_pattern(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: Ord,
        T: PartialEq,
        T: PartialOrd,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::hash::Hash,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
        T: std::str::FromStr<Err = seesaw_swap::rule::RuleError>,
    {
    }
    has_traits::<seesaw_swap::Rule>();
};

const _: () = {
    use seesaw_swap::census as _;
};

const _: () = {
    use seesaw_swap::census::Census as _;
    fn fields(value: seesaw_swap::census::Census) {
        let seesaw_swap::census::Census {
            n,
            rule,
            from,
            counts,
            unreachable,
            farthest,
            samples,
            ..
        } = value;
        let _: usize = n;
        let _: seesaw_swap::Rule = rule;
        let _: seesaw_swap::Hand = from;
        let _: Vec<u64> = counts;
        let _: u64 = unreachable;
        let _: Vec<seesaw_swap::Hand> = farthest;
        let _: Vec<Vec<seesaw_swap::Hand>> = samples;
    }
    fn reachable(this: &seesaw_swap::census::Census) -> u64 {
        seesaw_swap::census::Census::reachable(this)
    }
    fn longest(this: &seesaw_swap::census::Census) -> usize {
        seesaw_swap::census::Census::longest(this)
    }
    fn mean(this: &seesaw_swap::census::Census) -> f64 {
        seesaw_swap::census::Census::mean(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::census::Census>();
};

const _: () = {
    use seesaw_swap::census::MAX_CARDS as _;
    const _: usize = seesaw_swap::census::MAX_CARDS;
};

const _: () = {
    use seesaw_swap::census::Report as _;
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::census::Report>();
};

const _: () = {
    use seesaw_swap::census::Request as _;
    fn new(n: usize, rule: &seesaw_swap::Rule) -> seesaw_swap::census::Request {
        seesaw_swap::census::Request::new(n, rule)
    }
    fn start(
        this: seesaw_swap::census::Request,
        hand: impl Into<Option<seesaw_swap::Hand>>,
    ) -> seesaw_swap::census::Request {
        seesaw_swap::census::Request::start(this, hand)
    }
    fn farthest(this: seesaw_swap::census::Request, count: usize) -> seesaw_swap::census::Request {
        seesaw_swap::census::Request::farthest(this, count)
    }
    fn sample(this: seesaw_swap::census::Request, count: usize) -> seesaw_swap::census::Request {
        seesaw_swap::census::Request::sample(this, count)
    }
    fn run(
        this: &seesaw_swap::census::Request,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::census::Census> {
        seesaw_swap::census::Request::run(this, job)
    }
    fn run_on(
        this: &seesaw_swap::census::Request,
        job: &seesaw_swap::Job,
        pieces: usize,
        execute: impl FnMut(
            &[seesaw_swap::census::Task],
        ) -> seesaw_swap::Result<Vec<seesaw_swap::census::Report>>,
    ) -> seesaw_swap::Result<seesaw_swap::census::Census> {
        seesaw_swap::census::Request::run_on(this, job, pieces, execute)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::census::Request>();
};

const _: () = {
    use seesaw_swap::census::Task as _;
    fn distance(this: &seesaw_swap::census::Task) -> usize {
        seesaw_swap::census::Task::distance(this)
    }
    fn run(
        this: &seesaw_swap::census::Task,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::census::Report> {
        seesaw_swap::census::Task::run(this, job)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::census::Task>();
};

const _: () = {
    use seesaw_swap::classes as _;
};

const _: () = {
    use seesaw_swap::classes::BigUint as _;
};

const _: () = {
    use seesaw_swap::classes::Class as _;
    fn fields(value: seesaw_swap::classes::Class) {
        let seesaw_swap::classes::Class { least, size, .. } = value;
        let _: seesaw_swap::Hand = least;
        let _: seesaw_swap::classes::BigUint = size;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::classes::Class>();
};

const _: () = {
    use seesaw_swap::classes::Count as _;
    fn fields(value: seesaw_swap::classes::Count) {
        let seesaw_swap::classes::Count {
            n,
            rule,
            classes,
            nontrivial,
            singletons,
            identity,
            reversed,
            method,
            sizes,
            ..
        } = value;
        let _: usize = n;
        let _: seesaw_swap::Rule = rule;
        let _: Option<seesaw_swap::classes::BigUint> = classes;
        let _: Option<seesaw_swap::classes::BigUint> = nontrivial;
        let _: Option<seesaw_swap::classes::BigUint> = singletons;
        let _: Option<seesaw_swap::classes::BigUint> = identity;
        let _: Option<seesaw_swap::classes::BigUint> = reversed;
        let _: seesaw_swap::classes::Method = method;
        let _: Option<Vec<seesaw_swap::classes::SizeCount>> = sizes;
    }
    fn get<'a>(
        this: &'a seesaw_swap::classes::Count,
        quantity: seesaw_swap::classes::Quantity,
    ) -> Option<&'a seesaw_swap::classes::BigUint> {
        seesaw_swap::classes::Count::get(this, quantity)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::classes::Count>();
};

const _: () = {
    use seesaw_swap::classes::Fork as _;
    fn fields(value: seesaw_swap::classes::Fork) {
        let seesaw_swap::classes::Fork { hand, ends, .. } = value;
        let _: seesaw_swap::Hand = hand;
        let _: [seesaw_swap::Hand; 2] = ends;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::classes::Fork>();
};

const _: () = {
    use seesaw_swap::classes::Forms as _;
    fn fields(value: seesaw_swap::classes::Forms) {
        let seesaw_swap::classes::Forms {
            n,
            rule,
            avoided,
            complete,
            confluent,
            counterexample,
            ..
        } = value;
        let _: usize = n;
        let _: seesaw_swap::Rule = rule;
        let _: Vec<seesaw_swap::classes::Reduction> = avoided;
        let _: bool = complete;
        let _: bool = confluent;
        let _: Option<seesaw_swap::classes::Fork> = counterexample;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::classes::Forms>();
};

const _: () = {
    use seesaw_swap::classes::MAX_CARDS as _;
    const _: usize = seesaw_swap::classes::MAX_CARDS;
};

const _: () = {
    use seesaw_swap::classes::Members as _;
    const fn has_traits<T>()
    where
        T: Iterator<Item = seesaw_swap::Hand>,
        T: Send,
        T: Sync,
        T: Unpin,
    {
    }
    has_traits::<seesaw_swap::classes::Members>();
};

const _: () = {
    use seesaw_swap::classes::Method as _;
    fn variants<'a>(value: seesaw_swap::classes::Method) {
        match value {
            seesaw_swap::classes::Method::Induction => {}
            seesaw_swap::classes::Method::Ends => {}
            seesaw_swap::classes::Method::Sweep => {}
            seesaw_swap::classes::Method::Clusters => {}
            seesaw_swap::classes::Method::Search => {}
            _ => {}
        }
    }
    fn name(this: seesaw_swap::classes::Method) -> &'static str {
        seesaw_swap::classes::Method::name(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::hash::Hash,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
        T: std::str::FromStr<Err = seesaw_swap::Error>,
    {
    }
    has_traits::<seesaw_swap::classes::Method>();
};

const _: () = {
    use seesaw_swap::classes::Partition as _;
    fn new(
        n: usize,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::classes::Partition> {
        seesaw_swap::classes::Partition::new(n, rule, job)
    }
    fn n(this: &seesaw_swap::classes::Partition) -> usize {
        seesaw_swap::classes::Partition::n(this)
    }
    fn len(this: &seesaw_swap::classes::Partition) -> usize {
        seesaw_swap::classes::Partition::len(this)
    }
    fn label(
        this: &seesaw_swap::classes::Partition,
        hand: &seesaw_swap::Hand,
    ) -> seesaw_swap::Result<usize> {
        seesaw_swap::classes::Partition::label(this, hand)
    }
    fn labels(
        this: &seesaw_swap::classes::Partition,
        hands: &[seesaw_swap::Hand],
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<Vec<usize>> {
        seesaw_swap::classes::Partition::labels(this, hands, job)
    }
    fn class(
        this: &seesaw_swap::classes::Partition,
        label: usize,
    ) -> Option<seesaw_swap::classes::Class> {
        seesaw_swap::classes::Partition::class(this, label)
    }
    fn classes(
        this: &seesaw_swap::classes::Partition,
    ) -> impl ExactSizeIterator<Item = seesaw_swap::classes::Class> + Send + Sync + use<> {
        seesaw_swap::classes::Partition::classes(this)
    }
    fn members(
        this: &seesaw_swap::classes::Partition,
        label: usize,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::classes::Members> {
        seesaw_swap::classes::Partition::members(this, label, job)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::classes::Partition>();
};

const _: () = {
    use seesaw_swap::classes::Quantity as _;
    fn variants<'a>(value: seesaw_swap::classes::Quantity) {
        match value {
            seesaw_swap::classes::Quantity::Classes => {}
            seesaw_swap::classes::Quantity::Nontrivial => {}
            seesaw_swap::classes::Quantity::Singletons => {}
            seesaw_swap::classes::Quantity::Identity => {}
            seesaw_swap::classes::Quantity::Reversed => {}
            _ => {}
        }
    }
    const _: &[seesaw_swap::classes::Quantity] = seesaw_swap::classes::Quantity::ALL;
    fn name(this: seesaw_swap::classes::Quantity) -> &'static str {
        seesaw_swap::classes::Quantity::name(this)
    }
    fn meaning(this: seesaw_swap::classes::Quantity) -> &'static str {
        seesaw_swap::classes::Quantity::meaning(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Default,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::hash::Hash,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
        T: std::str::FromStr<Err = seesaw_swap::Error>,
    {
    }
    has_traits::<seesaw_swap::classes::Quantity>();
};

const _: () = {
    use seesaw_swap::classes::Reduction as _;
    fn fields(value: seesaw_swap::classes::Reduction) {
        let seesaw_swap::classes::Reduction {
            pattern,
            least,
            dashes,
            ..
        } = value;
        let _: seesaw_swap::Hand = pattern;
        let _: seesaw_swap::Hand = least;
        let _: Vec<usize> = dashes;
    }
    fn spelt(this: &seesaw_swap::classes::Reduction) -> [String; 2] {
        seesaw_swap::classes::Reduction::spelt(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: Ord,
        T: PartialEq,
        T: PartialOrd,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::classes::Reduction>();
};

const _: () = {
    use seesaw_swap::classes::Request as _;
    fn new(
        cards: std::ops::RangeInclusive<usize>,
        rule: &seesaw_swap::Rule,
    ) -> seesaw_swap::classes::Request {
        seesaw_swap::classes::Request::new(cards, rule)
    }
    fn method(
        this: seesaw_swap::classes::Request,
        method: impl Into<Option<seesaw_swap::classes::Method>>,
    ) -> seesaw_swap::classes::Request {
        seesaw_swap::classes::Request::method(this, method)
    }
    fn quantity(
        this: seesaw_swap::classes::Request,
        quantity: seesaw_swap::classes::Quantity,
    ) -> seesaw_swap::classes::Request {
        seesaw_swap::classes::Request::quantity(this, quantity)
    }
    fn sizes(this: seesaw_swap::classes::Request, sizes: bool) -> seesaw_swap::classes::Request {
        seesaw_swap::classes::Request::sizes(this, sizes)
    }
    fn run(
        this: &seesaw_swap::classes::Request,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<Vec<seesaw_swap::classes::Count>> {
        seesaw_swap::classes::Request::run(this, job)
    }
    fn for_each<E: From<seesaw_swap::Error>>(
        this: &seesaw_swap::classes::Request,
        job: &seesaw_swap::Job,
        take: impl FnMut(seesaw_swap::classes::Count) -> seesaw_swap::Result<(), E>,
    ) -> seesaw_swap::Result<(), E> {
        seesaw_swap::classes::Request::for_each(this, job, take)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::classes::Request>();
};

const _: () = {
    use seesaw_swap::classes::SizeCount as _;
    fn fields(value: seesaw_swap::classes::SizeCount) {
        let seesaw_swap::classes::SizeCount { size, classes, .. } = value;
        let _: seesaw_swap::classes::BigUint = size;
        let _: seesaw_swap::classes::BigUint = classes;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::classes::SizeCount>();
};

const _: () = {
    use seesaw_swap::classes::class_of as _;
    fn class_of(
        hand: &seesaw_swap::Hand,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::classes::Class> {
        seesaw_swap::classes::class_of(hand, rule, job)
    }
};

const _: () = {
    use seesaw_swap::classes::count as _;
    fn count(
        n: usize,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::classes::Count> {
        seesaw_swap::classes::count(n, rule, job)
    }
};

const _: () = {
    use seesaw_swap::classes::equivalent as _;
    fn equivalent(
        a: &seesaw_swap::Hand,
        b: &seesaw_swap::Hand,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<bool> {
        seesaw_swap::classes::equivalent(a, b, rule, job)
    }
};

const _: () = {
    use seesaw_swap::classes::forms as _;
    fn forms(
        n: usize,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::classes::Forms> {
        seesaw_swap::classes::forms(n, rule, job)
    }
};

const _: () = {
    use seesaw_swap::classes::members_of as _;
    fn members_of(
        hand: &seesaw_swap::Hand,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::classes::Members> {
        seesaw_swap::classes::members_of(hand, rule, job)
    }
};

const _: () = {
    use seesaw_swap::explore as _;
};

const _: () = {
    use seesaw_swap::explore::answers as _;
};

const _: () = {
    use seesaw_swap::explore::answers::Answer as _;
    fn fields(value: seesaw_swap::explore::answers::Answer) {
        let seesaw_swap::explore::answers::Answer {
            question,
            answer,
            standing,
            command,
            ..
        } = value;
        let _: &'static str = question;
        let _: Vec<String> = answer;
        let _: seesaw_swap::explore::answers::Standing = standing;
        let _: &'static str = command;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::answers::Answer>();
};

const _: () = {
    use seesaw_swap::explore::answers::Standing as _;
    fn variants<'a>(value: seesaw_swap::explore::answers::Standing) {
        match value {
            seesaw_swap::explore::answers::Standing::Proved => {}
            seesaw_swap::explore::answers::Standing::Computed => {}
            _ => {}
        }
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::answers::Standing>();
};

const _: () = {
    use seesaw_swap::explore::answers::answers as _;
    fn answers(
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<Vec<seesaw_swap::explore::answers::Answer>> {
        seesaw_swap::explore::answers::answers(job)
    }
};

const _: () = {
    use seesaw_swap::explore::diameter as _;
};

const _: () = {
    use seesaw_swap::explore::diameter::Diameter as _;
    fn fields(value: seesaw_swap::explore::diameter::Diameter) {
        let seesaw_swap::explore::diameter::Diameter {
            n,
            rule,
            diameter,
            between,
            connected,
            sources,
            ..
        } = value;
        let _: usize = n;
        let _: seesaw_swap::Rule = rule;
        let _: usize = diameter;
        let _: [seesaw_swap::Hand; 2] = between;
        let _: bool = connected;
        let _: usize = sources;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::diameter::Diameter>();
};

const _: () = {
    use seesaw_swap::explore::diameter::MAX_CARDS as _;
    const _: usize = seesaw_swap::explore::diameter::MAX_CARDS;
};

const _: () = {
    use seesaw_swap::explore::diameter::diameter as _;
    fn diameter(
        n: usize,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::explore::diameter::Diameter> {
        seesaw_swap::explore::diameter::diameter(n, rule, job)
    }
};

const _: () = {
    use seesaw_swap::explore::graph as _;
};

const _: () = {
    use seesaw_swap::explore::graph::Graph as _;
    fn fields(value: seesaw_swap::explore::graph::Graph) {
        let seesaw_swap::explore::graph::Graph {
            n,
            rule,
            nodes,
            edges,
            ..
        } = value;
        let _: usize = n;
        let _: seesaw_swap::Rule = rule;
        let _: Vec<seesaw_swap::explore::graph::Node> = nodes;
        let _: Vec<[usize; 2]> = edges;
    }
    fn dot(this: &seesaw_swap::explore::graph::Graph) -> String {
        seesaw_swap::explore::graph::Graph::dot(this)
    }
    fn svg(
        this: &seesaw_swap::explore::graph::Graph,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<String> {
        seesaw_swap::explore::graph::Graph::svg(this, job)
    }
    fn of_game(
        n: usize,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::explore::graph::Graph> {
        seesaw_swap::explore::graph::Graph::of_game(n, rule, job)
    }
    fn of_class(
        hand: &seesaw_swap::Hand,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::explore::graph::Graph> {
        seesaw_swap::explore::graph::Graph::of_class(hand, rule, job)
    }
    fn classes(this: &seesaw_swap::explore::graph::Graph) -> Vec<Vec<usize>> {
        seesaw_swap::explore::graph::Graph::classes(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::graph::Graph>();
};

const _: () = {
    use seesaw_swap::explore::graph::Node as _;
    fn fields(value: seesaw_swap::explore::graph::Node) {
        let seesaw_swap::explore::graph::Node {
            hand,
            class,
            distance,
            ..
        } = value;
        let _: seesaw_swap::Hand = hand;
        let _: usize = class;
        let _: Option<usize> = distance;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::graph::Node>();
};

const _: () = {
    use seesaw_swap::explore::guess as _;
};

const _: () = {
    use seesaw_swap::explore::guess::Guess as _;
    fn fields(value: seesaw_swap::explore::guess::Guess) {
        let seesaw_swap::explore::guess::Guess {
            formula,
            from,
            spare,
            ..
        } = value;
        let _: String = formula;
        let _: usize = from;
        let _: usize = spare;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::guess::Guess>();
};

const _: () = {
    use seesaw_swap::explore::guess::Leads as _;
    fn fields(value: seesaw_swap::explore::guess::Leads) {
        let seesaw_swap::explore::guess::Leads { guesses, oeis, .. } = value;
        let _: Vec<seesaw_swap::explore::guess::Guess> = guesses;
        let _: String = oeis;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::guess::Leads>();
};

const _: () = {
    use seesaw_swap::explore::guess::guesses as _;
    fn guesses(
        first: usize,
        terms: &[seesaw_swap::classes::BigUint],
    ) -> Vec<seesaw_swap::explore::guess::Guess> {
        seesaw_swap::explore::guess::guesses(first, terms)
    }
};

const _: () = {
    use seesaw_swap::explore::guess::leads as _;
    fn leads(
        rule: &seesaw_swap::Rule,
        first: usize,
        terms: &[seesaw_swap::classes::BigUint],
    ) -> Option<seesaw_swap::explore::guess::Leads> {
        seesaw_swap::explore::guess::leads(rule, first, terms)
    }
};

const _: () = {
    use seesaw_swap::explore::survey as _;
};

const _: () = {
    use seesaw_swap::explore::survey::Family as _;
    fn variants<'a>(value: seesaw_swap::explore::survey::Family) {
        match value {
            seesaw_swap::explore::survey::Family::Paper => {}
            seesaw_swap::explore::survey::Family::Threes => {}
            seesaw_swap::explore::survey::Family::Fours => {}
            _ => {}
        }
    }
    const _: &[seesaw_swap::rule::Setting] = seesaw_swap::explore::survey::Family::SETTINGS;
    fn rules(
        this: seesaw_swap::explore::survey::Family,
        settings: &[seesaw_swap::rule::Setting],
    ) -> Vec<seesaw_swap::Rule> {
        seesaw_swap::explore::survey::Family::rules(this, settings)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
        T: std::str::FromStr<Err = seesaw_swap::Error>,
    {
    }
    has_traits::<seesaw_swap::explore::survey::Family>();
};

const _: () = {
    use seesaw_swap::explore::survey::GameScore as _;
    fn fields(value: seesaw_swap::explore::survey::GameScore) {
        let seesaw_swap::explore::survey::GameScore {
            n,
            rule,
            symmetric,
            winnable,
            par,
            longest,
            choices,
            greedy_wrong,
            swaps,
            score,
            stopped,
            ..
        } = value;
        let _: usize = n;
        let _: seesaw_swap::Rule = rule;
        let _: Vec<seesaw_swap::Rule> = symmetric;
        let _: f64 = winnable;
        let _: f64 = par;
        let _: usize = longest;
        let _: f64 = choices;
        let _: f64 = greedy_wrong;
        let _: bool = swaps;
        let _: f64 = score;
        let _: Option<seesaw_swap::explore::survey::Stop> = stopped;
    }
    fn new(
        n: usize,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::explore::survey::GameScore> {
        seesaw_swap::explore::survey::GameScore::new(n, rule, job)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::survey::GameScore>();
};

const _: () = {
    use seesaw_swap::explore::survey::Row as _;
    fn fields(value: seesaw_swap::explore::survey::Row) {
        let seesaw_swap::explore::survey::Row {
            group,
            rule,
            symmetric,
            quantity,
            offset,
            terms,
            guess,
            stopped,
            ..
        } = value;
        let _: usize = group;
        let _: seesaw_swap::Rule = rule;
        let _: Vec<seesaw_swap::Rule> = symmetric;
        let _: seesaw_swap::classes::Quantity = quantity;
        let _: usize = offset;
        let _: Vec<seesaw_swap::classes::BigUint> = terms;
        let _: Option<seesaw_swap::explore::guess::Guess> = guess;
        let _: Option<seesaw_swap::explore::survey::Stop> = stopped;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::survey::Row>();
};

const _: () = {
    use seesaw_swap::explore::survey::Stop as _;
    fn fields(value: seesaw_swap::explore::survey::Stop) {
        let seesaw_swap::explore::survey::Stop {
            reason,
            needs,
            seconds,
            ..
        } = value;
        let _: String = reason;
        let _: Option<u64> = needs;
        let _: Option<f64> = seconds;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::survey::Stop>();
};

const _: () = {
    use seesaw_swap::explore::survey::Survey as _;
    fn new(
        cards: std::ops::RangeInclusive<usize>,
        rules: impl IntoIterator<Item = seesaw_swap::Rule>,
    ) -> seesaw_swap::explore::survey::Survey {
        seesaw_swap::explore::survey::Survey::new(cards, rules)
    }
    fn quantity(
        this: seesaw_swap::explore::survey::Survey,
        quantity: seesaw_swap::classes::Quantity,
    ) -> seesaw_swap::explore::survey::Survey {
        seesaw_swap::explore::survey::Survey::quantity(this, quantity)
    }
    fn run(
        this: &seesaw_swap::explore::survey::Survey,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<Vec<seesaw_swap::explore::survey::Row>> {
        seesaw_swap::explore::survey::Survey::run(this, job)
    }
    fn representatives(this: &seesaw_swap::explore::survey::Survey) -> Vec<seesaw_swap::Rule> {
        seesaw_swap::explore::survey::Survey::representatives(this)
    }
    fn row(
        this: &seesaw_swap::explore::survey::Survey,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::explore::survey::Row> {
        seesaw_swap::explore::survey::Survey::row(this, rule, job)
    }
    fn gather(
        this: &seesaw_swap::explore::survey::Survey,
        rows: Vec<seesaw_swap::explore::survey::Row>,
    ) -> Vec<seesaw_swap::explore::survey::Row> {
        seesaw_swap::explore::survey::Survey::gather(this, rows)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::explore::survey::Survey>();
};

const _: () = {
    use seesaw_swap::explore::survey::games as _;
    fn games(
        n: usize,
        rules: &[seesaw_swap::Rule],
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<Vec<seesaw_swap::explore::survey::GameScore>> {
        seesaw_swap::explore::survey::games(n, rules, job)
    }
};

const _: () = {
    use seesaw_swap::explore::survey::read_rules as _;
    fn read_rules(file: impl std::io::Read) -> seesaw_swap::Result<Vec<seesaw_swap::Rule>> {
        seesaw_swap::explore::survey::read_rules(file)
    }
};

const _: () = {
    use seesaw_swap::game as _;
};

const _: () = {
    use seesaw_swap::game::bet as _;
};

const _: () = {
    use seesaw_swap::game::bet::Bet as _;
    fn fields(value: seesaw_swap::game::bet::Bet) {
        let seesaw_swap::game::bet::Bet {
            five_cards,
            random,
            stuck,
            nearly_sorted,
            best_card,
            nearly_sorted_hands,
            hopeless,
            ..
        } = value;
        let _: seesaw_swap::game::bet::Odds = five_cards;
        let _: seesaw_swap::game::bet::Odds = random;
        let _: seesaw_swap::game::bet::Odds = stuck;
        let _: seesaw_swap::game::bet::Odds = nearly_sorted;
        let _: seesaw_swap::game::bet::Odds = best_card;
        let _: Vec<seesaw_swap::game::bet::Takings> = nearly_sorted_hands;
        let _: Vec<seesaw_swap::Hand> = hopeless;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::bet::Bet>();
};

const _: () = {
    use seesaw_swap::game::bet::Odds as _;
    fn fields(value: seesaw_swap::game::bet::Odds) {
        let seesaw_swap::game::bet::Odds { lost, of, .. } = value;
        let _: usize = lost;
        let _: usize = of;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::bet::Odds>();
};

const _: () = {
    use seesaw_swap::game::bet::Taking as _;
    fn fields(value: seesaw_swap::game::bet::Taking) {
        let seesaw_swap::game::bet::Taking {
            card,
            left,
            solvable,
            distance,
            ..
        } = value;
        let _: u32 = card;
        let _: seesaw_swap::Hand = left;
        let _: Option<bool> = solvable;
        let _: Option<usize> = distance;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::bet::Taking>();
};

const _: () = {
    use seesaw_swap::game::bet::Takings as _;
    fn fields(value: seesaw_swap::game::bet::Takings) {
        let seesaw_swap::game::bet::Takings {
            hand,
            hopeless,
            takings,
            ..
        } = value;
        let _: seesaw_swap::Hand = hand;
        let _: bool = hopeless;
        let _: Vec<seesaw_swap::game::bet::Taking> = takings;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::bet::Takings>();
};

const _: () = {
    use seesaw_swap::game::bet::bet as _;
    fn bet(job: &seesaw_swap::Job) -> seesaw_swap::Result<seesaw_swap::game::bet::Bet> {
        seesaw_swap::game::bet::bet(job)
    }
};

const _: () = {
    use seesaw_swap::game::bet::takings as _;
    fn takings(
        hand: &seesaw_swap::Hand,
        solver: &seesaw_swap::solve::Solver,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::bet::Takings> {
        seesaw_swap::game::bet::takings(hand, solver, job)
    }
};

const _: () = {
    use seesaw_swap::game::deal as _;
};

const _: () = {
    use seesaw_swap::game::deal::Date as _;
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: TryFrom<String, Error = seesaw_swap::Error>,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
        T: std::str::FromStr<Err = seesaw_swap::Error>,
    {
    }
    has_traits::<seesaw_swap::game::deal::Date>();
};

const _: () = {
    use seesaw_swap::game::deal::Deal as _;
    fn fields(value: seesaw_swap::game::deal::Deal) {
        let seesaw_swap::game::deal::Deal {
            hand,
            rule,
            solvable,
            par,
            detours,
            difficulty,
            ..
        } = value;
        let _: seesaw_swap::Hand = hand;
        let _: seesaw_swap::Rule = rule;
        let _: bool = solvable;
        let _: Option<usize> = par;
        let _: Option<usize> = detours;
        let _: Option<seesaw_swap::game::deal::Difficulty> = difficulty;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::deal::Deal>();
};

const _: () = {
    use seesaw_swap::game::deal::Dealer as _;
    fn new(
        cards: usize,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::deal::Dealer> {
        seesaw_swap::game::deal::Dealer::new(cards, rule, job)
    }
    fn deal(
        this: &seesaw_swap::game::deal::Dealer,
        pick: seesaw_swap::game::deal::Pick,
        seed: u64,
        index: u64,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::deal::Deal> {
        seesaw_swap::game::deal::Dealer::deal(this, pick, seed, index, job)
    }
    fn grade(
        this: &seesaw_swap::game::deal::Dealer,
        hand: seesaw_swap::Hand,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::deal::Deal> {
        seesaw_swap::game::deal::Dealer::grade(this, hand, job)
    }
    const fn has_traits<T>()
    where
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::deal::Dealer>();
};

const _: () = {
    use seesaw_swap::game::deal::Difficulty as _;
    fn variants<'a>(value: seesaw_swap::game::deal::Difficulty) {
        match value {
            seesaw_swap::game::deal::Difficulty::Easy => {}
            seesaw_swap::game::deal::Difficulty::Medium => {}
            seesaw_swap::game::deal::Difficulty::Hard => {}
            _ => {}
        }
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: Ord,
        T: PartialEq,
        T: PartialOrd,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
        T: std::str::FromStr<Err = seesaw_swap::Error>,
    {
    }
    has_traits::<seesaw_swap::game::deal::Difficulty>();
};

const _: () = {
    use seesaw_swap::game::deal::Pick as _;
    fn variants<'a>(value: seesaw_swap::game::deal::Pick) {
        match value {
            seesaw_swap::game::deal::Pick::Winnable => {}
            seesaw_swap::game::deal::Pick::Any => {}
            seesaw_swap::game::deal::Pick::Graded { 0: field_0 } => {
                let _: seesaw_swap::game::deal::Difficulty = field_0;
            }
            _ => {}
        }
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Default,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::deal::Pick>();
};

const _: () = {
    use seesaw_swap::game::deal::daily as _;
    fn daily(
        date: seesaw_swap::game::deal::Date,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::deal::Deal> {
        seesaw_swap::game::deal::daily(date, job)
    }
};

const _: () = {
    use seesaw_swap::game::deal::shuffled as _;
    fn shuffled(n: usize, seed: u64, index: u64) -> seesaw_swap::Hand {
        seesaw_swap::game::deal::shuffled(n, seed, index)
    }
};

const _: () = {
    use seesaw_swap::game::play as _;
};

const _: () = {
    use seesaw_swap::game::play::Game as _;
    fn new(
        hand: seesaw_swap::Hand,
        rule: &seesaw_swap::Rule,
    ) -> seesaw_swap::Result<seesaw_swap::game::play::Game> {
        seesaw_swap::game::play::Game::new(hand, rule)
    }
    fn rule<'a>(this: &'a seesaw_swap::game::play::Game) -> &'a seesaw_swap::Rule {
        seesaw_swap::game::play::Game::rule(this)
    }
    fn hands<'a>(this: &'a seesaw_swap::game::play::Game) -> &'a [seesaw_swap::Hand] {
        seesaw_swap::game::play::Game::hands(this)
    }
    fn hand<'a>(this: &'a seesaw_swap::game::play::Game) -> &'a seesaw_swap::Hand {
        seesaw_swap::game::play::Game::hand(this)
    }
    fn moves_made(this: &seesaw_swap::game::play::Game) -> usize {
        seesaw_swap::game::play::Game::moves_made(this)
    }
    fn won(this: &seesaw_swap::game::play::Game) -> bool {
        seesaw_swap::game::play::Game::won(this)
    }
    fn hints(this: &seesaw_swap::game::play::Game) -> u32 {
        seesaw_swap::game::play::Game::hints(this)
    }
    fn count_hint(this: &mut seesaw_swap::game::play::Game) -> () {
        seesaw_swap::game::play::Game::count_hint(this)
    }
    fn moves_carrying(
        this: &seesaw_swap::game::play::Game,
        from: usize,
        to: usize,
    ) -> seesaw_swap::Result<Vec<seesaw_swap::Move>> {
        seesaw_swap::game::play::Game::moves_carrying(this, from, to)
    }
    fn play(
        this: &mut seesaw_swap::game::play::Game,
        next: seesaw_swap::Hand,
    ) -> seesaw_swap::Result<seesaw_swap::Move> {
        seesaw_swap::game::play::Game::play(this, next)
    }
    fn deal(
        this: &mut seesaw_swap::game::play::Game,
        hand: seesaw_swap::Hand,
        rule: &seesaw_swap::Rule,
    ) -> seesaw_swap::Result<()> {
        seesaw_swap::game::play::Game::deal(this, hand, rule)
    }
    fn restart(this: &mut seesaw_swap::game::play::Game) -> () {
        seesaw_swap::game::play::Game::restart(this)
    }
    fn can_undo(this: &seesaw_swap::game::play::Game) -> bool {
        seesaw_swap::game::play::Game::can_undo(this)
    }
    fn can_redo(this: &seesaw_swap::game::play::Game) -> bool {
        seesaw_swap::game::play::Game::can_redo(this)
    }
    fn undo(this: &mut seesaw_swap::game::play::Game) -> bool {
        seesaw_swap::game::play::Game::undo(this)
    }
    fn redo(this: &mut seesaw_swap::game::play::Game) -> bool {
        seesaw_swap::game::play::Game::redo(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: serde::de::DeserializeOwned,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::play::Game>();
};

const _: () = {
    use seesaw_swap::game::play::Hint as _;
    fn fields(value: seesaw_swap::game::play::Hint) {
        let seesaw_swap::game::play::Hint {
            steps,
            card,
            played,
            ..
        } = value;
        let _: Vec<String> = steps;
        let _: Option<u32> = card;
        let _: Option<seesaw_swap::Move> = played;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::play::Hint>();
};

const _: () = {
    use seesaw_swap::game::play::Link as _;
    fn fields(value: seesaw_swap::game::play::Link) {
        let seesaw_swap::game::play::Link {
            hands, rule, hints, ..
        } = value;
        let _: Vec<seesaw_swap::Hand> = hands;
        let _: seesaw_swap::Rule = rule;
        let _: bool = hints;
    }
    fn new(
        hands: Vec<seesaw_swap::Hand>,
        rule: &seesaw_swap::Rule,
        hints: bool,
    ) -> seesaw_swap::Result<seesaw_swap::game::play::Link> {
        seesaw_swap::game::play::Link::new(hands, rule, hints)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
        T: std::str::FromStr<Err = seesaw_swap::Error>,
    {
    }
    has_traits::<seesaw_swap::game::play::Link>();
};

const _: () = {
    use seesaw_swap::game::play::hint as _;
    fn hint(
        hand: &seesaw_swap::Hand,
        solver: &seesaw_swap::solve::Solver,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::play::Hint> {
        seesaw_swap::game::play::hint(hand, solver, job)
    }
};

const _: () = {
    use seesaw_swap::game::review as _;
};

const _: () = {
    use seesaw_swap::game::review::Choice as _;
    fn fields(value: seesaw_swap::game::review::Choice) {
        let seesaw_swap::game::review::Choice {
            played,
            words,
            after,
            distance,
            change,
            ..
        } = value;
        let _: seesaw_swap::Move = played;
        let _: String = words;
        let _: seesaw_swap::Hand = after;
        let _: Option<usize> = distance;
        let _: Option<i32> = change;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::review::Choice>();
};

const _: () = {
    use seesaw_swap::game::review::Choices as _;
    fn fields(value: seesaw_swap::game::review::Choices) {
        let seesaw_swap::game::review::Choices {
            hand,
            rule,
            solvable,
            distance,
            moves,
            ..
        } = value;
        let _: seesaw_swap::Hand = hand;
        let _: seesaw_swap::Rule = rule;
        let _: Option<bool> = solvable;
        let _: Option<usize> = distance;
        let _: Vec<seesaw_swap::game::review::Choice> = moves;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::review::Choices>();
};

const _: () = {
    use seesaw_swap::game::review::Illegal as _;
    fn fields(value: seesaw_swap::game::review::Illegal) {
        let seesaw_swap::game::review::Illegal {
            number,
            from,
            to,
            reason,
            ..
        } = value;
        let _: usize = number;
        let _: seesaw_swap::Hand = from;
        let _: seesaw_swap::Hand = to;
        let _: String = reason;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::review::Illegal>();
};

const _: () = {
    use seesaw_swap::game::review::Review as _;
    fn fields(value: seesaw_swap::game::review::Review) {
        let seesaw_swap::game::review::Review {
            hand,
            rule,
            legal,
            won,
            length,
            solvable,
            shortest,
            illegal,
            steps,
            ..
        } = value;
        let _: seesaw_swap::Hand = hand;
        let _: seesaw_swap::Rule = rule;
        let _: bool = legal;
        let _: bool = won;
        let _: usize = length;
        let _: Option<bool> = solvable;
        let _: Option<usize> = shortest;
        let _: Option<seesaw_swap::game::review::Illegal> = illegal;
        let _: Vec<seesaw_swap::game::review::Step> = steps;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::review::Review>();
};

const _: () = {
    use seesaw_swap::game::review::Step as _;
    fn fields(value: seesaw_swap::game::review::Step) {
        let seesaw_swap::game::review::Step {
            hand,
            played,
            words,
            after,
            distance,
            cost,
            better,
            ..
        } = value;
        let _: seesaw_swap::Hand = hand;
        let _: seesaw_swap::Move = played;
        let _: String = words;
        let _: seesaw_swap::Hand = after;
        let _: Option<usize> = distance;
        let _: Option<usize> = cost;
        let _: Option<seesaw_swap::Move> = better;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::review::Step>();
};

const _: () = {
    use seesaw_swap::game::review::choices as _;
    fn choices(
        hand: &seesaw_swap::Hand,
        solver: &seesaw_swap::solve::Solver,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::review::Choices> {
        seesaw_swap::game::review::choices(hand, solver, job)
    }
};

const _: () = {
    use seesaw_swap::game::review::review as _;
    fn review(
        hands: &[seesaw_swap::Hand],
        solver: &seesaw_swap::solve::Solver,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::review::Review> {
        seesaw_swap::game::review::review(hands, solver, job)
    }
};

const _: () = {
    use seesaw_swap::game::strategy as _;
};

const _: () = {
    use seesaw_swap::game::strategy::ADVICE as _;
    const _: &[&str] = seesaw_swap::game::strategy::ADVICE;
};

const _: () = {
    use seesaw_swap::game::strategy::Comparison as _;
    fn fields(value: seesaw_swap::game::strategy::Comparison) {
        let seesaw_swap::game::strategy::Comparison {
            n,
            hands,
            sampled,
            seed,
            unproved,
            brisk_moves,
            strategies,
            ..
        } = value;
        let _: usize = n;
        let _: u64 = hands;
        let _: bool = sampled;
        let _: u64 = seed;
        let _: u64 = unproved;
        let _: usize = brisk_moves;
        let _: Vec<seesaw_swap::game::strategy::Scorecard> = strategies;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::strategy::Comparison>();
};

const _: () = {
    use seesaw_swap::game::strategy::MAX_CARDS as _;
    const _: usize = seesaw_swap::game::strategy::MAX_CARDS;
};

const _: () = {
    use seesaw_swap::game::strategy::MAX_CARDS_FOR_ALL as _;
    const _: usize = seesaw_swap::game::strategy::MAX_CARDS_FOR_ALL;
};

const _: () = {
    use seesaw_swap::game::strategy::Scorecard as _;
    fn fields(value: seesaw_swap::game::strategy::Scorecard) {
        let seesaw_swap::game::strategy::Scorecard {
            name,
            description,
            won,
            won_briskly,
            won_perfectly,
            mean,
            worst,
            ..
        } = value;
        let _: &'static str = name;
        let _: &'static str = description;
        let _: u64 = won;
        let _: u64 = won_briskly;
        let _: u64 = won_perfectly;
        let _: Option<f64> = mean;
        let _: Option<usize> = worst;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Default,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::strategy::Scorecard>();
};

const _: () = {
    use seesaw_swap::game::strategy::advice as _;
    fn advice(
        hand: &seesaw_swap::Hand,
        last: Option<&seesaw_swap::Move>,
    ) -> seesaw_swap::Result<Option<seesaw_swap::Move>> {
        seesaw_swap::game::strategy::advice(hand, last)
    }
};

const _: () = {
    use seesaw_swap::game::strategy::card_scores as _;
    fn card_scores(hand: &seesaw_swap::Hand) -> Vec<u32> {
        seesaw_swap::game::strategy::card_scores(hand)
    }
};

const _: () = {
    use seesaw_swap::game::strategy::compare as _;
    fn compare(
        n: usize,
        sample: Option<u64>,
        seed: u64,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::strategy::Comparison> {
        seesaw_swap::game::strategy::compare(n, sample, seed, job)
    }
};

const _: () = {
    use seesaw_swap::game::words as _;
};

const _: () = {
    use seesaw_swap::game::words::count as _;
    fn count(number: usize, noun: &str) -> String {
        seesaw_swap::game::words::count(number, noun)
    }
};

const _: () = {
    use seesaw_swap::game::words::describe as _;
    fn describe(
        before: &seesaw_swap::Hand,
        played: &seesaw_swap::Move,
        rule: &seesaw_swap::Rule,
    ) -> String {
        seesaw_swap::game::words::describe(before, played, rule)
    }
};

const _: () = {
    use seesaw_swap::game::words::narrate as _;
    fn narrate(solution: &seesaw_swap::solve::Solution) -> impl Iterator<Item = String> + '_ {
        seesaw_swap::game::words::narrate(solution)
    }
};

const _: () = {
    use seesaw_swap::game::words::proof as _;
    fn proof(solution: &seesaw_swap::solve::Solution) -> Option<String> {
        seesaw_swap::game::words::proof(solution)
    }
};

const _: () = {
    use seesaw_swap::game::words::step as _;
    fn step(
        from: &seesaw_swap::Hand,
        to: &seesaw_swap::Hand,
        rule: &seesaw_swap::Rule,
    ) -> seesaw_swap::Result<seesaw_swap::Move> {
        seesaw_swap::game::words::step(from, to, rule)
    }
};

const _: () = {
    use seesaw_swap::game::words::verdict as _;
    fn verdict(solution: &seesaw_swap::solve::Solution) -> String {
        seesaw_swap::game::words::verdict(solution)
    }
};

const _: () = {
    use seesaw_swap::game::worksheet as _;
};

const _: () = {
    use seesaw_swap::game::worksheet::Worksheet as _;
    fn fields(value: seesaw_swap::game::worksheet::Worksheet) {
        let seesaw_swap::game::worksheet::Worksheet {
            rule,
            answers,
            link,
            ..
        } = value;
        let _: seesaw_swap::Rule = rule;
        let _: Vec<seesaw_swap::solve::Solution> = answers;
        let _: String = link;
    }
    fn graded(
        cards: usize,
        count: usize,
        rule: &seesaw_swap::Rule,
        seed: u64,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::worksheet::Worksheet> {
        seesaw_swap::game::worksheet::Worksheet::graded(cards, count, rule, seed, job)
    }
    fn of(
        hands: Vec<seesaw_swap::Hand>,
        rule: &seesaw_swap::Rule,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::game::worksheet::Worksheet> {
        seesaw_swap::game::worksheet::Worksheet::of(hands, rule, job)
    }
    fn html(this: &seesaw_swap::game::worksheet::Worksheet) -> String {
        seesaw_swap::game::worksheet::Worksheet::html(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::game::worksheet::Worksheet>();
};

const _: () = {
    use seesaw_swap::game::worksheet::islands_html as _;
    fn islands_html(rule: &seesaw_swap::Rule) -> String {
        seesaw_swap::game::worksheet::islands_html(rule)
    }
};

const _: () = {
    use seesaw_swap::hand as _;
};

const _: () = {
    use seesaw_swap::hand::Entry as _;
    fn fields(value: seesaw_swap::hand::Entry) {
        let seesaw_swap::hand::Entry { line, hand, .. } = value;
        let _: usize = line;
        let _: Result<seesaw_swap::Hand, seesaw_swap::hand::HandError> = hand;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::hand::Entry>();
};

const _: () = {
    use seesaw_swap::hand::Hand as _;
    fn same(value: seesaw_swap::hand::Hand) -> seesaw_swap::Hand {
        value
    }
};

const _: () = {
    use seesaw_swap::hand::HandError as _;
    fn remedy(this: &seesaw_swap::hand::HandError) -> Option<seesaw_swap::hand::Remedy> {
        seesaw_swap::hand::HandError::remedy(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::error::Error,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::hand::HandError>();
};

const _: () = {
    use seesaw_swap::hand::HandFile as _;
    fn new<R: std::io::Read>(
        source: R,
        reading: seesaw_swap::hand::Reading,
    ) -> std::io::Result<seesaw_swap::hand::HandFile<R>> {
        seesaw_swap::hand::HandFile::new(source, reading)
    }
    fn game<R: std::io::Read>(
        this: seesaw_swap::hand::HandFile<R>,
    ) -> seesaw_swap::hand::HandFile<R> {
        seesaw_swap::hand::HandFile::game(this)
    }
    fn may_wait<R: std::io::Read>(this: &seesaw_swap::hand::HandFile<R>) -> bool {
        seesaw_swap::hand::HandFile::may_wait(this)
    }
    fn take_notes<R: std::io::Read>(this: &mut seesaw_swap::hand::HandFile<R>) -> Vec<String> {
        seesaw_swap::hand::HandFile::take_notes(this)
    }
    fn terms<'a, R: std::io::Read>(
        this: &'a seesaw_swap::hand::HandFile<R>,
    ) -> &'a seesaw_swap::hand::Terms {
        seesaw_swap::hand::HandFile::terms(this)
    }
    const fn has_traits<T>()
    where
        T: Iterator<Item = Result<seesaw_swap::hand::Entry, std::io::Error>>,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::hand::HandFile<std::io::Empty>>();
};

const _: () = {
    use seesaw_swap::hand::Notation as _;
    fn variants<'a>(value: seesaw_swap::hand::Notation) {
        match value {
            seesaw_swap::hand::Notation::Row => {}
            seesaw_swap::hand::Notation::Cycles => {}
            seesaw_swap::hand::Notation::CyclesFromZero => {}
            _ => {}
        }
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::hand::Notation>();
};

const _: () = {
    use seesaw_swap::hand::Reading as _;
    fn new() -> seesaw_swap::hand::Reading {
        seesaw_swap::hand::Reading::new()
    }
    fn notation(
        this: seesaw_swap::hand::Reading,
        notation: impl Into<Option<seesaw_swap::hand::Notation>>,
    ) -> seesaw_swap::hand::Reading {
        seesaw_swap::hand::Reading::notation(this, notation)
    }
    fn relabel(this: seesaw_swap::hand::Reading, relabel: bool) -> seesaw_swap::hand::Reading {
        seesaw_swap::hand::Reading::relabel(this, relabel)
    }
    fn degree(
        this: seesaw_swap::hand::Reading,
        cards: impl Into<Option<usize>>,
    ) -> seesaw_swap::hand::Reading {
        seesaw_swap::hand::Reading::degree(this, cards)
    }
    fn numbers(
        this: &seesaw_swap::hand::Reading,
        cards: impl IntoIterator<Item = i64>,
    ) -> Result<seesaw_swap::Hand, seesaw_swap::hand::HandError> {
        seesaw_swap::hand::Reading::numbers(this, cards)
    }
    fn hand(
        this: &seesaw_swap::hand::Reading,
        text: &str,
    ) -> Result<seesaw_swap::Hand, seesaw_swap::hand::HandError> {
        seesaw_swap::hand::Reading::hand(this, text)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Default,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::hand::Reading>();
};

const _: () = {
    use seesaw_swap::hand::Remedy as _;
    fn variants<'a>(value: seesaw_swap::hand::Remedy) {
        match value {
            seesaw_swap::hand::Remedy::RowOrCycles => {}
            seesaw_swap::hand::Remedy::CyclesFromOneOrZero => {}
            seesaw_swap::hand::Remedy::Relabel => {}
            seesaw_swap::hand::Remedy::Degree => {}
            _ => {}
        }
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::hand::Remedy>();
};

const _: () = {
    use seesaw_swap::hand::Terms as _;
    fn fields(value: seesaw_swap::hand::Terms) {
        let seesaw_swap::hand::Terms { rule, to, .. } = value;
        let _: Option<String> = rule;
        let _: Option<seesaw_swap::Hand> = to;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Default,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::hand::Terms>();
};

const _: () = {
    use seesaw_swap::job as _;
};

const _: () = {
    use seesaw_swap::job::Job as _;
    fn same(value: seesaw_swap::job::Job) -> seesaw_swap::Job {
        value
    }
};

const _: () = {
    use seesaw_swap::job::Progress as _;
    fn variants<'a>(value: seesaw_swap::job::Progress<'a>) {
        match value {
            seesaw_swap::job::Progress::Note { 0: field_0 } => {
                let _: &'a str = field_0;
            }
            seesaw_swap::job::Progress::Step { stage, done, total } => {
                let _: &'a str = stage;
                let _: u64 = done;
                let _: u64 = total;
            }
            _ => {}
        }
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::job::Progress>();
};

const _: () = {
    use seesaw_swap::request as _;
};

const _: () = {
    use seesaw_swap::request::MAX_BYTES as _;
    const _: usize = seesaw_swap::request::MAX_BYTES;
};

const _: () = {
    use seesaw_swap::request::answer as _;
    fn answer(request: &str, job: &seesaw_swap::Job) -> String {
        seesaw_swap::request::answer(request, job)
    }
};

const _: () = {
    use seesaw_swap::rule as _;
};

const _: () = {
    use seesaw_swap::rule::Move as _;
    fn same(value: seesaw_swap::rule::Move) -> seesaw_swap::Move {
        value
    }
};

const _: () = {
    use seesaw_swap::rule::Rule as _;
    fn same(value: seesaw_swap::rule::Rule) -> seesaw_swap::Rule {
        value
    }
};

const _: () = {
    use seesaw_swap::rule::RuleError as _;
    fn reason<'a>(this: &'a seesaw_swap::rule::RuleError) -> &'a str {
        seesaw_swap::rule::RuleError::reason(this)
    }
    fn span(this: &seesaw_swap::rule::RuleError) -> std::ops::Range<usize> {
        seesaw_swap::rule::RuleError::span(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::error::Error,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::rule::RuleError>();
};

const _: () = {
    use seesaw_swap::rule::Setting as _;
    fn variants<'a>(value: seesaw_swap::rule::Setting) {
        match value {
            seesaw_swap::rule::Setting::Anywhere => {}
            seesaw_swap::rule::Setting::Adjacent => {}
            seesaw_swap::rule::Setting::AdjacentValues => {}
            seesaw_swap::rule::Setting::DoublyAdjacent => {}
            seesaw_swap::rule::Setting::Dashed => {}
            _ => {}
        }
    }
    const _: &[seesaw_swap::rule::Setting] = seesaw_swap::rule::Setting::NAMED;
    fn name(this: seesaw_swap::rule::Setting) -> &'static str {
        seesaw_swap::rule::Setting::name(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: Ord,
        T: PartialEq,
        T: PartialOrd,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::hash::Hash,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
        T: std::str::FromStr<Err = seesaw_swap::Error>,
    {
    }
    has_traits::<seesaw_swap::rule::Setting>();
};

const _: () = {
    use seesaw_swap::solve as _;
};

const _: () = {
    use seesaw_swap::solve::Budget as _;
    fn variants<'a>(value: seesaw_swap::solve::Budget) {
        match value {
            seesaw_swap::solve::Budget::Time => {}
            seesaw_swap::solve::Budget::Memory => {}
            seesaw_swap::solve::Budget::Size => {}
            _ => {}
        }
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Copy,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::solve::Budget>();
};

const _: () = {
    use seesaw_swap::solve::Proof as _;
    fn variants<'a>(value: seesaw_swap::solve::Proof) {
        match value {
            seesaw_swap::solve::Proof::CycleBound { cycles } => {
                let _: usize = cycles;
            }
            seesaw_swap::solve::Proof::ForcedMerges {
                cycles,
                merges,
                stuck,
            } => {
                let _: usize = cycles;
                let _: usize = merges;
                let _: Vec<Vec<u32>> = stuck;
            }
            seesaw_swap::solve::Proof::Search => {}
            _ => {}
        }
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::fmt::Display,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::solve::Proof>();
};

const _: () = {
    use seesaw_swap::solve::Solution as _;
    fn fields(value: seesaw_swap::solve::Solution) {
        let seesaw_swap::solve::Solution {
            hand,
            rule,
            to,
            solvable,
            length,
            optimal,
            lower_bound,
            proof,
            ran_out,
            class,
            moves,
            ..
        } = value;
        let _: seesaw_swap::Hand = hand;
        let _: seesaw_swap::Rule = rule;
        let _: Option<seesaw_swap::Hand> = to;
        let _: Option<bool> = solvable;
        let _: Option<usize> = length;
        let _: bool = optimal;
        let _: Option<usize> = lower_bound;
        let _: seesaw_swap::solve::Proof = proof;
        let _: Option<seesaw_swap::solve::Budget> = ran_out;
        let _: Option<seesaw_swap::classes::Class> = class;
        let _: Vec<seesaw_swap::Move> = moves;
    }
    fn distance(this: &seesaw_swap::solve::Solution) -> Option<usize> {
        seesaw_swap::solve::Solution::distance(this)
    }
    fn hands<'a>(
        this: &'a seesaw_swap::solve::Solution,
    ) -> impl Iterator<Item = seesaw_swap::Hand> + 'a {
        seesaw_swap::solve::Solution::hands(this)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::solve::Solution>();
};

const _: () = {
    use seesaw_swap::solve::Solver as _;
    const _: usize = seesaw_swap::solve::Solver::MAX_SEARCH_CARDS;
    fn new(rule: &seesaw_swap::Rule) -> seesaw_swap::solve::Solver {
        seesaw_swap::solve::Solver::new(rule)
    }
    fn to(
        this: seesaw_swap::solve::Solver,
        target: impl Into<Option<seesaw_swap::Hand>>,
    ) -> seesaw_swap::solve::Solver {
        seesaw_swap::solve::Solver::to(this, target)
    }
    fn quick(this: seesaw_swap::solve::Solver, quick: bool) -> seesaw_swap::solve::Solver {
        seesaw_swap::solve::Solver::quick(this, quick)
    }
    fn rule<'a>(this: &'a seesaw_swap::solve::Solver) -> &'a seesaw_swap::Rule {
        seesaw_swap::solve::Solver::rule(this)
    }
    fn target(this: &seesaw_swap::solve::Solver, n: usize) -> seesaw_swap::Hand {
        seesaw_swap::solve::Solver::target(this, n)
    }
    fn solve(
        this: &seesaw_swap::solve::Solver,
        hand: &seesaw_swap::Hand,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<seesaw_swap::solve::Solution> {
        seesaw_swap::solve::Solver::solve(this, hand, job)
    }
    fn solve_all(
        this: &seesaw_swap::solve::Solver,
        hands: &[seesaw_swap::Hand],
        job: &seesaw_swap::Job,
    ) -> Vec<seesaw_swap::Result<seesaw_swap::solve::Solution>> {
        seesaw_swap::solve::Solver::solve_all(this, hands, job)
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Send,
        T: Sync,
        T: Unpin,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::solve::Solver>();
};

const _: () = {
    use seesaw_swap::solve::proof as _;
};

const _: () = {
    use seesaw_swap::solve::proof::Case as _;
    fn fields(value: seesaw_swap::solve::proof::Case) {
        let seesaw_swap::solve::proof::Case {
            misplaced,
            window,
            swaps,
            ..
        } = value;
        let _: usize = misplaced;
        let _: Vec<Option<u32>> = window;
        let _: Vec<[usize; 2]> = swaps;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::solve::proof::Case>();
};

const _: () = {
    use seesaw_swap::solve::proof::Tally as _;
    fn fields(value: seesaw_swap::solve::proof::Tally) {
        let seesaw_swap::solve::proof::Tally {
            misplaced,
            macros,
            whole_games,
            widest,
            flaw,
            ..
        } = value;
        let _: usize = misplaced;
        let _: u64 = macros;
        let _: u64 = whole_games;
        let _: usize = widest;
        let _: Option<String> = flaw;
    }
    const fn has_traits<T>()
    where
        T: Clone,
        T: Default,
        T: Eq,
        T: PartialEq,
        T: Send,
        T: Sync,
        T: Unpin,
        T: serde::Serialize,
        T: std::fmt::Debug,
        T: std::panic::RefUnwindSafe,
        T: std::panic::UnwindSafe,
    {
    }
    has_traits::<seesaw_swap::solve::proof::Tally>();
};

const _: () = {
    use seesaw_swap::solve::proof::cases as _;
    fn cases(
        misplaced: usize,
        job: &seesaw_swap::Job,
    ) -> seesaw_swap::Result<Vec<seesaw_swap::solve::proof::Case>> {
        seesaw_swap::solve::proof::cases(misplaced, job)
    }
};

const _: () = {
    use seesaw_swap::solve::proof::prove as _;
    fn prove(job: &seesaw_swap::Job) -> seesaw_swap::Result<Vec<seesaw_swap::solve::proof::Tally>> {
        seesaw_swap::solve::proof::prove(job)
    }
};
