package e2e

import (
	"encoding/json"
	"slices"
	"testing"
)

// These types restate the JSON that scripts depend on. They are not imported
// from the product, so that renaming a field there fails here.

type poolsDocument struct {
	APIVersion string       `json:"apiVersion"`
	Pools      []poolResult `json:"pools"`
	Notes      []string     `json:"notes"`
	Errors     []string     `json:"errors"`
}

type poolResult struct {
	Context      string         `json:"context"`
	Cluster      string         `json:"cluster"`
	Kind         string         `json:"kind"`
	Name         string         `json:"name"`
	State        string         `json:"state"`
	Nodes        int            `json:"nodes"`
	Drifted      int            `json:"drifted"`
	UpToDate     int            `json:"upToDate"`
	Ready        int            `json:"ready"`
	Causes       map[string]int `json:"causes"`
	DriftedSince string         `json:"driftedSince"`
	Versions     []versionCount `json:"versions"`
	Blockers     []blocker      `json:"blockers"`
	Members      []member       `json:"members"`
	Changes      []change       `json:"changes"`
	Notes        []string       `json:"notes"`
	Errors       []string       `json:"errors"`
}

type versionCount struct {
	Version  string `json:"version"`
	Replicas int    `json:"replicas"`
}

type blocker struct {
	Reason  string `json:"reason"`
	Member  string `json:"member"`
	Object  string `json:"object"`
	Pod     string `json:"pod"`
	Step    string `json:"step"`
	Since   string `json:"since"`
	Message string `json:"message"`
}

type member struct {
	Name   string   `json:"name"`
	Node   string   `json:"node"`
	Causes []string `json:"causes"`
}

type change struct {
	Cause string `json:"cause"`
	Path  string `json:"path"`
	From  string `json:"from"`
	To    string `json:"to"`
}

const (
	stateCurrent = "Current"
	stateRolling = "Rolling"
	stateBlocked = "Blocked"
	stateUnknown = "Unknown"
)

func (i *invocation) decode(document any) {
	i.t.Helper()
	if err := json.Unmarshal([]byte(i.stdout.String()), document); err != nil {
		i.t.Fatalf("stdout is not the documented JSON: %v: %s", err, i)
	}
}

// pools decodes the output of status or explain.
func (i *invocation) pools() poolsDocument {
	i.t.Helper()
	var document poolsDocument
	i.decode(&document)
	if document.APIVersion != "driftline.dev/v1alpha1" {
		i.t.Fatalf("wrong apiVersion: %s", i)
	}
	if document.Pools == nil || document.Notes == nil || document.Errors == nil {
		i.t.Fatalf("pools, notes and errors must be lists even when empty: %s", i)
	}
	return document
}

func (d poolsDocument) pool(t testing.TB, name string) poolResult {
	t.Helper()
	index := slices.IndexFunc(d.Pools, func(pool poolResult) bool { return pool.Name == name })
	if index < 0 {
		t.Fatalf("pool %s is missing from %+v", name, d)
	}
	return d.Pools[index]
}

func (p poolResult) blocker(reason string) (blocker, bool) {
	index := slices.IndexFunc(p.Blockers, func(b blocker) bool { return b.Reason == reason })
	if index < 0 {
		return blocker{}, false
	}
	return p.Blockers[index], true
}

func (p poolResult) memberNames() []string {
	var names []string
	for _, member := range p.Members {
		names = append(names, member.Name)
	}
	slices.Sort(names)
	return names
}

func status(t testing.TB, kubeconfig string) poolsDocument {
	t.Helper()
	return run(t, kubeconfig, exitYes, "status", "-o", "json").pools()
}

func explain(t testing.TB, kubeconfig, pool string) poolResult {
	t.Helper()
	return run(t, kubeconfig, exitYes, "explain", pool, "-o", "json").pools().pool(t, pool)
}
