import Statement

/-!
# At least n + 1

A swap moves each of its two cards at least two places, so a card that lies one place from home must
move twice. In 2 3 … n 1 the cards must move 2(n − 1) + 1 times in all, which takes n swaps. Each
swap changes the parity of the number of inversions, and the hand has n − 1, so n swaps will not do.
-/

/-! ## How often the cards must move -/

/-- A card at this place must move at least this often. -/
def movesNeeded (place card : Nat) : Nat :=
  if card = place then 0 else if card = place + 1 ∨ place = card + 1 then 2 else 1

/-- The sum of `movesNeeded` over a row of cards that starts at the place `first`. -/
def totalMovesNeeded (first : Nat) : List Nat → Nat
  | [] => 0
  | card :: rest => movesNeeded first card + totalMovesNeeded (first + 1) rest

theorem totalMovesNeeded_append (first : Nat) (left right : List Nat) :
    totalMovesNeeded first (left ++ right) =
      totalMovesNeeded first left + totalMovesNeeded (first + left.length) right := by
  induction left generalizing first <;> grind [totalMovesNeeded]

/-- A card that moves two places or more needs at most one move fewer than before. -/
theorem movesNeeded_le (card : Nat) {old new : Nat} (far : old + 2 ≤ new ∨ new + 2 ≤ old) :
    movesNeeded old card ≤ movesNeeded new card + 1 := by
  grind [movesNeeded]

theorem Move.totalMovesNeeded_le {hand next : Hand} (move : Move hand next) :
    totalMovesNeeded 1 hand ≤ totalMovesNeeded 1 next + 2 := by
  obtain ⟨left, between, right, a, b, pivot, has_pivot, -⟩ := move
  have := List.length_pos_of_mem has_pivot
  have := @movesNeeded_le a (1 + left.length) (1 + left.length + 1 + between.length) (by omega)
  have := @movesNeeded_le b (1 + left.length + 1 + between.length) (1 + left.length) (by omega)
  simp only [List.append_assoc, List.cons_append, List.nil_append, totalMovesNeeded_append,
    totalMovesNeeded]
  omega

theorem Game.totalMovesNeeded_le {start finish : Hand} {k : Nat} (game : Game start k finish) :
    totalMovesNeeded 1 start ≤ totalMovesNeeded 1 finish + 2 * k := by
  induction game with
  | stop => omega
  | move move _ _ => have := move.totalMovesNeeded_le; omega

theorem totalMovesNeeded_home (first n : Nat) :
    totalMovesNeeded first (List.range' first n) = 0 := by
  induction n generalizing first <;> simp [List.range'_succ, totalMovesNeeded, movesNeeded, *]

theorem totalMovesNeeded_one_from_home (first n : Nat) :
    totalMovesNeeded first (List.range' (first + 1) n) = 2 * n := by
  induction n generalizing first with
  | zero => rfl
  | succ n ih => simp [List.range'_succ, totalMovesNeeded, movesNeeded, ih]; omega

theorem totalMovesNeeded_rotated {n : Nat} (large : 2 ≤ n) :
    2 * (n - 1) + 1 ≤ totalMovesNeeded 1 (rotated n) := by
  rw [rotated, totalMovesNeeded_append, totalMovesNeeded_one_from_home]
  grind [totalMovesNeeded, movesNeeded]

/-! ## Parity -/

/-- The number of pairs of cards that lie in the wrong order. -/
def inversions : List Nat → Nat
  | [] => 0
  | card :: rest => rest.countP (· < card) + inversions rest

/-- Carrying a card to the front changes the parity once for each card that it passes. -/
theorem inversions_to_front {card : Nat} {passed : List Nat} (rest : List Nat)
    (distinct : card ∉ passed) :
    inversions (passed ++ card :: rest) % 2 =
      (inversions (card :: (passed ++ rest)) + passed.length) % 2 := by
  induction passed with
  | nil => rfl
  | cons other passed ih =>
    have := ih (by grind)
    have : card ≠ other := by grind
    simp only [List.cons_append, inversions, List.countP_append, List.countP_cons,
      List.length_cons, decide_eq_true_eq] at *
    split <;> split <;> omega

/-- Exchanging any two cards changes the parity. -/
theorem inversions_exchange {left between right : List Nat} {a b : Nat}
    (distinct : (left ++ a :: (between ++ b :: right)).Nodup) :
    inversions (left ++ a :: (between ++ b :: right)) % 2 =
      (inversions (left ++ b :: (between ++ a :: right)) + 1) % 2 := by
  induction left with
  | nil =>
    have := @inversions_to_front b (a :: between) right (by grind)
    have := @inversions_to_front a between right (by grind)
    simp only [List.nil_append, List.cons_append, inversions, List.countP_append,
      List.countP_cons, List.length_cons] at *
    omega
  | cons card left ih =>
    have := ih (List.nodup_cons.mp distinct).2
    simp only [List.cons_append, inversions, List.countP_append, List.countP_cons]
    omega

theorem Move.perm {hand next : Hand} (move : Move hand next) : hand.Perm next := by
  cases move
  simp only [List.perm_iff_count, List.count_append]
  omega

theorem Move.parity {hand next : Hand} (move : Move hand next) (distinct : hand.Nodup) :
    inversions hand % 2 = (inversions next + 1) % 2 := by
  cases move
  simp only [List.append_assoc, List.cons_append, List.nil_append] at *
  exact inversions_exchange distinct

theorem Game.parity {start finish : Hand} {k : Nat} (game : Game start k finish)
    (distinct : start.Nodup) : inversions start % 2 = (inversions finish + k) % 2 := by
  induction game with
  | stop => rfl
  | move move _ ih =>
    have := move.parity distinct
    have := ih (move.perm.nodup distinct)
    omega

theorem inversions_increasing (first n : Nat) : inversions (List.range' first n) = 0 := by
  induction n generalizing first with
  | zero => rfl
  | succ n ih => simp [List.range'_succ, inversions, ih]; omega

/-! ## The bound -/

theorem rotated_perm {n : Nat} (positive : 1 ≤ n) : (rotated n).Perm (sorted n) := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_one.mpr positive
  exact List.perm_append_singleton 1 (List.range' 2 n)

theorem inversions_rotated (n : Nat) : inversions (rotated n) % 2 = (n - 1) % 2 := by
  have increasing : inversions (1 :: List.range' 2 (n - 1)) = 0 :=
    inversions_increasing 1 (n - 1 + 1)
  rw [rotated, inversions_to_front [] (by simp)]
  simp [increasing]

/-- Every game that sorts 2 3 … n 1 has at least n + 1 moves. -/
theorem lower_bound {n k : Nat} (large : 2 ≤ n) (game : Game (rotated n) k (sorted n)) :
    n + 1 ≤ k := by
  have at_least_n : n ≤ k := by
    have := game.totalMovesNeeded_le
    have := totalMovesNeeded_rotated large
    have : totalMovesNeeded 1 (sorted n) = 0 := totalMovesNeeded_home 1 n
    omega
  have parity : k % 2 = (n - 1) % 2 := by
    have := game.parity ((rotated_perm (by omega)).symm.nodup (List.nodup_range' ..))
    have := inversions_rotated n
    have : inversions (sorted n) = 0 := inversions_increasing 1 n
    omega
  omega
