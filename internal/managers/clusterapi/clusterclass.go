package clusterapi

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"driftline.dev/driftline/internal/kube"
)

const kindClass = "ClusterClass"

// topology is a Cluster's spec.topology, in v1beta2 or v1beta1.
type topology struct {
	Version  string `json:"version"`
	ClassRef struct {
		Name      string `json:"name"`
		Namespace string `json:"namespace"`
	} `json:"classRef"`
	Class          string        `json:"class"`
	ClassNamespace string        `json:"classNamespace"`
	ControlPlane   topologyEntry `json:"controlPlane"`
	Workers        struct {
		MachineDeployments []topologyEntry `json:"machineDeployments"`
		MachinePools       []topologyEntry `json:"machinePools"`
	} `json:"workers"`
}

// topologyEntry declares one pool. A control plane's has no name or class.
type topologyEntry struct {
	Metadata struct {
		Labels      map[string]string `json:"labels"`
		Annotations map[string]string `json:"annotations"`
	} `json:"metadata"`
	Name          string `json:"name"`
	Class         string `json:"class"`
	FailureDomain string `json:"failureDomain"`
	Replicas      int    `json:"replicas"`
}

// workers returns the entries of one kind of pool, and the label by which a pool names its entry.
func (t *topology) workers(kind string) (entries []topologyEntry, nameLabel string) {
	if kind == kindPool {
		return t.Workers.MachinePools, topologyDomain + "pool-name"
	}
	return t.Workers.MachineDeployments, topologyDomain + "deployment-name"
}

// classKey names the Cluster's ClusterClass. It has no name if there is none.
func (c *managedCluster) classKey() kube.Key {
	t := &c.Spec.Topology
	return kube.Key{Namespace: cmp.Or(t.ClassRef.Namespace, t.ClassNamespace, c.Namespace), Name: cmp.Or(t.ClassRef.Name, t.Class)}
}

type clusterClass struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		ControlPlane struct {
			classTemplate
			MachineInfrastructure classTemplate `json:"machineInfrastructure"`
		} `json:"controlPlane"`
		Workers struct {
			MachineDeployments []workerClass `json:"machineDeployments"`
			MachinePools       []workerClass `json:"machinePools"`
		} `json:"workers"`
		Patches            []classPatch `json:"patches"`
		KubernetesVersions []string     `json:"kubernetesVersions"`
		Upgrade            struct {
			External struct {
				PlanExtension string `json:"generateUpgradePlanExtension"`
			} `json:"external"`
		} `json:"upgrade"`
	} `json:"spec"`
	Status commonStatus `json:"status"`
}

// classTemplate refers to a template in the namespace of the class: by templateRef, or in v1beta1 by ref.
type classTemplate struct {
	TemplateRef ref `json:"templateRef"`
	Ref         ref `json:"ref"`
}

func (t classTemplate) template() ref { return cmp.Or(t.TemplateRef, t.Ref) }

type workerTemplates struct {
	Bootstrap      classTemplate `json:"bootstrap"`
	Infrastructure classTemplate `json:"infrastructure"`
}

type workerClass struct {
	workerTemplates
	// Template is where v1beta1 keeps the references.
	Template      workerTemplates `json:"template"`
	Class         string          `json:"class"`
	FailureDomain string          `json:"failureDomain"`
}

// classPatch says which fields a patch writes, and not with what.
type classPatch struct {
	Definitions []struct {
		Selector struct {
			Kind string `json:"kind"`
		} `json:"selector"`
		JSONPatches []struct {
			Path string `json:"path"`
		} `json:"jsonPatches"`
	} `json:"definitions"`
	External *struct{} `json:"external"`
}

// workerClass returns the class of a kind of pool that has that name, or nil.
func (c *clusterClass) workerClass(kind, name string) *workerClass {
	all := c.Spec.Workers.MachineDeployments
	if kind == kindPool {
		all = c.Spec.Workers.MachinePools
	}
	if at := slices.IndexFunc(all, func(w workerClass) bool { return w.Class == name }); at >= 0 {
		return &all[at]
	}
	return nil
}

// sharedClass is a ClusterClass in another namespace than its Cluster. A view keeps a table for each Go type, so this
// one gets a list of all namespaces even when the user has chosen one.
type sharedClass struct{ clusterClass }

// These are read only for a Cluster that has a topology, so that no other needs the permission.
var (
	clusterClasses = kube.Custom[clusterClass](coreSpec(kindClass, redactClass), nil)
	sharedClasses  = kube.Custom[sharedClass](inAllNamespaces(coreSpec(kindClass, redactClass)), nil)
)

func inAllNamespaces(spec kube.Spec) kube.Spec {
	spec.FollowsNamespace = false
	return spec
}

var errNoSuchClass = errors.New("it does not exist")

// class returns a Cluster's ClusterClass, or why it cannot.
func (w *world) class(c *managedCluster) (class *clusterClass, err error) {
	key := c.classKey()
	var absent bool
	if key.Namespace == c.Namespace {
		var found kube.Set[*clusterClass]
		found, err = clusterClasses.Peek(w.view)
		class, absent = found.Get(key.Namespace, key.Name), found.Absent()
	} else {
		var found kube.Set[*sharedClass]
		found, err = sharedClasses.Peek(w.view)
		absent = found.Absent()
		if shared := found.Get(key.Namespace, key.Name); shared != nil {
			class = &shared.clusterClass
		}
	}
	switch {
	case class != nil:
		return class, nil
	case errors.Is(err, kube.ErrNotRecorded):
		err = fmt.Errorf("%w: take a new one", kube.ErrNotRecorded)
	case err != nil:
	case absent || w.view.Dump:
		err = errors.New("the dump does not have it: add clusterclasses to kubectl get")
	default:
		err = errNoSuchClass
	}
	return nil, fmt.Errorf("ClusterClass %s was not checked: %w", key, err)
}

// loadSharedClasses lists the ClusterClasses of all namespaces if a Cluster needs that. It must come before any other
// read of them, because a snapshot records the first list of each kind.
func (w *world) loadSharedClasses() {
	if slices.ContainsFunc(w.clusters.All(), func(c *managedCluster) bool { return c.classKey().Namespace != c.Namespace }) {
		_, _ = sharedClasses.Peek(w.view) // The Cluster's pools report the error.
	}
}

// redactClass removes the variables of a ClusterClass, and all that its patches could write into a template.
func redactClass(class *unstructured.Unstructured, _ func(any) string) {
	dropFields(class.Object["spec"], "variables", "value", "valueFrom", "enabledIf", "settings", "description", "annotations")
	dropFields(class.Object["status"], "variables")
}

// dropFields removes the fields with these names from a JSON value, at any depth.
func dropFields(value any, names ...string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			dropFields(item, names...)
		}
	case map[string]any:
		for _, name := range names {
			delete(value, name)
		}
		for _, inner := range value {
			dropFields(inner, names...)
		}
	}
}
