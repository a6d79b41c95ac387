package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/support/text"
)

var (
	nodeKind      = kindOfFile("nodes")
	namespaceKind = kindOfFile("namespaces")
	crdKind       = kindOfFile("custom-resource-definitions")
)

// coverage says what a cluster-info dump or a support bundle has listed, so that what it left out is not taken to be
// missing from the cluster.
type coverage struct {
	// listed has the namespaces in which each kind was listed, or "" for a kind that has none.
	listed map[schema.GroupKind]sets.Set[string]
	// failed says why a kind was not read in full. failedCustom does so by the name of a CRD, or under "" for all.
	failed       map[schema.GroupKind]string
	failedCustom map[string]string
	// hasCustom is set if custom resources were collected.
	hasCustom bool
	// namespaces are all that the cluster has, or nil if that is not known.
	namespaces sets.Set[string]
	// loose are the kinds that other files supply. Like any kubectl dump, those are taken to be whole.
	loose sets.Set[schema.GroupKind]
}

func newCoverage() *coverage {
	return &coverage{
		listed: map[schema.GroupKind]sets.Set[string]{}, failed: map[schema.GroupKind]string{}, failedCustom: map[string]string{},
		loose: sets.New[schema.GroupKind](),
	}
}

// failCustom takes a key of a bundle's errors: the name of a CRD, that and a namespace, or a step that failed for all.
func (c *coverage) failCustom(key, why string) {
	crd, _, _ := strings.Cut(key, "/")
	if !strings.Contains(crd, ".") || strings.Contains(crd, " ") {
		crd = ""
	}
	c.failedCustom[crd] = why
}

// record takes what a file's name says that it lists, the kinds and namespaces of its objects, and its fault if any.
func (c *coverage) record(named listing, seen map[listing]bool, fault error) {
	if named.crd != "" {
		c.hasCustom = true
		if fault != nil {
			c.failCustom(named.crd, fault.Error())
		}
	}
	for _, l := range append(slices.Collect(maps.Keys(seen)), named) {
		switch {
		case l.kind.Empty():
		case fault != nil:
			c.failed[l.kind] = fault.Error()
		case c.listed[l.kind] == nil:
			c.listed[l.kind] = sets.New(l.namespace)
		default:
			c.listed[l.kind].Insert(l.namespace)
		}
	}
}

// collected returns the namespaces in which any kind was listed.
func (c *coverage) collected() sets.Set[string] {
	all := sets.New[string]()
	for _, namespaces := range c.listed {
		maps.Copy(all, namespaces)
	}
	return all.Delete("")
}

// finish adds what a bundle says only through its objects.
func (c *coverage) finish(objects map[schema.GroupKind][]manifest.Object) {
	// A bundle that was limited to some namespaces has those, and not as the items of a list.
	if all := objects[namespaceKind]; len(all) > 0 && c.listed[namespaceKind] != nil && strings.HasPrefix(all[0].Position, "item") {
		c.namespaces = sets.New[string]()
		for _, namespace := range all {
			c.namespaces.Insert(namespace.Name)
		}
	} else {
		delete(c.listed, namespaceKind)
	}
	// A bundle writes no file for a custom kind that has no objects, so its CRD tells that it was listed.
	collected := c.collected()
	for _, item := range objects[crdKind] {
		var crd struct {
			Spec struct {
				Group string `json:"group"`
				Scope string `json:"scope"`
				Names struct {
					Kind string `json:"kind"`
				} `json:"names"`
			} `json:"spec"`
		}
		if kube.Unmarshal(item.JSON, &crd) != nil {
			continue // Its kind stays unlisted.
		}
		kind := schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}
		switch why := cmp.Or(c.failedCustom[item.Name], c.failedCustom[""]); {
		case why != "":
			c.failed[kind] = why
		case !c.hasCustom:
		case crd.Spec.Scope == "Namespaced":
			c.listed[kind] = collected
		default:
			c.listed[kind] = sets.New("")
		}
	}
}

// failure returns why collecting or reading a kind failed, or nil.
func (c *coverage) failure(kind schema.GroupKind) error {
	why := c.failed[kind]
	if why == "" && c.listed[kind] == nil && !isBuiltIn(kind.Group) {
		// Without its CRD, any failure in its group may be about this kind.
		for _, crd := range slices.Sorted(maps.Keys(c.failedCustom)) {
			if _, group, _ := strings.Cut(crd, "."); crd == "" || group == kind.Group {
				why = c.failedCustom[crd]
			}
		}
	}
	if why == "" || c.loose.Has(kind) {
		return nil
	}
	return fmt.Errorf("%s objects were not read in full: %s", kind.Kind, why)
}

func isBuiltIn(group string) bool {
	return !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io")
}

// unread says why the dump may lack objects of a kind in a namespace, or with "" in any. A nil coverage lacks none.
func (c *coverage) unread(kind schema.GroupKind, namespace string) error {
	if c == nil || c.loose.Has(kind) {
		return nil
	}
	listed, failure := c.listed[kind], c.failure(kind)
	switch {
	case namespace != "" && listed.Has(namespace):
		return nil
	case failure != nil:
		return failure
	case listed.Has(""):
		return nil
	case len(listed) == 0:
		return notRecorded(kube.Spec{Group: kind.Group, Kind: kind.Kind})
	case namespace != "":
		return fmt.Errorf("the dump left out the %s objects of namespace %s", kind.Kind, namespace)
	case c.namespaces == nil || !listed.IsSuperset(c.namespaces):
		return fmt.Errorf("the dump has the %s objects of only some namespaces: %s", kind.Kind, text.Some(sets.List(listed)))
	}
	return nil
}

// unreadForView is unread for a verdict on pools. A manager's kinds may be absent, as in any dump, or be those of some
// namespaces, as with -n. Pods and PDBs may not: one that was left out could be the blocker.
func (c *coverage) unreadForView(spec kube.Spec) error {
	kind := spec.GroupKind()
	if !isBuiltIn(kind.Group) && (spec.FollowsNamespace || len(c.listed[kind]) == 0) {
		return c.failure(kind)
	}
	err := c.unread(kind, "")
	if errors.Is(err, kube.ErrNotRecorded) {
		return notRecorded(spec)
	}
	return err
}

// notes says that the dump is of a part of the cluster, if it may be.
func (c *coverage) notes() []string {
	collected := c.collected()
	if len(collected) == 0 || c.namespaces != nil && collected.IsSuperset(c.namespaces) {
		return nil
	}
	return []string{"the dump covers only these namespaces: " + text.Some(sets.List(collected))}
}
