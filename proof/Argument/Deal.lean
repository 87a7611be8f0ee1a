import Statement

/-!
# Hands as functions

The upper bound speaks of the card at a place, and of the place of a card. For that a function is
handier than a list, so this file defines a `Deal` and ties it to the hands and moves of the
statement. In a deal, cards and places count from 0, and a card is written as the number of its
home.
-/

/-- A hand of `n` cards, as a permutation of all the numbers that moves none from `n` on. -/
structure Deal (n : Nat) where
  /-- The card at each place. -/
  card : Nat → Nat
  injective : ∀ {x y}, card x = card y → x = y
  surjective : ∀ y, ∃ x, card x = y
  home_beyond : ∀ x, n ≤ x → card x = x

/-- Exchanges `i` and `j`, and leaves every other number alone. -/
def exchange (i j x : Nat) : Nat :=
  if x = i then j else if x = j then i else x

@[simp] theorem exchange_exchange (i j x : Nat) : exchange i j (exchange i j x) = x := by
  grind [exchange]

/-- The rank `pivot` is intermediate between the ranks `a` and `b`. -/
abbrev Intermediate (a pivot b : Nat) : Prop :=
  (a < pivot ∧ pivot < b) ∨ (b < pivot ∧ pivot < a)

/-- One game followed by another. -/
theorem Game.append {start middle finish : Hand} {k l : Nat} (first : Game start k middle)
    (second : Game middle l finish) : Game start (l + k) finish := by
  induction first with
  | stop => exact second
  | move move _ ih => exact .move move (ih second)

namespace Deal

variable {n : Nat}

/-- The hand that a deal stands for. -/
def hand (deal : Deal n) : Hand :=
  (List.range n).map fun place => deal.card place + 1

