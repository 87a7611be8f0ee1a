import Std.Data.HashMap
import Argument.Window

/-!
# Reading the certificate

The certificate is what `seesaw prove --cases --format csv` prints. A row such as
`16,2 4 1 6 3 ?,1:4 3:5 2:4` has the number of misplaced cards, a window, and the swaps to play
there. Cards and places count from 1 in it.

Nothing in this file needs proof. It only makes a plan, and a wrong plan fails the check.
-/

/-- The swaps of each row, by the number of misplaced cards and the window. All are kept as text. -/
abbrev Certificate := Std.HashMap (String × String) String

def Certificate.parse (csv : String) : Certificate :=
  (csv.splitOn "\n").foldl (init := {}) fun certificate row =>
    match row.splitOn "," with
    | [misplaced, window, swaps] => certificate.insert (misplaced, window) swaps
    | _ => certificate

/-- A window as the certificate writes it, such as `3 1 ?`. -/
def Window.text (window : Window) : String :=
  " ".intercalate <| (List.range window.size).map fun place =>
    match window.cardAt place with
    | some card => toString (card + 1)
    | none => "?"

/-- Reads a swap such as `1:4`. -/
def Swap.parse (text : String) : Option Swap :=
  match (text.splitOn ":").map String.toNat? with
  | [some left, some right] => some (left - 1, right - 1)
  | _ => none

/-- The certificate's plan for `m` misplaced cards. -/
def Certificate.plan (certificate : Certificate) (m : Nat) : Plan := fun window =>
  certificate[(toString m, window.text)]?.map fun swaps =>
    (swaps.splitOn " ").filterMap Swap.parse
