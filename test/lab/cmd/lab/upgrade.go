package main

import (
	"context"
	_ "embed"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/capi"
)

//go:embed payments.yaml
var payments string

// stallUpgrade upgrades a Cluster until a PDB holds the last old Machine of its pool general.
func stallUpgrade(ctx context.Context, cluster capi.Cluster) error {
	// The control plane ends at the version that the workload's API server really has.
	server, err := cluster.Workload.Version()
	if err != nil {
		return err
	}
	oldVersion, newVersion := server.Plus(-1), server.String()
	general := capi.Pool{Kind: capi.MachineDeployment, Name: "general", Replicas: 3, Version: oldVersion, Infrastructure: `{image: ubuntu-22.04}`}
	if err := errors.Join(cluster.Create(ctx, oldVersion), cluster.CreatePool(ctx, general)); err != nil {
		return err
	}
	machines, err := cluster.AwaitMachines(ctx, general.Name, general.Replicas, "to be available", capi.Available)
	if err != nil {
		return err
	}
	if err := cluster.AwaitCounted(ctx, general); err != nil {
		return err
	}
	node, err := deployPayments(ctx, cluster.Workload)
	if err != nil {
		return err
	}
	err = errors.Join(
		// Only now, so that the pod could not land on it.
		cluster.CreatePool(ctx, capi.Pool{Kind: capi.MachinePool, Name: "legacy", Replicas: 2, Version: server.Plus(-3)}),
		cluster.ReplaceLast(ctx, machines, node),
		cluster.UpgradeControlPlane(ctx, newVersion),
		cluster.CreateTemplate(ctx, capi.LabMachineTemplate, "general-2", `{image: ubuntu-24.04}`),
		cluster.Patch(ctx, general.Kind, general.Name, `{spec: {template: {spec: {version: `+newVersion+`, infrastructureRef: {name: general-2}}}}}`),
	)
	if err != nil {
		return err
	}
	_, err = cluster.AwaitMachines(ctx, general.Name, 1, "to be held by the PDB", capi.HeldByPDB)
	return err
}

func deployPayments(ctx context.Context, workload *lab.Cluster) (node string, err error) {
	if err := workload.Apply(ctx, payments); err != nil {
		return "", err
	}
	err = lab.Await(ctx, "the ledger to run", func(ctx context.Context) error {
		var pods corev1.PodList
		if err := workload.Client.List(ctx, &pods, client.InNamespace("payments"), client.MatchingFields{"status.phase": "Running"}); err != nil {
			return err
		}
		if len(pods.Items) == 0 {
			return errors.New("no pod runs")
		}
		node = pods.Items[0].Spec.NodeName
		return nil
	})
	return node, err
}
