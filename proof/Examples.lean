import Statement

/-!
# The statement says what we mean

These examples hold the definitions of `Statement.lean` against the talk and against `seesaw moves`.
To say that a hand has *no other* move, we list its moves and prove that the list is complete. The
kernel checks all of this file, with no compiled code.
-/

/-- Every way to cut a row at one card: the cards to its left, the card, and those to its right. -/
def cuts : List Nat → List (List Nat × Nat × List Nat)
  | [] => []
  | first :: rest =>
    ([], first, rest) :: (cuts rest).map fun (left, card, right) => (first :: left, card, right)

theorem mem_cuts {row left right : List Nat} {card : Nat} :
    (left, card, right) ∈ cuts row ↔ row = left ++ card :: right := by
  induction row generalizing left with
  | nil => simp [cuts]
  | cons first rest ih => cases left <;> simp [cuts] <;> grind

/-- The hands that are one move away. -/
def moves (hand : Hand) : List Hand :=
  (cuts hand).flatMap fun (left, a, rest) =>
    (cuts rest).filterMap fun (between, b, right) =>
      if ∃ pivot ∈ between, (a < pivot ∧ pivot < b) ∨ (b < pivot ∧ pivot < a) then
        some (left ++ [b] ++ between ++ [a] ++ right)
      else none

theorem move_iff {hand next : Hand} : Move hand next ↔ next ∈ moves hand := by
  simp only [moves, List.mem_flatMap, List.mem_filterMap, Prod.exists, mem_cuts,
    Option.ite_none_right_eq_some, Option.some.injEq]
  constructor
  · rintro ⟨left, between, right, a, b, pivot, has_pivot, intermediate⟩
    exact ⟨left, a, _, by simp, between, b, right, rfl, ⟨pivot, has_pivot, intermediate⟩, rfl⟩
  · rintro ⟨left, a, _, rfl, between, b, right, rfl, ⟨pivot, has_pivot, intermediate⟩, rfl⟩
    simpa using Move.swap left between right a b pivot has_pivot intermediate

instance (hand next : Hand) : Decidable (Move hand next) :=
  decidable_of_iff _ move_iff.symm

example : sorted 8 = [1, 2, 3, 4, 5, 6, 7, 8] := rfl

example : rotated 8 = [2, 3, 4, 5, 6, 7, 8, 1] := rfl

/-- 2 3 … n 1 is one of the hands that the upper bound covers, so it takes exactly n + 1 moves. -/
example (n : Nat) : (rotated (n + 1)).Perm (sorted (n + 1)) := by
  simp [rotated, sorted, List.range'_succ]

/-- The talk asks of 314652: "May we interchange 4 and 2?" No. -/
example : ¬ Move [3, 1, 4, 6, 5, 2] [3, 1, 2, 6, 5, 4] := by decide

/-- "May we interchange 3 and 6?" Yes. -/
example : Move [3, 1, 4, 6, 5, 2] [6, 1, 4, 3, 5, 2] := by decide

/-- 314652 has exactly the five moves that `seesaw moves 314652` lists. -/
example (next : Hand) :
    Move [3, 1, 4, 6, 5, 2] next ↔
      next ∈ [[5, 1, 4, 6, 3, 2], [6, 1, 4, 3, 5, 2], [3, 5, 4, 6, 1, 2], [3, 6, 4, 1, 5, 2],
        [3, 1, 4, 2, 5, 6]] :=
  move_iff.trans (List.Perm.mem_iff (by decide))

/-- 2143 has no move. -/
example (next : Hand) : ¬ Move [2, 1, 4, 3] next := by
  simp [move_iff, show moves [2, 1, 4, 3] = [] by decide]

/-- The talk's game for 213456 has five moves. -/
example : Game [2, 1, 3, 4, 5, 6] 5 (sorted 6) :=
  .move (next := [2, 4, 3, 1, 5, 6]) (by decide) <|
  .move (next := [2, 4, 3, 6, 5, 1]) (by decide) <|
  .move (next := [6, 4, 3, 2, 5, 1]) (by decide) <|
  .move (next := [1, 4, 3, 2, 5, 6]) (by decide) <|
  .move (next := [1, 2, 3, 4, 5, 6]) (by decide) <|
  .stop _
