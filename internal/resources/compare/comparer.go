package compare

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/kube/schema"
	"driftline.dev/driftline/internal/resources/desired"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/support/text"
)

// comparer compares a desired state with one cluster.
type comparer struct {
	fleet.Objects
	verdicts *verdicts

	mu sync.Mutex
	Cluster
	untracked int
}

func (c *comparer) run(ctx context.Context, set *desired.Set, namespace string, options diff.Options) Cluster {
	options.Reference = set.Reference
	c.Resources, c.Notes = slices.Grow(slices.Clone(set.Failures), len(set.Items)), slices.Clone(set.Notes)
	c.learnCRDs(ctx, set.Items)
	c.verdicts.begin()

	// One object can be written in two versions of its kind.
	byKind := map[k8sschema.GroupKind][]desired.Item{}
	for _, item := range set.Items {
		kind := item.GroupVersionKind().GroupKind()
		byKind[kind] = append(byKind[kind], item)
	}
	var kinds sync.WaitGroup
	for _, items := range byKind {
		kinds.Go(func() { c.compareKind(ctx, items, namespace, options) })
	}
	kinds.Wait()

	slices.SortFunc(c.Resources, func(a, b diff.Resource) int { return cmp.Or(a.Compare(b.Identity), cmp.Compare(a.Message, b.Message)) })
	slices.Sort(c.Notes)
	if c.untracked > 0 {
		c.Notes = append(c.Notes, untrackedNote(c.untracked))
	}
	return c.Cluster
}

// learnCRDs takes those of a dump last, since they are what its objects were stored under.
func (c *comparer) learnCRDs(ctx context.Context, items []desired.Item) {
	var crds [][]byte
	for _, item := range items {
		if item.CRD != nil {
			crds = append(crds, item.CRD)
		}
	}
	if c.Offline {
		if r, err := c.Store.Resolve(ctx, k8sschema.FromAPIVersionAndKind("apiextensions.k8s.io/v1", "CustomResourceDefinition")); err == nil {
			dumped, _ := c.Store.List(ctx, r, "", "") // Without them a kind is compared with no schema, and a note.
			crds = append(crds, dumped...)
		}
	}
	for _, crd := range crds {
		if err := c.Catalog.AddCRD(crd); err != nil {
			c.note("a CRD was not used as a schema: %v", err)
		}
	}
}

func (c *comparer) note(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if note := fmt.Sprintf(format, args...); !slices.Contains(c.Notes, note) {
		c.Notes = append(c.Notes, note)
	}
}

func (c *comparer) add(id diff.Identity, r diff.Resource) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r.Identity = id
	c.Resources = append(c.Resources, r)
}

// target is a desired object, and where in the cluster it belongs.
type target struct {
	desired.Item
	id       diff.Identity
	resource kube.Resource
	// absent is set when the cluster can have no object of its kind.
	absent bool
	err    error
}

func (c *comparer) locate(ctx context.Context, item desired.Item, namespace string) target {
	kind := item.GroupVersionKind()
	t := target{Item: item, id: item.Identity}
	t.resource, t.err = c.Store.Resolve(ctx, kind)
	namespaced := t.resource.Namespaced || t.err != nil && c.Catalog.Namespaced(kind.GroupKind())
	if t.id.Namespace = cmp.Or(t.id.Namespace, item.DefaultNamespace, namespace); !namespaced {
		t.id.Namespace = ""
	}
	switch {
	case errors.Is(t.err, kube.ErrNotInstalled) && c.Catalog.HasCRD(kind):
		t.absent, t.err = true, nil
	case errors.Is(t.err, kube.ErrAbsent):
		if _, err := c.Catalog.For(kind); err != nil {
			t.err = fmt.Errorf("unknown kind: %s of %s is not built in, and there is neither a CRD for it nor one in the dump", kind.Kind, kind.GroupVersion())
			break
		}
		c.note("the dump has no %s objects, so the cluster is taken to have none", kind.Kind)
		t.absent, t.err = true, nil
	}
	return t
}

func (c *comparer) compareKind(ctx context.Context, items []desired.Item, namespace string, options diff.Options) {
	copies := map[kube.Key][]target{}
	for _, item := range items {
		t := c.locate(ctx, item, namespace)
		key := kube.Key{Namespace: t.id.Namespace, Name: t.id.Name}
		copies[key] = append(copies[key], t)
	}
	batches := map[[2]string][]target{}
	for _, all := range copies {
		switch t := all[0]; {
		case len(all) > 1:
			var origins []string
			for _, duplicate := range all {
				origins = append(origins, duplicate.Origin)
			}
			c.add(t.id, diff.Unreadable(t.id, fmt.Errorf("duplicate: it is declared in each of %s", text.Some(origins))))
		case t.err != nil:
			c.add(t.id, diff.Unreadable(t.id, t.err))
		case t.absent:
			c.add(t.id, diff.Compare(t.Object, nil, schema.Node{}, options))
		default:
			batch := [2]string{t.id.APIVersion, t.id.Namespace}
			batches[batch] = append(batches[batch], t)
		}
	}
	var fetches errgroup.Group
	fetches.SetLimit(2 * max(runtime.GOMAXPROCS(0), 8))
	for _, batch := range batches {
		fetches.Go(func() error {
			c.compareBatch(ctx, batch, options)
			return nil
		})
	}
	_ = fetches.Wait() // Errors become Unknown resources.
}

// compareBatch handles the objects of one kind in one namespace.
func (c *comparer) compareBatch(ctx context.Context, batch []target, options diff.Options) {
	kind := batch[0].GroupVersionKind()
	options.Autoscaled = autoscaledIn(ctx, c.Store, batch[0].id.Namespace)
	loadSchema := sync.OnceValues(func() (schema.Node, error) { return c.Catalog.For(kind) })
	go loadSchema() //nolint:errcheck // It overlaps the fetch, and is called again for its result.
	names := make([]string, len(batch))
	for i, t := range batch {
		names[i] = t.id.Name
	}
	found := c.Store.Fetch(ctx, batch[0].resource, batch[0].id.Namespace, names)
	root, err := loadSchema()
	if err != nil {
		c.SchemaMissing()
		c.note("%s: %v, so its defaults may show as drift; give its CRD too", kind.Kind, err)
	}
	var workers sync.WaitGroup
	for chunk := range slices.Chunk(batch, max(64, len(batch)/runtime.GOMAXPROCS(0)+1)) {
		workers.Go(func() {
			for _, t := range chunk {
				c.add(t.id, c.compareOne(t, found[t.id.Name], root, options))
			}
		})
	}
	workers.Wait()
}

func (c *comparer) compareOne(t target, fetched kube.Fetched, root schema.Node, options diff.Options) diff.Resource {
	if fetched.Err != nil {
		return diff.Unreadable(t.id, fetched.Err)
	} else if len(fetched.JSON) == 0 {
		return diff.Compare(t.Object, nil, root, options)
	}
	found := c.verdicts.of(compared{t.Digest, &fetched.JSON[0], root}, func() (verdict, bool) {
		live, err := diff.Decode(t.GroupVersionKind(), fetched.JSON)
		if err != nil {
			return verdict{Resource: diff.Unreadable(t.id, err)}, true
		}
		lasting, autoscaled := true, options.Autoscaled
		options.Autoscaled = func(id diff.Identity) (bool, error) {
			lasting = false
			return autoscaled(id)
		}
		resource := diff.Compare(t.Object, live, root, options)
		return verdict{resource, !live.Tracked()}, lasting
	})
	if found.untracked {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.untracked++
	}
	return found.Resource
}
