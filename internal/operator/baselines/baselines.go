// Package baselines keeps the status of each Baseline in step with the clusters that it compares.
package baselines

import (
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// Options configures the controller.
type Options struct {
	// Enabled is false if the operator lacks the permissions, in which case each Baseline is told so.
	Enabled bool
	// Secrets holds the labelled Secrets. It is nil if the operator may not read them.
	Secrets client.Reader
	// Shard chooses the Baselines to handle. Their targets may be in any shard.
	Shard labels.Selector
}

// Setup adds the controller to a manager.
func Setup(mgr manager.Manager, options Options) error { return nil }
