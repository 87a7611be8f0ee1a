/-!
# What is proved

This file holds every definition that the claims depend on, and imports nothing. `Theorem.lean`
proves the two claims at its end.
-/

/-- A hand is a row of cards, each written as its rank. -/
abbrev Hand := List Nat

/-- The sorted hand 1 2 … n. -/
def sorted (n : Nat) : Hand := List.range' 1 n

/-- The hand 2 3 … n 1. -/
def rotated (n : Nat) : Hand := List.range' 2 (n - 1) ++ [1]

/-- "Interchange any two cards that have a card of intermediate rank lying (somewhere) between
them." The two cards are `a` and `b`, and the third is the pivot. -/
inductive Move : Hand → Hand → Prop
  | swap (left between right : List Nat) (a b pivot : Nat) :
    pivot ∈ between →
    (a < pivot ∧ pivot < b) ∨ (b < pivot ∧ pivot < a) →
    Move (left ++ [a] ++ between ++ [b] ++ right) (left ++ [b] ++ between ++ [a] ++ right)

/-- `Game start k finish` says that exactly `k` moves lead from `start` to `finish`. -/
inductive Game : Hand → Nat → Hand → Prop
  | stop (hand : Hand) : Game hand 0 hand
  | move {start next finish : Hand} {k : Nat} :
    Move start next → Game next k finish → Game start (k + 1) finish

/-- From eight cards up, each permutation of 1 to n can be sorted in at most n + 1 moves, and
2 3 … n 1 cannot be sorted in n moves or fewer. -/
def LongestOptimalGame : Prop :=
  ∀ n ≥ 8,
    (∀ hand : Hand, hand.Perm (sorted n) → ∃ k ≤ n + 1, Game hand k (sorted n)) ∧
    ¬ ∃ k ≤ n, Game (rotated n) k (sorted n)

/-- From six cards up, each permutation of 1 to n can be sorted. -/
def EveryHandCanBeWon : Prop :=
  ∀ n ≥ 6, ∀ hand : Hand, hand.Perm (sorted n) → ∃ k, Game hand k (sorted n)
