import Argument.Window

/-!
# The base: few misplaced cards

Suppose that at most eight cards are misplaced. Choose their places, and others to make eight. These
hold their own cards, and so form a hand of eight, whose game sorts the whole hand. Nothing here
depends on the number eight, so the same lemma serves the hands of six and of seven.
-/

namespace Window

/-- Whether these swaps are legal, number at most `moves`, and bring every card home. -/
def isSortedBy (window : Window) (moves : Nat) (swaps : List Swap) : Bool :=
  swaps.length ≤ moves &&
    (window.replay swaps).any fun after => after.homePlaces = List.range window.size

/-- Fills the first `unfilled` places in every possible way, and checks the plan's game for each. -/
def everyFillingSorts (plan : Plan) (moves : Nat) (window : Window) : (unfilled : Nat) → Bool
  | 0 => (plan window).any (window.isSortedBy moves)
  | place + 1 =>
    (List.range window.size).all fun card =>
      !window.canHold place card || everyFillingSorts plan moves (window.reveal place card) place

variable {n moves : Nat} {window : Window} {deal : Deal n} {chosen : Nat → Nat}

/-- A game that sorts the window sorts the hand, if every card outside the window is home. -/
theorem Shows.sortsIn_of_isSortedBy (shows : window.Shows deal chosen)
    (rest_home : ∀ x, window.Omits chosen x → deal.card x = x) {swaps : List Swap}
    (checked : window.isSortedBy moves swaps) : deal.SortsIn moves := by
  simp only [isSortedBy, Bool.and_eq_true, Option.any_eq_true, decide_eq_true_eq] at checked
  obtain ⟨short, after, replayed, all_home⟩ := checked
  obtain ⟨finish, game, shows_finish, -, unmoved⟩ := shows.replay replayed
  have is_sorted : finish.hand = sorted n := Deal.hand_eq_sorted fun x => by
    by_cases omitted : window.Omits chosen x
    · rw [unmoved x omitted, rest_home x omitted]
    · obtain ⟨i, hi, rfl⟩ := exists_of_not_omits omitted
      exact (shows_finish.home (all_home ▸ List.mem_range.mpr hi)).2
  exact ⟨swaps.length, short, is_sorted ▸ game⟩

/-- If every card outside the window is home, then the hand's own cards are one of the fillings. -/
theorem Shows.sortsIn_of_everyFillingSorts (shows : window.Shows deal chosen)
    (rest_home : ∀ x, window.Omits chosen x → deal.card x = x) {plan : Plan} {unfilled : Nat}
    (within : unfilled ≤ window.size) (checked : window.everyFillingSorts plan moves unfilled) :
    deal.SortsIn moves := by
  induction unfilled generalizing window with
  | zero =>
    obtain ⟨swaps, -, sorts⟩ := (Option.any_eq_true ..).mp checked
    exact shows.sortsIn_of_isSortedBy rest_home sorts
  | succ place ih =>
    have own_card : ¬ window.Omits chosen (deal.card (chosen place)) := fun omitted =>
      omitted place within (deal.injective (rest_home _ omitted)).symm
    obtain ⟨card, hc, holds⟩ := exists_of_not_omits own_card
    apply ih (shows.reveal within hc holds.symm) rest_home (Nat.le_of_succ_le within)
    simpa [shows.canHold within hc holds.symm] using
      List.all_eq_true.mp checked card (List.mem_range.mpr hc)

end Window

/-- Whether the plan sorts every hand of `size` cards in at most `moves` moves. -/
def checkBase (plan : Plan) (size moves : Nat) : Bool :=
  Window.everyFillingSorts plan moves { size } size

/-- A sublist can be padded to any length up to that of the whole list. -/
theorem exists_padded {part whole : List Nat} (sublist : part.Sublist whole) {size : Nat}
    (low : part.length ≤ size) (high : size ≤ whole.length) :
    ∃ padded : List Nat, part ⊆ padded ∧ padded.Sublist whole ∧ padded.length = size := by
  induction sublist generalizing size with
  | slnil => exact ⟨[], by grind⟩
  | @cons part whole x sublist ih =>
    by_cases room : size ≤ whole.length
    · obtain ⟨padded, _⟩ := ih low room
      exact ⟨padded, by grind⟩
    · exact ⟨x :: whole, (sublist.cons x).subset, .refl _, by grind⟩
  | @cons_cons part whole x _ ih =>
    obtain ⟨padded, _⟩ := @ih (size - 1) (by grind) (by grind)
    exact ⟨x :: padded, by grind⟩

/-- The base: what holds for hands of `size` cards holds when at most `size` cards are misplaced. -/
theorem base {plan : Plan} {size moves n : Nat} (checked : checkBase plan size moves)
    (deal : Deal n) (few : deal.misplaced ≤ size) (enough : size ≤ n) : deal.SortsIn moves := by
  obtain ⟨places, has_misplaced, among, rfl⟩ :=
    exists_padded (part := deal.misplacedPlaces) List.filter_sublist few (by simpa)
  have shows : Window.Shows { size := places.length } deal (places[·]!) := by
    refine ⟨@fun i j ordered hj => ?_, @fun i hi => ?_, by simp⟩
    · have := List.pairwise_iff_getElem.mp (List.pairwise_lt_range.sublist among) i j
      grind
    · have := among.subset (List.getElem_mem hi)
      grind
  refine shows.sortsIn_of_everyFillingSorts (fun x omitted => ?_) (Nat.le_refl _) checked
  refine Decidable.byContradiction fun misplaced => ?_
  obtain ⟨i, hi, found⟩ :=
    List.getElem_of_mem (has_misplaced (Deal.mem_misplacedPlaces.mpr misplaced))
  exact omitted i hi (by simpa [hi] using found)
