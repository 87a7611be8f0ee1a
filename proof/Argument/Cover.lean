import Argument.Window

/-!
# The windows cover every hand

We look at the misplaced places one at a time. `Window.afterLook` lists what a look can find, and
`Window.Fits.afterLook` proves that the list leaves nothing out: if a window fits a hand, so does
one of the windows after the look.

This holds for any look in any window. So the proof has no need of the path, which serves only to
choose a good look.
-/

/-- This many misplaced cards stand for any greater number too. -/
def many : Nat := 16

/-- The three kinds of look. -/
inductive Look
  /-- At the lowest misplaced place outside the window. -/
  | lowest
  /-- At the card that lies at this place. -/
  | cardAt (tail : Nat)
  /-- At the card that belongs at this place. -/
  | cardFor (head : Nat)

/-- The number of an old place, once a new place has taken the number `new`. -/
def renumber (new place : Nat) : Nat :=
  if place < new then place else place + 1

theorem renumber_lt {new place size : Nat} (within : place < size) :
    renumber new place < size + 1 := by
  grind [renumber]

namespace Window

/-- The window with a new place, which has `new` of the old places to its left. -/
def widen (window : Window) (new : Nat) : Window where
  size := window.size + 1
  seen := window.seen.map fun (place, card) => (renumber new place, renumber new card)
  floor := window.floor

/-- The gaps in which a new place can lie, when `m` cards are misplaced. -/
def gaps (window : Window) (m : Nat) : List Nat :=
  if window.size < m ∨ m = many then List.range' window.floor (window.size + 1 - window.floor)
  else []

/-- Whether there is sure to be something to look at, when `m` cards are misplaced. -/
def allows (window : Window) (m : Nat) : Look → Bool
  | .lowest => window.size < m
  | .cardAt place | .cardFor place => place < window.size

/-- Every window that a look can give, when `m` cards are misplaced. -/
def afterLook (window : Window) (m : Nat) : Look → List Window
  | .lowest =>
    (window.gaps m).map fun new => { window.widen new with floor := new + 1 }
  | .cardAt tail =>
    let cards := (List.range window.size).filter fun card => card ≠ tail ∧ window.canHold tail card
    cards.map (window.reveal tail ·) ++
      (window.gaps m).map fun new => (window.widen new).reveal (renumber new tail) new
  | .cardFor head =>
    let places := (List.range window.size).filter fun old => old ≠ head ∧ window.canHold old head
    places.map (window.reveal · head) ++
      (window.gaps m).map fun new => (window.widen new).reveal new (renumber new head)

/-- The window shows misplaced places of the deal, and its floor is right. -/
structure Fits {n : Nat} (window : Window) (deal : Deal n) (chosen : Nat → Nat) : Prop where
  shows : window.Shows deal chosen
  misplaced : ∀ {i}, i < window.size → deal.Misplaced (chosen i)
  floor_le : window.floor ≤ window.size
  above_floor : ∀ {i x}, i < window.floor → deal.Misplaced x → window.Omits chosen x → chosen i < x

/-- Before the first look, the empty window fits every hand. -/
theorem fits_empty {n : Nat} (deal : Deal n) : Fits { size := 0 } deal id :=
  ⟨⟨by simp, by simp, by simp⟩, by simp, by simp, by simp⟩

variable {n m : Nat} {window : Window} {deal : Deal n} {chosen : Nat → Nat}

/-- A place outside the window lies in one of the gaps between its places, or at one end. -/
theorem Shows.exists_gap (shows : window.Shows deal chosen) {x : Nat}
    (omitted : window.Omits chosen x) :
    ∃ new ≤ window.size,
      ∀ i < window.size, (i < new → chosen i < x) ∧ (new ≤ i → x < chosen i) := by
  suffices ∀ size ≤ window.size,
      ∃ new ≤ size, ∀ i < size, (i < new → chosen i < x) ∧ (new ≤ i → x < chosen i) from
    this _ (Nat.le_refl _)
  intro size within
  induction size with
  | zero => exact ⟨0, by simp⟩
  | succ last ih =>
    by_cases beyond : chosen last < x
    · refine ⟨last + 1, Nat.le_refl _, fun i _ => ?_⟩
      have := @shows.increasing i last
      grind
    · obtain ⟨new, _, _⟩ := ih (by omega)
      have := omitted last within
      exact ⟨new, by omega, by grind⟩

