import Argument.Deal

/-!
# Windows, and the remark

Choose some of the places, and ignore the rest. A swap that is legal among the chosen cards is legal
in the whole hand, since its pivot is still there, and whether it is legal depends only on the
relative order of those cards. So swaps that are replayed in a window's order pattern are a game in
every hand that shows the pattern. That is `Window.Shows.replay`.
-/

/-- The order pattern of some places of a hand. They are numbered from 0 to `size - 1`. -/
structure Window where
  size : Nat
  /-- The pair `(place, card)` says that `place` holds the card whose home is `card`. The card at a
  place that has no pair is unseen. -/
  seen : List (Nat × Nat) := []
  /-- Every misplaced place outside the window lies to the right of this many of its places. -/
  floor : Nat := 0

/-- Two places of a window, the left one first. -/
abbrev Swap := Nat × Nat

/-- A plan names the swaps to play in a window, or answers `none`. No plan is trusted. -/
abbrev Plan := Window → Option (List Swap)

namespace Window

/-- The card at a place, if it has been seen. -/
def cardAt (window : Window) (place : Nat) : Option Nat :=
  (window.seen.find? (·.1 == place)).map (·.2)

/-- The place of a card, if it has been seen. -/
def placeOf (window : Window) (card : Nat) : Option Nat :=
  (window.seen.find? (·.2 == card)).map (·.1)

/-- Whether it agrees with all that has been seen for `place` to hold `card`. -/
def canHold (window : Window) (place card : Nat) : Bool :=
  (window.cardAt place).all (· == card) && (window.placeOf card).all (· == place)

/-- The window after `card` has been seen at `place`. -/
def reveal (window : Window) (place card : Nat) : Window :=
  { window with seen := (place, card) :: window.seen }

/-- Whether the swap moves two seen cards over a seen pivot. -/
def isLegal (window : Window) (i j : Nat) : Bool :=
  match window.cardAt i, window.cardAt j with
  | some a, some b =>
    window.seen.any fun (place, pivot) => i < place ∧ place < j ∧ Intermediate a pivot b
  | _, _ => false

/-- The window with the cards at two places exchanged. -/
def swap (window : Window) (i j : Nat) : Window :=
  { window with seen := window.seen.map fun (place, card) => (exchange i j place, card) }

/-- The window after some swaps, if each of them is legal in its turn. -/
def replay (window : Window) : List Swap → Option Window
  | [] => some window
  | (i, j) :: rest => if window.isLegal i j then (window.swap i j).replay rest else none

/-- The places that are seen to hold their own cards. -/
def homePlaces (window : Window) : List Nat :=
  (List.range window.size).filter fun place => window.cardAt place = some place

theorem mem_of_cardAt {window : Window} {place card : Nat}
    (found : window.cardAt place = some card) : (place, card) ∈ window.seen := by
  obtain ⟨pair, first, rfl⟩ := Option.map_eq_some_iff.mp found
  grind [List.mem_of_find?_eq_some first, List.find?_some first]

theorem mem_of_placeOf {window : Window} {place card : Nat}
    (found : window.placeOf card = some place) : (place, card) ∈ window.seen := by
  obtain ⟨pair, first, rfl⟩ := Option.map_eq_some_iff.mp found
  grind [List.mem_of_find?_eq_some first, List.find?_some first]

/-- The window shows the deal at the places `chosen 0 < chosen 1 < …`. -/
structure Shows {n : Nat} (window : Window) (deal : Deal n) (chosen : Nat → Nat) : Prop where
  increasing : ∀ {i j}, i < j → j < window.size → chosen i < chosen j
  inside : ∀ {i}, i < window.size → chosen i < n
  seen : ∀ {place card}, (place, card) ∈ window.seen →
    place < window.size ∧ card < window.size ∧ deal.card (chosen place) = chosen card

/-- The place `x` of the hand is none of the window's. -/
def Omits (window : Window) (chosen : Nat → Nat) (x : Nat) : Prop :=
  ∀ i < window.size, chosen i ≠ x

theorem exists_of_not_omits {window : Window} {chosen : Nat → Nat} {x : Nat}
    (within : ¬ window.Omits chosen x) : ∃ i < window.size, chosen i = x := by
  simpa [Omits] using within

namespace Shows

variable {n : Nat} {window : Window} {deal : Deal n} {chosen : Nat → Nat}

theorem injective (shows : window.Shows deal chosen) {i j : Nat} (hi : i < window.size)
    (hj : j < window.size) (same : chosen i = chosen j) : i = j := by
  have := @shows.increasing i j
  have := @shows.increasing j i
  omega

theorem reveal (shows : window.Shows deal chosen) {place card : Nat} (hp : place < window.size)
    (hc : card < window.size) (holds : deal.card (chosen place) = chosen card) :
    (window.reveal place card).Shows deal chosen where
  increasing := shows.increasing
  inside := shows.inside
  seen seen := by
    rcases List.mem_cons.mp seen with ⟨⟨⟩⟩ | earlier
    · exact ⟨hp, hc, holds⟩
    · exact shows.seen earlier

