package e2e

import (
	"slices"
	"testing"
)

type versionsDocument struct {
	Clusters []struct {
		Name         string    `json:"name"`
		Namespace    string    `json:"namespace"`
		ControlPlane versioned `json:"controlPlane"`
		Workers      versioned `json:"workers"`
		Pools        []struct {
			versioned

			Kind        string      `json:"kind"`
			MachineSets []versioned `json:"machineSets"`
		} `json:"pools"`
	} `json:"clusters"`
}

type versioned struct {
	Name     string         `json:"name"`
	Versions []versionCount `json:"versions"`
}

type upgradeVerdict struct {
	Name     string    `json:"name"`
	Safe     bool      `json:"safe"`
	Findings []finding `json:"findings"`
}

type finding struct {
	Severity string `json:"severity"`
	Reason   string `json:"reason"`
	Pool     string `json:"pool"`
	Message  string `json:"message"`
}

// upgradeCheck checks one cluster, and requires the exit code and a verdict that matches it.
func upgradeCheck(t testing.TB, kubeconfig string, code int, args ...string) upgradeVerdict {
	t.Helper()
	var document struct {
		Clusters []upgradeVerdict `json:"clusters"`
	}
	check := run(t, kubeconfig, code, append([]string{"upgrade-check", "-o", "json"}, args...)...)
	check.decode(&document)
	if len(document.Clusters) != 1 || document.Clusters[0].Safe != (code == exitYes) {
		t.Fatalf("want one cluster, safe only with exit 0: %s", check)
	}
	return document.Clusters[0]
}

func (v upgradeVerdict) has(reason string) bool {
	return slices.ContainsFunc(v.Findings, func(f finding) bool { return f.Reason == reason })
}

func (v upgradeVerdict) requireFinding(t testing.TB, severity, reason string) finding {
	t.Helper()
	index := slices.IndexFunc(v.Findings, func(f finding) bool { return f.Severity == severity && f.Reason == reason })
	if index < 0 {
		t.Fatalf("want the %s %s, got %+v", severity, reason, v)
	}
	return v.Findings[index]
}
