import Std.Data.HashMap
import Argument.Base

/-!
# Six and seven cards

The induction starts at eight cards, so the hands of six and of seven are checked one by one. Their
games come from a breadth-first search from the sorted hand. The search needs no proof: it only
makes a plan, whose games `checkBase` replays.
-/

/-- The cards of a window, from left to right. -/
def Window.cards (window : Window) : List (Option Nat) :=
  (List.range window.size).map window.cardAt

/-- A shortest game for each hand of `size` cards that has one of at most `moves` moves. -/
def shortestGames (size moves : Nat) : Std.HashMap (List (Option Nat)) (List Swap) := Id.run do
  let goal : Window := { size, seen := (List.range size).map fun place => (place, place) }
  let mut games := Std.HashMap.ofList [(goal.cards, [])]
  let mut frontier := [(goal, [])]
  for _ in List.range moves do
    let mut farther := []
    for (window, game) in frontier do
      for j in List.range size do
        for i in List.range j do
          if window.isLegal i j then
            -- The same swap leads back, so it can go in front of the game.
            let next := window.swap i j
            unless games.contains next.cards do
              games := games.insert next.cards ((i, j) :: game)
              farther := (next, (i, j) :: game) :: farther
    frontier := farther
  return games

/-- Whether every hand of `size` cards is sorted by a game of at most nine moves. -/
def checkSmallHands (size : Nat) : Bool :=
  let games := shortestGames size 9
  checkBase (games[·.cards]?) size 9

/-- Like the cases of the induction, these are checked by compiled code. -/
theorem small_hands_checked : ∀ size ∈ [6, 7], checkSmallHands size := by
  native_decide

/-- Every hand of six or seven cards can be sorted in nine moves. -/
theorem small_hands {n : Nat} (small : n ∈ [6, 7]) (deal : Deal n) : deal.SortsIn 9 :=
  base (small_hands_checked n small) deal deal.misplaced_le (Nat.le_refl n)
