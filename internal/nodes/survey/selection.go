package survey

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"driftline.dev/driftline/internal/managers/nodegroup"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/version"
	"driftline.dev/driftline/internal/support/text"
)

// Selection says which pools a command is about. The zero Selection is all of them.
type Selection struct {
	// Names are NAME or KIND/NAME.
	Names []string
	// Namespace leaves out the pools of other namespaces, and cluster-scoped ones unless they are named.
	Namespace string
	Labels    labels.Selector
	// PoolLabels name further node groups.
	PoolLabels []string
	// Version is what node groups should run.
	Version *version.Version

	// WholeClusters keeps cluster-scoped pools in spite of Namespace, so that a cluster's totals and skew hold.
	WholeClusters bool

	// inventory is set by a command that is about whole clusters, and needs no blockers.
	inventory bool
}

func (s Selection) includesClusterScoped(own pool.Home) bool {
	return s.Namespace == "" || s.Namespace == own.Namespace || len(s.Names) > 0 || s.WholeClusters
}

func (s Selection) includes(h pool.Heading, own pool.Home) bool {
	inScope := s.Namespace == "" || h.Namespace == s.Namespace || h.Namespace == "" && s.includesClusterScoped(own)
	return inScope && (s.Labels == nil || s.Labels.Matches(labels.Set(h.Labels))) &&
		(len(s.Names) == 0 || slices.ContainsFunc(s.Names, func(name string) bool { return named(h.Ref, name) }))
}

var shortKinds = map[string]string{
	"md": "machinedeployment", "ms": "machineset", "mp": "machinepool", "kcp": "kubeadmcontrolplane", "ng": "nodegroup",
}

// named accepts a kind as kubectl does: in any case, short, in the plural, or with its group.
func named(ref pool.Ref, argument string) bool {
	kind, name, qualified := strings.Cut(argument, "/")
	if !qualified {
		return ref.Name == argument
	}
	kind, _, _ = strings.Cut(strings.ToLower(kind), ".")
	actual := strings.ToLower(ref.Kind)
	return ref.Name == name && (kind == actual || kind == actual+"s" || shortKinds[kind] == actual)
}

// foundAll reports whether pools were named, and each name has been found.
func (s Selection) foundAll(pools []*pool.Pool) bool {
	return len(s.Names) > 0 && !slices.ContainsFunc(s.Names, func(name string) bool {
		return !slices.ContainsFunc(pools, func(p *pool.Pool) bool { return named(p.Ref, name) })
	})
}

// check fails for an argument that means nothing, or several things. While something is unreadable it may mean
// something there, and the Unknown row says so.
func (f *Fleet) check(s Selection, surveys []Survey) error {
	incomplete := slices.ContainsFunc(surveys, func(survey Survey) bool { return survey.Unlisted != nil })
	for _, name := range s.Names {
		found := incomplete
		for _, survey := range surveys {
			var matches []string
			for _, p := range survey.Pools {
				if named(p.Ref, name) {
					matches = append(matches, qualifiedName(p.Ref))
				}
			}
			if len(matches) > 1 {
				return fmt.Errorf("%q is ambiguous: it could be %s; use KIND/NAME or -n", name, text.Some(matches))
			}
			found = found || len(matches) > 0
		}
		if !found {
			return noMatch(fmt.Sprintf("no pool is named %q", name), surveys)
		}
	}
	if s.Version != nil && !incomplete && !slices.ContainsFunc(surveys, hasNodeGroup) {
		return errors.New("--version applies to NodeGroups, and none is selected")
	}
	return f.checkPairings(surveys, incomplete)
}

func hasNodeGroup(survey Survey) bool {
	return slices.ContainsFunc(survey.Pools, func(p *pool.Pool) bool { return p.Kind == nodegroup.Kind && p.NoGate == "" })
}

func (f *Fleet) checkPairings(surveys []Survey, incomplete bool) error {
	for _, name := range slices.Sorted(maps.Keys(f.Workloads)) {
		matches := 0
		for _, survey := range surveys {
			for _, s := range survey.Clusters {
				if s.Namespace != "" && s.Home.Matches(name) {
					matches++
				}
			}
		}
		if matches == 0 && !incomplete {
			return fmt.Errorf("--workload-context: there is no Cluster %q", name)
		} else if matches > 1 {
			return fmt.Errorf("--workload-context: several Clusters are named %q; use NAMESPACE/NAME and one management context", name)
		}
	}
	return nil
}

func noMatch(message string, surveys []Survey) error {
	if len(surveys) == 1 && len(surveys[0].Notes) > 0 {
		message += ": " + surveys[0].Notes[0]
	}
	return errors.New(message)
}

func qualifiedName(ref pool.Ref) string {
	if ref.Namespace == "" {
		return ref.Kind + "/" + ref.Name
	}
	return ref.Kind + "/" + ref.Name + " in " + ref.Namespace
}
