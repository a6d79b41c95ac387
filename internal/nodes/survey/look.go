package survey

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/managers/clusterapi"
	"driftline.dev/driftline/internal/managers/karpenter"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/upgrade"
)

// opener gives a view of a source: from a fresh list, or from its watches.
type opener func(context.Context, fleet.Source) (*kube.View, error)

// looker makes one Survey.
type looker struct {
	Selection
	Survey
	view *kube.View
	// unpaired is set when a workload context that the user gave could not be used.
	unpaired bool
	// kept is nil if every pool is to be assessed anew.
	kept *assessments
}

// listed is what one lister found in one view.
type listed struct {
	pool.Listing
	lister Lister
	view   *kube.View
	err    error
}

func (f *Fleet) looking(selection Selection, open opener) func(context.Context, fleet.Source) (Survey, error) {
	return func(ctx context.Context, source fleet.Source) (Survey, error) {
		view, err := open(ctx, source)
		if err != nil {
			return Survey{}, err
		}
		l := &looker{Selection: selection, Survey: Survey{Now: f.Clock(view)}, view: view}
		l.run(func(home pool.Home) (*kube.View, error) {
			if workload, paired := f.Workload(home.Namespace, home.Name); paired {
				return open(ctx, workload)
			}
			return nil, nil
		})
		return l.Survey, nil
	}
}

// noWorkloads pairs no Cluster with a context of its own.
func noWorkloads(pool.Home) (*kube.View, error) { return nil, nil }

func (l *looker) run(openWorkload func(pool.Home) (*kube.View, error)) {
	found := l.list(l.view, nil)
	own := l.findClusters(found)
	l.own = own
	var remote []*site
	for _, s := range l.Clusters {
		if !s.Local && l.connect(s, openWorkload) {
			remote = append(remote, s)
		}
	}
	for _, listing := range found {
		l.assess(listing, own)
	}
	for _, s := range remote {
		for _, listing := range l.list(s.view, found) {
			l.assess(listing, s)
		}
	}
	// A management cluster with nothing of its own to show is not worth a row.
	if own.Namespace == "" && len(l.Clusters) > 1 && (len(own.Pools)+len(own.Errors) == 0 || l.Namespace != "") {
		l.Clusters = slices.DeleteFunc(l.Clusters, func(s *site) bool { return s == own })
	}
	l.noteMissing(found)
	l.Notes = append(l.Notes, l.view.Notes()...)
	slices.SortFunc(l.Pools, func(a, b *pool.Pool) int { return a.Compare(b.Ref) })
	if l.Unlisted != nil && !l.unpaired && l.foundAll(l.Pools) {
		for _, failure := range l.Unlisted.Errors {
			l.Notes = append(l.Notes, "other pools were not listed: "+failure)
		}
		l.Unlisted = nil
	}
}

// list runs the managers, and then groups the Nodes that they leave. For a workload cluster, management is what was
// listed in its management cluster, and the clusters that it manages in turn are left out.
func (l *looker) list(view *kube.View, management []listed) (found []listed) {
	// With a choice of pools, the drift may be in one that is left out.
	if !l.inventory && len(l.Names) == 0 && l.Namespace == "" && (l.Labels == nil || l.Labels.Empty()) {
		karpenter.Anticipate(view)
	}
	for _, manager := range l.managers() {
		always, _ := manager.Needs()
		view.Prefetch(always...)
	}
	for _, manager := range l.managers() {
		if listing, err := manager.List(view); management == nil || !listing.Namespaced {
			found = append(found, listed{listing, manager, view, err})
		}
	}
	groups := l.nodeGroups(slices.Concat(management, found))
	listing, err := groups.List(view)
	return append(found, listed{listing, groups, view, err})
}

