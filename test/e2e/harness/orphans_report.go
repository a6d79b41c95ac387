package harness

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// AwaitUnknown goes by the cause, since the condition is also Unknown while a connection is being made.
func (c *OrphanCluster) AwaitUnknown(cause string) {
	c.T.Helper()
	c.AwaitOrphansCondition("Unknown for "+cause, func(got metav1.Condition) bool {
		return got.Status == metav1.ConditionUnknown && strings.Contains(got.Message, cause)
	})
}

// AwaitOrphansCondition waits until the report's condition Orphans passes the test.
func (c *OrphanCluster) AwaitOrphansCondition(what string, test func(metav1.Condition) bool) {
	c.T.Helper()
	labtest.Eventually(c.T, "the condition Orphans to be "+what, func(context.Context) error {
		report := AwaitConditions[Conditioned](c.T, c.Management, DriftlineObject("ClusterReport", c.Namespace, c.Report))
		got := meta.FindStatusCondition(report.Status.Conditions, "Orphans")
		if got == nil {
			return errors.New("there is none")
		} else if !test(*got) {
			return fmt.Errorf("it is %+v", *got)
		}
		return nil
	})
}

// OrphanLedger is what the tests read of the cleanup's ledger.
type OrphanLedger struct {
	ClusterNamespace, Identity string
	Records                    []struct{ Name string }
}

// AwaitLedger waits until the Cluster's ledger passes the test.
func (c *OrphanCluster) AwaitLedger(what string, test func(OrphanLedger) bool) {
	c.T.Helper()
	labtest.Eventually(c.T, "the ledger of "+c.Namespace+" "+what, func(ctx context.Context) error {
		var list corev1.ConfigMapList
		if err := c.Management.Client.List(ctx, &list, client.InNamespace(lab.OperatorNamespace), client.HasLabels{"driftline.dev/ledger"}); err != nil {
			return err
		}
		last := errors.New("there is none")
		for _, item := range list.Items {
			var ledger OrphanLedger
			Must(c.T, json.Unmarshal([]byte(item.Data["ledger.json"]), &ledger))
			if ledger.ClusterNamespace == c.Namespace {
				if test(ledger) {
					return nil
				}
				last = fmt.Errorf("it is %s", item.Data["ledger.json"])
			}
		}
		return last
	})
}

// AwaitPin waits until the operator has recorded which cluster has the Nodes.
func (c *OrphanCluster) AwaitPin() {
	c.T.Helper()
	c.AwaitLedger("to pin the cluster", func(l OrphanLedger) bool { return l.Identity != "" })
}

// AwaitRecord waits until the operator has recorded that the Machine is being deleted.
func (c *OrphanCluster) AwaitRecord(machine string) {
	c.T.Helper()
	c.AwaitLedger("to record "+machine, func(l OrphanLedger) bool { return slices.Contains(l.Records, struct{ Name string }{machine}) })
}

// OrphanEntry is an orphan or a deleted Node, of a report or of the command line.
type OrphanEntry struct {
	Node      string   `json:"node"`
	Evidence  string   `json:"evidence"`
	Holds     []string `json:"holds"`
	Deletable bool     `json:"deletable"`
	Deleted   bool     `json:"deleted"`
}

// OrphanStatus lists the orphans and the deleted Nodes, of a ClusterReport or of the command line.
type OrphanStatus struct {
	Orphans      []OrphanEntry `json:"orphans"`
	DeletedNodes []OrphanEntry `json:"deletedNodes"`
}

// Entry returns that Machine's Node, which is empty if it is not listed.
func (c *OrphanCluster) Entry(entries []OrphanEntry, machine string) OrphanEntry {
	for _, entry := range entries {
		if entry.Node == c.NodeOf(machine) {
			return entry
		}
	}
	return OrphanEntry{}
}

// AwaitReport waits until the Cluster's report passes the test.
func (c *OrphanCluster) AwaitReport(what string, test func(OrphanStatus) bool) {
	c.T.Helper()
	labtest.Eventually(c.T, "the report of "+c.Namespace+" to show "+what, func(ctx context.Context) error {
		var report struct {
			Status OrphanStatus `json:"status"`
		}
		raw := DriftlineObject("ClusterReport", c.Namespace, c.Report)
		if err := c.Management.Client.Get(ctx, client.ObjectKeyFromObject(raw), raw); err != nil {
			return err
		}
		Must(c.T, runtime.DefaultUnstructuredConverter.FromUnstructured(raw.Object, &report))
		if !test(report.Status) {
			return fmt.Errorf("it has %+v", report.Status)
		}
		return nil
	})
}

// ExpectHeld waits for the hold, among any others.
func (c *OrphanCluster) ExpectHeld(machine, evidence, hold string) {
	c.T.Helper()
	c.AwaitReport(fmt.Sprint(machine, " ", evidence, " and held by ", hold), func(s OrphanStatus) bool {
		got := c.Entry(s.Orphans, machine)
		return got.Evidence == evidence && slices.Contains(got.Holds, hold)
	})
}

// ExpectOnlyHeld waits for exactly these holds, which shows that it is they that keep the Node.
func (c *OrphanCluster) ExpectOnlyHeld(machine, evidence string, holds ...string) {
	c.T.Helper()
	c.AwaitReport(fmt.Sprint(machine, " ", evidence, " and held only by ", holds), func(s OrphanStatus) bool {
		got := c.Entry(s.Orphans, machine)
		return got.Evidence == evidence && slices.Equal(got.Holds, holds)
	})
	c.ExpectNode(machine)
}

// ExpectNoOrphan waits until a Node that exists is not listed.
func (c *OrphanCluster) ExpectNoOrphan(machine string) {
	c.T.Helper()
	c.AwaitReport("no orphan for "+machine, func(s OrphanStatus) bool { return c.Entry(s.Orphans, machine).Node == "" })
	c.ExpectNode(machine)
}

// ExpectDeleted waits until the Machine's Node has gone on that evidence. The Node of [Keeper] must stay.
func (c *OrphanCluster) ExpectDeleted(machine, evidence string) {
	c.T.Helper()
	c.AwaitReport(machine+" deleted as "+evidence, func(s OrphanStatus) bool { return c.Entry(s.DeletedNodes, machine).Evidence == evidence })
	c.AwaitNodeGone(machine)
	c.ExpectNode(Keeper)
}

// AwaitEvent waits for an event with that reason on the Cluster's report.
func (c *OrphanCluster) AwaitEvent(reason string) {
	c.T.Helper()
	labtest.Eventually(c.T, "the event "+reason, func(ctx context.Context) error {
		var events corev1.EventList
		err := c.Management.Client.List(ctx, &events, client.InNamespace(c.Namespace), client.MatchingFields{"reason": reason, "involvedObject.name": c.Report})
		if err == nil && len(events.Items) == 0 {
			return errors.New("there is none")
		}
		return err
	})
}

// ExpectUnreadable waits until the report says that a read failed. The Node of [Victim] must stay.
func (c *OrphanCluster) ExpectUnreadable() {
	c.T.Helper()
	AwaitConditions[Conditioned](c.T, c.Management, DriftlineObject("ClusterReport", c.Namespace, c.Report), "Orphans=Unknown/Unreadable")
	c.ExpectNode(Victim)
}
