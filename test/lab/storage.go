package lab

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
)

// storedValue is a key and its value, as etcd's JSON gateway has them.
type storedValue struct {
	Key   []byte `json:"key"`
	Value []byte `json:"value,omitempty"`
}

// Stored returns an object as etcd has it. The key is without the cluster's prefix, such as minions/NODE.
func (c *Cluster) Stored(ctx context.Context, key string) ([]byte, error) {
	var reply struct {
		Found []storedValue `json:"kvs"`
	}
	if err := c.callEtcd(ctx, "range", key, nil, &reply); err != nil {
		return nil, err
	}
	if len(reply.Found) == 0 {
		return nil, fmt.Errorf("etcd has no %s", key)
	}
	return reply.Found[0].Value, nil
}

// Store writes an object straight to etcd, so that it can have what the API server would not give it: an old UID, or
// an old storage version.
func (c *Cluster) Store(ctx context.Context, key string, value []byte) error {
	return c.callEtcd(ctx, "put", key, value, &struct{}{})
}

func (c *Cluster) callEtcd(ctx context.Context, method, key string, value []byte, reply any) error {
	body, err := json.Marshal(storedValue{[]byte(c.apiServerFlag("--etcd-prefix") + "/" + key), value})
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.apiServerFlag("--etcd-servers")+"/v3/kv/"+method, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("etcd answered the %s of %s with %s", method, key, response.Status)
	}
	return json.NewDecoder(response.Body).Decode(reply)
}

func (c *Cluster) apiServerFlag(name string) string {
	for _, arg := range c.APIServer().command.Args {
		if value, found := strings.CutPrefix(arg, name+"="); found {
			return value
		}
	}
	panic("the API server was started without " + name)
}
