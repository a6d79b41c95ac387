package cli_test

import (
	"fmt"
	"slices"
	"testing"

	"driftline.dev/driftline/internal/nodes/pool"
)

func TestKarpenterCases(t *testing.T) {
	const live = " --snapshot live.yaml"
	for _, c := range []struct {
		name, command, pool string
		code                int
		state               pool.State
		changes             []string
		blockers            []pool.Reason
		// checks are those that have failed or were not made.
		checks []string
	}{
		{
			name: "aks-control-plane-ahead", command: "wait default" + live, pool: "default", code: 1, state: pool.Rolling,
			changes: []string{"Version kubeletVersion v1.33.5 v1.34.2"}, checks: []string{"Version Failed"},
		},
		{
			name: "eks-control-plane-ahead", command: "wait default" + live, pool: "default", code: 1, state: pool.Rolling,
			changes: []string{"Version kubeletVersion v1.33.5-eks-1a2b3c4 v1.34"}, checks: []string{"Version Failed"},
		},
		{
			name: "eks-upgrade-cause-version", command: "wait default --causes Pool,Class,Version" + live, pool: "default", code: 1, state: pool.Rolling,
			changes: []string{"Version kubeletVersion v1.33.5-eks-1a2b3c4 v1.34", "Provider image ami-0aaa ami-0bbb"}, checks: []string{"Image Failed", "Version Failed"},
		},
		{
			name: "oci-class-drift-cause", command: "wait default --causes Pool,Class" + live, pool: "default", code: 1, state: pool.Rolling,
			changes: []string{"Class   "}, checks: []string{"Class Failed"},
		},
		{
			name: "aws-ami-not-found", command: "status" + live, pool: "default", code: 2, state: pool.Unknown,
			blockers: []pool.Reason{pool.ClassNotReady}, checks: []string{"Class NotChecked", "Image NotChecked"},
		},
		{
			name: "aks-machine-image", command: "status" + live, pool: "default", state: pool.Rolling,
			changes: []string{"Provider image AKSUbuntu-2204gen2containerd-202611.03.0 AKSUbuntu-2204gen2containerd-202612.06.0"}, checks: []string{"Image Failed"},
		},
		{
			name: "aws-subnet-zone-gone", command: "status" + live, pool: "default", state: pool.Rolling,
			changes: []string{"Provider subnet.zone eu-west-1a eu-west-1b"}, checks: []string{"Class Failed"},
		},
		{name: "aks-regional-zone", command: "wait default" + live, pool: "default", state: pool.Current},
		{name: "auto-leftover-lease", command: "wait --all" + live, pool: "general-purpose", state: pool.Current},
		{name: "auto-leftover-lease", command: "status" + live, pool: "system", state: pool.Current},
		{name: "auto-plan-expire-default", command: "plan -f edit.yaml" + live, pool: "team", state: pool.Current},
		{
			name: "aws-reservation-expired-endless", command: "explain reserved" + live, pool: "reserved", state: pool.Rolling,
			changes: []string{"Pool template.spec.requirements[key=karpenter.sh/capacity-type] on-demand In [reserved]"}, checks: []string{"Template Failed"},
		},
		{
			name: "provider-drift-loop", command: "explain default --snapshot dump.yaml", pool: "default", state: pool.Blocked,
			changes: []string{"Provider   "}, blockers: []pool.Reason{pool.EndlessDrift}, checks: []string{"Class Failed", "Version NotChecked"},
		},
		{
			name: "registration-unhealthy-sticky", command: "explain default" + live, pool: "default", state: pool.Rolling,
			changes: []string{"Provider image ami-0aaa ami-0bbb"}, checks: []string{"Image Failed"},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			result := runCase(t, c.name, c.command)
			p := result.Pool(c.pool)
			var changes, checks []string
			var blockers []pool.Reason
			for _, change := range p.Changes {
				changes = append(changes, fmt.Sprintf("%s %s %s %s", change.Cause, change.Path, change.From, change.To))
			}
			for _, blocker := range p.Blockers {
				blockers = append(blockers, blocker.Reason)
			}
			for _, check := range p.Checks {
				if check.Result == pool.Failed || check.Result == pool.NotChecked {
					checks = append(checks, fmt.Sprintf("%s %s", check.Name, check.Result))
				}
			}
			if result.Code != c.code || p.State != c.state || len(p.Checks) != 5 ||
				!slices.Equal(changes, c.changes) || !slices.Equal(blockers, c.blockers) || !slices.Equal(checks, c.checks) {
				t.Errorf("exit code %d, state %s, changes %q, blockers %v, checks %v\nwant %+v", result.Code, p.State, changes, blockers, p.Checks, c)
			}
		})
	}
}
