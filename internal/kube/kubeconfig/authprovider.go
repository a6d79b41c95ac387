package kubeconfig

import (
	"sync"

	_ "k8s.io/client-go/plugin/pkg/client/auth" // The auth providers that kubectl has.
	"k8s.io/client-go/rest"
)

// shareAuthProvider gives all the contexts of one user the same auth provider.
//
// client-go keeps one for each server. A user of several clusters would then spend one refresh token several times,
// which an issuer that rotates them refuses. And two users of one server would both get the first one's token.
func (l *Loader) shareAuthProvider(config *rest.Config, user string) error {
	if config.AuthProvider == nil || config.ExecProvider != nil { // client-go refuses a user that has both.
		return nil
	}
	provider, err := rest.GetAuthProvider(l.Path+"\x00"+user, config.AuthProvider, lockedPersister{config.AuthConfigPersister, &l.files})
	if err != nil {
		return err
	}
	config.AuthProvider, config.AuthConfigPersister = nil, nil
	config.Wrap(provider.WrapTransport)
	return nil
}

// lockedPersister writes refreshed tokens to the kubeconfig while nothing else in this process uses it. client-go
// rewrites the file in place, and fails at once if another write holds its lock file.
type lockedPersister struct {
	next  rest.AuthProviderConfigPersister
	files *sync.RWMutex
}

func (p lockedPersister) Persist(config map[string]string) error {
	p.files.Lock()
	defer p.files.Unlock()
	return p.next.Persist(config)
}