/-- A place outside a widened window was outside it before. -/
theorem Omits.of_widen {new x : Nat} {wider : Nat → Nat}
    (omitted : (window.widen new).Omits wider x) (old : ∀ i, wider (renumber new i) = chosen i) :
    window.Omits chosen x :=
  fun i hi => old i ▸ omitted (renumber new i) (renumber_lt hi)

namespace Fits

theorem reveal (fits : window.Fits deal chosen) {place card : Nat} (hp : place < window.size)
    (hc : card < window.size) (holds : deal.card (chosen place) = chosen card) :
    (window.reveal place card).Fits deal chosen :=
  ⟨fits.shows.reveal hp hc holds, fits.misplaced, fits.floor_le, fits.above_floor⟩

/-- A window has no more places than there are misplaced cards. -/
theorem size_le (fits : window.Fits deal chosen) : window.size ≤ deal.misplaced := by
  have among : (List.range window.size).map chosen ⊆ deal.misplacedPlaces := by
    intro _ member
    obtain ⟨i, hi, rfl⟩ := List.mem_map.mp member
    exact Deal.mem_misplacedPlaces.mpr (fits.misplaced (List.mem_range.mp hi))
  simpa [Deal.misplaced] using (fits.shows.nodup (.refl _)).length_le_of_subset among

/-- A misplaced place `x` outside the window can be taken in, at one of the listed gaps. -/
theorem widen (fits : window.Fits deal chosen) (count : m = min deal.misplaced many) {x : Nat}
    (misplaced : deal.Misplaced x) (omitted : window.Omits chosen x) :
    ∃ new ∈ window.gaps m, ∃ wider, (window.widen new).Fits deal wider ∧ new < window.size + 1 ∧
      wider new = x ∧ ∀ i, wider (renumber new i) = chosen i := by
  obtain ⟨new, within, gap⟩ := fits.shows.exists_gap omitted
  have floor_le := fits.floor_le
  have above : window.floor ≤ new := by
    have := gap new
    have := fun low => fits.above_floor (i := new) low misplaced omitted
    omega
  let wider (i : Nat) := if i < new then chosen i else if i = new then x else chosen (i - 1)
  have old (i : Nat) : wider (renumber new i) = chosen i := by grind [renumber]
  have each_place {i : Nat} (hi : i < window.size + 1) : deal.Misplaced (wider i) := by
    simp only [wider]
    repeat' split
    · exact fits.misplaced (by omega)
    · exact misplaced
    · exact fits.misplaced (by omega)
  have shows_wider : (window.widen new).Shows deal wider := by
    refine ⟨@fun i j ordered (hj : j < window.size + 1) => ?_, fun hi => (each_place hi).lt, ?_⟩
    · have := @fits.shows.increasing i j
      have := @fits.shows.increasing i (j - 1)
      have := @fits.shows.increasing (i - 1) (j - 1)
      have := gap i
      have := gap (j - 1)
      simp only [wider]
      repeat' split
      all_goals omega
    · intro _ _ seen_after
      obtain ⟨⟨place, card⟩, seen_before, ⟨⟩⟩ := List.mem_map.mp seen_after
      obtain ⟨hp, hc, holds⟩ := fits.shows.seen seen_before
      exact ⟨renumber_lt hp, renumber_lt hc, by rw [old, old, holds]⟩
  have fits_wider : (window.widen new).Fits deal wider := by
    refine ⟨shows_wider, each_place, Nat.le_succ_of_le floor_le, ?_⟩
    intro i y (low : i < window.floor) misplaced_y omitted_y
    rw [show wider i = chosen i from if_pos (by omega)]
    exact fits.above_floor low misplaced_y (omitted_y.of_widen old)
  have room : window.size + 1 ≤ deal.misplaced := fits_wider.size_le
  exact ⟨new, by grind [gaps], wider, fits_wider, by omega, by grind, old⟩

