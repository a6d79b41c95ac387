package lab

import (
	"context"
	"fmt"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// KubeconfigFor creates a user who has the given rules in all namespaces and
// nothing else, and returns the path of a kubeconfig.
func (c *Cluster) KubeconfigFor(ctx context.Context, user string, rules ...rbacv1.PolicyRule) (string, error) {
	account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: user}}
	role := &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: "lab:" + user}, Rules: rules}
	binding := &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: role.Name},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: role.Name},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: account.Namespace, Name: user}},
	}
	for _, object := range []client.Object{account, role, binding} {
		if err := c.Client.Create(ctx, object); err != nil {
			return "", err
		}
	}
	if err := c.awaitAccess(ctx, account, "", rules); err != nil {
		return "", err
	}
	return c.kubeconfigOf(ctx, account)
}

func (c *Cluster) kubeconfigOf(ctx context.Context, account *corev1.ServiceAccount) (string, error) {
	token, err := c.newToken(ctx, account)
	if err != nil {
		return "", err
	}
	path := c.file("kubeconfig-" + account.Name)
	return path, c.writeKubeconfig(path, c.address, token)
}

func (c *Cluster) newToken(ctx context.Context, account *corev1.ServiceAccount) (string, error) {
	// A lab may be left running, and nothing renews the token.
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(30 * 24 * 60 * 60))}}
	err := c.Client.SubResource("token").Create(ctx, account, request)
	return request.Status.Token, err
}

// awaitAccess waits for the authorizer's cache. One rule shows that it has the whole role.
func (c *Cluster) awaitAccess(ctx context.Context, account *corev1.ServiceAccount, namespace string, rules []rbacv1.PolicyRule) error {
	if len(rules) == 0 || len(rules[0].Resources) == 0 {
		return nil
	}
	rule := rules[0]
	spec := authorizationv1.SubjectAccessReviewSpec{
		User:               fmt.Sprintf("system:serviceaccount:%s:%s", account.Namespace, account.Name),
		ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: rule.Verbs[0], Group: rule.APIGroups[0], Resource: rule.Resources[0]},
	}
	if len(rule.ResourceNames) > 0 {
		spec.ResourceAttributes.Name = rule.ResourceNames[0]
	}
	return Await(ctx, "the role to take effect", func(ctx context.Context) error {
		review := &authorizationv1.SubjectAccessReview{Spec: spec}
		if err := c.Client.Create(ctx, review); err != nil {
			return err
		}
		if !review.Status.Allowed {
			return fmt.Errorf("%s may not %s %s", spec.User, rule.Verbs[0], rule.Resources[0])
		}
		return nil
	})
}

// Context is one entry of a kubeconfig.
type Context struct {
	Name string
	// Address is the API server's host and port.
	Address   string
	Authority []byte
	Token     string
}

// Context returns an administrator's context under the given name.
func (c *Cluster) Context(name string) Context {
	return Context{Name: name, Address: c.address, Authority: c.Config.CAData, Token: c.Config.BearerToken}
}

func (c *Cluster) writeKubeconfig(path, address, token string) error {
	return WriteKubeconfig(path, Context{Name: c.Name, Address: address, Authority: c.Config.CAData, Token: token})
}

// WriteKubeconfig writes a kubeconfig whose current context is the first one.
func WriteKubeconfig(path string, current Context, others ...Context) error {
	config := clientcmdapi.NewConfig()
	for _, entry := range append([]Context{current}, others...) {
		config.Clusters[entry.Name] = &clientcmdapi.Cluster{Server: "https://" + entry.Address, CertificateAuthorityData: entry.Authority}
		config.AuthInfos[entry.Name] = &clientcmdapi.AuthInfo{Token: entry.Token}
		config.Contexts[entry.Name] = &clientcmdapi.Context{Cluster: entry.Name, AuthInfo: entry.Name}
	}
	config.CurrentContext = current.Name
	return clientcmd.WriteToFile(*config, path)
}
