package source

// Gap says that a source could read only a part of a cluster, so the resources that it yields may not be all.
type Gap struct {
	// Cluster is the one that the source was read from, which need not be the one that is compared.
	Cluster string
	Err     error
}