// findClusters returns the cluster that the view is of.
func (l *looker) findClusters(found []listed) (own *site) {
	for _, listing := range found {
		for _, managed := range listing.Clusters {
			s := &site{Cluster: upgrade.Cluster{Cluster: managed, Context: l.view.Name}}
			if managed.Local {
				own = s
			} else if listing.err != nil {
				s.Errors = fleet.Causes(listing.err)
			}
			l.Clusters = append(l.Clusters, s)
		}
	}
	if own == nil {
		own = &site{Cluster: upgrade.Cluster{Cluster: pool.Cluster{Home: pool.Home{Name: l.view.Name}, Local: true}, Context: l.view.Name}}
		l.Clusters = append([]*site{own}, l.Clusters...)
	}
	own.see(l.view)
	return own
}

func (s *site) see(view *kube.View) {
	s.view, s.ServerVersion, s.NodesSeen = view, view.ServerVersion(), true
}

// connect reports whether the user paired the cluster with a context that really is that cluster.
func (l *looker) connect(s *site, openWorkload func(pool.Home) (*kube.View, error)) bool {
	view, err := openWorkload(s.Home)
	if view != nil {
		if found, joined := clusterapi.Identify(l.view, view, s.Home); found != s.Home && (joined || found != pool.Home{} || view.Name == l.view.Name) {
			err = fmt.Errorf("%s has none of its Nodes, or they cannot be read", view.Name)
		}
	}
	if err != nil {
		err = fmt.Errorf("the workload context of Cluster %s: %w", s.Name, err)
		s.Errors, l.unpaired = append(s.Errors, err.Error()), true
		l.failToList(l.view.Name, err)
	} else if view != nil {
		s.see(view)
	}
	return s.view != nil
}

func (l *looker) workloadView(home pool.Home) *kube.View {
	if s := l.site(home); s != nil {
		return s.view
	}
	return nil
}

func (l *looker) site(home pool.Home) *site {
	if at := slices.IndexFunc(l.Clusters, func(s *site) bool { return s.Home == home }); at >= 0 {
		return l.Clusters[at]
	}
	return nil
}

// assess adds the selected pools of a listing. Those that name no cluster belong to the one that they were read from.
func (l *looker) assess(listing listed, own *site) {
	if listing.err != nil {
		own.Errors = append(own.Errors, fleet.Causes(listing.err)...)
		if listing.Namespaced || l.includesClusterScoped(own.Home) {
			l.failToList(l.view.Name, listing.err)
		}
	}
	l.Notes = append(l.Notes, listing.Notes...)
	for _, heading := range listing.Pools {
		if !l.includes(heading, own.Home) {
			continue
		}
		p := l.assessOne(listing, heading, own)
		if p == nil {
			continue
		}
		l.Pools = append(l.Pools, p)
		if s := l.site(p.Home); s != nil {
			s.Pools = append(s.Pools, p)
		}
	}
}

func (l *looker) assessOne(listing listed, heading pool.Heading, own *site) *pool.Pool {
	assess := func(view *kube.View) *pool.Pool {
		p := listing.lister.Assess(view, heading.Ref, l.Now)
		if p == nil {
			return nil
		}
		if p.Labels = heading.Labels; p.Home == (pool.Home{}) {
			p.Home, p.Cluster = own.Home, own.Name
		}
		return p
	}
	// A node group is made of what its listing found, which no trace shows.
	if _, traceable := listing.lister.(Manager); !traceable || l.kept == nil {
		return assess(listing.view)
	}
	return l.kept.of(heading.Ref, own.Home, listing.view, assess)
}

func (l *looker) noteMissing(found []listed) {
	if slices.ContainsFunc(found, func(listing listed) bool { return listing.Installed || listing.err != nil }) {
		return
	}
	var names []string
	for _, manager := range l.managers() {
		names = append(names, manager.Name())
	}
	if l.view.Dump {
		l.Notes = append(l.Notes, "the dump has no pools of "+strings.Join(names, " or "))
	} else {
		l.Notes = append(l.Notes, strings.Join(names, " is not installed in this cluster, nor is "))
	}
}
