package survey

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/upgrade"
	"driftline.dev/driftline/internal/nodes/version"
	"driftline.dev/driftline/internal/support/text"
)

// ClusterRef names a cluster in a result. Only a Cluster API Cluster has a namespace.
type ClusterRef struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	Context   string `json:"context"`
}

func (s *site) ref() ClusterRef { return ClusterRef{s.Name, s.Namespace, s.Context} }

// Title names the cluster as briefly as tells it from the others.
func (r ClusterRef) Title(others []ClusterRef) string {
	name := r.Name
	if r.Namespace != "" && slices.ContainsFunc(others, func(o ClusterRef) bool { return o.Name == r.Name && o.Namespace != r.Namespace }) {
		name = r.Namespace + "/" + name
	}
	if r.Context != r.Name && slices.ContainsFunc(others, func(o ClusterRef) bool { return o.Name == r.Name && o.Context != r.Context }) {
		name += " (" + r.Context + ")"
	}
	return name
}

// Versions is the result of the versions command.
type Versions struct {
	fleet.Document
	Clusters []ClusterVersions `json:"clusters"`
}

// ClusterVersions is what one cluster runs.
type ClusterVersions struct {
	ClusterRef
	ControlPlane  VersionList    `json:"controlPlane"`
	Workers       VersionList    `json:"workers"`
	ServerVersion string         `json:"apiServerVersion,omitempty"`
	Skew          *upgrade.Skew  `json:"skew,omitzero"`
	Pools         []PoolVersions `json:"pools"`
	// Errors say which versions are Unknown.
	Errors []string `json:"errors"`
}

// VersionList holds versions, oldest first.
type VersionList struct {
	Versions []version.Count `json:"versions"`
}

// PoolVersions is what one pool runs.
type PoolVersions struct {
	Kind         string `json:"kind"`
	Namespace    string `json:"namespace"`
	Name         string `json:"name"`
	ControlPlane bool   `json:"controlPlane"`
	Declared     string `json:"declaredVersion,omitempty"`
	VersionList
	Sets []pool.Set `json:"machineSets"`
}

// sites surveys the fleet for the named clusters, or for all. With pdbs it also reads their PodDisruptionBudgets.
func (f *Fleet) sites(ctx context.Context, names []string, selection Selection, pdbs bool, into *fleet.Document) (sites []*site, refs []ClusterRef, err error) {
	selection.inventory, selection.WholeClusters, selection.Labels = true, true, nil // Totals and skew are of the whole cluster.
	look := f.looking(selection, f.View)
	wanted := func(s *site) bool {
		return len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return s.Home.Matches(name) })
	}
	surveys := fleet.Each(ctx, f.Fleet, func(ctx context.Context, source fleet.Source) (Survey, error) {
		survey, err := look(ctx, source)
		for _, s := range survey.Clusters {
			if pdbs && wanted(s) {
				s.readPDBs()
			}
		}
		return survey, err
	}, failedSurvey)
	if err := f.check(selection, surveys); err != nil {
		return nil, nil, err
	}
	missing := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.ContainsFunc(surveys, func(survey Survey) bool {
			return slices.ContainsFunc(survey.Clusters, func(s *site) bool { return s.Home.Matches(name) })
		})
	})
	excused := false
	for i, survey := range surveys {
		for _, s := range survey.Clusters {
			// A cluster that was not found may be behind one that could not be read.
			mayHide := len(missing) > 0 && len(s.Errors) > 0 && s.Namespace == ""
			excused = excused || mayHide
			if mayHide || wanted(s) && (selection.Namespace == "" || s.Namespace == "" || s.Namespace == selection.Namespace) {
				slices.SortFunc(s.Pools, func(a, b *pool.Pool) int { return a.Compare(b.Ref) })
				sites, refs = append(sites, s), append(refs, s.ref())
			}
		}
		for _, note := range survey.Notes {
			into.Notes = append(into.Notes, f.Prefix(f.Sources[i].Name)+note)
		}
	}
	if len(missing) > 0 && !excused || len(sites) == 0 {
		return nil, nil, fmt.Errorf("no cluster matches %s", text.Some(append(missing, "the selection")[:max(1, len(missing))]))
	}
	return sites, refs, nil
}

func (s *site) readPDBs() {
	if s.view == nil {
		return
	}
	pdbs, err := builtin.PDBs.Peek(s.view)
	if s.PDBError = err; pdbs.Absent() {
		s.PDBError = errors.New("the dump has none")
	}
	for _, pdb := range pdbs.All() {
		if pdb.NeverAllows() {
			s.RigidPDBs = append(s.RigidPDBs, pdb.Key().String())
		}
	}
}

// versions leaves the pools out. The error says why there is no skew.
func (s *site) versions() (c ClusterVersions, err error) {
	c = ClusterVersions{
		ClusterRef: s.ref(), ControlPlane: VersionList{s.ControlPlane()}, Workers: VersionList{s.Workers()},
		ServerVersion: s.ServerVersion, Pools: []PoolVersions{}, Errors: append([]string{}, s.Gaps()...),
	}
	c.Skew, err = s.Skew()
	return c, err
}

// Versions says which versions the named clusters run, or all.
func (f *Fleet) Versions(ctx context.Context, names []string, selection Selection) (*Versions, error) {
	result := &Versions{Document: fleet.NewDocument("VersionList")}
	sites, refs, err := f.sites(ctx, names, selection, false, &result.Document)
	for _, s := range sites {
		title := s.ref().Title(refs)
		c, skewErr := s.versions()
		for _, p := range s.Pools {
			if selection.Labels != nil && !selection.Labels.Matches(labels.Set(p.Labels)) {
				continue
			}
			c.Pools = append(c.Pools, PoolVersions{
				p.Kind, p.Namespace, p.Name, p.ControlPlane, version.Canonical(p.Declared), VersionList{p.Versions()}, append([]pool.Set{}, p.Sets...),
			})
		}
		for _, gap := range c.Errors {
			result.Errors = append(result.Errors, title+": "+gap)
		}
		if skewErr != nil && len(c.Errors) == 0 {
			result.Notes = append(result.Notes, fmt.Sprintf("%s: the skew is Unknown: %v", title, skewErr))
		}
		result.Clusters = append(result.Clusters, c)
	}
	return result, err
}

// UpgradeCheck is the result of the upgrade-check command.
type UpgradeCheck struct {
	fleet.Document
	Clusters []ClusterCheck `json:"clusters"`
}

// ClusterCheck says whether one cluster may be upgraded.
type ClusterCheck struct {
	ClusterRef
	From []version.Count `json:"from"`
	To   string          `json:"to"`
	upgrade.Result
}

// CheckUpgrade says whether the named clusters, or all, may go to target.
func (f *Fleet) CheckUpgrade(ctx context.Context, names []string, selection Selection, target version.Version) (*UpgradeCheck, error) {
	result := &UpgradeCheck{Document: fleet.NewDocument("UpgradeCheck")}
	sites, refs, err := f.sites(ctx, names, selection, true, &result.Document)
	for _, s := range sites {
		c := ClusterCheck{s.ref(), s.ControlPlane(), target.String(), s.Check(target)}
		var failures fleet.Remarks
		for _, finding := range c.Findings {
			if finding.Severity == upgrade.Unknown {
				failures.Add(finding.Pool, finding.Message)
			}
		}
		result.Errors = append(result.Errors, failures.Lines(c.Title(refs)+": ")...)
		result.Clusters = append(result.Clusters, c)
	}
	return result, err
}
