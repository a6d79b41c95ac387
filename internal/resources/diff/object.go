package diff

import (
	"encoding/base64"
	"errors"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"k8s.io/apimachinery/pkg/labels"
	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"
	kjson "k8s.io/apimachinery/pkg/util/json"
)

// Object is a desired or live object, reduced to what can be declared. It may be shared between comparisons.
type Object struct {
	Identity
	Generation int64
	// Controlled is set if it has an owner reference.
	Controlled bool

	body       map[string]any
	finalizers []string
	// managers parses managedFields on first use, which is rarely needed for an object in sync.
	managers func() []manager
	tracked  bool
}

// GroupVersionKind returns the type of the object.
func (id Identity) GroupVersionKind() k8sschema.GroupVersionKind {
	return k8sschema.FromAPIVersionAndKind(id.APIVersion, id.Kind)
}

func (id Identity) is(group, kind string) bool {
	return id.Kind == kind && id.GroupVersionKind().Group == group
}

// errMalformed never quotes the object, which may be a Secret.
var errMalformed = errors.New("its metadata is malformed")

// Decode reads an object of a kind. The kind is given separately, since the items of a list may not carry it.
func Decode(kind k8sschema.GroupVersionKind, data []byte) (*Object, error) {
	var meta struct {
		Name        string           `json:"name"`
		Namespace   string           `json:"namespace"`
		Generation  int64            `json:"generation"`
		Deleted     string           `json:"deletionTimestamp"`
		Labels      map[string]any   `json:"labels"`
		Annotations map[string]any   `json:"annotations"`
		Finalizers  []string         `json:"finalizers"`
		Owners      []jsontext.Value `json:"ownerReferences"`
		Managed     []managedEntry   `json:"managedFields"`
	}
	var fields map[string]jsontext.Value
	if json.Unmarshal(data, &fields) != nil || json.Unmarshal(fields["metadata"], &meta) != nil {
		return nil, errMalformed
	}
	o := &Object{
		Identity:   Identity{kind.GroupVersion().String(), kind.Kind, meta.Namespace, meta.Name},
		Generation: meta.Generation, Controlled: len(meta.Owners) > 0, finalizers: meta.Finalizers,
		managers: sync.OnceValue(func() []manager { return parseManagers(meta.Managed) }),
	}
	for _, entry := range meta.Managed {
		o.tracked = o.tracked || len(entry.Fields) > 0
	}
	metadata := map[string]any{"labels": meta.Labels, "annotations": meta.Annotations}
	if meta.Deleted != "" {
		metadata["deletionTimestamp"] = meta.Deleted
	}
	o.body = map[string]any{"metadata": metadata}
	for name, raw := range fields {
		if name == "apiVersion" || name == "kind" || name == "metadata" || name == "status" {
			continue
		}
		var value any
		// Unlike other decoders, this one keeps large whole numbers exact.
		if kjson.Unmarshal(raw, &value) != nil {
			return nil, errors.New("it holds a number that is out of range")
		}
		o.body[name] = value
	}
	if o.is("", "Secret") {
		foldStringData(o.body)
	}
	return o, nil
}

// Tracked reports whether the object has managedFields, without which additions cannot be told from defaults.
func (o *Object) Tracked() bool { return o.tracked }

func (o *Object) annotation(key string) (string, bool) {
	value, present := o.at("metadata", "annotations", key).(string)
	return value, present
}

func (o *Object) at(names ...string) any {
	var value any = o.body
	for _, name := range names {
		parent, _ := value.(map[string]any)
		value = parent[name]
	}
	return value
}

// foldStringData merges a Secret's stringData into its data, as the server does.
func foldStringData(secret map[string]any) {
	data, isMap := secret["data"].(map[string]any)
	if !isMap && secret["data"] != nil {
		return
	} else if !isMap {
		data = map[string]any{}
	}
	for key, value := range data {
		if value == nil {
			data[key] = ""
		}
	}
	if plain, isMap := secret["stringData"].(map[string]any); isMap {
		for key, value := range plain {
			if text, isText := value.(string); isText || value == nil {
				value = base64.StdEncoding.EncodeToString([]byte(text))
			}
			data[key] = value
		}
		delete(secret, "stringData")
	}
	secret["data"] = data
}

// Labels returns the object's labels.
func (o *Object) Labels() labels.Set {
	set := labels.Set{}
	declared, _ := o.at("metadata", "labels").(map[string]any)
	for key, value := range declared {
		set[key], _ = value.(string)
	}
	return set
}
