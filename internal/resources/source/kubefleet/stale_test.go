package kubefleet

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"driftline.dev/driftline/internal/kube/objecttest"
	"driftline.dev/driftline/internal/kube/snapshot"
	"driftline.dev/driftline/internal/resources/source"
	"driftline.dev/driftline/internal/resources/source/sourcetest"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

// member returns a MemberCluster whose last heartbeat has that age at noon. agent and edit are laid over it.
func member(name string, age time.Duration, agent, edit string) string {
	status := objecttest.Object{}.Set("type: MemberAgent, lastReceivedHeartbeat: '%s'", noon.Add(-age).Format(time.RFC3339)).Set("%s", agent)
	return objecttest.Object{}.Set("apiVersion: cluster.kubernetes-fleet.io/v1, kind: MemberCluster, metadata: {name: %s}, status: {agentStatus: [%s]}",
		name, status).Set("%s", edit).String()
}

func resourceSnapshotOf(namespace, index string, latest bool) string {
	return objecttest.Object{}.Set(`apiVersion: %s/v1, kind: ResourceSnapshot, spec: {selectedResources: [{data: {a: hunter2}}]},
		metadata: {namespace: %s, name: app-%s, labels: {%s: app, %s: '%[3]s', %[6]s: '%[7]t'}}`, group, namespace, index, placementLabel, indexLabel, latestLabel, latest).String()
}

func readAt(t *testing.T, s Source, hub *snapshot.Snapshot, now time.Time) *source.Set {
	t.Helper()
	view, err := hub.View(now)
	if err != nil {
		t.Fatal(err)
	}
	set, err := s.readVerdicts(view)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestAStaleReportIsUnknown(t *testing.T) {
	const external = "spec: {strategy: {type: External}}"
	scheduled := func(status, reason string, generation int) string {
		return fmt.Sprintf("status: {conditions: [{type: ResourcePlacementScheduled, status: '%s', reason: %s, observedGeneration: %d}]}", status, reason, generation)
	}
	agent := func(name string, since time.Duration) string {
		return fmt.Sprintf("conditions: [{type: %s, status: 'False', lastTransitionTime: '%s'}]", name, noon.Add(-since).Format(time.RFC3339))
	}
	for name, test := range map[string]struct{ edit, others, want string }{
		"alive":                   {"", member("west", time.Minute, "", ""), "InSync Secret login ()"},
		"silent":                  {"", member("west", 5*time.Minute, "", ""), "Unknown Secret login (the agent of MemberCluster west has stopped"},
		"a long period":           {"", member("west", 11*time.Minute, "", "spec: {heartbeatPeriodSeconds: 600}"), "InSync Secret login ()"},
		"only a networking agent": {"", member("west", 0, "type: MultiClusterServiceAgent", ""), "has never sent a heartbeat"},
		"left":                    {"", member("west", 0, agent("Joined", 0), ""), "has not joined"},
		"briefly unhealthy":       {"", member("west", 0, agent("Healthy", time.Minute), ""), "InSync Secret login ()"},
		"unhealthy":               {"", member("west", 0, agent("Healthy", time.Hour), ""), "is not healthy"},
		"removed":                 {"", member("east", 0, "", ""), "MemberCluster west is gone"},
		"members not dumped":      {"", "", "InSync Secret login (); no MemberCluster was read"},
		"selection failed":        {scheduled("False", "InvalidResourceSelectors", 2), "", "Unknown Secret login (the hub has stopped updating"},
		"edit not observed":       {scheduled("True", "SchedulingPolicyFulfilled", 1), "", "the hub has not observed generation 2"},
		"too few clusters":        {scheduled("False", reasonUnfulfilled, 2), "", "Unknown ResourcePlacement app (the placement found fewer clusters than it asks for; check its policy); InSync Secret"},
		"a named cluster":         {"spec: {policy: {clusterNames: [east, west]}}", "", "Unknown ResourcePlacement app (the placement names this cluster"},
		"external and latest":     {external, resourceSnapshotOf("shop", "0", false) + resourceSnapshotOf("shop", "1", true), "InSync Secret login ()"},
		"external and behind":     {external, resourceSnapshotOf("shop", "2", true), "has resource index 1, and the hub's latest is 2"},
		"another's snapshot":      {external, resourceSnapshotOf("other", "1", true), "no ResourceSnapshot of the placement is marked as the latest"},
	} {
		t.Run(name, func(t *testing.T) {
			hub := objecttest.ReadSnapshot(t, []byte(shop("", test.edit).String()+test.others))
			got := sourcetest.Summary(readAt(t, Source{}, hub, noon), nil)
			if !strings.Contains(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
			var taken bytes.Buffer
			if err := hub.Take(ReadAll).WriteJSON(&taken); err != nil {
				t.Fatal(err)
			}
			again := sourcetest.Summary(readAt(t, Source{}, objecttest.ReadSnapshot(t, taken.Bytes()), noon), nil)
			if again != got || strings.Contains(taken.String(), "hunter2") {
				t.Errorf("a snapshot leaks, or gives %q:\n%s", again, &taken)
			}
		})
	}
}

func TestAHeartbeatThatCannotBeReadIsUnknown(t *testing.T) {
	header := `{apiVersion: driftline.dev/v1alpha1, kind: Snapshot, metadata: {name: hub}, format: 1, kinds: [{group: ` + group + `, kind: ResourcePlacement, state: Listed},
  {group: cluster.kubernetes-fleet.io, kind: MemberCluster, state: Failed, error: forbidden}]}` + "\n---\n"
	set := readAt(t, Source{Placements: []string{"shop/app"}}, objecttest.ReadSnapshot(t, []byte(header+shop("", "").String())), noon)
	if got := sourcetest.Summary(set, nil); got != "Unknown Secret login (its heartbeat could not be checked: forbidden)" {
		t.Errorf("got %q", got)
	}
}

func TestADumpWithNoTimeIsJudgedAtItsLatestHeartbeat(t *testing.T) {
	hub := objecttest.ReadSnapshot(t, []byte(shop("", "").String()+member("west", time.Hour, "", "")+member("east", 0, "", "")))
	if got := sourcetest.Summary(readAt(t, Source{}, hub, time.Time{}), nil); !strings.Contains(got, "has stopped sending heartbeats") {
		t.Errorf("got %q", got)
	}
}

func TestCredentialsAreHiddenUnlessAskedFor(t *testing.T) {
	const web = "group: apps, version: v1, kind: Deployment, namespace: shop, name: web"
	for _, detail := range []string{
		"path: /spec/containers/0/env/1/value, valueInHub: a, valueInMember: hunter2",
		"path: /spec/containers/0/env/-, valueInMember: 'map[name:DB_PASSWORD value:hunter2]'",
		"path: /data/url, valueInHub: 'db://u:p@h', valueInMember: hunter2",
	} {
		object := shop("driftedPlacements: [{"+web+", observedDrifts: [{"+detail+"}]}]", "")
		hub := objecttest.ReadSnapshot(t, []byte(object.String()))
		for _, show := range []bool{false, true} {
			if got := fmt.Sprint(readAt(t, Source{ShowValues: show}, hub, noon).Verdicts); strings.Contains(got, "hunter2") != show {
				t.Errorf("%s, shown = %t: %s", detail, show, got)
			}
		}
		var taken bytes.Buffer
		if err := hub.Take(ReadAll).WriteJSON(&taken); err != nil || strings.Contains(taken.String(), "hunter2") {
			t.Errorf("%s: %v in a snapshot:\n%s", detail, err, &taken)
		}
	}
}
