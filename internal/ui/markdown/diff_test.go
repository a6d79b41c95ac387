package markdown

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/internal/resources/diff"
)

func verdict(cluster, name string, state diff.State, fields ...diff.Field) diff.Resource {
	return diff.Resource{Cluster: cluster, Identity: diff.Identity{Kind: "Deployment", Namespace: "shop", Name: name}, State: state, Fields: fields}
}

func fleetOf() []diff.Resource {
	image := func(live, manager string, hour int) diff.Field {
		return diff.Field{Path: ".image", Desired: "web:1", Live: live, Manager: manager, ChangedAt: time.Date(2026, 1, 2, hour, 0, 0, 0, time.UTC)}
	}
	unknown, scaled := verdict("c", "db", diff.Unknown), verdict("a", "scaled", diff.InSync)
	unknown.Message = "forbidden"
	scaled.Ignored = []diff.Field{{Path: ".replicas", Live: 3, Rule: "autoscaler"}}
	return []diff.Resource{
		verdict("a", "web", diff.Drifted, image("web:2", "kubectl-set", 3)), verdict("b", "web", diff.Drifted, image("web:2", "kubectl-set", 4)),
		verdict("c", "web", diff.Drifted, image("web:2", "helm", 5)), verdict("d", "web", diff.Drifted, image("", "", 0)),
		verdict("a", "db", diff.Missing), verdict("b", "db", diff.InSync), unknown, scaled,
	}
}

func TestDiff(t *testing.T) {
	var many []diff.Resource
	var remarks []string
	for i := range 2000 {
		remarks = append(remarks, strings.Repeat("<", 1000))
		many = append(many, verdict("a", fmt.Sprint(i), diff.Drifted, diff.Field{Path: ".a", Live: remarks[0]}))
	}
	inSync := []diff.Resource{verdict("a", "web", diff.InSync)}
	for name, test := range map[string]struct {
		resources []diff.Resource
		remarks   []string
		want      []string
	}{
		"clean":   {inSync, nil, []string{"### Driftline: no drift\n\n1 resource in 1 cluster: 1 in sync.\n"}},
		"nothing": {nil, nil, []string{"the check is incomplete"}},
		"error":   {inSync, []string{"ask @team"}, []string{"the check is incomplete", "- **error:** ask @&#8203;team\n"}},
		"fleet":   {fleetOf(), nil, []string{"drift found, and the check is incomplete", "| `.image` | `web:1` | `\"\"` |  |\n", "| *absent* | `3` |"}},
		"cut":     {many, remarks, []string{"2000 drifted.", "**Cut to fit a comment.**", "1997 more errors", "1997 more notes"}},
	} {
		out := Diff(test.resources, test.remarks, test.remarks)
		for _, want := range test.want {
			if !strings.Contains(out, want) || len(out) >= commentBytes {
				t.Errorf("%s: want %q in %d bytes:\n%.1000s", name, want, len(out), out)
			}
		}
	}
}

func TestDiffCleansEveryString(t *testing.T) {
	const bad = "\x1b[2J"
	r := verdict(bad, bad, diff.Drifted, diff.Field{Path: bad, Desired: bad, Live: bad + "\n" + bad, Manager: bad, Detail: bad, Rule: bad})
	r.Message, r.Placement, r.Ignored = bad, bad, r.Fields
	if out := Diff([]diff.Resource{r}, []string{bad}, []string{bad}); strings.Contains(out, "\x1b") {
		t.Errorf("got %q", out)
	}
}
