// Package cleanup finds the orphaned Nodes of clusters, and deletes those that the user agrees to.
package cleanup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/managers/clusterapi"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

// Orphans is the result of the orphans command.
type Orphans struct {
	fleet.Document
	Orphans []orphan.Orphan `json:"orphans"`

	sites []orphanSite
}

// OrphanRequest says how to look for orphans.
type OrphanRequest struct {
	Settings orphan.Settings
	// OperatorNamespace is where the operator keeps what it has witnessed.
	OperatorNamespace string
}

// orphanSite is one cluster's part of the result, and how to get back to it.
type orphanSite struct {
	name                 string
	management, workload fleet.Source
	// home is zero for the source's own Nodes. read is the Cluster that the Nodes were judged against, if any.
	home, read      pool.ClusterID
	identity        string
	ledger          orphan.Ledger
	found           []orphan.Orphan
	notes, failures []string
	// sent has, by UID, the Nodes whose delete was accepted.
	sent map[string]orphan.Orphan
}

// List is Find without the check that the request's names mean something.
func List(ctx context.Context, f *fleet.Fleet, request OrphanRequest) *Orphans {
	result := &Orphans{Document: fleet.NewDocument("OrphanList"), Orphans: []orphan.Orphan{}}
	result.sites = slices.Concat(fleet.Each(ctx, f, func(ctx context.Context, source fleet.Source) ([]orphanSite, error) {
		return orphanSites(ctx, f, source, request)
	}, func(source fleet.Source, err error) []orphanSite {
		return []orphanSite{{name: source.Name, failures: []string{err.Error()}}}
	})...)
	for _, s := range result.sites {
		result.Orphans = append(result.Orphans, s.found...)
		for _, note := range s.notes {
			result.Notes = append(result.Notes, s.name+": "+note)
		}
		for _, failure := range s.failures {
			result.Errors = append(result.Errors, s.name+": "+failure)
		}
	}
	return result
}

// Find lists the Nodes that may have outlived their machine.
func Find(ctx context.Context, f *fleet.Fleet, request OrphanRequest) (*Orphans, error) {
	result := List(ctx, f, request)
	for name := range f.Workloads {
		matches := slices.DeleteFunc(slices.Clone(result.sites), func(s orphanSite) bool { return s.home.Namespace == "" || !s.home.Matches(name) })
		if len(matches) > 1 || len(matches) == 0 && len(result.Errors) == 0 {
			return nil, fmt.Errorf("--workload-context: %q must name exactly one Cluster, as NAME or NAMESPACE/NAME", name)
		}
	}
	for _, name := range request.Settings.Only {
		matches := slices.DeleteFunc(slices.Clone(result.Orphans), func(o orphan.Orphan) bool { return o.Name != name })
		if len(matches) > 1 {
			return nil, fmt.Errorf("several clusters have an orphan named %q: choose one with --context", name)
		} else if len(matches) == 0 && len(result.Errors) == 0 {
			return nil, fmt.Errorf("%q is not an orphan: there is no such Node, it has an owner, or it is Ready with no evidence against it", name)
		}
	}
	return result, nil
}

func orphanSites(ctx context.Context, f *fleet.Fleet, source fleet.Source, request OrphanRequest) ([]orphanSite, error) {
	view, err := f.View(ctx, source)
	if err != nil {
		return nil, err
	}
	ledgers, ledgerErr := readLedgers(ctx, f, source, request.OperatorNamespace)
	own := orphanSite{name: source.Name, management: source, workload: source}
	findOrphans(f, &own, view, view, ledgers, request.Settings)
	if ledgerErr != nil {
		own.notes = append(own.notes, fmt.Sprintf("what the operator has witnessed was not read: %v", ledgerErr))
	}
	sites := []orphanSite{own}
	for _, managed := range (clusterapi.Manager{}).Clusters(view) {
		s := orphanSite{name: managed.Name, management: source, home: managed.ClusterID}
		if managed.LeavesOrphans != "" {
			s.notes = append(s.notes, managed.LeavesOrphans)
		}
		workload, paired := f.Workload(managed.ClusterID.Namespace, managed.ClusterID.Name)
		unread := fmt.Sprintf("its Nodes were not read: give --workload-context %s=CONTEXT", managed.Name)
		switch {
		case paired:
			s.workload = workload
			findWorkloadOrphans(ctx, f, &s, ledgers, request.Settings)
			if s.home == own.read && s.identity == own.identity {
				s.found, s.failures = nil, nil // It manages itself, and has been read.
			}
		case s.home == own.read:
		case len(f.Workloads)+len(request.Settings.Only) > 0:
			s.notes = append(s.notes, unread) // The user has chosen others.
		default:
			s.failures = []string{unread}
		}
		sites = append(sites, s)
	}
	return sites, nil
}

func findWorkloadOrphans(ctx context.Context, f *fleet.Fleet, s *orphanSite, ledgers []storedLedger, settings orphan.Settings) {
	// A view of its own, so that the owners are listed after these Nodes.
	management, managementErr := f.View(ctx, s.management)
	if nodes, err := f.View(ctx, s.workload); err != nil || managementErr != nil {
		s.failures = fleet.Causes(errors.Join(err, managementErr))
	} else {
		findOrphans(f, s, management, nodes, ledgers, settings)
	}
}

func findOrphans(f *fleet.Fleet, s *orphanSite, management, workload *kube.View, ledgers []storedLedger, settings orphan.Settings) {
	views := orphanViews{management: management, workload: workload, home: s.home}
	facts := views.facts(s.ledger)
	if at := slices.IndexFunc(ledgers, func(l storedLedger) bool {
		return l.speaksFor(s.home) && l.ClusterUID == facts.Cluster.UID && (l.ClusterUID != "" || l.Identity == facts.Identity)
	}); at >= 0 {
		s.ledger = ledgers[at].Ledger
		facts = views.facts(s.ledger)
	}
	now := f.Clock(workload)
	// Leases are many and only ever hold an orphan, and a snapshot of ours leaves them out.
	if (s.workload.Snapshot == nil || workload.Dump) && len(orphan.Find(&facts, s.ledger.Witness(&facts, now), nil, settings, now)) > 0 {
		views.leases = workload
		facts = views.facts(s.ledger)
	}
	s.identity, s.read = facts.Identity, pool.ClusterID{Namespace: facts.Cluster.Namespace, Name: facts.Cluster.Name}
	s.name, s.failures = cmp.Or(facts.Cluster.Name, s.name), facts.Failures
	s.found, s.notes = orphan.Find(&facts, s.ledger.Witness(&facts, now), nil, settings, now), append(s.notes, workload.Notes()...)
	if s.home != (pool.ClusterID{}) {
		s.failures = s.ledger.Doubts(&facts, s.found)
	}
	for i := range s.found {
		s.found[i].Cluster = s.name
	}
}
