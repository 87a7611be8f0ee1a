import Argument.Certificate
import Argument.Induction

/-!
# The cases

The check of the cases is a long computation, so `native_decide` runs it as compiled code and not in
Lean's kernel. That adds an axiom, which says that this one computation gives `true`.
-/

/-- The text of the certificate, which `scripts/test-proof` makes. -/
def casesCsv : String := include_str "cases.csv"

/-- The certificate sorts every hand of eight, and ends every branch of the trees for 9 to 16. -/
theorem cases_checked : checkCases (Certificate.parse casesCsv).plan := by
  native_decide
