package lab

import (
	"context"
	"fmt"
	"os"
	"os/exec"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

const execAPIVersion = "client.authentication.k8s.io/v1"

// Credential is a ServiceAccount's token that can be replaced under a running client.
type Credential struct {
	// Kubeconfig has a credential plugin, which clients run again after a 401. A token file could take them a minute.
	Kubeconfig string
	// Token is the present one.
	Token string

	cluster *Cluster
	account *corev1.ServiceAccount
	file    string
}

// NewCredential returns a credential for an account that exists.
func (c *Cluster) NewCredential(ctx context.Context, namespace, name string) (*Credential, error) {
	cat, err := exec.LookPath("cat")
	if err != nil {
		return nil, err
	}
	credential := &Credential{
		Kubeconfig: c.file("kubeconfig-plugin-" + name), file: c.file("credential-" + name),
		cluster: c, account: &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}},
	}
	config, err := clientcmd.LoadFromFile(c.Kubeconfig)
	if err != nil {
		return nil, err
	}
	config.AuthInfos[c.Name] = &clientcmdapi.AuthInfo{Exec: &clientcmdapi.ExecConfig{
		APIVersion: execAPIVersion, Command: cat, Args: []string{credential.file}, InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
	}}
	if err := clientcmd.WriteToFile(*config, credential.Kubeconfig); err != nil {
		return nil, err
	}
	return credential, credential.Rotate(ctx)
}

// Rotate makes the plugin give a new token. The API server still takes the old one.
func (c *Credential) Rotate(ctx context.Context) (err error) {
	if c.Token, err = c.cluster.newToken(ctx, c.account); err != nil {
		return err
	}
	content := fmt.Appendf(nil, `{"apiVersion": %q, "kind": "ExecCredential", "status": {"token": %q}}`, execAPIVersion, c.Token)
	// A client must never read half of it.
	if err := os.WriteFile(c.file+".new", content, 0o600); err != nil {
		return err
	}
	return os.Rename(c.file+".new", c.file)
}
