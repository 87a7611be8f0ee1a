//! What a file is to hold, and how its first lines are told from that.

/// What a line at the top of a file is, if it is no header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A hand, a rule or some terms, with or without a slip.
    Data,
    /// Words, which are passed over.
    Title,
    /// Either, as `Room 312` is. It is a title above a header, and is otherwise left to be refused.
    Doubtful,
    /// A line such as `Rule: knuth`, which holds for what follows.
    Caption,
}

/// What a file is to hold: hands, rules or terms.
#[derive(Clone, Copy)]
pub(super) struct Contents<'a> {
    /// The headings of the main column, as [`heading`](super::table::heading) gives them, the likeliest first.
    pub(super) headings: &'a [&'a str],
    pub(super) role_of: fn(&str) -> Role,
    /// Whether some text could fill the main column.
    pub(super) is_value: fn(&str) -> bool,
}
