package kubeconfig

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"driftline.dev/driftline/internal/kube/apiclient"
)

// loginPageVariable makes the test binary a credential plugin, which waits for that page as for a browser login.
const loginPageVariable = "TEST_LOGIN_PAGE"

func TestMain(m *testing.M) {
	page := os.Getenv(loginPageVariable)
	if page == "" {
		os.Exit(m.Run())
	}
	response, err := http.Get(page)
	if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
		os.Exit(1)
	}
	fmt.Println(`{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": "from-plugin"}}`)
}

func serve(t *testing.T, handle http.HandlerFunc) string {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return server.URL
}

// apiServer accepts one token.
func apiServer(t *testing.T, token string) *clientcmdapi.Cluster {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+token {
			w.WriteHeader(http.StatusUnauthorized)
		}
		fmt.Fprint(w, `{"gitVersion": "v1.35.0"}`)
	}))
	t.Cleanup(server.Close)
	return &clientcmdapi.Cluster{Server: server.URL, InsecureSkipTLSVerify: true}
}

func pluginUser(page string, mode clientcmdapi.ExecInteractiveMode) *clientcmdapi.AuthInfo {
	return &clientcmdapi.AuthInfo{Exec: &clientcmdapi.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", Command: os.Args[0], InteractiveMode: mode,
		Env: []clientcmdapi.ExecEnvVar{{Name: loginPageVariable, Value: page}},
	}}
}

// loaderOf writes a kubeconfig with a context USER@CLUSTER for each user and cluster.
func loaderOf(t *testing.T, users map[string]*clientcmdapi.AuthInfo, clusters map[string]*clientcmdapi.Cluster) *Loader {
	config := clientcmdapi.Config{AuthInfos: users, Clusters: clusters, Contexts: map[string]*clientcmdapi.Context{}}
	for user := range users {
		for cluster := range clusters {
			config.Contexts[user+"@"+cluster] = &clientcmdapi.Context{AuthInfo: user, Cluster: cluster}
		}
	}
	loader := &Loader{Path: filepath.Join(t.TempDir(), "kubeconfig")}
	if err := clientcmd.WriteToFile(config, loader.Path); err != nil {
		t.Fatal(err)
	}
	return loader
}

// connectAll logs in and connects to every context at once, and returns the errors by context.
func connectAll(t *testing.T, logins *Logins) map[string]error {
	names, err := logins.loader.Contexts([]string{"*"})
	if err != nil {
		t.Fatal(err)
	}
	connect := func(name string) error {
		if err := logins.Of(name)(t.Context()); err != nil {
			return err
		}
		config, err := logins.loader.Config(name)
		if err == nil {
			_, err = apiclient.Connect(t.Context(), name, config)
		}
		return err
	}
	var mu sync.Mutex
	var all sync.WaitGroup
	failures := map[string]error{}
	for _, name := range names {
		all.Go(func() {
			if err := connect(name); err != nil {
				mu.Lock()
				defer mu.Unlock()
				failures[name] = err
			}
		})
	}
	all.Wait()
	return failures
}

func idToken(expires time.Time) string {
	return "e30." + base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, `{"exp": %d}`, expires.Unix())) + ".e30"
}

func oidcUser(issuer, token, refreshToken string) *clientcmdapi.AuthInfo {
	return &clientcmdapi.AuthInfo{AuthProvider: &clientcmdapi.AuthProviderConfig{Name: "oidc", Config: map[string]string{
		"idp-issuer-url": issuer, "client-id": "cli", "id-token": token, "refresh-token": refreshToken,
	}}}
}

