package kubeconfig

import (
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/kube/apiclient"
)

func kubeconfigOf(server, user string) []byte {
	return fmt.Appendf(nil, `{apiVersion: v1, kind: Config, contexts: [{name: c, context: {cluster: k, user: u}}],
  clusters: [{name: k, cluster: {%s}}], users: [{name: u, user: {%s}}]}`, server, user)
}

func TestAnUntrustedKubeconfigMayHoldOnlyInlineData(t *testing.T) {
	const server, token = `server: "https://127.0.0.1:1"`, "token: hunter2"
	if config, err := Untrusted(kubeconfigOf(server, token)); err != nil || config.BearerToken != "hunter2" {
		t.Fatalf("a plain kubeconfig gave %v", err)
	}
	for want, kubeconfig := range map[string][]byte{
		"exec":                     kubeconfigOf(server, "exec: {command: hunter2}"),
		"auth-provider":            kubeconfigOf(server, "auth-provider: {name: hunter2}"),
		"tokenFile":                kubeconfigOf(server, "tokenFile: hunter2"),
		"client-certificate":       kubeconfigOf(server, "client-certificate: hunter2"),
		"client-key":               kubeconfigOf(server, "client-key: hunter2"),
		"impersonation":            kubeconfigOf(server, "as: hunter2"),
		"certificate-authority":    kubeconfigOf(server+", certificate-authority: hunter2", token),
		"proxy-url":                kubeconfigOf(server+`, proxy-url: "http://127.0.0.1:1/hunter2"`, token),
		"insecure-skip-tls-verify": kubeconfigOf(server+", insecure-skip-tls-verify: true", token),
		"https":                    kubeconfigOf(`server: "http://127.0.0.1:1"`, token),
		"no user":                  kubeconfigOf(`server: "https://me:hunter2@127.0.0.1:1"`, token),
		"not a kubeconfig":         []byte("users: hunter2"),
		"aliases expand too far":   []byte("a: &a " + strings.Repeat("x", 1<<19) + "\nb: [" + strings.Repeat("*a,", 40) + "]"),
		"no current context":       nil,
	} {
		if _, err := Untrusted(kubeconfig); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("want an error with %q, got %v", want, err)
		}
	}
}

func TestAnUntrustedServerCannotRedirect(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the redirect was followed") }))
	defer elsewhere.Close()
	server := httptest.NewTLSServer(http.RedirectHandler(elsewhere.URL, http.StatusFound))
	defer server.Close()
	authority := base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
	config, err := Untrusted(kubeconfigOf(fmt.Sprintf("server: %q, certificate-authority-data: %s", server.URL, authority), "token: t"))
	if err == nil {
		_, err = apiclient.Connect(t.Context(), "test", config)
	}
	if err == nil || !strings.Contains(err.Error(), "redirect") {
		t.Errorf("got %v", err)
	}
}
