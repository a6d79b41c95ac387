package capi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
)

// poolLabel selects the Machines of a pool, whatever its kind.
const poolLabel = "lab.driftline.dev/pool"

// Pool describes a MachineDeployment, MachineSet or MachinePool. What it refers to has the pool's name.
type Pool struct {
	Kind     Kind
	Name     string
	Replicas int
	Version  string
	// Infrastructure and Bootstrap are specs of the provider's objects, as YAML in flow style.
	Infrastructure, Bootstrap string
}

const machineOwnerManifest = `
apiVersion: cluster.x-k8s.io/v1beta2
kind: %[1]s
metadata: {namespace: %[2]s, name: %[3]s}
spec:
  clusterName: %[4]s
  replicas: %[5]d
  selector:
    matchLabels: {` + poolLabel + `: %[3]s}
  template:
    metadata:
      labels: {` + poolLabel + `: %[3]s}
    spec:
      clusterName: %[4]s
      version: %[6]s
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: LabConfigTemplate, name: %[3]s}
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachineTemplate, name: %[3]s}`

const machinePoolManifest = `
apiVersion: cluster.x-k8s.io/v1beta2
kind: %[1]s
metadata: {namespace: %[2]s, name: %[3]s}
spec:
  clusterName: %[4]s
  replicas: %[5]d
  template:
    spec:
      clusterName: %[4]s
      version: %[6]s
      bootstrap: {dataSecretName: %[3]s}
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: LabMachinePool, name: %[3]s}`

// CreatePool creates the pool and what it refers to. It does not wait for Nodes.
func (c Cluster) CreatePool(ctx context.Context, pool Pool) error {
	infrastructure := cmp.Or(pool.Infrastructure, `{image: base}`)
	manifest := machineOwnerManifest
	var err error
	if pool.Kind == MachinePool {
		manifest = machinePoolManifest
		err = c.createWithSpec(ctx, LabMachinePool, pool.Name, infrastructure)
	} else {
		err = errors.Join(
			c.CreateTemplate(ctx, LabMachineTemplate, pool.Name, infrastructure),
			c.CreateTemplate(ctx, LabConfigTemplate, pool.Name, cmp.Or(pool.Bootstrap, `{format: cloud-config}`)),
		)
	}
	if err != nil {
		return err
	}
	return c.Management.Apply(ctx, fmt.Sprintf(manifest, pool.Kind.Kind, c.Namespace, pool.Name, c.Name, pool.Replicas, pool.Version))
}

// CreateTemplate creates a template whose copies have the given spec.
func (c Cluster) CreateTemplate(ctx context.Context, kind Kind, name, spec string) error {
	return c.createWithSpec(ctx, kind, name, `{template: {spec: `+spec+`}}`)
}

func (c Cluster) createWithSpec(ctx context.Context, kind Kind, name, spec string) error {
	return c.Management.Apply(ctx, fmt.Sprintf("apiVersion: %s/%s\nkind: %s\nmetadata: {namespace: %s, name: %s}\nspec: %s",
		kind.Group, kind.Version, kind.Kind, c.Namespace, name, spec))
}

// Machines returns the Machines of a pool, ordered by name.
func (c Cluster) Machines(ctx context.Context, pool string) ([]Object, error) {
	return c.List(ctx, Machine, client.MatchingLabels{poolLabel: pool})
}

// AwaitMachines waits until exactly count Machines of the pool pass the test, and returns those.
func (c Cluster) AwaitMachines(ctx context.Context, pool string, count int, what string, test func(Object) bool) ([]Object, error) {
	var passing []Object
	err := lab.Await(ctx, fmt.Sprintf("%d Machines of %s/%s %s", count, c.Namespace, pool, what), func(ctx context.Context) error {
		machines, err := c.Machines(ctx, pool)
		if err != nil {
			return err
		}
		passing = slices.DeleteFunc(slices.Clone(machines), func(machine Object) bool { return !test(machine) })
		if len(passing) != count {
			return fmt.Errorf("%d do: %s", len(passing), describe(machines))
		}
		return nil
	})
	return passing, err
}

// AwaitCounted waits until the status of a MachineDeployment or MachineSet counts all its replicas as available.
//
// That comes some time after the Machines say so, and Cluster API plans a rollout from the counts. If the template
// changes before, it takes a Machine that is not yet counted for missing, and scales it away, even under OnDelete.
func (c Cluster) AwaitCounted(ctx context.Context, pool Pool) error {
	return c.Await(ctx, pool.Kind, pool.Name, "to count its Machines", func(o Object) bool {
		return o.Status.ObservedGeneration == o.Generation && o.Status.AvailableReplicas == pool.Replicas
	})
}

func describe(machines []Object) string {
	var text strings.Builder
	for _, machine := range machines {
		fmt.Fprintf(&text, "\n%s %s:", machine.Name, machine.Spec.Version)
		for _, condition := range machine.Status.Conditions {
			fmt.Fprintf(&text, " %s=%s", condition.Type, condition.Reason)
		}
	}
	return text.String()
}

// Available is the test for a Machine whose Node is up. Cluster API writes
// conditions before the rest of a status, so the condition alone is too early.
func Available(machine Object) bool {
	return machine.Is("Available") && machine.Status.NodeRef.Name != ""
}

// HeldByPDB is the test for a Machine whose drain was refused an eviction.
func HeldByPDB(machine Object) bool {
	return strings.Contains(machine.Condition("Deleting").Message, "disruption budget")
}

// ReplaceLast has Cluster API replace all the other Machines before the one of that Node.
func (c Cluster) ReplaceLast(ctx context.Context, machines []Object, node string) error {
	for _, machine := range machines {
		if machine.Status.NodeRef.Name == node {
			continue
		}
		if err := c.Patch(ctx, Machine, machine.Name, `{metadata: {annotations: {cluster.x-k8s.io/delete-machine: "yes"}}}`); err != nil {
			return err
		}
	}
	return nil
}
