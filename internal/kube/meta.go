package kube

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Object is the trimmed form of an API object. Objects are shared between readers and never modified.
type Object interface{ Metadata() *Meta }

// Key names an object within its kind.
type Key struct{ Namespace, Name string }

func (k Key) String() string {
	if k.Namespace == "" {
		return k.Name
	}
	return k.Namespace + "/" + k.Name
}

func (k Key) compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Namespace, other.Namespace), cmp.Compare(k.Name, other.Name))
}

// Meta is the part of ObjectMeta that verdicts use. Embed it under the JSON name "metadata".
type Meta struct {
	Name            string            `json:"name"`
	Namespace       string            `json:"namespace"`
	UID             string            `json:"uid"`
	ResourceVersion string            `json:"resourceVersion"`
	Generation      int64             `json:"generation"`
	Created         time.Time         `json:"creationTimestamp"`
	Deleted         time.Time         `json:"deletionTimestamp"`
	Labels          map[string]string `json:"labels"`
	Annotations     map[string]string `json:"annotations"`
	Finalizers      []string          `json:"finalizers"`
	Owners          []Owner           `json:"ownerReferences"`
	Writes          []Write           `json:"managedFields"`
}

// Owner is an owner reference.
type Owner struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Name       string `json:"name"`
	UID        string `json:"uid"`
	Controller bool   `json:"controller"`
}

// Write is the time of a managedFields entry.
type Write struct {
	Time        time.Time `json:"time"`
	Subresource string    `json:"subresource"`
}

// Metadata implements Object.
func (m *Meta) Metadata() *Meta { return m }

// Key returns the object's namespace and name.
func (m *Meta) Key() Key { return Key{m.Namespace, m.Name} }

// Deleting reports whether deletion has been requested.
func (m *Meta) Deleting() bool { return !m.Deleted.IsZero() }

// EditedAt returns the last known write outside status, or the zero time if the object does not tell.
func (m *Meta) EditedAt() time.Time {
	var latest time.Time
	for _, write := range m.Writes {
		if write.Subresource != "status" && write.Time.After(latest) {
			latest = write.Time
		}
	}
	if latest.IsZero() && m.Generation == 1 {
		return m.Created
	}
	return latest
}

// Controller returns the owner that manages the object, or the zero Owner.
func (m *Meta) Controller() Owner {
	for _, owner := range m.Owners {
		if owner.Controller {
			return owner
		}
	}
	return Owner{}
}

// metaFields are those that MetaOf reads. The rest is mostly managedFields, which are large.
var metaFields = []string{
	"metadata.name", "metadata.namespace", "metadata.uid", "metadata.resourceVersion", "metadata.generation", "metadata.creationTimestamp",
	"metadata.deletionTimestamp", "metadata.labels", "metadata.annotations", "metadata.ownerReferences", "metadata.finalizers",
}

// MetaOf trims the metadata of a built-in object.
func MetaOf(in *metav1.ObjectMeta) Meta {
	out := Meta{
		Name: in.Name, Namespace: in.Namespace, UID: string(in.UID), ResourceVersion: in.ResourceVersion,
		Generation: in.Generation, Created: in.CreationTimestamp.UTC(),
		Labels: in.Labels, Annotations: in.Annotations, Finalizers: in.Finalizers,
	}
	delete(out.Annotations, corev1.LastAppliedConfigAnnotation)
	if in.DeletionTimestamp != nil {
		out.Deleted = in.DeletionTimestamp.UTC()
	}
	for _, ref := range in.OwnerReferences {
		out.Owners = append(out.Owners, Owner{ref.APIVersion, ref.Kind, ref.Name, string(ref.UID), ref.Controller != nil && *ref.Controller})
	}
	return out
}

// Condition is a status condition of any API.
type Condition struct {
	Type               string    `json:"type"`
	Status             string    `json:"status"`
	Reason             string    `json:"reason"`
	Message            string    `json:"message"`
	ObservedGeneration int64     `json:"observedGeneration"`
	Since              time.Time `json:"lastTransitionTime"`
}

// Present reports whether the object has the condition at all.
func (c Condition) Present() bool { return c.Type != "" }

// True reports whether the condition is present and True.
func (c Condition) True() bool { return c.Status == string(metav1.ConditionTrue) }

// False reports whether the condition is present and False.
func (c Condition) False() bool { return c.Status == string(metav1.ConditionFalse) }

// Detail gives the reason, and the message where it adds something.
func (c Condition) Detail() string {
	if c.Message == "" || c.Message == c.Reason || c.Reason == "" {
		return cmp.Or(c.Reason, c.Message, "no reason given")
	}
	return c.Reason + ": " + c.Message
}

// Conditions is a status.conditions list.
type Conditions []Condition

// Get returns the condition of that type, or the zero Condition.
func (cs Conditions) Get(conditionType string) Condition {
	for _, c := range cs {
		if c.Type == conditionType {
			return c
		}
	}
	return Condition{}
}

// Standard returns the conditions as metav1 has them, losing nothing.
func (cs Conditions) Standard() []metav1.Condition {
	standard := make([]metav1.Condition, len(cs))
	for i, c := range cs {
		standard[i] = metav1.Condition{
			Type: c.Type, Status: metav1.ConditionStatus(c.Status), Reason: c.Reason, Message: c.Message,
			ObservedGeneration: c.ObservedGeneration, LastTransitionTime: metav1.NewTime(c.Since),
		}
	}
	return standard
}