/-- Every permutation of 1 to n is the hand of a deal. -/
theorem exists_of_perm {hand : Hand} (perm : hand.Perm (sorted n)) :
    ∃ deal : Deal n, deal.hand = hand := by
  have length : hand.length = n := by simpa [sorted] using perm.length_eq
  have distinct : hand.Nodup := perm.symm.nodup (List.nodup_range' ..)
  have cards (c : Nat) : c ∈ hand ↔ 1 ≤ c ∧ c < 1 + n := by
    rw [perm.mem_iff, sorted, List.mem_range'_1]
  have bounds (x : Nat) (inside : x < hand.length) := (cards hand[x]).mp (List.getElem_mem _)
  let card (x : Nat) := if inside : x < hand.length then hand[x] - 1 else x
  refine ⟨⟨card, @fun x y same => ?_, fun y => ?_, by grind⟩, ?_⟩
  · have := bounds x
    have := bounds y
    have (hx : x < hand.length) (hy : y < hand.length) : hand[x] = hand[y] → x = y :=
      (List.getElem_inj distinct).mp
    grind
  · by_cases y < n
    · obtain ⟨x, _, _⟩ := List.getElem_of_mem ((cards (y + 1)).mpr (by omega))
      exact ⟨x, by grind⟩
    · exact ⟨y, by grind⟩
  · refine List.ext_getElem (by simp [Deal.hand, length]) fun x _ inside => ?_
    have := bounds x inside
    simp only [Deal.hand, List.getElem_map, List.getElem_range]
    grind

/-- The deal with the cards at two places exchanged. -/
def swap (deal : Deal n) (i j : Nat) (inside : i < n ∧ j < n) : Deal n where
  card x := deal.card (exchange i j x)
  injective same := by simpa using congrArg (exchange i j) (deal.injective same)
  surjective y := by
    obtain ⟨x, holds⟩ := deal.surjective y
    exact ⟨exchange i j x, by simpa⟩
  home_beyond x beyond := by grind [exchange, deal.home_beyond x beyond]

/-- The places of a hand, cut at `i` and at `j`. -/
theorem range_cut {i j : Nat} (ordered : i < j) (inside : j < n) :
    List.range n = List.range' 0 i ++ [i] ++ List.range' (i + 1) (j - i - 1) ++ [j] ++
      List.range' (j + 1) (n - j - 1) := by
  refine List.ext_getElem (by grind) fun x _ _ => ?_
  simp only [List.getElem_append]
  grind

/-- A swap that has a pivot is a move. -/
theorem move_swap (deal : Deal n) {i pivot j : Nat} (inside : i < n ∧ j < n)
    (between : i < pivot ∧ pivot < j)
    (intermediate : Intermediate (deal.card i) (deal.card pivot) (deal.card j)) :
    Move deal.hand (deal.swap i j inside).hand := by
  have unmoved (first length : Nat) (avoids : ∀ x ∈ List.range' first length, x ≠ i ∧ x ≠ j) :
      (List.range' first length).map (fun x => deal.card (exchange i j x) + 1) =
        (List.range' first length).map (fun x => deal.card x + 1) :=
    List.map_congr_left (by grind [exchange])
  simp only [hand, swap, range_cut (Nat.lt_trans between.1 between.2) inside.2, List.map_append,
    List.map_singleton]
  rw [unmoved _ _ (by grind), unmoved _ _ (by grind), unmoved _ _ (by grind),
    show exchange i j i = j by simp [exchange], show exchange i j j = i by simp [exchange]]
  exact .swap _ _ _ _ _ (deal.card pivot + 1)
    (List.mem_map.mpr ⟨pivot, by grind, rfl⟩) (by omega)

/-! ## Misplaced cards -/

/-- The card at this place is not home. -/
abbrev Misplaced (deal : Deal n) (place : Nat) : Prop :=
  deal.card place ≠ place

theorem Misplaced.lt {deal : Deal n} {place : Nat} (misplaced : deal.Misplaced place) : place < n :=
  Nat.lt_of_not_le fun beyond => misplaced (deal.home_beyond place beyond)

/-- The home of a misplaced card holds a misplaced card too. -/
theorem misplaced_card_iff (deal : Deal n) (place : Nat) :
    deal.Misplaced (deal.card place) ↔ deal.Misplaced place :=
  not_congr ⟨deal.injective, congrArg deal.card⟩

/-- The misplaced places, from left to right. -/
def misplacedPlaces (deal : Deal n) : List Nat :=
  (List.range n).filter (deal.Misplaced ·)

/-- The number of misplaced cards, which the prose calls m. -/
def misplaced (deal : Deal n) : Nat :=
  deal.misplacedPlaces.length

@[simp] theorem mem_misplacedPlaces {deal : Deal n} {place : Nat} :
    place ∈ deal.misplacedPlaces ↔ deal.Misplaced place := by
  simp only [misplacedPlaces, List.mem_filter, List.mem_range, decide_eq_true_eq]
  exact and_iff_right_of_imp Misplaced.lt

theorem nodup_misplacedPlaces (deal : Deal n) : deal.misplacedPlaces.Nodup :=
  List.nodup_range.filter _

theorem misplaced_le (deal : Deal n) : deal.misplaced ≤ n := by
  simpa [misplaced, misplacedPlaces] using List.length_filter_le _ (List.range n)

theorem hand_eq_sorted {deal : Deal n} (home : ∀ place, deal.card place = place) :
    deal.hand = sorted n := by
  simp [hand, sorted, home, List.range'_eq_map_range, Nat.add_comm]

theorem hand_eq_sorted_of_misplaced {deal : Deal n} (none : deal.misplaced = 0) :
    deal.hand = sorted n := by
  refine hand_eq_sorted fun place => Decidable.byContradiction fun misplaced => ?_
  exact Nat.ne_of_gt (List.length_pos_of_mem (mem_misplacedPlaces.mpr misplaced)) none

/-- The deal can be sorted in at most this many moves. -/
def SortsIn (deal : Deal n) (moves : Nat) : Prop :=
  ∃ k ≤ moves, Game deal.hand k (sorted n)

end Deal
