package orphan

// Meaning explains the evidence in a few words.
func (e Evidence) Meaning() string {
	return map[Evidence]string{
		Witnessed: "its machine was seen being deleted",
		Inferred:  "the owner that it names is gone",
		Unowned:   "it is dead, and nothing says whose it was",
	}[e]
}

var holdMeanings = map[Hold]string{
	NodeAlive:            "it is Ready, or has not been silent for long enough",
	Claimed:              "a Machine, pool or NodeClaim may have it",
	InfrastructureExists: "its infrastructure machine still exists",
	Provisioning:         "a machine that is coming up might take it over",
	Paused:               "its Cluster is paused",
	ClusterDeleting:      "its Cluster is being deleted",
	Moving:               "its Cluster is being moved",
	NewlyRestored:        "its Cluster has just been restored",
	WrongCluster:         "this may not be the cluster that its owner was in",
	ReadFailed:           "something could not be read",
	OwnerUnknown:         "its owner could not be looked for",
	ControlPlane:         "it is a control plane Node",
	Terminating:          "it is being deleted, and has finalizers",
	NoEvidence:           "it is deleted only if a person names it",
	GracePeriod:          "the grace period is running",
	NotAllowed:           "the cleanup policy does not cover its evidence",
	CircuitBreaker:       "too many Nodes have been deleted lately",
}

// Meaning explains the hold in a few words.
func (h Hold) Meaning() string { return holdMeanings[h] }
