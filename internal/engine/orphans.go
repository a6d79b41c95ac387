package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/managers/clusterapi"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

// Orphans is the result of the orphans command.
type Orphans struct {
	Document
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
	management, workload Source
	// home is zero for the source's own Nodes. read is the Cluster that the Nodes were judged against, if any.
	home, read      pool.Home
	identity        string
	ledger          orphan.Ledger
	found           []orphan.Orphan
	notes, failures []string
	// sent has, by UID, the Nodes whose delete was accepted.
	sent map[string]orphan.Orphan
}

func (f *Fleet) listOrphans(ctx context.Context, request OrphanRequest) *Orphans {
	result := &Orphans{Document: newDocument("OrphanList"), Orphans: []orphan.Orphan{}}
	result.sites = slices.Concat(each(ctx, f, func(ctx context.Context, source Source) ([]orphanSite, error) {
		return f.orphanSites(ctx, source, request)
	}, func(source Source, err error) []orphanSite {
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

// Orphans lists the Nodes that may have outlived their machine.
func (f *Fleet) Orphans(ctx context.Context, request OrphanRequest) (*Orphans, error) {
	result := f.listOrphans(ctx, request)
	for name := range f.Workloads {
		matches := slices.DeleteFunc(slices.Clone(result.sites), func(s orphanSite) bool { return s.home.Namespace == "" || !namesCluster(name, s.home) })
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

func (f *Fleet) orphanSites(ctx context.Context, source Source, request OrphanRequest) ([]orphanSite, error) {
	view, err := f.open(ctx, source)
	if err != nil {
		return nil, err
	}
	ledgers, ledgerErr := f.readLedgers(ctx, source, request.OperatorNamespace)
	own := orphanSite{name: source.Name, management: source, workload: source}
	f.findOrphans(&own, view, view, ledgers, request.Settings)
	if ledgerErr != nil {
		own.notes = append(own.notes, fmt.Sprintf("what the operator has witnessed was not read: %v", ledgerErr))
	}
	sites := []orphanSite{own}
	listing, _ := clusterapi.Manager{}.List(view) // The facts report what could not be read.
	for _, managed := range listing.Clusters {
		s := orphanSite{name: managed.Name, management: source, home: managed.Home}
		if managed.LeavesOrphans != "" {
			s.notes = append(s.notes, managed.LeavesOrphans)
		}
		workload, paired := f.workloadOf(managed.Home)
		unread := fmt.Sprintf("its Nodes were not read: give --workload-context %s=CONTEXT", managed.Name)
		switch {
		case paired:
			s.workload = workload
			f.findWorkloadOrphans(ctx, &s, ledgers, request.Settings)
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

func (f *Fleet) findWorkloadOrphans(ctx context.Context, s *orphanSite, ledgers []storedLedger, settings orphan.Settings) {
	// A view of its own, so that the owners are listed after these Nodes.
	management, managementErr := f.open(ctx, s.management)
	if nodes, err := f.open(ctx, s.workload); err != nil || managementErr != nil {
		s.failures = causes(errors.Join(err, managementErr))
	} else {
		f.findOrphans(s, management, nodes, ledgers, settings)
	}
}

func (f *Fleet) findOrphans(s *orphanSite, management, workload *kube.View, ledgers []storedLedger, settings orphan.Settings) {
	views := orphanViews{management: management, workload: workload, home: s.home}
	facts := views.facts(s.ledger)
	if at := slices.IndexFunc(ledgers, func(l storedLedger) bool {
		return l.speaksFor(s.home) && l.ClusterUID == facts.Cluster.UID && (l.ClusterUID != "" || l.Identity == facts.Identity)
	}); at >= 0 {
		s.ledger = ledgers[at].Ledger
		facts = views.facts(s.ledger)
	}
	now := f.clock(workload)
	// Leases are many and only ever hold an orphan, and a snapshot of ours leaves them out.
	if (s.workload.Snapshot == nil || workload.Dump) && len(orphan.Find(&facts, s.ledger.Witness(&facts, now), nil, settings, now)) > 0 {
		views.leases = workload
		facts = views.facts(s.ledger)
	}
	s.identity, s.read = facts.Identity, pool.Home{Namespace: facts.Cluster.Namespace, Name: facts.Cluster.Name}
	s.name, s.failures = cmp.Or(facts.Cluster.Name, s.name), facts.Failures
	s.found, s.notes = orphan.Find(&facts, s.ledger.Witness(&facts, now), nil, settings, now), append(s.notes, workload.Notes()...)
	if s.home != (pool.Home{}) {
		s.failures = s.ledger.Doubts(&facts, s.found)
	}
	for i := range s.found {
		s.found[i].Cluster = s.name
	}
}
