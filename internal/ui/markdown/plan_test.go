package markdown

import (
	"errors"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

func TestPlanEscapesNamesAndShowsWhatIsNotKnown(t *testing.T) {
	report := survey.NewReport(survey.Unreadable("lost", errors.New("ask @team")))
	report.Notes = []string{"<b>"}
	report.Pools = append(report.Pools, survey.PoolStatus{
		Verdict: pool.Verdict{
			Ref: pool.Ref{Context: "prod", Cluster: "prod", Kind: "NodePool", Name: "a|b"}, State: pool.Blocked, Nodes: 3, Held: 2,
			Blockers: []pool.Blocker{{Reason: pool.Hook, Message: "A *hook* runs.", Fix: "Remove it.", Clears: pool.Never}},
		},
		Forecast: &pool.Forecast{Replace: 2, Edits: []pool.Edit{{Action: pool.Update, Kind: "NodePool", Name: "web", Fields: []string{".spec"}}}},
	})
	want := strings.ReplaceAll(`### Driftline plan: incomplete; replace at least 2 nodes; 2 held.

**Errors**

- ask @&#8203;team

| CLUSTER | NAME | KIND | WOULD BE | NODES | REPLACE | HELD | BLOCKED BY |
|---|---|---|---|---|---|---|---|
| lost | lost | Cluster | Unknown | ? | ? | ? |  |
| prod | a&#124;b | NodePool | Blocked | 3 | 2 | 2 | Hook |

'prod a\|b': would replace 2 of 3 nodes; 2 would be held

- edited: 'NodePool web: .spec'
- **blocked**: whole pool: A \*hook\* runs. It will never clear by itself. Remove it.

**Notes**

- &lt;b&gt;
`, "'", "`")
	if got := Plan(report); got != want {
		t.Errorf("got\n%s", got)
	}
}
