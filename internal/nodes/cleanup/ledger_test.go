package cleanup

import (
	"testing"

	"driftline.dev/driftline/internal/nodes/pool"
)

func TestWhichClusterALedgerIsAbout(t *testing.T) {
	prod := pool.ClusterID{Namespace: "team", Name: "prod"}
	for _, c := range []struct {
		subject string
		cluster pool.ClusterID
		want    bool
	}{
		{LocalSubject, pool.ClusterID{}, true},
		{LocalSubject, prod, false},
		{ClusterSubject(prod), prod, true},
		{ClusterSubject(pool.ClusterID{Namespace: "other", Name: "prod"}), prod, false},
		{TargetSubject("team", "any", "prod"), prod, true},
		{TargetSubject("team", "prod", ""), prod, false},
		{TargetSubject("team-b", "prod", "prod"), prod, false},
		{TargetSubject("team", "local", ""), pool.ClusterID{}, false},
	} {
		if got := (storedLedger{subject: c.subject}).isAbout(c.cluster); got != c.want {
			t.Errorf("%s for %v: got %t", c.subject, c.cluster, got)
		}
	}
}