func TestOIDCUsersRefreshOnceForAllTheirClusters(t *testing.T) {
	expired, fresh := idToken(time.Now().Add(-time.Hour)), idToken(time.Now().Add(time.Hour))
	var spent sync.Map
	issuer := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if r.Method == http.MethodGet {
			fmt.Fprintf(w, `{"token_endpoint": "http://%s/token"}`, r.Host)
		} else if _, again := spent.LoadOrStore(r.FormValue("refresh_token"), true); again {
			w.WriteHeader(http.StatusBadRequest)
		} else {
			fmt.Fprintf(w, `{"access_token": "a", "id_token": %q, "refresh_token": "after-%s"}`, fresh, r.FormValue("refresh_token"))
		}
	})
	loader := loaderOf(t,
		map[string]*clientcmdapi.AuthInfo{
			"admin": oidcUser(issuer, expired, "a"), "viewer": oidcUser(issuer, expired, "v"), "lapsed": oidcUser(issuer, expired, ""),
		},
		map[string]*clientcmdapi.Cluster{"east": apiServer(t, fresh), "west": apiServer(t, fresh)})
	failures := connectAll(t, NewLogins(loader, time.Minute, false))
	if len(failures) != 2 || failures["lapsed@east"] == nil || !strings.Contains(fmt.Sprint(failures["lapsed@west"]), "cannot log in") {
		t.Errorf("want only the user without a refresh token to fail, got %v", failures)
	}
	saved, err := clientcmd.LoadFromFile(loader.Path)
	if err != nil {
		t.Fatal(err)
	}
	for user, want := range map[string]string{"admin": "after-a", "viewer": "after-v"} {
		if got := saved.AuthInfos[user].AuthProvider.Config["refresh-token"]; got != want {
			t.Errorf("the kubeconfig has the refresh token %q for %s, want %q", got, user, want)
		}
	}
}

func TestPluginsThatMayPromptTakeTurnsAndRunOnce(t *testing.T) {
	var running, runs atomic.Int32
	page := serve(t, func(http.ResponseWriter, *http.Request) {
		runs.Add(1)
		if running.Add(1) > 1 {
			t.Error("two plugins prompt at once")
		}
		defer running.Add(-1)
		time.Sleep(100 * time.Millisecond) // The person types, and a plugin that did not wait would start meanwhile.
	})
	users := map[string]*clientcmdapi.AuthInfo{}
	for _, name := range []string{"a", "b", "c"} {
		users[name] = pluginUser(page+"/"+name, clientcmdapi.IfAvailableExecInteractiveMode)
	}
	loader := loaderOf(t, users, map[string]*clientcmdapi.Cluster{"east": apiServer(t, "from-plugin"), "west": apiServer(t, "from-plugin")})
	if failures := connectAll(t, NewLogins(loader, time.Minute, true)); len(failures) > 0 || runs.Load() != 3 {
		t.Errorf("%d runs, and the failures %v", runs.Load(), failures)
	}
}

func TestPluginsThatCannotPromptRunInParallel(t *testing.T) {
	for mode, onTerminal := range map[clientcmdapi.ExecInteractiveMode]bool{
		clientcmdapi.NeverExecInteractiveMode: true, clientcmdapi.IfAvailableExecInteractiveMode: false,
	} {
		meeting := make(chan struct{})
		page := serve(t, func(http.ResponseWriter, *http.Request) {
			select {
			case meeting <- struct{}{}:
			case <-meeting:
			case <-t.Context().Done():
			}
		})
		loader := loaderOf(t, map[string]*clientcmdapi.AuthInfo{"a": pluginUser(page+"/a", mode), "b": pluginUser(page+"/b", mode)},
			map[string]*clientcmdapi.Cluster{"east": apiServer(t, "from-plugin")})
		if failures := connectAll(t, NewLogins(loader, time.Minute, onTerminal)); len(failures) > 0 {
			t.Errorf("%s: %v", mode, failures)
		}
	}
}

func TestAPluginThatHangsOrFailsCostsOnlyItsOwnContext(t *testing.T) {
	page := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/hang" {
			<-t.Context().Done()
		}
		w.WriteHeader(http.StatusForbidden)
	})
	east := map[string]*clientcmdapi.Cluster{"east": apiServer(t, "plain")}
	prompting := func(path string) *clientcmdapi.AuthInfo {
		return pluginUser(page+path, clientcmdapi.IfAvailableExecInteractiveMode)
	}
	loader := loaderOf(t, map[string]*clientcmdapi.AuthInfo{"a": prompting("/hang"), "b": prompting("/hang"), "plain": {Token: "plain"}}, east)
	failures := connectAll(t, NewLogins(loader, 500*time.Millisecond, true))
	want := "cannot log in: the credential plugin " + os.Args[0] + " did not answer within 500ms (--cluster-timeout)"
	if len(failures) != 2 || fmt.Sprint(failures["a@east"]) != want || fmt.Sprint(failures["b@east"]) != want {
		t.Errorf("got %v", failures)
	}
	loader = loaderOf(t, map[string]*clientcmdapi.AuthInfo{"a": prompting("/refuse")}, east)
	if got := fmt.Sprint(connectAll(t, NewLogins(loader, 0, true))["a@east"]); !strings.HasPrefix(got, "cannot log in") || !strings.Contains(got, "exit code 1") {
		t.Errorf("got %s", got)
	}
}
