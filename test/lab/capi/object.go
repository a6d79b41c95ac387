package capi

import (
	"context"
	"encoding/json"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
)

// Object is what the lab reads of any of Cluster API's own kinds.
type Object struct {
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		ClusterName string `json:"clusterName"`
		Version     string `json:"version"`
		ProviderID  string `json:"providerID"`
		Replicas    int    `json:"replicas"`
		Template    struct {
			Spec struct {
				Version string `json:"version"`
			} `json:"spec"`
		} `json:"template"`
	} `json:"spec"`
	Status struct {
		Versioned

		ObservedGeneration int64              `json:"observedGeneration"`
		AvailableReplicas  int                `json:"availableReplicas"`
		Conditions         []metav1.Condition `json:"conditions"`
		ControlPlane       Versioned          `json:"controlPlane"`
		Workers            Versioned          `json:"workers"`
		NodeRef            struct {
			Name string `json:"name"`
		} `json:"nodeRef"`
		NodeRefs []json.RawMessage `json:"nodeRefs"`
	} `json:"status"`
}

// Versioned is a part of a status that lists versions.
type Versioned struct {
	Versions []VersionCount `json:"versions"`
}

// VersionCount is an entry of status.versions.
type VersionCount struct {
	Version  string `json:"version"`
	Replicas int    `json:"replicas"`
}

// Condition returns the condition of that type, which is empty if the object has none.
func (o Object) Condition(conditionType string) metav1.Condition {
	if found := meta.FindStatusCondition(o.Status.Conditions, conditionType); found != nil {
		return *found
	}
	return metav1.Condition{}
}

// Is reports whether the condition is True.
func (o Object) Is(conditionType string) bool {
	return meta.IsStatusConditionTrue(o.Status.Conditions, conditionType)
}

func get(ctx context.Context, management *lab.Cluster, object *unstructured.Unstructured) (Object, error) {
	if err := management.Client.Get(ctx, client.ObjectKeyFromObject(object), object); err != nil {
		return Object{}, err
	}
	return decode[Object](object)
}

func decode[T any](object *unstructured.Unstructured) (decoded T, err error) {
	data, err := object.MarshalJSON()
	if err == nil {
		err = json.Unmarshal(data, &decoded)
	}
	return decoded, err
}