/-- While the window is short of places, there is a lowest misplaced place outside it. -/
theorem exists_lowest (short : window.size < deal.misplaced) :
    ∃ x, deal.Misplaced x ∧ window.Omits chosen x ∧
      ∀ y, deal.Misplaced y → window.Omits chosen y → x ≤ y := by
  refine Classical.byContradiction fun no_lowest => ?_
  have none_outside (x : Nat) : deal.Misplaced x → ¬ window.Omits chosen x := by
    induction x using Nat.strongRecOn with
    | ind x ih => exact fun misplaced omitted => no_lowest ⟨x, misplaced, omitted, by grind⟩
  have among : deal.misplacedPlaces ⊆ (List.range window.size).map chosen := fun x member => by
    simpa using exists_of_not_omits (none_outside x (Deal.mem_misplacedPlaces.mp member))
  have := deal.nodup_misplacedPlaces.length_le_of_subset among
  grind [Deal.misplaced]

theorem afterLook_lowest (fits : window.Fits deal chosen) (count : m = min deal.misplaced many)
    (short : window.size < m) :
    ∃ next ∈ window.afterLook m .lowest, ∃ chosen, next.Fits deal chosen := by
  obtain ⟨x, misplaced, omitted, lowest⟩ := @exists_lowest n window deal chosen (by omega)
  obtain ⟨new, gap, wider, fits, within, rfl, old⟩ := fits.widen count misplaced omitted
  refine ⟨_, List.mem_map_of_mem gap, wider, { fits.shows with }, fits.misplaced, within, ?_⟩
  intro i y (low : i < new + 1) misplaced_y omitted_y
  have : wider new ≤ y := lowest y misplaced_y (Omits.of_widen (window := window) omitted_y old)
  have : wider new ≠ y := omitted_y new within
  have := fun left => fits.shows.increasing (i := i) left within
  grind

theorem afterLook_cardAt (fits : window.Fits deal chosen) (count : m = min deal.misplaced many)
    {tail : Nat} (ht : tail < window.size) :
    ∃ next ∈ window.afterLook m (.cardAt tail), ∃ chosen, next.Fits deal chosen := by
  have misplaced := fits.misplaced ht
  by_cases omitted : window.Omits chosen (deal.card (chosen tail))
  · -- The card belongs at a new place.
    obtain ⟨new, gap, wider, fits, within, found, old⟩ :=
      fits.widen count ((deal.misplaced_card_iff _).mpr misplaced) omitted
    refine ⟨_, List.mem_append_right _ (List.mem_map_of_mem gap), wider, ?_⟩
    exact fits.reveal (renumber_lt ht) within (by rw [old, found])
  · -- The card belongs in the window.
    obtain ⟨card, hc, holds⟩ := exists_of_not_omits omitted
    have := fits.shows.canHold ht hc holds.symm
    refine ⟨_, List.mem_append_left _ (List.mem_map_of_mem ?_), _, fits.reveal ht hc holds.symm⟩
    grind

theorem afterLook_cardFor (fits : window.Fits deal chosen) (count : m = min deal.misplaced many)
    {head : Nat} (hh : head < window.size) :
    ∃ next ∈ window.afterLook m (.cardFor head), ∃ chosen, next.Fits deal chosen := by
  obtain ⟨x, holds⟩ := deal.surjective (chosen head)
  have misplaced : deal.Misplaced x := (deal.misplaced_card_iff x).mp (holds ▸ fits.misplaced hh)
  by_cases omitted : window.Omits chosen x
  · -- The card lies at a new place.
    obtain ⟨new, gap, wider, fits, within, found, old⟩ := fits.widen count misplaced omitted
    refine ⟨_, List.mem_append_right _ (List.mem_map_of_mem gap), wider, ?_⟩
    exact fits.reveal within (renumber_lt hh) (by rw [old, found, holds])
  · -- The card lies in the window.
    obtain ⟨place, hp, rfl⟩ := exists_of_not_omits omitted
    have := fits.shows.canHold hp hh holds
    refine ⟨_, List.mem_append_left _ (List.mem_map_of_mem (a := place) ?_), _,
      fits.reveal hp hh holds⟩
    grind

/-- The cover: if a window fits a hand, so does one of the windows after a look. -/
theorem afterLook (fits : window.Fits deal chosen) (count : m = min deal.misplaced many)
    {look : Look} (allowed : window.allows m look) :
    ∃ next ∈ window.afterLook m look, ∃ chosen, next.Fits deal chosen :=
  match look with
  | .lowest => fits.afterLook_lowest count (of_decide_eq_true allowed)
  | .cardAt _ => fits.afterLook_cardAt count (of_decide_eq_true allowed)
  | .cardFor _ => fits.afterLook_cardFor count (of_decide_eq_true allowed)

end Fits

end Window
