package terminal

import (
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

func TestDiffCleansEveryString(t *testing.T) {
	const bad = "\x1b[2J"
	field := diff.Field{Path: bad, Desired: bad, Live: bad + "\n" + bad, Manager: bad, Detail: bad, Rule: bad}
	r := verdict(bad, bad, diff.Drifted, field)
	r.Message, r.Placement, r.Ignored = bad, bad, r.Fields
	var out strings.Builder
	p := &Printer{Out: &out}
	p.Diff([]diff.Resource{r}, true)
	if strings.Contains(out.String(), "\x1b") {
		t.Errorf("got %q", &out)
	}
}
