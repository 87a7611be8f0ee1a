import Argument.Base
import Argument.Step

/-!
# At most n + 1

A hand of n ≥ 8 cards, of which m are misplaced, can be sorted in max(m, 8) + 1 moves. For m ≤ 8
that is the base. Otherwise the step gives a whole game, or a macro of k ≤ m − 8 moves that leaves
at most m − k cards misplaced, and k + (m − k) + 1 = m + 1.
-/

/-- Whether the plans deal with every case: the hands of eight, and the trees for 9 to 16. -/
def checkCases (plans : Nat → Plan) : Bool :=
  checkBase (plans 8) 8 9 && (List.range' 9 (many - 8)).all fun m => checkStep (plans m) m

/-- If any plans pass the check, then max(m, 8) + 1 moves are enough. -/
theorem upper_bound {plans : Nat → Plan} (checked : checkCases plans) {n : Nat} (enough : 8 ≤ n)
    (deal : Deal n) : deal.SortsIn (max deal.misplaced 8 + 1) := by
  obtain ⟨base_checked, steps_checked⟩ := Bool.and_eq_true_iff.mp checked
  by_cases few : deal.misplaced ≤ 8
  · rw [Nat.max_eq_right few]
    exact base base_checked deal few enough
  have tree_checked :=
    List.all_eq_true.mp steps_checked (min deal.misplaced many) (by grind [many])
  obtain ⟨k, next, macro_game, _, _, _⟩ | ⟨k, _, whole_game⟩ := step deal tree_checked
  · obtain ⟨later, _, rest⟩ := upper_bound checked enough next
    exact ⟨later + k, by omega, macro_game.append rest⟩
  · exact ⟨k, by omega, whole_game⟩
termination_by deal.misplaced
