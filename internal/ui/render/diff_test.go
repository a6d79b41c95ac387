package render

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
	const want = `Unknown  Deployment shop/db  in c
  forbidden

Drifted  Deployment shop/web  in 3 clusters: a, b, c
  .image  by kubectl-set in a, b, 2026-01-02 03:00 to 2026-01-02 04:00 UTC; by helm in c, 2026-01-02 05:00 UTC
    desired  web:1
    live     web:2

Drifted  Deployment shop/web  in d
  .image
    desired  web:1
    live     ""

Missing  Deployment shop/db  in a

InSync   Deployment shop/scaled  in a
  .replicas  ignored (autoscaler)
    desired  (absent)
    live     3

8 resources in 4 clusters: 1 unknown, 4 drifted, 1 missing, 2 in sync
`
	var out, wide strings.Builder
	(&Printer{Out: &out}).Diff(fleetOf(), false)
	if out.String() != want {
		t.Errorf("got\n%s", &out)
	}
	(&Printer{Out: &wide}).Diff(fleetOf(), true)
	if !strings.Contains(wide.String(), "InSync   Deployment shop/db  in b\n") {
		t.Errorf("wide leaves out what is in sync:\n%s", &wide)
	}
}

func TestValueLines(t *testing.T) {
	long := strings.Repeat("x", 200)
	for name, test := range map[string]struct {
		desired, live any
		want          string
	}{
		"number and text": {1, "1", `desired 0 1;live 0 "1";`},
		"empty map":       {nil, map[string]any{}, "desired 0 (absent);live 0 {};"},
		"hidden":          {diff.Hidden, diff.Hidden, "desired 0 (hidden);live 0 (hidden);"},
		"late difference": {long + "a", long + "b", "desired 0 …" + long[:20] + "a;live 0 …" + long[:20] + "b;"},
		"lines":           {"a\nb\nc\nd\n", "a\nB\nc\nd\ne\n", "desired 2 b;live 2 B;live 5 e;"},
		"last line break": {"a\nb\n", "a\nb", `desired 2 "b\n";live 2 "b";`},
		"added text":      {nil, "a\nb\n", "desired 0 (absent);live 1 a;live 2 b;"},
		"large structure": {map[string]any{"a": long, "b": 1}, map[string]any{"a": long, "b": 2}, "desired 2 b: 1;live 2 b: 2;"},
		"cut":             {nil, strings.Repeat("a\n", 10), "live 8 a; 0 … 2 more differing lines; -o wide shows all;"},
	} {
		var got strings.Builder
		for _, line := range ValueLines(diff.Field{Desired: test.desired, Live: test.live}, false) {
			fmt.Fprintf(&got, "%s %d %s;", line.Side, line.Number, line.Text)
		}
		if !strings.HasSuffix(got.String(), test.want) {
			t.Errorf("%s: got %q, want %q", name, &got, test.want)
		}
	}
}

func TestDiffCleansEveryString(t *testing.T) {
	const bad = "\x1b[2J"
	field := diff.Field{Path: bad, Desired: bad, Live: bad + "\n" + bad, Manager: bad, Detail: bad, Rule: bad}
	r := verdict(bad, bad, diff.Drifted, field)
	r.Message, r.Placement, r.Ignored = bad, bad, r.Fields
	var out strings.Builder
	p := &Printer{Out: &out}
	p.Diff([]diff.Resource{r}, true)
	p.DiffMarkdown([]diff.Resource{r}, []string{bad}, []string{bad})
	if strings.Contains(out.String(), "\x1b") {
		t.Errorf("got %q", &out)
	}
}

func TestDiffMarkdown(t *testing.T) {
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
		var out strings.Builder
		(&Printer{Out: &out}).DiffMarkdown(test.resources, test.remarks, test.remarks)
		for _, want := range test.want {
			if !strings.Contains(out.String(), want) || out.Len() >= commentBytes {
				t.Errorf("%s: want %q in %d bytes:\n%.1000s", name, want, out.Len(), &out)
			}
		}
	}
}
