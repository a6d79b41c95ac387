// Package schema says what the fields of a kind mean: how its lists are keyed, which strings are quantities, and
// what the server fills in. It draws on a cluster's OpenAPI v3, on CRDs, and on the built-in Go types.
package schema

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"

	"github.com/go-json-experiment/json"
	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/lru"
)

// ErrUnknownKind means that nothing describes a kind.
var ErrUnknownKind = errors.New("no schema is known for it")

// Catalog finds the schemas of one cluster. It is safe for concurrent use once the CRDs have been added.
type Catalog struct {
	documents func(k8sschema.GroupVersion) ([]byte, error)
	loaded    sync.Map
	crds      map[k8sschema.GroupVersionKind]*shape
	// clusterScoped has an entry for the kind of each CRD.
	clusterScoped map[k8sschema.GroupKind]bool
	// definitions caches parsed CRDs by digest, since each comparison adds the same ones again.
	definitions map[[sha256.Size]byte]definition
}

// NewCatalog takes a function that fetches a group version's OpenAPI v3 document. It is nil offline.
func NewCatalog(documents func(k8sschema.GroupVersion) ([]byte, error)) *Catalog {
	return &Catalog{
		documents: documents, crds: map[k8sschema.GroupVersionKind]*shape{}, clusterScoped: map[k8sschema.GroupKind]bool{},
		definitions: map[[sha256.Size]byte]definition{},
	}
}

// definition is the part of a CustomResourceDefinition that the catalog uses.
type definition struct {
	Spec struct {
		Group string `json:"group"`
		Scope string `json:"scope"`
		Names struct {
			Kind string `json:"kind"`
		} `json:"names"`
		Versions []struct {
			Name   string `json:"name"`
			Schema struct {
				Root *shape `json:"openAPIV3Schema"`
			} `json:"schema"`
		} `json:"versions"`
	} `json:"spec"`
}

// AddCRD adds the schemas of a CustomResourceDefinition, which are used if the cluster publishes none.
func (c *Catalog) AddCRD(data []byte) error {
	digest := sha256.Sum256(data)
	crd, known := c.definitions[digest]
	if !known {
		if err := json.Unmarshal(data, &crd); err != nil {
			return errors.New("it is not a valid CustomResourceDefinition")
		}
		c.definitions[digest] = crd
	}
	kind := k8sschema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}
	c.clusterScoped[kind] = crd.Spec.Scope == "Cluster"
	for _, v := range crd.Spec.Versions {
		if v.Schema.Root != nil {
			c.crds[kind.WithVersion(v.Name)] = v.Schema.Root
		}
	}
	return nil
}

// HasCRD reports whether a CRD that was added defines the kind in that version.
func (c *Catalog) HasCRD(kind k8sschema.GroupVersionKind) bool { return c.crds[kind] != nil }

// Namespaced gives the scope of a built-in kind, or of one whose CRD was added.
func (c *Catalog) Namespaced(kind k8sschema.GroupKind) bool {
	if clusterScoped, custom := c.clusterScoped[kind]; custom {
		return !clusterScoped
	}
	return !builtinClusterScoped(kind)
}

// For returns the schema of a kind: the cluster's own, else that of a CRD, else the built-in one.
// On error the Node is still usable, and knows nothing.
func (c *Catalog) For(kind k8sschema.GroupVersionKind) (Node, error) {
	published, err := c.published(kind.GroupVersion())
	root := Node{shape: published[kind], goType: builtinType(kind)}
	if root.shape == nil {
		root.shape = c.crds[kind]
	}
	if root.shape == nil && root.goType != nil {
		root.shape = builtinShape(kind)
	}
	switch {
	case root.shape != nil, root.goType != nil:
		return root, nil
	case err != nil:
		return root, fmt.Errorf("%w: %w", ErrUnknownKind, err)
	}
	return root, ErrUnknownKind
}

// parsed caches OpenAPI documents by digest, since most clusters of a fleet publish the same ones.
var (
	parsed   = lru.New(64)
	parsedMu sync.Mutex
)

func parseOnce(data []byte) (map[k8sschema.GroupVersionKind]*shape, error) {
	digest := sha256.Sum256(data)
	parsedMu.Lock()
	parse, known := parsed.Get(digest)
	if !known {
		parse = sync.OnceValues(func() (map[k8sschema.GroupVersionKind]*shape, error) { return parseDocument(data) })
		parsed.Add(digest, parse)
	}
	parsedMu.Unlock()
	return parse.(func() (map[k8sschema.GroupVersionKind]*shape, error))()
}

func (c *Catalog) published(gv k8sschema.GroupVersion) (map[k8sschema.GroupVersionKind]*shape, error) {
	if c.documents == nil {
		return nil, nil
	}
	load, _ := c.loaded.LoadOrStore(gv, sync.OnceValues(func() (map[k8sschema.GroupVersionKind]*shape, error) {
		data, err := c.documents(gv)
		if err != nil {
			return nil, err
		}
		return parseOnce(data)
	}))
	return load.(func() (map[k8sschema.GroupVersionKind]*shape, error))()
}
