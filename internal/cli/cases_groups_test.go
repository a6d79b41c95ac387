package cli_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/nodes/cleanup"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

func TestANodeGroupRollsWithinOneKubernetesRelease(t *testing.T) {
	for name, want := range map[string]struct {
		held    string
		changes []string
		checks  string
	}{
		"eks-nodegroup-ami-rollout": {"ip-a", []string{"launchTemplateVersion 1>2 on 2", "image ami-0aaa>ami-0bbb on 2"}, "NotApplicable Failed NotApplicable Failed Passed"},
		"gke-build-rollout":         {"gke-a", []string{"kubeletVersion v1.34.1-gke.1200000>v1.34.1-gke.1400000 on 2"}, "NotApplicable NotApplicable NotApplicable NotApplicable Failed"},
	} {
		got := runCase(t, name, "status --snapshot live.yaml").Pool("workers")
		var changes, checks []string
		for _, c := range got.Changes {
			changes = append(changes, fmt.Sprintf("%s %s>%s on %d", c.Path, c.From, c.To, c.Members))
		}
		for _, c := range got.Checks {
			checks = append(checks, string(c.Result))
		}
		if got.State != pool.Rolling || got.Drifted != 2 || !slices.Equal(changes, want.changes) || strings.Join(checks, " ") != want.checks {
			t.Errorf("%s: got %s with %d drifted, %q and %q", name, got.State, got.Drifted, changes, checks)
		}
		if len(got.Blockers) != 1 || got.Blockers[0].Member != want.held || got.Blockers[0].Object != "shop/db" {
			t.Errorf("%s: got the blockers %+v", name, got.Blockers)
		}
	}
}

func TestOpenShiftsNodesAreUnknown(t *testing.T) {
	result := runCase(t, "openshift-machine-api", "status --snapshot live.yaml")
	if got := result.Pool("(openshift)"); result.Code != 2 || got.State != pool.Unknown || got.Nodes != 2 || !strings.Contains(got.Errors[0], "OpenShift's Machine API") {
		t.Errorf("got exit code %d and %+v", result.Code, got.Verdict)
	}
}

func TestHoldsOnANamedNode(t *testing.T) {
	for name, c := range map[string]struct{ node, want string }{
		"openshift-machine-api":       {"n1", "Unowned [OwnerUnknown] false"},
		"azure-vmss-claimed-by-index": {"a000003", "Inferred [] true"},
	} {
		var got cleanup.Orphans
		runCase(t, name, "orphans "+c.node+" --snapshot live.yaml").Decode(&got)
		if len(got.Orphans) != 1 || fmt.Sprintf("%s %s %t", got.Orphans[0].Evidence, got.Orphans[0].Holds, got.Orphans[0].Deletable) != c.want {
			t.Errorf("%s: got %+v, want %s", name, got.Orphans, c.want)
		}
	}
}

func TestWhichKubeletsBearOnAnUpgrade(t *testing.T) {
	for name, c := range map[string]struct {
		args, from, finding, text string
		code                      int
	}{
		"gke-skew-two":                {"1.35 --snapshot live.yaml", "v1.34.1-gke.1400000", "Error KubeletSkew", "the limit is 2", 1},
		"aks-virtual-node":            {"1.35 --snapshot live.yaml", "v1.34.2", "", "not counted: virtual-node-aci-linux", 0},
		"orphans-counted-as-versions": {"1.34 --snapshot dump.yaml", "v1.33.5", "Warning OrphanedNodes", "not counted: cp-a, workers-old-a", 0},
	} {
		result := runCase(t, name, "upgrade-check --to "+c.args)
		var check survey.UpgradeCheck
		result.Decode(&check)
		got := check.Clusters[0]
		var findings []string
		for _, f := range got.Findings {
			if f.Reason != "KubeadmSkew" && f.Reason != "PodDisruptionBudget" {
				findings = append(findings, fmt.Sprintf("%s %s", f.Severity, f.Reason))
			}
		}
		if result.Code != c.code || len(got.From) != 1 || got.From[0].Version != c.from || strings.Join(findings, ", ") != c.finding || !strings.Contains(result.Text, c.text) {
			t.Errorf("%s: got exit code %d and %s", name, result.Code, result.Text)
		}
	}
}
