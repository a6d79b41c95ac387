package cli_test

import (
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
)

func TestAPDBIsNamedUnderAGracePeriod(t *testing.T) {
	got := runCase(t, "auto-pdb-hidden-by-grace", "explain general-purpose --snapshot live.yaml").Pool("general-purpose")
	began := time.Date(2026, 12, 25, 3, 0, 0, 0, time.UTC)
	if got.State != pool.Blocked || len(got.Blockers) != 2 || got.Blockers[1].Reason != pool.DisruptionBudget {
		t.Fatalf("got %s with %+v, want the PDB and the budget that its node uses up", got.State, got.Blockers)
	}
	b := got.Blockers[0]
	if b.Object != "shop/db" || b.Pod != "shop/db-0" || !b.Since.Equal(began) || b.Clears != pool.AtTime || !b.ClearsAt.Equal(began.Add(24*time.Hour)) {
		t.Errorf("got %+v", b)
	}
}

func TestTheStuckDrainOfAnExpiredNodeIsNamed(t *testing.T) {
	got := runCase(t, "expired-node-stuck-draining", "explain default --snapshot dump.yaml").Pool("default")
	// The pool follows the API server's version, which a dump lacks. That is all that keeps it from being Current.
	if got.State != pool.Unknown || len(got.Errors) != 1 || got.Drifted+got.Held != 0 || len(got.Blockers) != 1 {
		t.Fatalf("got %s with %d held by %+v; errors %q", got.State, got.Held, got.Blockers, got.Errors)
	}
	b := got.Blockers[0]
	if b.Object != "notes/notes-db-primary" || b.Member != "default-aaaaa" || b.Clears != pool.Never || !b.Since.Equal(time.Date(2026, 12, 12, 12, 0, 0, 0, time.UTC)) {
		t.Errorf("got %+v", b)
	}
}

func TestTheFixForAnOperatorsPDBNamesItsOwner(t *testing.T) {
	got := runCase(t, "pdb-owned-by-operator", "explain default --snapshot dump.yaml").Pool("default")
	if got.State != pool.Blocked || len(got.Blockers) != 1 || got.Blockers[0].Object != "db/pg-primary" {
		t.Fatalf("got %s with %+v", got.State, got.Blockers)
	}
	if fix := got.Blockers[0].Fix; !strings.Contains(fix, "Cluster.postgresql.cnpg.io/pg") || strings.Contains(fix, "minAvailable") || strings.Contains(fix, "replica") {
		t.Errorf("the fix is %q", fix)
	}
}

func TestAPlannedTaintStrandsPods(t *testing.T) {
	result := runCase(t, "plan-untolerated-taint", "plan -f nodepool.yaml --snapshot dump.yaml --fail-on blocked")
	got := result.Pool("default")
	if result.Code != 1 || got.State != pool.Blocked || got.Replace != 2 || len(got.Blockers) != 2 {
		t.Fatalf("exit code %d:\n%s", result.Code, result.Text)
	}
	for i, pod := range []string{"shop/api-5d9c-x", "shop/api-5d9c-y"} {
		if b := got.Blockers[i]; b.Reason != pool.Unschedulable || b.Pod != pod || !strings.Contains(b.Message, "dedicated=batch:NoSchedule") {
			t.Errorf("got %+v", b)
		}
	}
}
