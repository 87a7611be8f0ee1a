import Argument.Cover

/-!
# The step: more than eight misplaced cards

A *macro* is a sequence of k ≥ 1 legal swaps that brings at least k misplaced cards home. The lemma
is that a hand with m > 8 misplaced cards has a macro with k ≤ m − 8, or a game of at most m + 1
moves. `checkStep` grows the tree of windows for one m, and checks that the plan ends every branch.
Each hand follows a branch, so `step` draws the lemma from that check.
-/

/-- The deal has a macro of k moves, with k ≤ m − 8. -/
def Deal.HasMacro {n : Nat} (deal : Deal n) : Prop :=
  ∃ (k : Nat) (next : Deal n), Game deal.hand k next.hand ∧
    1 ≤ k ∧ next.misplaced + k ≤ deal.misplaced ∧ k ≤ deal.misplaced - 8

namespace Window

/-- The number of places in the path from `place` to the tail, counted up to `limit`. -/
def pathLength (window : Window) (place : Nat) : (limit : Nat) → Nat
  | 0 => 0
  | limit + 1 =>
    match window.cardAt place with
    | some next => window.pathLength next limit + 1
    | none => 1

/-- The look that the certificate expects. Any other would be as sound, so this needs no proof. -/
def nextLook (window : Window) : Look :=
  let places := List.range window.size
  let head := places.find? fun place => (window.placeOf place).isNone
  let tail := places.find? fun place => (window.cardAt place).isNone
  match head, tail with
  | some head, some tail =>
    if window.pathLength head window.size % 2 = 1 then .cardAt tail else .cardFor head
  | _, _ => .lowest

/-- Whether these swaps are legal, and are a macro or a whole game for `m` misplaced cards. -/
def isEndedBy (window : Window) (m : Nat) (swaps : List Swap) : Bool :=
  (window.replay swaps).any fun after =>
    let k := swaps.length
    let home := after.homePlaces.length
    (1 ≤ k ∧ k ≤ home ∧ k ≤ m - 8) ∨ (m < many ∧ home = m ∧ k ≤ m + 1)

/-- Whether the plan ends every branch from this window, before `depth` looks have been taken. -/
def everyBranchEnds (plan : Plan) (m : Nat) (window : Window) : (depth : Nat) → Bool
  | 0 => false
  | depth + 1 =>
    match plan window with
    | some swaps => window.isEndedBy m swaps
    | none =>
      let look := window.nextLook
      window.allows m look && (window.afterLook m look).all (everyBranchEnds plan m · depth)

variable {n m : Nat} {window : Window} {deal : Deal n} {chosen : Nat → Nat}

/-- Each card that comes home in the window is one misplaced card fewer in the hand. -/
theorem Fits.replay (fits : window.Fits deal chosen) {swaps : List Swap} {after : Window}
    (replayed : window.replay swaps = some after) :
    ∃ next : Deal n, Game deal.hand swaps.length next.hand ∧
      next.misplaced + after.homePlaces.length ≤ deal.misplaced := by
  obtain ⟨next, game, shows, size, unmoved⟩ := fits.shows.replay replayed
  have distinct : (next.misplacedPlaces ++ after.homePlaces.map chosen).Nodup := by
    refine List.nodup_append.mpr
      ⟨next.nodup_misplacedPlaces, shows.nodup List.filter_sublist, ?_⟩
    rintro x still_misplaced _ came_home rfl
    obtain ⟨i, home, rfl⟩ := List.mem_map.mp came_home
    exact Deal.mem_misplacedPlaces.mp still_misplaced (shows.home home).2
  have were_misplaced :
      next.misplacedPlaces ++ after.homePlaces.map chosen ⊆ deal.misplacedPlaces := by
    intro x member
    simp only [List.mem_append, List.mem_map, Deal.mem_misplacedPlaces] at member ⊢
    rcases member with still_misplaced | ⟨i, home, rfl⟩
    · by_cases omitted : window.Omits chosen x
      · rwa [Deal.Misplaced, ← unmoved x omitted]
      · obtain ⟨i, hi, rfl⟩ := exists_of_not_omits omitted
        exact fits.misplaced hi
    · exact fits.misplaced (size ▸ (shows.home home).1)
  exact ⟨next, game, by simpa [Deal.misplaced] using distinct.length_le_of_subset were_misplaced⟩

/-- What ends a branch is a macro or a whole game in every hand that follows the branch. -/
theorem Fits.of_isEndedBy (fits : window.Fits deal chosen) (count : m = min deal.misplaced many)
    {swaps : List Swap} (checked : window.isEndedBy m swaps) :
    deal.HasMacro ∨ deal.SortsIn (deal.misplaced + 1) := by
  obtain ⟨after, replayed, conditions⟩ := (Option.any_eq_true ..).mp checked
  obtain ⟨next, game, fewer⟩ := fits.replay replayed
  rcases of_decide_eq_true conditions with is_macro | is_whole_game
  · exact .inl ⟨_, next, game, by omega⟩
  · have is_sorted : next.hand = sorted n := Deal.hand_eq_sorted_of_misplaced (by omega)
    exact .inr ⟨swaps.length, by omega, is_sorted ▸ game⟩

/-- Every hand that fits the window follows one of the branches from it. -/
theorem Fits.of_everyBranchEnds (fits : window.Fits deal chosen)
    (count : m = min deal.misplaced many) {plan : Plan} {depth : Nat}
    (checked : window.everyBranchEnds plan m depth) :
    deal.HasMacro ∨ deal.SortsIn (deal.misplaced + 1) := by
  induction depth generalizing window chosen with
  | zero => contradiction
  | succ depth ih =>
    unfold everyBranchEnds at checked
    split at checked
    · exact fits.of_isEndedBy count checked
    · obtain ⟨allowed, every_outcome⟩ := Bool.and_eq_true_iff.mp checked
      obtain ⟨next, outcome, _, fits_next⟩ := fits.afterLook count allowed
      exact ih fits_next (List.all_eq_true.mp every_outcome next outcome)

end Window

/-- Whether the plan ends every branch of the tree for `m` misplaced cards. A look finds a place or
closes a path, so twice `many` is deep enough for windows of fewer than `many` places. -/
def checkStep (plan : Plan) (m : Nat) : Bool :=
  Window.everyBranchEnds plan m { size := 0 } (2 * many)

/-- The lemma of the step, for each hand whose tree has been checked. -/
theorem step {n : Nat} {plan : Plan} (deal : Deal n)
    (checked : checkStep plan (min deal.misplaced many)) :
    deal.HasMacro ∨ deal.SortsIn (deal.misplaced + 1) :=
  (Window.fits_empty deal).of_everyBranchEnds rfl checked
