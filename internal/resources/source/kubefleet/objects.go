package kubefleet

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/resources/diff"
)

const group = "placement.kubernetes-fleet.io"

// v1beta1 is the stored version, and an older hub may lack the drift fields in v1.
var versions = []string{"v1beta1", "v1"}

var (
	clusterPlacements = kube.Custom[placement](kube.Spec{
		Group: group, Kind: clusterPlacementKind, Versions: versions, Redact: redactPlacement,
	}, nil)
	namespacedPlacements = kube.Custom[placement](kube.Spec{
		Group: group, Kind: namespacedPlacementKind, Versions: versions, Redact: redactPlacement, FollowsNamespace: true,
	}, nil)
)

const (
	clusterPlacementKind    = "ClusterResourcePlacement"
	namespacedPlacementKind = "ResourcePlacement"
)

type placement struct {
	kube.Meta  `json:"metadata"`
	APIVersion string `json:"apiVersion"`
	Spec       struct {
		Policy struct {
			ClusterNames []string `json:"clusterNames"`
		} `json:"policy"`
		Strategy struct {
			Type  string        `json:"type"`
			Apply applyStrategy `json:"applyStrategy"`
		} `json:"strategy"`
	} `json:"spec"`
	Status struct {
		Conditions    kube.Conditions `json:"conditions"`
		ResourceIndex string          `json:"observedResourceIndex"`
		Selected      []resourceID    `json:"selectedResources"`
		Members       []memberStatus  `json:"placementStatuses"`
	} `json:"status"`
}

func (p *placement) identity() diff.Identity {
	kind := clusterPlacementKind
	if p.Namespace != "" {
		kind = namespacedPlacementKind
	}
	return diff.Identity{APIVersion: cmp.Or(p.APIVersion, group+"/"+versions[0]), Kind: kind, Namespace: p.Namespace, Name: p.Name}
}

type applyStrategy struct {
	Type        string `json:"type"`
	WhenToApply string `json:"whenToApply"`
	Comparison  string `json:"comparisonOption"`
}

func (s applyStrategy) onlyReports() bool { return s.Type == "ReportDiff" }

func (s applyStrategy) overwritesDrift() bool {
	return !s.onlyReports() && s.WhenToApply != "IfNotDrifted"
}

func (s applyStrategy) reportsDrift() bool {
	return !s.overwritesDrift() || s.Comparison == "FullComparison"
}

type memberStatus struct {
	Cluster       string          `json:"clusterName"`
	ResourceIndex string          `json:"observedResourceIndex"`
	Conditions    kube.Conditions `json:"conditions"`
	Drifted       []finding       `json:"driftedPlacements"`
	Diffed        []finding       `json:"diffedPlacements"`
	Failed        []failure       `json:"failedPlacements"`
}

type resourceID struct {
	Group     string `json:"group"`
	Version   string `json:"version"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Envelope  struct {
		Type      string `json:"type"`
		Namespace string `json:"namespace"`
		Name      string `json:"name"`
	} `json:"envelope"`
}

// resourceKey is the same for every version of a resource.
type resourceKey struct{ group, kind, namespace, name string }

func (id resourceID) key() resourceKey { return resourceKey{id.Group, id.Kind, id.Namespace, id.Name} }

func (id resourceID) envelopeKey() resourceKey {
	if id.Envelope.Type == "" || id.Envelope.Type == "ConfigMap" {
		return resourceKey{"", "ConfigMap", id.Envelope.Namespace, id.Envelope.Name}
	}
	return resourceKey{group, id.Envelope.Type, id.Envelope.Namespace, id.Envelope.Name}
}

func (id resourceID) identity() diff.Identity {
	apiVersion := schema.GroupVersion{Group: id.Group, Version: id.Version}.String()
	return diff.Identity{APIVersion: apiVersion, Kind: id.Kind, Namespace: id.Namespace, Name: id.Name}
}

// finding is a drifted or a diffed resource. The two differ only in the names of their fields.
type finding struct {
	resourceID
	Generation   int64     `json:"targetClusterObservedGeneration"`
	Observed     time.Time `json:"observationTime"`
	FirstDrifted time.Time `json:"firstDriftedObservedTime"`
	FirstDiffed  time.Time `json:"firstDiffedObservedTime"`
	Drifts       []detail  `json:"observedDrifts"`
	Diffs        []detail  `json:"observedDiffs"`
}

func (f finding) details() []detail { return slices.Concat(f.Drifts, f.Diffs) }

type detail struct {
	Path     string `json:"path"`
	InHub    string `json:"valueInHub"`
	InMember string `json:"valueInMember"`
}

type failure struct {
	resourceID
	Condition kube.Condition `json:"condition"`
}