theorem canHold (shows : window.Shows deal chosen) {place card : Nat} (hp : place < window.size)
    (hc : card < window.size) (holds : deal.card (chosen place) = chosen card) :
    window.canHold place card := by
  simp only [Window.canHold, Bool.and_eq_true, Option.all_eq_true, beq_iff_eq]
  refine ⟨fun other found => ?_, fun other found => ?_⟩
  · obtain ⟨-, ho, holds_too⟩ := shows.seen (mem_of_cardAt found)
    exact shows.injective ho hc (holds_too.symm.trans holds)
  · obtain ⟨ho, -, holds_too⟩ := shows.seen (mem_of_placeOf found)
    exact shows.injective ho hp (deal.injective (holds_too.trans holds.symm))

/-- Different places of the window are different places of the hand. -/
theorem nodup (shows : window.Shows deal chosen) {places : List Nat}
    (among : places.Sublist (List.range window.size)) : (places.map chosen).Nodup := by
  refine List.Nodup.sublist (among.map chosen) (List.pairwise_map.mpr ?_)
  exact List.pairwise_lt_range.imp_of_mem fun _ inside ordered =>
    Nat.ne_of_lt (shows.increasing ordered (List.mem_range.mp inside))

theorem home (shows : window.Shows deal chosen) {place : Nat} (home : place ∈ window.homePlaces) :
    place < window.size ∧ deal.card (chosen place) = chosen place :=
  (shows.seen (mem_of_cardAt (by simpa using (List.mem_filter.mp home).2))).2

/-- The remark: a swap that is legal in the window is a move in the whole hand. -/
theorem swap (shows : window.Shows deal chosen) {i j : Nat} (legal : window.isLegal i j) :
    ∃ next : Deal n, Move deal.hand next.hand ∧ (window.swap i j).Shows next chosen ∧
      ∀ x, window.Omits chosen x → next.card x = deal.card x := by
  unfold isLegal at legal
  split at legal
  case h_2 => contradiction
  case h_1 a b at_i at_j =>
  obtain ⟨⟨place, pivot⟩, at_place, is_pivot⟩ := List.any_eq_true.mp legal
  obtain ⟨after_i, before_j, intermediate⟩ := of_decide_eq_true is_pivot
  obtain ⟨hi, ha, holds_a⟩ := shows.seen (mem_of_cardAt at_i)
  obtain ⟨hj, hb, holds_b⟩ := shows.seen (mem_of_cardAt at_j)
  obtain ⟨hplace, hpivot, holds_pivot⟩ := shows.seen at_place
  have inside := And.intro (shows.inside hi) (shows.inside hj)
  refine ⟨deal.swap _ _ inside, ?_, ⟨shows.increasing, shows.inside, ?_⟩, ?_⟩
  · apply deal.move_swap inside ⟨shows.increasing after_i hplace, shows.increasing before_j hj⟩
    rw [holds_a, holds_b, holds_pivot]
    rcases intermediate with ⟨low, high⟩ | ⟨low, high⟩
    · exact .inl ⟨shows.increasing low hpivot, shows.increasing high hb⟩
    · exact .inr ⟨shows.increasing low hpivot, shows.increasing high ha⟩
  · intro _ _ seen_after
    obtain ⟨⟨old, card⟩, seen_before, ⟨⟩⟩ := List.mem_map.mp seen_after
    obtain ⟨hold, _, _⟩ := shows.seen seen_before
    have := shows.injective hold hi
    have := shows.injective hold hj
    grind [Window.swap, Deal.swap, exchange]
  · intro x omitted
    simp [Deal.swap, exchange, (omitted i hi).symm, (omitted j hj).symm]

/-- Swaps that are replayed in the window are a game in the whole hand, and move no other card. -/
theorem replay (shows : window.Shows deal chosen) {swaps : List Swap} {after : Window}
    (replayed : window.replay swaps = some after) :
    ∃ finish : Deal n, Game deal.hand swaps.length finish.hand ∧ after.Shows finish chosen ∧
      after.size = window.size ∧ ∀ x, window.Omits chosen x → finish.card x = deal.card x := by
  induction swaps generalizing window deal with
  | nil =>
    cases replayed
    exact ⟨deal, .stop _, shows, rfl, fun _ _ => rfl⟩
  | cons first rest ih =>
    obtain ⟨legal, replayed⟩ := Option.ite_none_right_eq_some.mp replayed
    obtain ⟨next, move, shows_next, unmoved⟩ := shows.swap legal
    obtain ⟨finish, game, shows_finish, size, unmoved_later⟩ := ih shows_next replayed
    exact ⟨finish, .move move game, shows_finish, size,
      fun x omitted => (unmoved_later x omitted).trans (unmoved x omitted)⟩

end Shows

end Window
