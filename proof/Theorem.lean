import Argument.LowerBound
import Argument.SmallHands
import Cases

/-!
# The theorem and its corollary

This file proves the two claims of `Statement.lean`. It then asks Lean which axioms each proof uses,
and `#guard_msgs` fails the build unless the answer is the one written here.
-/

/-- From eight cards up, the longest optimal game has exactly n + 1 moves. -/
theorem longest_optimal_game : LongestOptimalGame := by
  intro n enough
  constructor
  · intro hand perm
    obtain ⟨deal, rfl⟩ := Deal.exists_of_perm perm
    obtain ⟨k, _, game⟩ := upper_bound cases_checked enough deal
    have := deal.misplaced_le
    exact ⟨k, by omega, game⟩
  · intro ⟨k, _, game⟩
    have := lower_bound (by omega) game
    omega

/-- From six cards up, every hand can be won. -/
theorem every_hand_can_be_won : EveryHandCanBeWon := by
  intro n enough hand perm
  by_cases large : 8 ≤ n
  · obtain ⟨k, -, game⟩ := (longest_optimal_game n large).1 hand perm
    exact ⟨k, game⟩
  · obtain ⟨deal, rfl⟩ := Deal.exists_of_perm perm
    obtain ⟨k, -, game⟩ := small_hands (by grind) deal
    exact ⟨k, game⟩

/-! ## The axioms -/

/-- info: 'lower_bound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in
#print axioms lower_bound

/-- info: 'upper_bound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in
#print axioms upper_bound

/--
info: 'longest_optimal_game' depends on axioms: [propext, Classical.choice, Quot.sound,
  cases_checked._native.native_decide.ax_1_1]
-/
#guard_msgs (whitespace := lax) in
#print axioms longest_optimal_game

/--
info: 'every_hand_can_be_won' depends on axioms: [propext, Classical.choice, Quot.sound,
  cases_checked._native.native_decide.ax_1_1, small_hands_checked._native.native_decide.ax_1_1]
-/
#guard_msgs (whitespace := lax) in
#print axioms every_hand_can_be_won
