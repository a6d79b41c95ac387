package cli_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

func TestClusterAPIProviderVerdicts(t *testing.T) {
	for _, c := range []struct {
		name, pool string
		state      pool.State
		runs       string
		check      pool.CheckName
		result     pool.CheckResult
		// says is a part of a note, an error or a change.
		says string
	}{
		{"gke-controlplaneversion", "c1-cp", pool.Rolling, "v1.33.5", pool.CheckVersion, pool.Failed, "v1.33.5 v1.34.1"},
		{"k0s-unobserved-edit", "c1-cp", pool.Unknown, "v1.34.1+k0s", pool.CheckObserved, pool.Failed, "has not seen the last edit"},
		{"aks-auto-upgrade", "c1-cp", pool.Current, "v1.34.1", pool.CheckVersion, pool.Passed, "ahead of its spec's v1.32.4"},
		{"aks-auto-upgrade", "p", pool.Current, "v1.34.1", pool.CheckVersion, pool.Passed, ""},
		{"eks-self-managed-patch", "w", pool.Current, "v1.33.5-eks-113cf36", pool.CheckVersion, pool.Passed, "by minor version"},
		{"eks-self-managed-patch", "asg", pool.Current, "v1.33.5-eks-113cf36", pool.CheckVersion, pool.Passed, "by minor version"},
		{"hosted-ahead-of-spec", "c1-cp", pool.Current, "v1.33.7", pool.CheckVersion, pool.Passed, "ahead of its spec's v1.33.2"},
		{"rosa-openshift-version", "c1-cp", pool.Current, "OpenShift 4.19.7", pool.CheckVersion, pool.Passed, "only its OpenShift version"},
		{"rosa-openshift-version", "p", pool.Unknown, "v1.32.7", pool.CheckVersion, pool.NotChecked, "ROSAMachinePool p"},
		{"talos-settled", "c1-cp", pool.Current, "v1.34.1", pool.CheckClass, pool.Passed, ""},
		{"inplace-kubelet-lag", "w", pool.Rolling, "v1.34.1", pool.CheckVersion, pool.Failed, "kubeletVersion v1.34.1 v1.35.0"},
	} {
		t.Run(c.name+"/"+c.pool, func(t *testing.T) {
			r := runCase(t, c.name, "status --snapshot live.yaml")
			got := r.Pool(c.pool)
			if got.State != c.state || len(got.Versions) != 1 || got.Versions[0].Version != c.runs || len(got.Blockers) > 0 ||
				r.Check(c.pool, c.check).Result != c.result || !strings.Contains(fmt.Sprint(got.Notes, got.Errors, got.Changes), c.says) {
				t.Errorf("want %+v and no blocker, got %+v", c, got.Verdict)
			}
		})
	}
}

func TestSettledClusterAPIProvidersPassWaitAndMayUpgrade(t *testing.T) {
	for name, next := range map[string]string{
		"aks-auto-upgrade": "1.35", "eks-self-managed-patch": "1.34", "hosted-ahead-of-spec": "1.34", "talos-settled": "1.35",
	} {
		for _, command := range []string{"wait --all", "upgrade-check c1 --to " + next} {
			if r := runCase(t, name, command+" --snapshot live.yaml"); r.Code != 0 {
				t.Errorf("%s: %s exits %d:\n%s", name, command, r.Code, r.Text)
			}
		}
	}
	r := runCase(t, "k0s-controllers-without-nodes", "wait c1-cp --snapshot live.yaml")
	if got := r.Pool("c1-cp"); r.Code != 0 || got.Ready != 1 || len(got.Blockers) > 0 {
		t.Errorf("want a k0s controller without a Node to be ready, got exit code %d and %+v", r.Code, got.Verdict)
	}
}

func TestOpenShiftVersionsGiveNoSkew(t *testing.T) {
	r := runCase(t, "rosa-openshift-version", "versions --snapshot live.yaml")
	var got survey.Versions
	r.Decode(&got)
	if r.Code != 0 || len(got.Clusters) != 1 || got.Clusters[0].Skew != nil || !strings.Contains(fmt.Sprint(got.Notes), `the skew is Unknown: "OpenShift 4.19.7"`) {
		t.Errorf("got exit code %d and\n%s", r.Code, r.Text)
	}
}

func TestUnhealthyControlPlaneComponentIsNamed(t *testing.T) {
	for _, c := range []struct {
		name, command, pool string
		want                pool.Blocker
	}{
		{"kcp-preflight-etcd-no-blocker", "explain c1-cp --snapshot live.yaml", "c1-cp",
			pool.Blocker{Reason: pool.Preflight, Object: "fleet/cp-0", Step: "EtcdMemberHealthy", Message: "NOSPACE"}},
		{"kcp-api-server-crashing", "explain kcp/cp --snapshot dump.yaml", "cp",
			pool.Blocker{Reason: pool.ReplacementFailing, Object: "fleet/cp-new", Step: "APIServerPodHealthy", Message: "CrashLoopBackOff"}},
	} {
		got := runCase(t, c.name, c.command).Pool(c.pool)
		if got.State != pool.Blocked || !slices.ContainsFunc(got.Blockers, func(b pool.Blocker) bool {
			return b.Reason == c.want.Reason && b.Object == c.want.Object && b.Step == c.want.Step && strings.Contains(b.Message, c.want.Message)
		}) {
			t.Errorf("%s: want it Blocked by %+v, got %+v", c.name, c.want, got.Verdict)
		}
	}
}

func TestControlPlanePlans(t *testing.T) {
	for name, replace := range map[string]int{"rke2-cleanup-hook": 1, "kcp-plan-inplace-fields": 0} {
		r := runCase(t, name, "plan -f edit.yaml --snapshot live.yaml")
		if got := r.Pool("c1-cp"); r.Code != 0 || got.Replace != replace || got.MayReplace != 0 || len(got.Blockers) > 0 {
			t.Errorf("%s: want %d replaced, no doubt and no blocker, got exit code %d and\n%s", name, replace, r.Code, r.Text)
		}
	}
}
