//! Rules: their notations, and the moves that they allow.

use crate::plain::{Dice, PlainRule, cards};

#[test]
fn moves_agree_with_the_plain_rules() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let (rule, n) = (dice.rule(), dice.below(9));
        let (plain, hand) = (PlainRule::new(&rule), dice.hand(n));
        let mut reached: Vec<_> =
            rule.moves(&hand).into_iter().map(|m| cards(&plain.replay(&hand, &[m]))).collect();
        reached.sort();
        assert_eq!(reached, Vec::from_iter(plain.neighbours(&cards(&hand))), "{rule} on {hand}");
    }
}
