// Package cleanup finds the orphaned Nodes of clusters, and deletes those that the user agrees to. It learns who owns
// a Node from the managers that implement NodeOwner.
package cleanup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

// Orphans is the result of the orphans command.
type Orphans struct {
	fleet.Document
	Orphans []orphan.Orphan `json:"orphans"`
}

// OrphanRequest says how to look for orphans.
type OrphanRequest struct {
	Owners   Owners
	Settings orphan.Settings
	// OperatorNamespace is where the operator keeps what it has witnessed.
	OperatorNamespace string
}

// Search is what was found in each cluster, and how to reach the cluster again to delete it.
type Search struct {
	request OrphanRequest
	sites   []site
}

// site is one cluster's part of a Search.
type site struct {
	name                 string
	management, workload fleet.Source
	// cluster is zero for a source's own Nodes. judgedAs is the managed cluster that the Nodes were judged against, if any.
	cluster, judgedAs pool.ClusterID
	identity          string
	ledger            orphan.Ledger
	found             []orphan.Orphan
	notes, failures   []string
	// sent has, by UID, the Nodes whose delete was accepted.
	sent map[string]orphan.Orphan
}

// Result returns the orphans of all clusters.
func (s *Search) Result() *Orphans {
	result := &Orphans{Document: fleet.NewDocument("OrphanList"), Orphans: []orphan.Orphan{}}
	for _, site := range s.sites {
		result.Orphans = append(result.Orphans, site.found...)
		for _, note := range site.notes {
			result.Notes = append(result.Notes, site.name+": "+note)
		}
		for _, failure := range site.failures {
			result.Errors = append(result.Errors, site.name+": "+failure)
		}
	}
	return result
}

// List returns the Nodes that may have outlived their machine.
func List(ctx context.Context, f *fleet.Fleet, request OrphanRequest) *Orphans {
	return search(ctx, f, request).Result()
}

// Find searches as List does, and checks that each cluster and Node that the user named was found exactly once.
func Find(ctx context.Context, f *fleet.Fleet, request OrphanRequest) (*Search, error) {
	found := search(ctx, f, request)
	result := found.Result()
	for name := range f.Workloads {
		matches := slices.DeleteFunc(slices.Clone(found.sites), func(s site) bool { return !s.cluster.Managed() || !s.cluster.Matches(name) })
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
	return found, nil
}

func search(ctx context.Context, f *fleet.Fleet, request OrphanRequest) *Search {
	sites := fleet.Each(ctx, f, func(ctx context.Context, source fleet.Source) ([]site, error) {
		return (&finder{OrphanRequest: request, fleet: f}).sites(ctx, source)
	}, func(source fleet.Source, err error) []site {
		return []site{{name: source.Name, failures: []string{err.Error()}}}
	})
	return &Search{request, slices.Concat(sites...)}
}

// finder searches one source, and the clusters that it manages.
type finder struct {
	OrphanRequest
	fleet   *fleet.Fleet
	ledgers []storedLedger
}

func (f *finder) sites(ctx context.Context, source fleet.Source) ([]site, error) {
	view, err := f.fleet.View(ctx, source)
	if err != nil {
		return nil, err
	}
	f.ledgers, err = readLedgers(ctx, f.fleet, source, f.OperatorNamespace)
	own := site{name: source.Name, management: source, workload: source}
	f.find(&own, view, view)
	if err != nil {
		own.notes = append(own.notes, fmt.Sprintf("what the operator has witnessed was not read: %v", err))
	}
	sites := []site{own}
	for _, managed := range f.Owners.clusters(view) {
		s := site{name: managed.Name, management: source, cluster: managed.ClusterID}
		if managed.LeavesOrphans != "" {
			s.notes = append(s.notes, managed.LeavesOrphans)
		}
		workload, paired := f.fleet.Workload(managed.Namespace, managed.Name)
		unread := fmt.Sprintf("its Nodes were not read: give --workload-context %s=CONTEXT", managed.Name)
		switch {
		case paired:
			s.workload = workload
			f.findInWorkload(ctx, &s)
			if s.cluster == own.judgedAs && s.identity == own.identity {
				s.found, s.failures = nil, nil // It manages itself, and has been read.
			}
		case s.cluster == own.judgedAs:
		case len(f.fleet.Workloads)+len(f.Settings.Only) > 0:
			s.notes = append(s.notes, unread) // The user has chosen others.
		default:
			s.failures = []string{unread}
		}
		sites = append(sites, s)
	}
	return sites, nil
}

func (f *finder) findInWorkload(ctx context.Context, s *site) {
	// A new view of the management cluster, so that the owners are listed after these Nodes.
	management, managementErr := f.fleet.View(ctx, s.management)
	workload, workloadErr := f.fleet.View(ctx, s.workload)
	if err := errors.Join(workloadErr, managementErr); err != nil {
		s.failures = fleet.Causes(err)
		return
	}
	f.find(s, management, workload)
}

func (f *finder) find(s *site, management, workload *kube.View) {
	r := reader{owners: f.Owners, management: management, workload: workload, cluster: s.cluster}
	facts := r.facts(s.ledger)
	at := slices.IndexFunc(f.ledgers, func(l storedLedger) bool {
		return l.isAbout(s.cluster) && l.ClusterUID == facts.Cluster.UID && (l.ClusterUID != "" || l.Identity == facts.Identity)
	})
	if at >= 0 {
		s.ledger = f.ledgers[at].Ledger
		facts = r.facts(s.ledger)
	}
	now := f.fleet.Clock(workload)
	orphans := func() []orphan.Orphan {
		return orphan.Find(&facts, s.ledger.Witness(&facts, now), nil, f.Settings, now)
	}
	// Leases are many and can only hold an orphan, so they are read only if there is one. Our snapshots leave them out.
	if (s.workload.Snapshot == nil || workload.Dump) && len(orphans()) > 0 {
		r.leases = workload
		facts = r.facts(s.ledger)
	}
	s.identity, s.judgedAs = facts.Identity, pool.ClusterID{Namespace: facts.Cluster.Namespace, Name: facts.Cluster.Name}
	s.name, s.failures = cmp.Or(facts.Cluster.Name, s.name), facts.Failures
	s.found, s.notes = orphans(), append(s.notes, workload.Notes()...)
	if s.cluster != (pool.ClusterID{}) {
		s.failures = s.ledger.Gaps(&facts, s.found)
	}
	for i := range s.found {
		s.found[i].Cluster = s.name
	}
}
