package reports

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/nodes/pool"
)

// localName is what reports call the operator's own cluster.
const localName = "local"

// origin is where reports come from: the operator's own cluster, or a ClusterTarget.
type origin struct {
	// namespace is the target's, or else the operator's.
	namespace string
	// target is nil for the operator's own cluster.
	target *v1alpha1.ClusterTarget
}

func (o origin) targetName() string {
	if o.target == nil {
		return ""
	}
	return o.target.Name
}

func (o origin) clusterName() string { return cmp.Or(o.targetName(), localName) }

// originKey is the same for an origin and for all its reports.
func originKey(namespace, target string) types.NamespacedName {
	if target == "" {
		return types.NamespacedName{}
	}
	return types.NamespacedName{Namespace: namespace, Name: target}
}

func (o origin) key() types.NamespacedName { return originKey(o.namespace, o.targetName()) }

// placement is where a report lives, and what owns it.
type placement struct {
	types.NamespacedName
	owners []metav1.OwnerReference
}

// place puts the report on an object beside that object. What is in another cluster cannot own it, so the target does.
func (o origin) place(kind, namespace, name, cluster string, object pool.Object) placement {
	p := placement{NamespacedName: types.NamespacedName{Namespace: cmp.Or(namespace, o.namespace)}}
	parts := []string{strings.ToLower(kind) + "-" + name}
	if o.target != nil {
		p = o.ownPlace()
		if namespace != "" {
			parts = append([]string{namespace}, parts...)
		}
		parts = append([]string{p.Name}, parts...)
	} else if object.UID != "" {
		p.owners = []metav1.OwnerReference{{APIVersion: object.APIVersion, Kind: kind, Name: name, UID: types.UID(object.UID)}}
	}
	// A dot in a target's name could pass for one of ours.
	p.Name = validName(strings.Join(parts, "."), cluster+"/"+o.targetName(), strings.Contains(o.targetName(), "."))
	return p
}

func (o origin) poolPlace(ref pool.Ref, object pool.Object) placement {
	return o.place(ref.Kind, ref.Namespace, ref.Name, ref.Cluster, object)
}

// ownPlace is that of the report on the origin's own cluster.
func (o origin) ownPlace() placement {
	if o.target == nil {
		return placement{NamespacedName: types.NamespacedName{Namespace: o.namespace, Name: localName}}
	}
	return placement{
		types.NamespacedName{Namespace: o.namespace, Name: validName("target-"+o.target.Name, "", strings.Contains(o.target.Name, "."))},
		[]metav1.OwnerReference{{APIVersion: v1alpha1.GroupVersion.String(), Kind: "ClusterTarget", Name: o.target.Name, UID: o.target.UID}},
	}
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// validName keeps a name that the API accepts. Another is simplified, and gets a digest that keeps it distinct.
func validName(name, distinguisher string, ambiguous bool) string {
	if !ambiguous && len(validation.IsDNS1123Subdomain(name)) == 0 {
		return name
	}
	simple := notInName.ReplaceAllString(strings.ToLower(name), "-")
	return fmt.Sprintf("%s-%.4x", strings.Trim(simple[:min(len(simple), 200)], "-"), sha256.Sum256([]byte(name+"/"+distinguisher)))
}
