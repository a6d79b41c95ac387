package capi

import (
	"cmp"
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// kubelet is the part of a machine's spec that makes its kubelet differ from the declared version.
type kubelet struct {
	KubeletVersion string `json:"kubeletVersion"`
	KubeletSuffix  string `json:"kubeletSuffix"`
}

func (k kubelet) version(declared string) string {
	return cmp.Or(k.KubeletVersion, declared) + k.KubeletSuffix
}

// NewNode returns a Node like the provider's, which KWOK makes ready once it is created.
func NewNode(name, kubeletVersion string) *corev1.Node {
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{
			Name:        name,
			Labels:      map[string]string{corev1.LabelHostname: name},
			Annotations: map[string]string{"kwok.x-k8s.io/node": "fake"},
		},
		Spec:   corev1.NodeSpec{ProviderID: "lab://" + name},
		Status: corev1.NodeStatus{NodeInfo: corev1.NodeSystemInfo{KubeletVersion: kubeletVersion}},
	}
}

// register creates the Nodes in the workload cluster of their Machine or MachinePool.
func (p *provider) register(ctx context.Context, owner *Object, nodes ...*corev1.Node) error {
	workload, err := p.workloadClient(ctx, kubeconfigSecret(owner.Namespace, owner.Spec.ClusterName))
	if err != nil {
		return err
	}
	for _, node := range nodes {
		if err := client.IgnoreAlreadyExists(workload.Create(ctx, node)); err != nil {
			return err
		}
	}
	return nil
}

func (p *provider) workloadClient(ctx context.Context, key client.ObjectKey) (client.Client, error) {
	var secret corev1.Secret
	if err := p.management.Client.Get(ctx, key, &secret); err != nil {
		return nil, err
	}
	kubeconfig := secret.Data[kubeconfigKey]
	if known, found := p.workloadClients.Load(string(kubeconfig)); found {
		return known.(client.Client), nil
	}
	config, err := clientcmd.RESTConfigFromKubeConfig(kubeconfig)
	if err != nil {
		return nil, err
	}
	config.QPS = -1
	workload, err := client.New(config, client.Options{})
	if err == nil {
		p.workloadClients.Store(string(kubeconfig), workload)
	}
	return workload, err
}
