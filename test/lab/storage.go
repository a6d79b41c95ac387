package lab

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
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
	if err := c.callEtcd(ctx, "range", c.storedAt(key, nil), &reply); err != nil {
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
	return c.StoreAll(ctx, map[string][]byte{key: value})
}

// StoreAll is Store for many objects, by key, which is far faster than asking the API server.
func (c *Cluster) StoreAll(ctx context.Context, objects map[string][]byte) error {
	const mostOperations = 128 // etcd's limit for a transaction.
	type put struct {
		Value storedValue `json:"requestPut"`
	}
	for keys := range slices.Chunk(slices.Collect(maps.Keys(objects)), mostOperations) {
		var transaction struct {
			Puts []put `json:"success"`
		}
		for _, key := range keys {
			transaction.Puts = append(transaction.Puts, put{c.storedAt(key, objects[key])})
		}
		if err := c.callEtcd(ctx, "txn", transaction, &struct{}{}); err != nil {
			return err
		}
	}
	return nil
}

// Unstore removes an object straight from etcd, whatever its finalizers.
func (c *Cluster) Unstore(ctx context.Context, key string) error {
	return c.callEtcd(ctx, "deleterange", c.storedAt(key, nil), &struct{}{})
}

func (c *Cluster) storedAt(key string, value []byte) storedValue {
	return storedValue{[]byte(c.apiServerFlag("--etcd-prefix") + "/" + key), value}
}

func (c *Cluster) callEtcd(ctx context.Context, method string, call, reply any) error {
	body, err := json.Marshal(call)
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
		return fmt.Errorf("etcd answered a %s with %s", method, response.Status)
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
